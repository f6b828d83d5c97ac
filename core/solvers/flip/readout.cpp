#include "core/solvers/flip/readout.h"

#include "core/solvers/flip/free_surface.h"

namespace tw::flip {
namespace {

constexpr float waterDensity = 1000; // kg/m³

bool surroundedByWater(const Floats& wetness, const SolidGrid& solids, int cell)
{
    bool surrounded = wetness[cell] > 0.5f;
    for (int axis = 0; axis < 3; ++axis) {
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

WaterFields measureFields(const State& state, const SolidGrid& solids)
{
    const Layout& layout = solids.layout;
    Floats mass(layout.size()), wetness(layout.size());
    std::vector<Vec3> momentum(layout.size());
    for (int i = 0; i < state.particles.count; ++i) {
        const Vec3 point = state.particles.positionOf(i), velocity = state.particles.velocityOf(i);
        forVisibleCentres(layout, point, solids.thinWalls.sideOf(solids.set, point),
                          [&](int node, float w) {
                              mass[node] += w;
                              momentum[node] += velocity * w;
                          });
    }
    for (size_t i = 0; i < mass.size(); ++i)
        wetness[i] = solids.capacity[i] > 0 ? mass[i] / (solids.capacity[i] * particlesPerCell) : 0;
    for (const Int3 cell : solids.cutCells)
        wetness[layout.index(cell)] = cutCellWetness(mass, solids, layout.index(cell));

    WaterFields fields{solids.box, {}, {}, {}, {}};
    forEachIn({}, layout.cells, [&](Int3 cell) {
        const int i = layout.index(cell);
        Vec3 velocity;
        for (int axis = 0; axis < 3 && mass[i] > 0; ++axis) {
            const Floats& rate = state.acceleration[axis];
            velocity[axis]
                = momentum[i][axis] / mass[i]
                  + (rate[i] + rate[i + layout.stride[axis]]) / 2 * state.pending.seconds;
        }
        fields.open.push_back(std::max(solids.openVolume[i], 0.0f));
        fields.fill.push_back(surroundedByWater(wetness, solids, i) ? 1
                                                                    : std::min(wetness[i], 1.0f));
        fields.pressure.push_back(state.head[i] * waterDensity * solids.box.cell);
        fields.velocity.push_back(velocity);
    });
    return fields;
}

} // namespace tw::flip
