#include "core/solvers/flip/readout.h"

#include "core/solvers/flip/free_surface.h"
#include "core/solvers/flip/listen.h"

namespace tw::flip {
namespace {

constexpr float secondsToDry = 8;

bool surroundedByWater(const Floats& wetness, const SolidGrid& solids, int cell)
{
    bool surrounded = wetness[cell] > 0.5f;
    for (int axis = 0; axis < 3 && surrounded; ++axis) {
        const int step = solids.layout.stride[axis];
        for (const int other : {cell - step, cell + step})
            if (solids.fixed[axis][std::max(cell, other)] == 0 && solids.openVolume[other] > 0)
                surrounded &= wetness[other] > 0.5f;
    }
    return surrounded;
}

} // namespace

PointLayer packPoints(const State& state, const GridBox& box)
{
    const Particles& particles = state.particles;
    PointLayer layer{box.bounds(), state.topSpeed, box.cell / 2, {}};
    layer.points.resize(particles.count);
    const Vec3 positionScale = Vec3::all(65535) / box.cells.toVec3();
    const float velocityScale = 32766 / std::max(state.topSpeed, 1e-12f);
    for (int i = 0; i < particles.count; ++i) {
        const Vec3 p = particles.positionOf(i) * positionScale,
                   v = particles.velocityOf(i) * velocityScale;
        layer.points[i] = {{uint16_t(p.x), uint16_t(p.y), uint16_t(p.z)},
                           {int16_t(v.x), int16_t(v.y), int16_t(v.z)},
                           particles.id[i]};
    }
    return layer;
}

CellLayer packCells(const State& state, const GridBox& box)
{
    const Layout layout(box.cells);
    CellLayer layer{box, 0, std::vector<uint8_t>(box.cells.product()), state.solid, state.damp};
    float top = 1e-9f;
    for (int node = 0; node < int(state.head.size()); ++node)
        top = std::max(top, state.headAt(node));
    layer.topPressure = top * waterDensity * box.cell;
    const float scale = 255 / top;
    forEachIn({}, box.cells, [&](Int3 cell) {
        layer.pressure[box.cells.offsetOf(cell)]
            = uint8_t(std::max(state.headAt(layout.index(cell)), 0.0f) * scale + 0.5f);
    });
    return layer;
}

void noteSolids(State& state, const SolidGrid& solids)
{
    const Int3 cells = solids.box.cells;
    const size_t count = solids.set.empty() ? 0 : cells.product();
    state.solid.resize(count);
    state.damp.resize(count);
    if (count > 0)
        forEachIn({}, cells, [&](Int3 cell) {
            state.solid[cells.offsetOf(cell)]
                = uint8_t(255 * saturate(1 - solids.openVolume[solids.layout.index(cell)]));
        });
}

void dampen(State& state, const MacGrid& grid, const SolidGrid& solids, float seconds)
{
    // Bytes cannot fall by less than one, so the fraction is saved up.
    state.drying += seconds * (255 / secondsToDry);
    const int dried = int(state.drying);
    state.drying -= float(dried);
    if (state.damp.empty())
        return;
    const auto update = [&](Int3 cell) {
        uint8_t& damp = state.damp[solids.box.cells.offsetOf(cell)];
        const float wetness = saturate(1.5f * grid.wetness[grid.layout.index(cell)]);
        damp = uint8_t(std::max(damp - dried, int(255 * wetness)));
    };
    forEachIn({}, {solids.box.cells.x, 1, solids.box.cells.z}, update);
    for (const Int3 cell : solids.cutCells)
        if (cell.y > 0)
            update(cell);
}

WaterFields measureFields(const State& state, const SolidGrid& solids, const Bounds& area)
{
    const Layout& layout = solids.layout;
    // Whole columns, since a level is found from the top. A cell's fill looks two cells further.
    CellBox part = solids.box.cellsIn(area).grown(2, layout.cells);
    part.low.y = 0;
    part.high.y = layout.cells.y;
    const CellBox weighed = part.grown(2, layout.cells), reached = weighed.grown(1, layout.cells);
    const Bounds near{reached.low.toVec3(), reached.high.toVec3()};

    Floats mass(layout.size()), wetness(layout.size());
    WaterFields fields{solids.box, {}, {}, {}, {}, std::vector<Vec3>(part.product())};
    fields.box.origin = solids.box.toMetres(part.low.toVec3());
    fields.box.cells = part.high - part.low;
    std::vector<Vec3> momentum(layout.size());
    for (int i = 0; i < state.particles.count; ++i) {
        const Vec3 point = state.particles.positionOf(i);
        if (point.z < near.low.z || point.z > near.high.z || point.x < near.low.x
            || point.x > near.high.x)
            continue;
        const Vec3 velocity = state.particles.velocityOf(i);
        forVisibleCentres(layout, point,
                          solids.thinWalls.anySplit() ? solids.thinWalls.sideOf(solids.set, point)
                                                      : allCorners,
                          [&](int node, float w) {
                              mass[node] += w;
                              momentum[node] += velocity * w;
                          });
    }
    weighed.forEach([&](Int3 cell) {
        const int i = layout.index(cell);
        wetness[i] = solids.capacity[i] > 0 ? mass[i] / (solids.capacity[i] * particlesPerCell) : 0;
    });
    for (const Int3 cell : solids.cutCells)
        if (weighed.contains(cell))
            wetness[layout.index(cell)] = cutCellWetness(mass, solids, layout.index(cell));

    for (std::vector<float>* values : {&fields.open, &fields.room, &fields.fill, &fields.pressure})
        values->reserve(part.product());
    part.forEach([&](Int3 cell) {
        const int i = layout.index(cell);
        for (int axis = 0; axis < 3 && mass[i] > 0; ++axis) {
            const Floats& rate = state.acceleration[axis];
            fields.velocity[fields.open.size()][axis]
                = momentum[i][axis] / mass[i]
                  + (rate[i] + rate[i + layout.stride[axis]]) / 2 * state.pending.seconds;
        }
        fields.open.push_back(std::max(solids.openVolume[i], 0.0f));
        fields.room.push_back(std::max(solids.room[i], 0.0f));
        fields.fill.push_back(surroundedByWater(wetness, solids, i) ? 1
                                                                    : std::min(wetness[i], 1.0f));
        fields.pressure.push_back(state.headAt(i) * waterDensity * solids.box.cell);
    });
    return fields;
}

} // namespace tw::flip
