#include "core/colliders/pressure_impulse.h"

namespace tw {
namespace {

// A side of the domain is closed anyway, so only the part that the collider stands on counts.
float coveredShare(const Region& region, const GridBox& box, Int3 cell, int axis)
{
    float share = 0;
    for (int corner = 0; corner < 4; ++corner) {
        const Vec3 across = Vec3::unit((axis + 1) % 3) * (corner & 1 ? 0.25f : -0.25f)
                            + Vec3::unit((axis + 2) % 3) * (corner & 2 ? 0.25f : -0.25f);
        const Vec3 place
            = cell.toVec3() + Vec3::all(0.5f) - Vec3::unit(axis) * 0.5f + across * box.gridAxes();
        share += region.distance(box.toMetres(place)) < 0.01f * box.cell ? 0.25f : 0;
    }
    return share;
}

// The closed area of the cell's high faces less that of its low ones, in faces.
Vec3 closedArea(const Region& region, const PressureGrid& grid, Int3 cell)
{
    Vec3 area;
    for (int axis = 0; axis < 3; ++axis) {
        const auto closed = [&](Int3 face) {
            return face[axis] % grid.box.cells[axis] == 0
                       ? coveredShare(region, grid.box, face, axis)
                       : 1 - grid.open(face, axis);
        };
        area[axis] = axis == grid.box.flatAxis ? 0 : closed(cell + Int3::unit(axis)) - closed(cell);
    }
    return area;
}

} // namespace

void addImpulse(std::vector<Impulse>& impulses, const Collider& collider, Vec3 point, Vec3 push)
{
    const auto found = std::find_if(impulses.begin(), impulses.end(), [&](const Impulse& each) {
        return each.collider == collider.id;
    });
    Impulse& sum = found != impulses.end() ? *found : impulses.emplace_back(Impulse{collider.id});
    sum.linear += push;
    sum.angular += cross(point - collider.start.pose.position, push);
}

void addPressureImpulses(std::vector<Impulse>& impulses, const std::vector<Collider>& colliders,
                         const PressureGrid& grid, float dt)
{
    const GridBox& box = grid.box;
    const auto faceArea = float(box.cellVolume() / box.cell);
    for (const Collider& collider : colliders) {
        if (!collider.isGauged)
            continue;
        const Region& region = collider.start;
        box.forCellsIn(region.bounds().grown(2 * box.cell), [&](Int3 cell) {
            const float pressure = grid.pressure(cell);
            const Vec3 area = pressure == 0 ? Vec3{} : closedArea(region, grid, cell);
            if (area == Vec3{})
                return;
            const Vec3 centre = box.toMetres(cell.toVec3() + Vec3::all(0.5f));
            const float gap = region.distance(centre);
            if (gap > 2 * box.cell
                || std::any_of(colliders.begin(), colliders.end(), [&](const Collider& other) {
                       return other.start.distance(centre) < gap;
                   }))
                return;
            const Vec3 toSurface = region.normal(centre) * box.gridAxes() * -gap;
            addImpulse(impulses, collider, centre + toSurface,
                       area * ((pressure + dot(grid.gradient, toSurface)) * faceArea * dt));
        });
    }
}

} // namespace tw
