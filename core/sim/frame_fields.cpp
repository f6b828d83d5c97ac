#include "core/sim/frame_fields.h"

#include "core/base/parallel.h"
#include "core/sim/standard_layers.h"

namespace tw {
namespace {

FieldsPtr fieldsOfPond(const SurfaceLayer& surface)
{
    const auto fields = std::make_shared<HeightFields>(surface.box);
    const size_t count = surface.box.cells.product();
    fields->open.assign(count, 1);
    fields->fill.resize(count);
    fields->level.resize(count);
    fields->velocity.resize(count);
    for (size_t i = 0; i < surface.details.size(); ++i) {
        const SurfaceLayer::Detail& detail = surface.details[i];
        const float root = float(detail.depth) / 65535;
        fields->fill[i]
            = root * root * SurfaceLayer::deepestIn(surface.box) / surface.box.thickness;
        fields->level[i] = surface.columns[i].level;
        fields->velocity[i] = surface.columns[i].velocity()
                              + Vec3{float(detail.flow[0]), 0, float(detail.flow[1])}
                                    * SurfaceLayer::Detail::speedStep;
    }
    return fields;
}

// Momentum, and then mass, with trilinear weights. What would fall beyond a side goes to the cell
// there, as from a mirror image.
using Sum = std::array<float, 4>;
std::vector<Sum> splat(const GridBox& box, const PointLayer& layer,
                       std::span<const PointLayer::Point> points)
{
    std::vector<Sum> sums(box.cells.product());
    const Vec3 perStep = box.cells.toVec3() / 65535, last = (box.cells - Int3::all(1)).toVec3();
    const Int3 lastLow = Int3::floorWithin(last - Vec3::all(1), {}, box.cells);
    const Int3 strides{int(box.cells.x > 1), box.cells.y > 1 ? box.cells.x : 0,
                       box.cells.z > 1 ? box.cells.x * box.cells.y : 0};
    for (const PointLayer::Point& point : points) {
        const Int3 steps{point.position[0], point.position[1], point.position[2]};
        const Vec3 place = clamp(steps.toVec3() * perStep - Vec3::all(0.5f), {}, last),
                   velocity = layer.velocity(point);
        const Int3 low{std::min(int(place.x), lastLow.x), std::min(int(place.y), lastLow.y),
                       std::min(int(place.z), lastLow.z)};
        const Vec3 t = place - low.toVec3();
        const Sum own{velocity.x, velocity.y, velocity.z, 1};
        Sum* first = &sums[size_t(box.cells.offsetOf(low))];
        for (int corner = 0; corner < 8; ++corner) {
            const Int3 far = Int3::corner(corner);
            Sum& sum = first[far.x * strides.x + far.y * strides.y + far.z * strides.z];
            const float weight = cornerWeight(corner, t);
            for (size_t k = 0; k < 4; ++k)
                sum[k] += own[k] * weight;
        }
    }
    return sums;
}

void addParticles(VolumeFields& fields, const PointLayer& layer)
{
    const GridBox& box = fields.box;
    const size_t half = layer.points.size() / 2;
    std::array<std::vector<Sum>, 2> halves;
    parallelFor(2, [&](int k) {
        halves[size_t(k)]
            = splat(box, layer, k == 0 ? layer.points.first(half) : layer.points.subspan(half));
    });
    const float across = box.cell / std::max(layer.spacing, 1e-3f * box.cell),
                perCell = across * across * (box.isSlice() ? 1 : across);
    for (size_t i = 0; i < fields.fill.size(); ++i) {
        const Sum &a = halves[0][i], &b = halves[1][i];
        if (const float mass = a[3] + b[3]; mass > 0 && fields.open[i] > 0) {
            fields.velocity[i] = Vec3{a[0] + b[0], a[1] + b[1], a[2] + b[2]} / mass;
            fields.fill[i] = std::min(mass / (perCell * fields.open[i]), 1.0f);
        }
    }
    // Particles lie unevenly, so a cell with water all round it is taken to be full.
    const std::vector<float> counted = fields.fill;
    forEachIn({}, box.cells, [&](Int3 cell) {
        bool isSurrounded = counted[size_t(box.cells.offsetOf(cell))] > 0.5f;
        for (int side = 0; side < 6 && isSurrounded; ++side)
            if (const Int3 other = side < 3 ? cell - Int3::unit(side) : cell + Int3::unit(side - 3);
                box.cells.contains(other)) {
                const auto k = size_t(box.cells.offsetOf(other));
                isSurrounded = counted[k] > 0.5f || fields.open[k] == 0;
            }
        if (isSurrounded)
            fields.fill[size_t(box.cells.offsetOf(cell))] = 1;
    });
}

} // namespace

FieldsPtr fieldsOf(const DomainFrame& water, const GridBox& box)
{
    if (const SurfaceLayer surface{water})
        return fieldsOfPond(surface);
    const auto fields = std::make_shared<VolumeFields>(box);
    const CellLayer cells(water);
    const size_t count = box.cells.product();
    fields->open.assign(count, 1);
    for (size_t i = 0; i < cells.solid.size(); ++i)
        fields->open[i] = 1 - float(cells.solid[i]) / 255;
    fields->ownVolume = fields->open;
    fields->fill.assign(count, cells.flow.empty() ? 0 : 1);
    fields->velocity.resize(count);
    for (size_t i = 0; i < cells.flow.size(); ++i)
        fields->velocity[i] = cells.velocityAt(i);
    if (const PointLayer points{water})
        addParticles(*fields, points);
    return fields;
}

} // namespace tw
