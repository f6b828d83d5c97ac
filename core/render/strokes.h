#pragma once

#include "core/render/water_volume.h"

namespace tw::render {

/// One mark of the brush. stroke.glsl gives it its shape.
struct BrushStroke {
    PointLayer::Point point; ///< With its id scrambled.
    /// Which of the sides it is on, from 1 to 6, or 0 for the surface and 7 for a fleck; its
    /// opacity; and what its velocity's steps are, as a share of
    /// `topSpeed`.
    Rgba traits;
    Rgba tint; ///< As in HeightMesh.
};

struct BrushStrokes {
    std::vector<BrushStroke> strokes;
    float topSpeed = 0;
};

/// A stroke for each particle that is at the surface, against the glass or in the air, and for each
/// fleck of foam and spray, in the order in which to paint them.
///
/// Nothing in a stroke jumps as its particle moves, and the order goes by the particles' ids, not
/// by depth. So strokes never swap places, and the picture does not flicker.
BrushStrokes layStrokes(const FrameView& shown, const WaterVolume& volume,
                        const DomainFrame& water);

} // namespace tw::render
