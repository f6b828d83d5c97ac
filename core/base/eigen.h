#pragma once

#include "core/base/pose.h"

#include <Eigen/Core>
#include <Eigen/Geometry>
#include <Eigen/LU>

// Vec3 and Mat3 are plain data, which states, frames and the C API hold as they are. Rotations,
// inertia and small solves go through Eigen, in source files alone since it is slow to compile.
// It gives the same bits everywhere only with EIGEN_DONT_VECTORIZE, and without its trigonometry.

namespace tw {

inline Eigen::Vector3f toEigen(Vec3 v)
{
    return {v.x, v.y, v.z};
}

inline Eigen::Matrix3f toEigen(const Mat3& m)
{
    return (Eigen::Matrix3f() << toEigen(m.x), toEigen(m.y), toEigen(m.z)).finished();
}

inline Vec3 fromEigen(const Eigen::Vector3f& v)
{
    return {v.x(), v.y(), v.z()};
}

inline Mat3 toMat3(const Eigen::Matrix3f& m)
{
    return {fromEigen(m.col(0)), fromEigen(m.col(1)), fromEigen(m.col(2))};
}

} // namespace tw
