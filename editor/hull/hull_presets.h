#pragma once

#include "core/scene/entity.h"

#include <QString>

namespace tw {

/// A boat to start from. What it does not give goes back to the default, which is the fishing boat.
struct HullPreset {
    QString name;
    Vec3 proportions; ///< Of its box, with a length of 1.
    std::map<std::string, Value> values;
};

std::vector<HullPreset> hullPresets();

/// The keys that make a hull's shape, which a preset replaces.
const std::vector<std::string>& hullShapeKeys();

} // namespace tw
