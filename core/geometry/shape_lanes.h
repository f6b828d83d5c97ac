#pragma once

#include "core/geometry/shape.h"

#include <span>

namespace tw {

/// Eight points, by axis.
struct Points8 {
    float along[3][8];

    Vec3 operator[](int lane) const { return {along[0][lane], along[1][lane], along[2][lane]}; }
    void set(int lane, Vec3 point)
    {
        for (int axis = 0; axis < 3; ++axis)
            along[axis][lane] = point[axis];
    }
};

/// The shape's signed distances at groups of eight points, which `toShape` takes to its frame and
/// may scale. None is less than the distance to its bounds. Several groups cost less for each.
void distancesAt(const Shape& shape, const Pose& toShape, std::span<const Points8> groups,
                 float* distances);

} // namespace tw
