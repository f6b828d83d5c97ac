#pragma once

#include "core/geometry/import.h"

#include <span>

namespace tw {

// Some primitives of a model, as a file of their own.

/// Their colours alone, and no points.
Import coatOf(const Import& file, std::span<const uint32_t> primitives);

/// As they are at rest, seen from `frame`.
Import excerptOf(const Import& file, std::span<const uint32_t> primitives, const Pose& frame);

} // namespace tw
