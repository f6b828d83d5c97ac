#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tw {

/// What wraps a binary file: eight letters, a version, a checksum, and the bytes that it covers.
struct Envelope {
    const char* noun; ///< For messages.
    std::string_view magic;
    uint32_t version; ///< The newest. Those from 1 on are read.
    uint32_t firstWithXxh3 = UINT32_MAX; ///< From this version on, the checksum is the fast one.

    static constexpr size_t headerSize = 28;
};

std::string seal(const Envelope& envelope, std::string_view contents);
/// The same for contents that follow `headerSize` bytes, which this overwrites.
void sealInPlace(const Envelope& envelope, std::string& file);

/// The contents within the bytes. Throws InputError if those are of another kind or version, or
/// damaged.
std::string_view unseal(const Envelope& envelope, std::string_view bytes);
/// Of bytes that can be unsealed.
uint32_t versionOf(const Envelope& envelope, std::string_view bytes);

} // namespace tw
