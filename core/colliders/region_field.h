#pragma once

#include "core/base/function_ref.h"
#include "core/geometry/shape.h"

#include <map>
#include <vector>

namespace tw {

/// Evenly spaced points, counted from `origin`: in space, or in a plane of constant z.
struct Lattice {
    Vec3 origin;
    float step = 0; ///< Metres.
    int width = 0, height = 0;
    int depth = 0; ///< 0 for a plane.

    Vec3 toMetres(float x, float y) const { return origin + Vec3{x, y, 0} * step; }
    Vec3 toSteps(Vec3 point) const { return (point - origin) / step; }
};

/// A part of a lattice: low <= point < high. In a plane z is from 0 to 1.
struct Window {
    Int3 low{}, high{};

    bool empty() const { return low.x >= high.x || low.y >= high.y; }
    Window joined(const Window& other) const;
    Window within(const Window& other) const;
    Window grown(int by) const { return {low - Int3{by, by, 0}, high + Int3{by, by, 0}}; }
    template <class Visit>
    void forEach(Visit visit) const
    {
        for (int y = low.y; y < high.y; ++y)
            for (int x = low.x; x < high.x; ++x)
                visit(x, y);
    }
};

/// Visits a window in a plane some rows at a time, in parallel.
void forBands(const Window& window, FunctionRef<void(const Window&)> visit);

/// A region's signed distance on a lattice, in steps of that, and negative inside. In a plane it is
/// the distance within the plane to the outline of the cut.
class RegionField {
public:
    /// Distances are known up to this, either way.
    static constexpr float reach = 3;

    /// In a plane, parts thinner than `leastWidth` steps are widened to that, so that none slips
    /// between points.
    RegionField(const Region& region, const Lattice& lattice, float leastWidth);

    /// The same in a plane, for a region that is upright in it. `distanceAt` takes a point in the
    /// region's own frame.
    RegionField(const Region& region, const Lattice& lattice, float leastWidth,
                FunctionRef<float(Vec3)> distanceAt);

    /// Beyond it all distances are `reach`.
    const Window& window() const { return m_window; }
    /// Row by row over the window.
    const std::vector<float>& distances() const { return m_distances; }
    /// One of those rows, or null beyond the window.
    const float* row(int y, int z) const
    {
        const Int3 size = m_window.high - m_window.low,
                   place{0, y - m_window.low.y, z - m_window.low.z};
        return size.contains(place) ? &m_distances[size_t(size.offsetOf(place))] : nullptr;
    }
    float at(int x, int y) const
    {
        const auto width = unsigned(m_window.high.x - m_window.low.x),
                   column = unsigned(x - m_window.low.x), row = unsigned(y - m_window.low.y);
        return column < width && row < unsigned(m_window.high.y - m_window.low.y)
                   ? m_distances[column + size_t(width) * row]
                   : reach;
    }
    float at(Int3 point) const
    {
        const Int3 size = m_window.high - m_window.low, place = point - m_window.low;
        return size.contains(place) ? m_distances[size_t(size.offsetOf(place))] : reach;
    }

    /// In a plane, between its points.
    float between(Vec3 place) const;

    /// How much of the square or cube about a point is inside.
    static float shareOf(float distance) { return saturate(0.5f - distance); }
    float share(Int3 point) const { return shareOf(at(point)); }
    /// Calls visit(cell, axis, share inside) for the low faces that it touches of some cells, whose
    /// centres are the lattice.
    template <class Visit>
    void forFaces(const CellBox& cells, int axes, Visit visit) const
    {
        const Window near
            = Window{m_window.low, m_window.high + Int3::all(1)}.within({cells.low, cells.high});
        const auto width = unsigned(m_window.high.x - m_window.low.x);
        const auto shareIn = [width, left = m_window.low.x](const float* distances, int x) {
            return distances && unsigned(x - left) < width ? shareOf(distances[x - left]) : 0;
        };
        for (int z = near.low.z; z < near.high.z; ++z)
            for (int y = near.low.y; y < near.high.y; ++y) {
                const float *own = row(y, z), *before[] = {own, row(y - 1, z), row(y, z - 1)};
                for (int axis = 0; axis < axes; ++axis)
                    for (int x = near.low.x; x < near.high.x; ++x)
                        if (const float mean
                            = (shareIn(own, x) + shareIn(before[axis], x - int(axis == 0))) / 2;
                            mean > 0)
                            visit(Int3{x, y, z}, axis, mean);
            }
    }

private:
    void makeWindow(const Region& region, const Lattice& lattice, float leastWidth);

    Window m_window;
    std::vector<float> m_distances;
};

/// Keeps the fields of regions for as long as they are asked for.
class RegionFieldCache {
public:
    RegionFieldCache(const Lattice& lattice, float leastWidth)
        : m_lattice(lattice)
        , m_leastWidth(leastWidth)
    {
    }

    const RegionField& of(const Region& region);
    /// Nearly the same in a plane, and much faster for a region that keeps its shape as it moves.
    const RegionField& ofMoving(const Region& region);
    /// Forgets those that have not been asked for since the last call.
    void dropUnused();

private:
    struct Entry {
        RegionField slice;
        bool used;
    };

    template <class Make>
    const RegionField& find(uint64_t key, Make make);

    Lattice m_lattice;
    float m_leastWidth;
    std::map<uint64_t, Entry> m_entries;
};

} // namespace tw
