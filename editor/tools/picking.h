#pragma once

#include "editor/tools/tool.h"

namespace tw {

/// The object or domain under the pointer, or an empty name. Water is picked only where nothing
/// else is, and a domain only by its edges. Locked objects are not.
std::string pick(const ToolContext& context, const Pointer& pointer);

/// The unlocked objects whose middles are inside the rectangle.
Selection pickWithin(const ToolContext& context, const QRectF& rectangle);

struct GroundHit {
    Vec3 point, normal;
    bool onSolid = false;
};

/// Where a ray first meets a solid or the plane of the floor. Seen from the side, where the floor
/// is edge-on, the plane through the tank's middle stands in for it. In a flat scene it is
/// always the plane of the nearest domain.
std::optional<GroundHit> findGround(const Scenery& scenery, const Ray& ray);

/// The same, but stopping at the water of a pond.
std::optional<GroundHit> findSurface(const Player& player, const Ray& ray);

/// Lowers the selected objects until each rests on the floor or on another solid, or raises one
/// that is sunk in.
void dropToSurface(ToolContext& context);

} // namespace tw
