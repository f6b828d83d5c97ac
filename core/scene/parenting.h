#pragma once

#include "core/scene/hierarchy.h"

namespace tw {

// Edits of the hierarchy. Each leaves every object where it is at `instant`, and carries its keys
// along.

/// An empty `parent` is none. Throws InputError for a cycle, and for a part that would leave its
/// model.
Scene withParent(const Scene& scene, const std::vector<std::string>& names,
                 const std::string& parent, const Instant& instant);

/// The object turns about this point of its own frame.
Scene withPivot(const Scene& scene, const std::string& name, Vec3 pivot, double time);

/// Of its strokes, in its own frame.
Bounds paintBounds(const Entity& object);

} // namespace tw
