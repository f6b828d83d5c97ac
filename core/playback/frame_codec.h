#pragma once

#include "core/sim/frame.h"

namespace tw {

/// Another way to store the records of arrays than as they are.
struct ArrayCodec {
    std::string (*pack)(const AttributeArray& array);
    /// Fills in the data of so many records. Its attributes fit its stride. May throw InputError.
    void (*unpack)(std::string_view bytes, size_t count, AttributeArray& array);
};

/// A whole frame as bytes, which are the same on every platform. They begin with a version. Bakes
/// hold them, so a later version must still read this one.
std::string encodeFrame(const Frame& frame, const ArrayCodec* codec = nullptr);
/// Throws InputError if the bytes are of another version, or do not fit together.
Frame decodeFrame(std::string_view bytes, const ArrayCodec* codec = nullptr);

} // namespace tw
