#pragma once

#include "core/geometry/shape.h"

#include <map>
#include <vector>

namespace tw {

/// Evenly spaced points in a plane of constant z, counted from `origin`.
struct Lattice {
    Vec3 origin;
    float step = 0; ///< Metres.
    int width = 0, height = 0;

    Vec3 toMetres(float x, float y) const { return origin + Vec3{x, y, 0} * step; }
    Vec3 toSteps(Vec3 point) const { return (point - origin) / step; }
};

/// A part of a lattice: low <= point < high, with z from 0 to 1.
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

/// The cut that a plane makes through a region: the distance within the plane to its outline, in
/// steps of a lattice, negative inside.
class Slice {
public:
    /// Distances are known up to this, either way.
    static constexpr float reach = 3;

    /// Parts thinner than `leastWidth` steps are widened to that, so that none slips between
    /// points.
    Slice(const Region& region, const Lattice& lattice, float leastWidth);

    /// Beyond it all distances are `reach`.
    const Window& window() const { return m_window; }
    /// Row by row over the window.
    const std::vector<float>& distances() const { return m_distances; }
    float at(int x, int y) const
    {
        const Int3 size = m_window.high - m_window.low, place = Int3{x, y, 0} - m_window.low;
        return size.contains(place) ? m_distances[size_t(size.offsetOf(place))] : reach;
    }
    float between(float x, float y) const;
    /// How much of the square about a point is inside.
    float share(int x, int y) const { return saturate(0.5f - at(x, y)); }

private:
    Window m_window;
    std::vector<float> m_distances;
};

/// Keeps the slices of regions for as long as they are asked for.
class SliceCache {
public:
    SliceCache(const Lattice& lattice, float leastWidth)
        : m_lattice(lattice)
        , m_leastWidth(leastWidth)
    {
    }

    const Slice& of(const Region& region);
    /// Forgets those that have not been asked for since the last call.
    void dropUnused();

private:
    struct Entry {
        Slice slice;
        bool used;
    };

    Lattice m_lattice;
    float m_leastWidth;
    std::map<uint64_t, Entry> m_entries;
};

} // namespace tw
