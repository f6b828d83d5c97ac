#pragma once

#include "core/render/water_volume.h"

namespace tw::render {

/// One mark of the brush: a quad about `middle`.
struct BrushStroke {
    Vec3 middle, along, across; ///< Metres; `along` and `across` reach its edges.
    Vec3 normal;
    float sunlight;
    Rgba water; ///< Half its share of the speed of foam, its depth, how airborne, how opaque.
    Rgba character; ///< Fixed for a particle's life: brush, tone, hue. Then whether it is on glass.
};

/// A stroke for each particle that is at the surface, against the glass or in the air, in the order
/// in which to paint them.
///
/// Nothing in a stroke jumps as its particle moves, and the order goes by the particles' ids, not
/// by depth. So strokes never swap places, and the picture does not flicker.
std::vector<BrushStroke> layStrokes(const FrameView& shown, const WaterVolume& volume,
                                    const PointLayer& points);

} // namespace tw::render
