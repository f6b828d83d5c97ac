#pragma once

#include "core/playback/frame_codec.h"

namespace tw {

/// Lossless. Records are cut into chunks. In each, every component becomes its differences from the
/// record before, zigzag-coded, and each plane of their bytes goes through Zstandard, as in the
/// shuffle and delta filters of Blosc. Neighbours in a layer are near each other, so the high
/// planes nearly vanish. Packing bits instead makes a bake a tenth larger, and only 2% sooner.
const ArrayCodec& packedArrays();

} // namespace tw
