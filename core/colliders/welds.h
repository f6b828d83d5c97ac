#pragma once

#include "core/colliders/collider.h"
#include "core/colliders/plane.h"

namespace tw {

/// The places, in cells, where two solids touch by their corners alone. A flat grid rounds both
/// corners off, which would leave a hole. Each collider has its slice on the plane's corners.
/// Bodies are left out, since they only pass one another.
std::vector<Vec3> findWelds(const std::vector<Collider>& colliders,
                            const std::vector<const RegionField*>& slices, const Plane& plane);

} // namespace tw
