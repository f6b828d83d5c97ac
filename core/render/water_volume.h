#pragma once

#include "core/render/frame_view.h"
#include "core/surface/density_field.h"

namespace tw::render {

/// A domain's density field with its light. The surface, the strokes and the shading of solids are
/// all read from it.
class WaterVolume : public DensityField {
public:
    /// Returns whether anything has changed.
    bool update(const FrameView& shown, const GridBox& domain, const PointLayer& points);

    /// For each node: how shut in by solids, how damp, its density, and its depth in quarters of
    /// the scene's size.
    std::vector<Rgba> texels(const CellLayer& cells, float sceneSize) const;

    Field depth; ///< Metres of water overhead.
    Field sunlight; ///< From 0 to 1, with soft edges.

private:
    void shine(const FrameView& shown);
    void sumToward(Vec3 direction, const Field& amount, Field& sum) const;

    Field m_enclosed;
    uint64_t m_lightDigest = 0;
    Vec3 m_up;
};

} // namespace tw::render
