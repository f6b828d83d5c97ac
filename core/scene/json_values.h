#pragma once

#include "core/scene/value.h"

#include <nlohmann/json_fwd.hpp>

// Property values to and from JSON. Every complaint is an InputError that gives the cause.

namespace tw {

using Json = nlohmann::ordered_json;

/// Allows comments and a byte-order mark. Refuses a repeated key, which would silently win.
Json parseJson(std::string_view text);

/// On one line, with a space after each comma and colon.
std::string inlineJson(const Json& json);

/// A value of the same type as `like`.
Value valueFromJson(const Json& json, const Value& like);
Json valueToJson(const Value& value);

template <class T>
T fromJson(const Json& json)
{
    return std::get<T>(valueFromJson(json, T{}));
}

const Json& expectArray(const Json& json);
/// An object with none but these keys.
const Json& expectObject(const Json& json, const std::vector<std::string>& keys);
const Json& requiredKey(const Json& object, const char* key);

} // namespace tw
