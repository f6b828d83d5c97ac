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
};

std::string seal(const Envelope& envelope, std::string_view contents);

/// Throws InputError if the bytes are of another kind or version, or damaged.
std::string unseal(const Envelope& envelope, std::string_view bytes);
/// Of bytes that can be unsealed.
uint32_t versionOf(const Envelope& envelope, std::string_view bytes);

} // namespace tw
