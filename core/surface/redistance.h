#pragma once

#include "core/base/int3.h"

#include <vector>

namespace tw {

/// Turns values that have the right signs and crossings into distances in voxels, within the band
/// of a DistanceVolume. x runs fastest, and rows have at least ten nodes.
void redistance(std::vector<float>& values, Int3 nodes);

} // namespace tw
