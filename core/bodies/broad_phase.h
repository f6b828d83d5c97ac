#pragma once

#include "core/base/pose.h"

#include <vector>

namespace tw {

/// The pairs of boxes that overlap, by sweep and prune, in rising order. At least the first of each
/// pair is one of the first `moving` boxes.
std::vector<std::pair<int, int>> findOverlaps(const std::vector<Bounds>& boxes, int moving);

} // namespace tw
