#pragma once

#include "core/geometry/hull_lines.h"
#include "editor/document/edit.h"

namespace tw {

/// Sets a key as one who types it expects: what the key is not about stays as it is. A new parent
/// or pivot does not move the object, paint turns about its middle, and a hull keeps its depth as
/// its fittings change. Throws InputError for a parent that it cannot have.
void applyProperty(Edit& edit, const std::string& name, const std::string& key, const Value& value,
                   const Instant& instant);

/// Gives paint a pivot at its middle, unless it has a pivot or is animated already.
Scene withPaintCentred(const Scene& scene, const std::string& name);

HullLines linesOf(const Entity& hull);

} // namespace tw
