#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace tw {

using std::ptrdiff_t;
using std::size_t;

struct Vec3 {
    float x = 0, y = 0, z = 0;

    static constexpr Vec3 all(float value) { return {value, value, value}; }
    static constexpr Vec3 unit(int axis)
    {
        return {axis == 0 ? 1.0f : 0.0f, axis == 1 ? 1.0f : 0.0f, axis == 2 ? 1.0f : 0.0f};
    }
    constexpr float& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : z; }
    constexpr float operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
    bool operator==(const Vec3&) const = default;

    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, Vec3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
    friend constexpr Vec3 operator/(Vec3 a, Vec3 b) { return {a.x / b.x, a.y / b.y, a.z / b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, float s) { return a * all(s); }
    friend constexpr Vec3 operator/(Vec3 a, float s) { return a / all(s); }
    constexpr Vec3 operator-() const { return {-x, -y, -z}; }
    constexpr Vec3& operator+=(Vec3 other) { return *this = *this + other; }
    constexpr Vec3& operator-=(Vec3 other) { return *this = *this - other; }
};

constexpr float dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
constexpr Vec3 cross(Vec3 a, Vec3 b)
{
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline float length(Vec3 a)
{
    return std::sqrt(dot(a, a));
}
inline float length(float x, float y)
{
    return std::sqrt(x * x + y * y);
}

/// Zero stays zero.
inline Vec3 normalized(Vec3 a)
{
    const float size = length(a);
    return size > 0 ? a / size : a;
}
constexpr Vec3 min(Vec3 a, Vec3 b)
{
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
}
constexpr Vec3 max(Vec3 a, Vec3 b)
{
    return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)};
}
constexpr Vec3 clamp(Vec3 a, Vec3 low, Vec3 high)
{
    return min(max(a, low), high);
}
inline Vec3 abs(Vec3 a)
{
    return {std::abs(a.x), std::abs(a.y), std::abs(a.z)};
}
constexpr float smallest(Vec3 a)
{
    return std::min(a.x, std::min(a.y, a.z));
}
constexpr float largest(Vec3 a)
{
    return std::max(a.x, std::max(a.y, a.z));
}
constexpr float mix(float a, float b, float t)
{
    return a + (b - a) * t;
}
constexpr Vec3 mix(Vec3 a, Vec3 b, float t)
{
    return a + (b - a) * t;
}
constexpr float saturate(float value)
{
    return std::clamp(value, 0.0f, 1.0f);
}

constexpr float smoothStep(float from, float to, float value)
{
    const float t = saturate((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

/// Corner 0 to 7 of the unit cube: bit 0 is x, bit 1 is y, bit 2 is z.
constexpr Vec3 cubeCorner(int corner)
{
    return {float(corner & 1), float((corner >> 1) & 1), float(corner >> 2)};
}

} // namespace tw
