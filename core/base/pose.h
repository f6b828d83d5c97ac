#pragma once

#include "core/base/vec3.h"

#include <limits>

namespace tw {

/// A 3x3 matrix by columns; the identity by default.
struct Mat3 {
    Vec3 x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1};

    static constexpr Mat3 zero() { return {{}, {}, {}}; }
    /// Turns about fixed x, then y, then z, by degrees.
    static Mat3 fromAngles(Vec3 degrees);
    /// The reverse, with y from -90 to 90.
    Vec3 angles() const;
    /// Of all the angles that give it, those nearest to `near`, so that keys do not jump.
    Vec3 anglesNear(Vec3 near) const;
    /// Turns about `turn` by its length in radians.
    static Mat3 fromTurn(Vec3 turn);
    /// Part of the way between two rotations, by normalised quaternions.
    static Mat3 between(const Mat3& from, const Mat3& to, float fraction);
    /// This rotation and then a turn, with no rounding left to build up.
    Mat3 turnedBy(Vec3 turn) const;
    /// The matrix that takes v to cross(a, v).
    static constexpr Mat3 crossWith(Vec3 a)
    {
        return {{0, a.z, -a.y}, {-a.z, 0, a.x}, {a.y, -a.x, 0}};
    }

    bool operator==(const Mat3&) const = default;
    constexpr Vec3 operator*(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
    constexpr Mat3 operator*(const Mat3& m) const
    {
        return {*this * m.x, *this * m.y, *this * m.z};
    }
    constexpr Mat3 operator*(float s) const { return {x * s, y * s, z * s}; }
    constexpr Mat3 operator+(const Mat3& m) const { return {x + m.x, y + m.y, z + m.z}; }
    constexpr Vec3 row(int axis) const { return {x[axis], y[axis], z[axis]}; }
    constexpr Mat3 transposed() const { return {row(0), row(1), row(2)}; }
    constexpr Vec3 transposeTimes(Vec3 v) const { return {dot(x, v), dot(y, v), dot(z, v)}; }
};

/// An axis-aligned box; empty by default.
struct Bounds {
    Vec3 low = Vec3::all(std::numeric_limits<float>::max());
    Vec3 high = Vec3::all(-std::numeric_limits<float>::max());

    bool operator==(const Bounds&) const = default;
    bool empty() const { return low.x > high.x; }
    Vec3 middle() const { return (low + high) * 0.5f; }
    Vec3 size() const { return high - low; }
    Vec3 corner(int bits) const { return low + size() * cubeCorner(bits); }
    Bounds joined(const Bounds& other) const
    {
        return {min(low, other.low), max(high, other.high)};
    }
    Bounds joined(Vec3 point) const { return joined(Bounds{point, point}); }
    Bounds grown(float by) const { return {low - Vec3::all(by), high + Vec3::all(by)}; }
    bool overlaps(const Bounds& other) const
    {
        return smallest(high - other.low) >= 0 && smallest(other.high - low) >= 0;
    }
    bool contains(Vec3 point) const { return overlaps({point, point}); }
    float distanceTo(Vec3 point) const { return length(point - clamp(point, low, high)); }
};

/// A rigid motion from a local frame to its parent.
struct Pose {
    Vec3 position{};
    Mat3 rotation{};

    bool operator==(const Pose&) const = default;
    Vec3 toParent(Vec3 local) const { return rotation * local + position; }
    Vec3 toLocal(Vec3 point) const { return rotation.transposeTimes(point - position); }
    Bounds toParent(const Bounds& local) const;
    Pose inverse() const { return {toLocal({}), rotation.transposed()}; }
    /// Part of the way from one to another.
    static Pose between(const Pose& from, const Pose& to, float fraction)
    {
        return from == to ? from
                          : Pose{mix(from.position, to.position, fraction),
                                 Mat3::between(from.rotation, to.rotation, fraction)};
    }
    Pose operator*(const Pose& child) const
    {
        return {toParent(child.position), rotation * child.rotation};
    }
};

} // namespace tw
