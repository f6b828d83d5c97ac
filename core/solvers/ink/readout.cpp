#include "core/solvers/ink/readout.h"

#include "core/solvers/ink/project.h"
#include "core/solvers/ink/sparkles.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/ink/readout.cpp"
#include <hwy/foreach_target.h>

#include "core/grid/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::ink::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

void packRow(CellLayer& layer, const State& state, const Boundaries& grid, const Floats& head,
             float topHead, int y)
{
    const Layout& layout = grid.plane.layout;
    const int width = layer.box.cells.x;
    const float speedScale = 63 / std::max(layer.topSpeed, 1e-12f);
    for (int x = 0; x < width; x += 8) {
        const int i = layout.index(x + Plane::margin, y + Plane::margin);
        int32_t dye[3][8], flow[2][8], pressure[8];
        for (size_t channel = 0; channel < 3; ++channel)
            store(
                dye[channel],
                truncate(sqrt(clamp(load(&state.dye[channel][i]) * (1 / CellLayer::mostDye), 0, 1))
                             * 255
                         + 0.5f));
        for (int axis = 0; axis < 2; ++axis)
            store(flow[axis], truncate((load(&state.velocity[axis][i])
                                        + load(&state.velocity[axis][i + layout.stride[axis]]))
                                       * speedScale));
        store(pressure, truncate(max(load(&head[i]), 0) * (255 / topHead) + 0.5f));
        for (int lane = 0, to = y * width + x; lane < std::min(8, width - x); ++lane, ++to) {
            const uint8_t wall = grid.cells[i + lane] == Boundaries::Cell::Wall ? 255 : 0;
            layer.dye[to]
                = {uint8_t(dye[0][lane]), uint8_t(dye[1][lane]), uint8_t(dye[2][lane]), wall};
            layer.flow[to] = {int8_t(flow[0][lane]), int8_t(flow[1][lane])};
            layer.pressure[to] = uint8_t(pressure[lane]);
        }
    }
}

} // namespace tw::ink::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::ink {

HWY_EXPORT(packRow);

PointLayer packSparkles(const State& state, const Plane& plane)
{
    PointLayer layer{plane.box.bounds(), 2 * state.topSpeed, plane.box.cell, {}};
    layer.points.reserve(state.sparkles.size());
    for (const Sparkle& sparkle : state.sparkles) {
        const Vec3 place{sparkle.x, sparkle.y, 0};
        layer.add(plane.toMetres(place), velocityAt(state.velocity, plane.layout, place),
                  sparkle.id);
    }
    return layer;
}

CellLayer packCells(const State& state, const Boundaries& boundaries)
{
    const GridBox& box = boundaries.plane.box;
    Floats head = state.head;
    levelSealedRooms(head, boundaries);
    const float topHead = std::max(*std::max_element(head.begin(), head.end()), 1e-9f);
    const size_t count = box.cells.product();
    CellLayer layer{
        box,           topHead * waterDensity * box.cell, std::vector<uint8_t>(count), {}, {},
        state.topSpeed};
    layer.flow.resize(count);
    layer.dye.resize(count);
    for (int y = 0; y < box.cells.y; ++y)
        HWY_DYNAMIC_DISPATCH(packRow)(layer, state, boundaries, head, topHead, y);
    for (size_t i = 0; i < count && boundaries.hasSolids; ++i)
        layer.solid.push_back(layer.dye[i][3]);
    return layer;
}

WaterFields measureFields(const State& state, const Boundaries& boundaries)
{
    const Plane& plane = boundaries.plane;
    Floats head = state.head;
    levelSealedRooms(head, boundaries);
    WaterFields fields{plane.box, {}, {}, {}, {}, {}};
    plane.inside().forEach([&](int x, int y) {
        const int i = plane.layout.index(x, y);
        fields.open.push_back(boundaries.cells[i] == Boundaries::Cell::Wall ? 0 : 1);
        fields.pressure.push_back(head[i] * waterDensity * plane.box.cell);
        fields.velocity.push_back(velocityAt(state.velocity, plane.layout, centreOf({x, y, 0})));
        fields.dye.push_back(state.dye[0][i] + state.dye[1][i] + state.dye[2][i]);
    });
    fields.room = fields.fill = fields.open;
    return fields;
}

} // namespace tw::ink
#endif
