#pragma once

#include "core/base/vec3.h"

#include <cstddef>

namespace tw {

/// A place on a grid, or a grid's size.
struct Int3 {
    int x = 0, y = 0, z = 0;

    static constexpr Int3 all(int value) { return {value, value, value}; }
    static constexpr Int3 unit(int axis) { return corner(1 << axis); }
    static constexpr Int3 corner(int bits) { return {bits & 1, (bits >> 1) & 1, bits >> 2}; }

    /// Rounds down, after limiting to [low, high] so that far points cannot overflow.
    static Int3 floorWithin(Vec3 point, Int3 low, Int3 high)
    {
        const Vec3 p = clamp(point, low.toVec3(), high.toVec3());
        // Without SSE4, std::floor is several times slower.
        const auto down
            = [](float value) { return int(value) - (value < float(int(value)) ? 1 : 0); };
        return {down(p.x), down(p.y), down(p.z)};
    }

    constexpr int& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : z; }
    constexpr int operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
    bool operator==(const Int3&) const = default;
    friend constexpr Int3 operator+(Int3 a, Int3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Int3 operator-(Int3 a, Int3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }

    constexpr Vec3 toVec3() const { return {float(x), float(y), float(z)}; }
    constexpr size_t product() const { return size_t(x) * size_t(y) * size_t(z); }

    /// Taking this as a size: whether `at` is inside, and where it is stored with x running
    /// fastest.
    constexpr bool contains(Int3 at) const
    {
        return at.x >= 0 && at.y >= 0 && at.z >= 0 && at.x < x && at.y < y && at.z < z;
    }
    constexpr int offsetOf(Int3 at) const { return at.x + x * (at.y + y * at.z); }
};

/// Visits low <= at < high in storage order.
template <class Visit>
void forEachIn(Int3 low, Int3 high, Visit visit)
{
    for (int z = low.z; z < high.z; ++z)
        for (int y = low.y; y < high.y; ++y)
            for (int x = low.x; x < high.x; ++x)
                visit(Int3{x, y, z});
}

/// The cells from `low` up to, but not including, `high`.
struct CellBox {
    Int3 low, high;

    constexpr bool contains(Int3 at) const { return (high - low).contains(at - low); }
    constexpr size_t product() const { return (high - low).product(); }
    /// No further than a grid of this size.
    constexpr CellBox grown(int by, Int3 size) const
    {
        CellBox box;
        for (int axis = 0; axis < 3; ++axis) {
            box.low[axis] = std::max(low[axis] - by, 0);
            box.high[axis] = std::min(high[axis] + by, size[axis]);
        }
        return box;
    }
    template <class Visit>
    void forEach(Visit visit) const
    {
        forEachIn(low, high, visit);
    }
};

/// The trilinear weight of a cube's corner for a point at `t` within it.
constexpr float cornerWeight(int corner, Vec3 t)
{
    return ((corner & 1) ? t.x : 1 - t.x) * ((corner & 2) ? t.y : 1 - t.y)
           * ((corner & 4) ? t.z : 1 - t.z);
}

} // namespace tw
