#include "core/colliders/widening.h"

namespace tw {
namespace {

constexpr float leastCells = 1.01f;

// A plane may cut only the cap off an ellipsoid, so it becomes the one whose equator is that cut.
Region centredOnPlane(Region region, const GridBox& grid)
{
    const Vec3 size = region.shape.bounds().size();
    const float offset = region.pose.position.z - grid.reach().low.z, share = 2 * offset / size.z;
    if (std::abs(share) >= 1 || (region.pose.rotation.z.z != 1 && smallest(size) != largest(size)))
        return region;
    region.pose.position.z -= offset;
    return {Shape(Shape::Kind::Sphere, size * std::sqrt(1 - share * share)), region.pose};
}

// The size in the region's own axes of a box, sphere or cylinder that holds a whole cell.
Vec3 leastSizeOf(const Region& region, const GridBox& grid)
{
    const Mat3& turn = region.pose.rotation;
    const Vec3 axes = grid.gridAxes(), cell = axes * (leastCells * grid.cell);
    Vec3 size{dot(abs(turn.x), cell), dot(abs(turn.y), cell), dot(abs(turn.z), cell)};
    if (region.shape.kind()
        == Shape::Kind::Sphere) // A little more, so that it does not only graze.
        return Vec3{length(turn.x * axes), length(turn.y * axes), length(turn.z * axes)}
               * (1.1f * length(cell));
    if (region.shape.kind() == Shape::Kind::Cylinder && size.x * size.z > 0)
        size.x = size.z = length(size.x, size.z);
    return size;
}

} // namespace

Region widenedFor(const GridBox& grid, const Region& region)
{
    const Shape& shape = region.shape;
    if (shape.bounds().empty() || !region.bounds().overlaps(grid.reach()))
        return region;
    if (shape.kind() < Shape::Kind::Painted) {
        const Region centred = grid.isSlice() && shape.kind() == Shape::Kind::Sphere
                                   ? centredOnPlane(region, grid)
                                   : region;
        return {Shape(shape.kind(), max(centred.shape.bounds().size(), leastSizeOf(centred, grid))),
                centred.pose};
    }

    // A stroke is twice as thick as its radius. A mesh tells only of its box.
    const float thinnest = shape.kind() == Shape::Kind::Painted ? 2 * shape.thickness()
                                                                : smallest(shape.bounds().size());
    const float swell = (length(grid.gridAxes()) * leastCells * grid.cell - thinnest) / 2;
    if (swell <= 0)
        return region;
    const Mat3& turn = region.pose.rotation;
    const Vec3 axes = grid.gridAxes(),
               growth
               = Vec3{length(turn.x * axes), length(turn.y * axes), length(turn.z * axes)} * swell;
    const Bounds bounds{shape.bounds().low - growth, shape.bounds().high + growth};
    const auto distance = [shape, swell, bounds](Vec3 point) {
        return std::max(shape.distance(point) - swell,
                        largest(abs(point - bounds.middle()) - bounds.size() / 2));
    };
    return {Shape(distance, bounds, std::min(thinnest + 2 * swell, smallest(bounds.size())),
                  Hasher().add(shape.digest(), swell).value()),
            region.pose};
}

} // namespace tw
