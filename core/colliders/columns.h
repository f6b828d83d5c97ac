#pragma once

#include "core/geometry/shape.h"

#include <optional>

// How a height field meets a region: by sphere tracing (Hart 1996) along its vertical columns.

namespace tw {

/// Metres by which a region must be widened so that it cannot slip between columns.
float swellOf(const Region& region, float cell);

/// The y at which the way up from `from` first enters the region, if it does so below `until`.
std::optional<float> entryAbove(const Region& region, float swell, Vec3 from, float until);

/// The same for where it leaves.
std::optional<float> exitAbove(const Region& region, float swell, Vec3 from, float until);
/// The y of the top of the region over a place, if it is there at all.
std::optional<float> topOver(const Region& region, Vec3 place);

} // namespace tw
