#pragma once

#include <cstring>

namespace tw {

/// Four floats side by side, for records of that size. Every target has such a register, so unlike
/// Float8 it needs no choice of instruction set.
using Float4 = float __attribute__((vector_size(16)));

inline Float4 loadFour(const float* from)
{
    Float4 four;
    std::memcpy(&four, from, sizeof four);
    return four;
}

inline void storeFour(float* to, Float4 four)
{
    std::memcpy(to, &four, sizeof four);
}

} // namespace tw
