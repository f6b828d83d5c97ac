#pragma once

#include "core/base/color.h"
#include "core/geometry/grid_box.h"

#include <functional>
#include <vector>

namespace tw {

/// What the ground looks like somewhere.
struct Cover {
    Vec3 color{0.36f, 0.5f, 0.2f}; ///< Encoded for the screen. Grass, unless something covers it.
    float roughness = 1; ///< 0 for tiles.
};

/// One change to the ground of a pond. They are made in order, starting from the domain's floor.
struct Earthwork {
    Bounds area; ///< It changes nothing beyond this in x and z.
    uint64_t digest = 0;
    /// From a point of the ground so far, and the mean height round that, to its new height.
    std::function<float(Vec3 point, float mean)> reshape;
    float meanReach = 0; ///< Metres over which that mean is taken, if it is needed.
    /// For a point of the finished ground. Null if it leaves the cover as it was.
    std::function<void(Vec3 point, Cover& cover)> dress{};
    Color color{}; ///< All that `dress` depends on beyond the digest.
    bool isRevised
        = false; ///< It comes last, and is often replaced, so what lies under it is kept.

    bool reaches(Vec3 point) const { return area.contains({point.x, area.low.y, point.z}); }
};

/// The height of the ground at the middle of each column of a pond, with x running fastest.
class Ground {
public:
    explicit Ground(const GridBox& box)
        : m_box(box)
    {
    }

    /// Returns whether it has changed. More work on top of the old costs only that work.
    bool update(const std::vector<Earthwork>& works);

    const GridBox& box() const { return m_box; }
    const std::vector<float>& heights() const { return m_heights; }
    float at(int x, int z) const
    {
        return m_heights[std::clamp(x, 0, m_box.cells.x - 1)
                         + m_box.cells.x * std::clamp(z, 0, m_box.cells.z - 1)];
    }
    float under(Vec3 point) const;

private:
    void apply(const Earthwork& work);

    GridBox m_box;
    std::vector<float> m_heights;
    std::vector<uint64_t> m_done;
    std::vector<float> m_underLast; ///< Empty unless the last work is revised.
};

/// The y of the ground that some works make of a floor. Smoothing is left out, as that needs a
/// grid.
inline float groundUnder(const std::vector<Earthwork>& works, Vec3 point, float floor)
{
    point.y = floor;
    for (const Earthwork& work : works)
        point.y = work.reaches(point) ? std::max(work.reshape(point, point.y), floor) : point.y;
    return point.y;
}

/// A value that is given for each column of a pond, between the columns' middles.
template <class Value>
float betweenColumns(const GridBox& box, const std::vector<Value>& values, Vec3 point)
{
    const Int3 last = box.cells - Int3::all(1);
    const Vec3 place = clamp(box.toCells(point) - Vec3::all(0.5f), {}, last.toVec3());
    const int x = int(place.x), z = int(place.z), right = std::min(x + 1, last.x);
    const auto row = [&](int j) {
        return mix(float(values[j * box.cells.x + x]), float(values[j * box.cells.x + right]),
                   place.x - float(x));
    };
    return mix(row(z), row(std::min(z + 1, last.z)), place.z - float(z));
}

} // namespace tw
