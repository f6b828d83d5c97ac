#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

namespace tw {

/// A bijection in which every input bit affects every output bit (the SplitMix64 finaliser).
constexpr uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/// A 64-bit digest that is the same on every little-endian platform. Not cryptographic.
class Hasher {
public:
    Hasher() = default;
    /// Carries on from another's value.
    explicit Hasher(uint64_t value)
        : m_state(value)
    {
    }

    Hasher& addBytes(std::string_view bytes)
    {
        for (size_t at = 0; at < bytes.size(); at += 8) {
            uint64_t word = 0;
            std::memcpy(&word, bytes.data() + at, std::min<size_t>(8, bytes.size() - at));
            m_state = scramble(m_state ^ word) + bytes.size();
        }
        return *this;
    }

    /// The values must have no padding, and the same size on every platform.
    template <class... Values>
    Hasher& add(const Values&... values)
    {
        static_assert((std::is_trivially_copyable_v<Values> && ...));
        (addBytes({reinterpret_cast<const char*>(&values), sizeof values}), ...);
        return *this;
    }

    uint64_t value() const { return m_state; }

private:
    uint64_t m_state = 0x9e3779b97f4a7c15;
};

/// Sixteen hexadecimal digits.
inline std::string hexDigest(uint64_t digest)
{
    std::string text;
    for (int shift = 60; shift >= 0; shift -= 4)
        text += "0123456789abcdef"[(digest >> shift) & 15];
    return text;
}

} // namespace tw
