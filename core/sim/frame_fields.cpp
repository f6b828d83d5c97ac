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
std::vector<Sum> splat(const GridBox& domain, const CellBox& part, const PointLayer& layer,
                       std::span<const PointLayer::Point> points)
{
    const Int3 cells = part.high - part.low;
    std::vector<Sum> sums(cells.product());
    const Vec3 perStep = domain.cells.toVec3() / 65535, last = (cells - Int3::all(1)).toVec3();
    const Int3 lastLow = Int3::floorWithin(last - Vec3::all(1), {}, cells);
    const Int3 strides{int(cells.x > 1), cells.y > 1 ? cells.x : 0,
                       cells.z > 1 ? cells.x * cells.y : 0};
    for (const PointLayer::Point& point : points) {
        const Int3 steps{point.position[0], point.position[1], point.position[2]};
        const Vec3 place
            = clamp(steps.toVec3() * perStep - Vec3::all(0.5f) - part.low.toVec3(), {}, last),
            velocity = layer.velocity(point);
        const Int3 low{std::min(int(place.x), lastLow.x), std::min(int(place.y), lastLow.y),
                       std::min(int(place.z), lastLow.z)};
        const Vec3 t = place - low.toVec3();
        const Sum own{velocity.x, velocity.y, velocity.z, 1};
        Sum* first = &sums[size_t(cells.offsetOf(low))];
        for (int bits = 0; bits < 8; ++bits) {
            const Int3 far = Int3::corner(bits);
            Sum& sum = first[far.x * strides.x + far.y * strides.y + far.z * strides.z];
            const float weight = cornerWeight(bits, t);
            for (size_t k = 0; k < 4; ++k)
                sum[k] += own[k] * weight;
        }
    }
    return sums;
}

void addParticles(VolumeFields& fields, const GridBox& domain, const CellBox& part,
                  const PointLayer& layer)
{
    const GridBox& box = fields.box;
    const size_t half = layer.points.size() / 2;
    std::array<std::vector<Sum>, 2> halves;
    parallelFor(2, [&](int k) {
        halves[size_t(k)] = splat(domain, part, layer,
                                  k == 0 ? layer.points.first(half) : layer.points.subspan(half));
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
    return fieldsIn(water, box, {{}, box.cells});
}

CellBox cellsRoundWater(const DomainFrame& water, const GridBox& box, int margin)
{
    const PointLayer layer(water);
    if (!layer)
        return {{}, box.cells};
    Bounds bounds;
    for (const PointLayer::Point& point : layer.points)
        bounds = bounds.joined(layer.position(point));
    return bounds.empty() ? CellBox{} : box.cellsIn(bounds).grown(margin, box.cells);
}

FieldsPtr fieldsIn(const DomainFrame& water, const GridBox& box, const CellBox& part)
{
    const auto fields = std::make_shared<VolumeFields>(box);
    fields->box.origin = box.toMetres(part.low.toVec3());
    fields->box.cells = part.high - part.low;
    const CellLayer cells(water);
    fields->open.assign(part.product(), 1);
    fields->fill.assign(part.product(), cells.flow.empty() ? 0 : 1);
    fields->velocity.resize(part.product());
    size_t next = 0;
    part.forEach([&](Int3 cell) {
        const auto i = size_t(box.cells.offsetOf(cell));
        if (!cells.solid.empty())
            fields->open[next] = 1 - float(cells.solid[i]) / 255;
        if (!cells.flow.empty())
            fields->velocity[next] = cells.velocityAt(i);
        ++next;
    });
    fields->ownVolume = fields->open;
    if (const PointLayer points{water})
        addParticles(*fields, box, part, points);
    return fields;
}

} // namespace tw
