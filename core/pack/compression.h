#pragma once

#include <string>
#include <string_view>

namespace tw {

/// With Zstandard, at one of its levels.
std::string compress(std::string_view contents, int level);
/// Throws InputError.
std::string decompress(std::string_view packed);

} // namespace tw
