#pragma once

#include "core/scene/scene.h"

namespace tw::test {

/// A valid value that differs from `current`.
Value otherValue(const Property& property, const Value& current);

/// One of each type in the catalogue, in a small tank with water.
Scene sceneWithEveryType();

} // namespace tw::test
