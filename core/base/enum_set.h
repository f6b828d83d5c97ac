#pragma once

#include <cstdint>
#include <initializer_list>

namespace tw {

/// Some of an enumeration's first 32 values.
template <class Enum>
class EnumSet {
public:
    constexpr EnumSet(std::initializer_list<Enum> members = {})
    {
        for (const Enum member : members)
            m_bits |= uint32_t(1) << uint32_t(member);
    }

    bool operator==(const EnumSet&) const = default;

    constexpr bool has(Enum member) const { return (m_bits >> uint32_t(member) & 1) != 0; }

private:
    uint32_t m_bits = 0;
};

} // namespace tw
