#pragma once

#include "core/particles/particle_set.h"

namespace tw::mpm {

constexpr float particlesPerCell = 4;

struct Particles : ParticleSet {
    Particles()
        : ParticleSet(2)
    {
        tellLiquidsApart();
    }

    /// APIC's affine matrix by rows: the gradient of the velocity, in m/s for each cell.
    const int affine = declare({.name = "affine", .components = 4});
    /// The left Cauchy-Green tensor as xx, xy and yy. Its determinant is 1.
    const int stretch
        = declare({.name = "stretch", .components = 3, .initial = [](const Liquid&, int part) {
                       return part == 1 ? 0.0f : 1.0f;
                   }});
    /// m/s² in the last substep.
    const int acceleration = declare({.name = "acceleration", .components = 2});
    /// As a share of water's.
    const int density = declare(
        {.name = "density",
         .initial = [](const Liquid& madeOf, int) { return madeOf.density / waterDensity; },
         .low = 0.01f,
         .high = 100});
};

} // namespace tw::mpm
