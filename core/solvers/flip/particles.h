#pragma once

#include "core/base/floats.h"
#include "core/base/vec3.h"
#include "core/sim/grid_box.h"

#include <array>
#include <cstdint>

namespace tw::flip {

constexpr float particlesPerCell = 8;
/// Cells between a particle and any wall. At zero it would never leave the wall again.
constexpr float wallMargin = 0.1f;
/// Cells that a particle may cross in a substep. Substeps aim for two.
constexpr float longestMove = 3;

/// The nearest place, in cells, that a particle may have.
inline Vec3 insideTank(Vec3 point, const GridBox& box)
{
    return clamp(point, Vec3::all(wallMargin), box.cells.toVec3() - Vec3::all(wallMargin));
}

/// Structure of arrays. Kernels may read and write up to seven entries past `count`.
struct Particles {
    int count = 0;
    std::array<Floats, 3> position; ///< In cells from the domain's origin.
    std::array<Floats, 3> velocity; ///< m/s
    std::vector<uint32_t> id;

    void resize(int newCount)
    {
        count = newCount;
        for (int axis = 0; axis < 3; ++axis) {
            position[axis].resize(count + 8);
            velocity[axis].resize(count + 8);
        }
        id.resize(count + 8);
    }

    Vec3 positionOf(int i) const { return {position[0][i], position[1][i], position[2][i]}; }
    Vec3 velocityOf(int i) const { return {velocity[0][i], velocity[1][i], velocity[2][i]}; }

    void set(int i, Vec3 newPosition, Vec3 newVelocity)
    {
        for (int axis = 0; axis < 3; ++axis) {
            position[axis][i] = newPosition[axis];
            velocity[axis][i] = newVelocity[axis];
        }
    }

    void add(Vec3 newPosition, Vec3 newVelocity, uint32_t newId)
    {
        resize(count + 1);
        set(count - 1, newPosition, newVelocity);
        id[count - 1] = newId;
    }
};

} // namespace tw::flip
