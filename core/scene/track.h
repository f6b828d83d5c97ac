#pragma once

#include "core/scene/value.h"

#include <optional>
#include <string_view>

namespace tw {

enum class Ease { Smooth, Sine, Spline, Linear, Step };

/// In the order of the enumeration.
const std::vector<std::string>& easeNames();

/// Keys closer than this many seconds are at the same time.
constexpr double sameTime = 1e-5;

struct Key {
    double time = 0;
    Value value; ///< A number or a vector.
    Ease ease = Ease::Smooth; ///< Shapes the way to the next key.
    /// Tangents: the rates for each second at which it arrives and leaves. A way that has one at
    /// either end is a cubic, unless it is a step.
    std::optional<Triple> in{}, out{};

    bool operator==(const Key&) const = default;
};

/// Exactly at a key a track may jump, in value or in rate. This says which side is meant.
enum class Limit { Before, After };

/// A value and its exact rate of change. A number is in the first component.
struct Motion {
    Triple value{}, rate{};
};

struct Track {
    std::string target, property;
    std::vector<Key> keys; ///< At least one, in order of time.
    bool loops = false; ///< Its keys repeat after the last, each time from where they ended.

    bool operator==(const Track&) const = default;

    /// Null if there is none at that time.
    const Key* keyAt(double time) const;
    Motion motionAt(double time, Limit limit = Limit::After) const;
    Value valueAt(double time, Limit limit = Limit::After) const;
    /// The rate at which it arrives at a key, or leaves it. `side` says which.
    Triple tangentAt(size_t key, Limit side) const;
};

/// A number is in the first component.
inline Triple componentsOf(const Value& value)
{
    const auto* number = std::get_if<double>(&value);
    return number ? Triple{*number, 0, 0} : std::get<Triple>(value);
}

/// The reverse, to the type of `like`.
inline Value valueLike(const Value& like, const Triple& components)
{
    return std::holds_alternative<double>(like) ? Value(components[0]) : Value(components);
}

} // namespace tw
