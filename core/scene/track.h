#pragma once

#include "core/scene/value.h"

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

    bool operator==(const Track&) const = default;

    /// Null if there is none at that time.
    const Key* keyAt(double time) const;
    Motion motionAt(double time, Limit limit = Limit::After) const;
    Value valueAt(double time, Limit limit = Limit::After) const;
};

} // namespace tw
