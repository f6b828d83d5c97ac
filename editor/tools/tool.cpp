#include "editor/tools/tool.h"

namespace tw {

Vec3 ToolContext::rounded(Vec3 point) const
{
    const float onePoint
        = projection.metresPerPoint(projection.tank.toLocal(projection.camera.target));
    return roundEachTo(point, std::max(1e-5f, std::pow(10.0f, std::floor(std::log10(onePoint)))));
}

Vec3 ToolContext::snapped(Vec3 point, const Pointer& pointer) const
{
    const GridBox box = firstDomain();
    Vec3 result
        = snaps(pointer) ? box.origin + roundEachTo(point - box.origin, box.cell) : rounded(point);
    if (box.flatAxis >= 0) // It has no cells that way.
        result[box.flatAxis] = rounded(point)[box.flatAxis];
    return result;
}

} // namespace tw
