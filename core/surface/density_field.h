#pragma once

#include "core/sim/standard_layers.h"
#include "core/surface/solid_field.h"

namespace tw {

/// What a domain's particles bring to each of its cells, by trilinear weights. The surface and the
/// picture are both made from it.
class DensityField {
public:
    /// The scenery's bodies must have been placed. Returns whether anything has changed.
    bool update(const Scenery& scenery, const Frame& frame, size_t domain);

    const FieldGrid& grid() const { return solids.grid; }
    /// In the domain's cells.
    Vec3 placeOf(const PointLayer::Point& point) const
    {
        return Int3{point.position[0], point.position[1], point.position[2]}.toVec3()
               * m_cellsPerStep;
    }

    /// What the liquid is like round a place.
    struct Sample {
        Vec3 velocity; ///< m/s
        Vec3 color; ///< Linear: the mean of the liquids that have their own.
        float tinted; ///< Their share.
        float foam; ///< The share of the surface that whitewater covers.
    };
    Sample at(Vec3 place) const
    {
        constexpr float halfCovered = 4; // Flecks in a cell. Tuned by eye.
        const Trilinear corners = grid().at(place);
        const Float4 moving = corners.ofFours(motion);
        const float inverse = 1 / std::max(moving[3], 1e-9f),
                    flecks = foam.empty() ? 0 : corners.of(foam);
        Sample sample{Vec3{moving[0], moving[1], moving[2]} * inverse,
                      {},
                      0,
                      flecks / (flecks + halfCovered)};
        if (!dye.empty()) {
            const Float4 dyed = corners.ofFours(dye);
            sample.color = Vec3{dyed[0], dyed[1], dyed[2]} * (1 / std::max(dyed[3], 1e-9f));
            sample.tinted = saturate(dyed[3] * inverse);
        }
        return sample;
    }

    SolidField solids;
    CellBox wetNodes; ///< The fields are 0 beyond these.
    Floats density; ///< 1 under liquid.
    Floats motion; ///< In fours: the density times the velocity, and then the density.
    Floats
        dye; ///< In fours: that of tinted liquid times its colour, and then itself. May be empty.
    Floats foam; ///< Flecks of foam, and a share of the bubbles. Empty without whitewater.

private:
    void gather(const PointLayer& points, const std::vector<std::optional<Color>>& liquids);
    void gatherFoam(const WhitewaterLayer& flecks);

    Vec3 m_cellsPerStep;
    uint64_t m_digest = 0;
};

} // namespace tw
