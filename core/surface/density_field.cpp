#include "core/surface/density_field.h"

#include <utility>

namespace tw {

bool DensityField::update(const Scenery& scenery, const Frame& frame, size_t domain)
{
    static const DomainFrame dry;
    const GridBox& box = scenery.domains[domain];
    const DomainFrame& given = domain < frame.domains.size() ? frame.domains[domain] : dry;
    // While an edit is on its way, the frame may be of another grid.
    const DomainFrame& water
        = given.find(PointLayer::particles) && given.find(PointLayer::particles)->box == box ? given
                                                                                             : dry;
    const PointLayer points(water);
    const WhitewaterLayer flecks(water);
    if (box != grid().box) {
        wetNodes = {};
        for (Floats* field : {&density, &motion, &dye, &foam})
            field->clear();
    }
    const bool solidsChanged = solids.update(scenery, domain, frame.tank.rotation.row(1));
    Hasher digest;
    digest.add(box, points.revision, flecks.revision);
    for (const std::optional<Color>& color : scenery.liquids)
        digest.add(color ? color->rgb : ~0U);
    if (std::exchange(m_digest, digest.value()) == digest.value())
        return solidsChanged;

    const size_t size = grid().layout.size();
    for (Floats* field : {&density, &motion, &dye, &foam})
        if (const size_t width = field->size() / size; width > 0)
            grid().forRows(wetNodes, [&](Int3, int first, int count) {
                std::fill_n(field->data() + width * size_t(first), width * size_t(count), 0.0f);
            });
    const bool isTinted = !points.tints.empty()
                          && std::any_of(scenery.liquids.begin(), scenery.liquids.end(),
                                         [](const auto& color) { return color.has_value(); });
    resizeField(density, size);
    resizeField(motion, 4 * size);
    resizeField(dye, isTinted ? 4 * size : 0);
    resizeField(foam, flecks ? size : 0);
    m_cellsPerStep = box.cells.toVec3() / 65535;
    gather(points, scenery.liquids);
    gatherFoam(flecks);
    return true;
}

void DensityField::gather(const PointLayer& points,
                          const std::vector<std::optional<Color>>& liquids)
{
    const FieldGrid nodes = grid();
    wetNodes = {};
    if (points.points.empty())
        return;
    const float across = points.spacing / nodes.box.cell,
                share = across * across * (nodes.layout.isFlat() ? 1 : across),
                momentumPerStep = share * points.topSpeed / 32767;
    const Float4 units{momentumPerStep, momentumPerStep, momentumPerStep, share};
    Bounds reached;
    for (const PointLayer::Point& point : points.points) {
        const Vec3 place = placeOf(point);
        reached = reached.joined(place);
        nodes.at(place).addToFours(
            motion,
            Float4{float(point.velocity[0]), float(point.velocity[1]), float(point.velocity[2]), 1}
                * units);
    }
    const auto nodeOf
        = [&](Vec3 place) { return nodes.layout.cellOf(place + nodes.margin.toVec3()); };
    wetNodes = CellBox{nodeOf(reached.low), nodeOf(reached.high) + Int3::all(1)}.grown(
        4, nodes.layout.cells);
    nodes.forRows(wetNodes, [&](Int3, int first, int count) {
        for (int i = first; i < first + count; ++i)
            density[i] = motion[4 * size_t(i) + 3];
    });
    if (dye.empty())
        return;
    std::vector<std::array<float, 4>> dyes(liquids.size());
    for (size_t k = 0; k < liquids.size(); ++k)
        if (const std::optional<Color>& own = liquids[k]) {
            const Vec3 color = exactlyLinear(channelsOf(*own)) * share;
            dyes[k] = {color.x, color.y, color.z, share};
        }
    for (size_t i = 0; i < points.points.size(); ++i)
        if (const float tint = points.tints[i]; tint >= 0 && tint < float(dyes.size()))
            nodes.at(placeOf(points.points[i]))
                .addToFours(dye, loadFour(dyes[size_t(tint)].data()));
}

void DensityField::gatherFoam(const WhitewaterLayer& flecks)
{
    // Nodes beyond the wet ones would never be cleared.
    const Bounds cleared{(wetNodes.low - grid().margin).toVec3() + Vec3::all(0.5f),
                         (wetNodes.high - grid().margin).toVec3() - Vec3::all(0.6f)};
    for (size_t i = 0; i < flecks.points.size(); ++i) {
        const Vec3 place = placeOf(flecks.points[i]);
        const float amount
            = flecks.strengthOf(i) * (flecks.kindOf(i) == WhitewaterLayer::Kind::Foam ? 1 : 0.3f);
        if (cleared.contains(place))
            grid().at(place).forCorners([amount, sums = foam.data()](int node, float weight) {
                sums[node] += weight * amount;
            });
    }
}

} // namespace tw
