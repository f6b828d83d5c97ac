#pragma once

#include "core/geometry/mesh.h"

namespace tw {

/// Merges triangles while the surface stays within `tolerance` of where it was, so that a flat
/// facet ends as a few. Borders between materials stay. It is Garland and Heckbert's (1997) quadric
/// error, and not meshoptimizer's, because a web page bakes with it and Debian has no such library
/// for WebAssembly.
void simplify(Surface& surface, float tolerance);

/// Gives each corner the mean normal of its neighbours, short of creases and other materials.
Mesh shade(const Surface& surface);

} // namespace tw
