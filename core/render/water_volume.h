#pragma once

#include "core/render/frame_view.h"
#include "core/surface/density_field.h"

namespace tw::render {

/// A domain's density field with its light. The strokes and the shading of solids are read from it.
class WaterVolume : public DensityField {
public:
    /// Returns whether anything has changed.
    bool update(const FrameView& shown, size_t domain);

    /// For every `stride` cells: how shut in by solids it is, how wet, its sunlight, and its depth
    /// in quarters of the scene's size.
    std::vector<Rgba> lighting(const CellLayer& cells, int stride, float sceneSize) const;
    /// Likewise, the gradient of the fill and the fill, as stroke.glsl reads them.
    std::vector<Rgba> shape(int stride) const;
    /// And how churned the water is.
    std::vector<Rgba> churning(int stride) const;
    Int3 sizeFor(int stride) const;

    /// The share of the room that water takes, carried on a little way into solids.
    Floats fill;
    Floats driest; ///< The least fill within a cell. It is found only for painted water.
    Floats depth; ///< Metres of water overhead.
    Floats sunlight; ///< From 0 to 1, with soft edges. It is found only for painted water.

private:
    /// `write` takes a cell, its index and a row of texels.
    template <class Write>
    std::vector<Rgba> texels(int stride, Write write) const;
    void sumToward(Vec3 direction, const CellBox& nodes, const Floats& amount, Floats& sum) const;

    std::optional<SolidField> m_visible; ///< Only if some are hidden.
    Floats m_enclosed, m_spare;
    CellBox m_filled;
    uint64_t m_lightDigest = 0;
};

} // namespace tw::render
