#pragma once

#include "core/scene/object_type.h"
#include "core/scene/scene.h"

namespace tw {

/// The scene's domains as they act on one another: a box knows its pond, and a sea side that has no
/// sea to meet is a wall.
std::vector<Domain> linkedDomains(const Scene& scene);

/// The y of the lowest ground along a domain's sea sides.
float seaFloorOf(const Domain& domain, const std::vector<Earthwork>& works);

} // namespace tw
