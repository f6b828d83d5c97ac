#pragma once

#include "core/sim/frame.h"

namespace tw {

/// A whole frame as bytes, which are the same on every platform. They begin with a version.
std::string encodeFrame(const Frame& frame);
/// Throws InputError if the bytes are of another version, or do not fit together.
Frame decodeFrame(std::string_view bytes);

} // namespace tw
