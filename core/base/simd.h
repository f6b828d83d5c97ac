#pragma once

#include <string>
#include <string_view>

namespace tw {

/// Makes every kernel in the process use "scalar", "sse4", "avx2", "avx512" or "best". Returns
/// false, and changes nothing, for another name or for instructions that this processor lacks.
bool chooseSimd(std::string_view name);

/// The instructions in use.
std::string simdName();

} // namespace tw
