#include "core/solvers/ink/readout.h"

#include "core/solvers/ink/project.h"
#include "core/solvers/ink/sparkles.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/ink/readout.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::ink::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

void packRow(const Packing& to, const State& state, const Boundaries& grid, int y)
{
    const Layout& layout = grid.plane.layout;
    const int width = grid.plane.box.cells.x;
    const float speedScale = 63 / std::max(state.topSpeed, 1e-12f);
    for (int x = 0; x < width; x += 8) {
        const int i = layout.index(x + Plane::margin, y + Plane::margin);
        int32_t dye[3][8], flow[2][8], pressure[8];
        for (size_t channel = 0; channel < 3; ++channel)
            store(dye[channel],
                  truncate(sqrt(clamp(load(&state.dye[channel][i]) * (1 / DyeLayer::mostDye), 0, 1))
                               * 255
                           + 0.5f));
        for (int axis = 0; axis < 2; ++axis)
            store(flow[axis], truncate((load(&state.velocity[axis][i])
                                        + load(&state.velocity[axis][i + layout.stride[axis]]))
                                       * speedScale));
        store(pressure, truncate(max(load(&to.levelled[i]), 0) * (255 / to.topPressure) + 0.5f));
        for (int lane = 0, cell = y * width + x; lane < std::min(8, width - x); ++lane, ++cell) {
            const uint8_t wall = grid.cells[i + lane] == Cell::Wall ? 255 : 0;
            to.dye[cell]
                = {uint8_t(dye[0][lane]), uint8_t(dye[1][lane]), uint8_t(dye[2][lane]), wall};
            to.flow[cell] = {int8_t(flow[0][lane]), int8_t(flow[1][lane])};
            to.pressure[cell] = uint8_t(pressure[lane]);
        }
    }
}

} // namespace tw::ink::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::ink {

HWY_EXPORT(packRow);

std::vector<LayerPtr> writeLayers(const State& state, const Boundaries& boundaries)
{
    const Plane& plane = boundaries.plane;
    const GridBox& box = plane.box;
    Floats levelled = state.pressure;
    levelSealedChambers(levelled, boundaries);
    const float top = std::max(*std::max_element(levelled.begin(), levelled.end()), 1e-9f);

    const std::shared_ptr<Layer> cells = CellLayer::make(box);
    const auto dye = DyeLayer::make(box);
    const Packing packing{levelled, top,
                          CellLayer::addPressure(*cells, top * waterDensity * box.cell),
                          CellLayer::addFlow(*cells, state.topSpeed), dye.second};
    for (int y = 0; y < box.cells.y; ++y)
        HWY_DYNAMIC_DISPATCH(packRow)(packing, state, boundaries, y);
    if (boundaries.hasSolids)
        std::transform(dye.second.begin(), dye.second.end(),
                       CellLayer::addShare(*cells, "solid").begin(),
                       [](const DyeLayer::Texel& texel) { return texel[3]; });

    const auto sparkles = PointLayer::make(
        PointLayer::sparkles, box, int(state.sparkles.size()), 2 * state.topSpeed, [&](int i) {
            const Sparkle& sparkle = state.sparkles[size_t(i)];
            const Vec3 place{sparkle.x, sparkle.y, 0};
            return std::tuple(place - Vec3{Plane::margin, Plane::margin, -0.5f},
                              velocityAt(state.velocity, plane.layout, place), sparkle.id);
        });
    sparkles->spacing = box.cell;
    return {sparkles, cells, dye.first};
}

FieldsPtr measureFields(const State& state, const Boundaries& boundaries)
{
    const Plane& plane = boundaries.plane;
    Floats levelled = state.pressure;
    levelSealedChambers(levelled, boundaries);
    const auto fields = std::make_shared<VolumeFields>(plane.box);
    std::vector<float>& dye = fields->scalars["dye"];
    plane.inside().forEach([&](int x, int y) {
        const int i = plane.layout.index(x, y);
        fields->open.push_back(boundaries.cells[i] == Cell::Wall ? 0 : 1);
        fields->pressure.push_back(levelled[i] * waterDensity * plane.box.cell);
        fields->velocity.push_back(velocityAt(state.velocity, plane.layout, centreOf({x, y, 0})));
        dye.push_back(state.dye[0][i] + state.dye[1][i] + state.dye[2][i]);
    });
    fields->ownVolume = fields->fill = fields->open;
    return fields;
}

} // namespace tw::ink
#endif
