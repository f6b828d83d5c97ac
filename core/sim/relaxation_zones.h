#pragma once

#include "core/sim/waves.h"

namespace tw {

/// The bands along a domain's sea sides, in which its water is drawn toward the water outside
/// (Jacobsen, Fuhrman and Fredsøe 2012). Level and flow are both drawn, so a wave meets
/// little change of impedance and is absorbed. The rate grows without bound toward the side
/// (Bermúdez and others 2007), where the two waters are therefore the same.
class RelaxationZones {
public:
    /// Sides are numbered low x, high x, low z and high z.
    static constexpr int sides = 4;
    static Vec3 outward(int side)
    {
        return Vec3::unit(side / 2 * 2) * (side % 2 == 0 ? -1.0f : 1.0f);
    }

    /// For each side, the m/s at which the water is let out on top of what the sea asks for.
    using Drift = std::array<float, sides>;

    /// No band is wider than `widest` metres. `speed` is that of the waves, in m/s.
    RelaxationZones(const Domain& domain, float widest, float speed);

    /// In cells. It is 0 for a side that is not sea.
    int widthOf(int side) const { return m_widths[size_t(side)]; }
    /// 1/s for the column over a cell. It is 0 beyond the bands.
    float rateAt(Int3 foot) const
    {
        return m_rates[0][size_t(foot.x)] + m_rates[1][size_t(foot.z)];
    }
    /// The share of the way to the outer water that a column goes in dt.
    float shareAt(Int3 foot, float dt) const { return 1 - 1 / (1 + rateAt(foot) * dt); }
    /// The one whose band holds a column most firmly.
    int sideOf(Int3 foot) const;
    /// Whether the column lies against that side, and that is sea.
    bool borders(Int3 foot, int side) const;

    /// A band holds the velocity too, so a steady stream could leave only by heaping up. The drift
    /// therefore slowly follows what leaves. `excess` is the m³ that each band took out in dt.
    void follow(Drift& drift, const std::array<double, sides>& excess, const Waves& waves,
                float dt) const;

private:
    GridBox m_box;
    std::array<int, sides> m_widths{};
    std::array<std::vector<float>, 2> m_rates; ///< Along x and z.
};

/// Metres along the sides of a box in which it follows the pond that it lies within.
inline float bandWithin(const GridBox& box, const GridBox& pond)
{
    return std::max(6.01f * box.cell, 3 * pond.cell);
}

/// The part of a difference in level, in cells, that is more than particles can tell. In water that
/// moves, they tell a thirtieth of a cell. In still water what one particle makes is left, or they
/// would come and go for ever. `speed` is a share of √(g·cell).
inline float toldByParticles(float gap, float speed)
{
    const float unseen = std::max(0.03f, 0.15f - 2 * speed);
    return gap - std::clamp(gap, -unseen, unseen);
}

/// The places of a domain's cell centres along an axis, in metres.
std::vector<float> centresAlong(const GridBox& box, int axis);

} // namespace tw
