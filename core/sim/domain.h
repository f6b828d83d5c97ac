#pragma once

#include "core/base/enum_set.h"
#include "core/geometry/grid_box.h"

#include <array>

namespace tw {

/// What some solvers can do and others cannot. Ask for one of these, and never for a solver.
enum class Capability {
    FreeSurface, ///< It holds a liquid with weight, which can be poured, pulled and blasted.
    Particles, ///< That liquid is particles.
    Materials, ///< It tells liquids apart.
    Dye,
    Bed, ///< Its water is a height field, out of doors, on ground that can be dug.
    Depth, ///< It extends in z, and is seen in perspective.
    ViscousWalls, ///< Walls drag on the fluid through its viscosity.
    SkinFriction, ///< They do so without any viscosity too.
};

/// The boundary condition on one side of a domain.
enum class Boundary : uint32_t { Wall, Open };

/// A domain's grid, with what its solver can do there.
struct Domain : GridBox {
    EnumSet<Capability> capabilities{};
    std::array<Boundary, 6> sides{}; ///< At low x, high x, low y and so on.

    bool has(Capability capability) const { return capabilities.has(capability); }
    /// Whether its liquid fills space in three dimensions.
    bool isTank() const { return has(Capability::Particles) && has(Capability::Depth); }
};

} // namespace tw
