#include "editor/io/export/motion_vectors.h"

#include "core/sim/standard_layers.h"

namespace tw {

namespace {

// Calls visit(position, velocity, radius) for pieces that together cover a domain's water.
template <class Visit>
void forPiecesOf(const Moment& moment, size_t domain, Visit visit)
{
    const DomainFrame& water = moment.frame.domains[domain];
    const GridBox& box = moment.scenery.domains[domain];
    const CellLayer cells(water);
    const SurfaceLayer surface(water);
    if (!cells.flow.empty() || surface) {
        forEachIn({}, box.cells, [&](Int3 cell) {
            const auto i = size_t(box.cells.offsetOf(cell));
            const Vec3 place = box.toMetres(cell.toVec3() + Vec3::all(0.5f));
            if (!surface)
                visit(place, cells.velocityAt(i), 0.6f * box.cell);
            else if (const SurfaceLayer::Column& column = surface.columns[i]; column.wet)
                visit({place.x, column.level, place.z}, column.velocity(), 0.6f * box.cell);
        });
    }
    const PointLayer liquid(water);
    for (const PointLayer::Point& point : liquid.points)
        visit(liquid.position(point), liquid.velocity(point), 0.5f * box.cell);
    for (const SprayDrop& drop : sprayOf(water))
        visit(drop.position, drop.velocity, 0.5f * box.cell);
}

// Steps between neighbouring pieces would tear the picture.
TexelImage softened(const TexelImage& sharp)
{
    TexelImage soft = sharp;
    forEachIn({1, 1, 0}, {sharp.width - 1, sharp.height - 1, 1}, [&](Int3 pixel) {
        for (size_t channel = 0; channel < 2; ++channel) {
            float sum = 0;
            for (int k = 0; k < 9; ++k)
                sum += sharp.at(pixel.x + k % 3 - 1, pixel.y + k / 3 - 1)[channel];
            soft.at(pixel.x, pixel.y)[channel] = sum / 9;
        }
    });
    return soft;
}

} // namespace

TexelImage motionVectors(const Moment& moment, const Camera& camera, const Camera& next,
                         double seconds, QSize size)
{
    TexelImage image(size.width(), size.height());
    std::vector<float> nearest(image.texels.size(), std::numeric_limits<float>::max());
    const Vec3 pixels{float(image.width), float(image.height), 1};
    const float aspect = pixels.x / pixels.y;
    const Pose &tank = moment.frame.tank,
               nextTank = moment.evaluator.tank().poseAt(moment.frame.time + seconds);
    const Vec3 spread = camera.spread(aspect);
    const Projector seenNow(camera, aspect), seenNext(next, aspect);
    const Int3 end{image.width, image.height, 1};

    for (size_t domain = 0; domain < moment.frame.domains.size(); ++domain) {
        forPiecesOf(moment, domain, [&](Vec3 position, Vec3 velocity, float radius) {
            const Vec3 from = seenNow(tank.toParent(position));
            const Vec3 to = seenNext(nextTank.toParent(position + velocity * float(seconds)));
            if (!camera.orthographic && std::min(from.z, to.z) < 4 * radius)
                return;
            const Vec3 middle = Vec3{0.5f + from.x / 2, 0.5f - from.y / 2, 0} * pixels;
            const float reach = radius
                                / (spread.x * (camera.orthographic ? camera.distance : from.z))
                                * pixels.x / 2;
            forEachIn(Int3::floorWithin(middle - Vec3{reach, reach, 0}, {}, end),
                      Int3::floorWithin(middle + Vec3{reach + 1, reach + 1, 1}, {}, end),
                      [&](Int3 pixel) {
                          if (float& depth = nearest[end.offsetOf(pixel)]; from.z < depth) {
                              depth = from.z;
                              image.at(pixel.x, pixel.y)
                                  = {(to.x - from.x) / 2, (to.y - from.y) / 2, 0, 1};
                          }
                      });
        });
    }
    image.pad(std::max(image.width, image.height) / 64 + 2);
    return softened(softened(image));
}

} // namespace tw
