#include "editor/tools/tool.h"

namespace tw {

void ToolContext::pointAt(const Ray& ray)
{
    const std::vector<EntityPtr>& all = document.scene().domains;
    float nearest = HUGE_VALF;
    for (size_t i = 0; i < all.size(); ++i) {
        // By where it leaves, so that a tank which stands in a pond's box comes first.
        if (const std::optional<Span> span = intersect(ray, gridOf(*all[i]).bounds());
            span && span->leave <= nearest) {
            nearest = span->leave;
            pointedAt = i;
        }
    }
}

Vec3 ToolContext::rounded(Vec3 point) const
{
    const float onePoint
        = projection.metresPerPoint(projection.tank.toLocal(projection.camera.target));
    return roundEachTo(point, std::max(1e-5f, std::pow(10.0f, std::floor(std::log10(onePoint)))));
}

Vec3 ToolContext::snapped(Vec3 point, const Pointer& pointer) const
{
    const GridBox box = domain();
    const Vec3 result
        = snaps(pointer) ? box.origin + roundEachTo(point - box.origin, box.cell) : rounded(point);
    return result * box.gridAxes()
           + rounded(point) * Vec3::unit(box.flatAxis); // It has no cells that way.
}

} // namespace tw
