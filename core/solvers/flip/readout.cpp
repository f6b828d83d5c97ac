#include "core/solvers/flip/readout.h"

#include "core/solvers/flip/free_surface.h"

namespace tw::flip {
namespace {

constexpr float secondsToDry = 8;

bool surroundedByWater(const Floats& wetness, const CutCells3D& cut, int cell)
{
    bool surrounded = wetness[cell] > 0.5f;
    for (int axis = 0; axis < 3 && surrounded; ++axis) {
        const int step = cut.layout.stride[axis];
        for (const int other : {cell - step, cell + step})
            if (cut.fixed[axis][std::max(cell, other)] == 0 && cut.openVolume[other] > 0)
                surrounded &= wetness[other] > 0.5f;
    }
    return surrounded;
}

} // namespace

void Dampness::update(const MacGrid& grid, const CutCells3D& cut, float dt)
{
    cells.resize(cut.hasColliders() ? cut.box.cells.product() : 0);
    // Bytes cannot fall by less than one, so the fraction is saved up.
    drying += dt * (255 / secondsToDry);
    const int dried = int(drying);
    drying -= float(dried);
    if (cells.empty())
        return;
    const auto dampen = [&](Int3 cell) {
        uint8_t& damp = cells[cut.box.cells.offsetOf(cell)];
        const float wetness = saturate(1.5f * grid.wetness[grid.layout.index(cell)]);
        damp = uint8_t(std::max(damp - dried, int(255 * wetness)));
    };
    forEachIn({}, {cut.box.cells.x, 1, cut.box.cells.z}, dampen);
    for (const CutCells3D::CutCell& cell : cut.cutCells)
        if (cell.at.y > 0)
            dampen(cell.at);
}

FieldsPtr measureFields(const ParticleSet& particles, const MacGrid& grid, CutCells3D& cut,
                        const FreeSurfaceProjection& projection, float lag, const CellBox& part)
{
    const Layout& layout = cut.layout;
    // A cell's fill looks two cells further.
    const CellBox weighed = part.grown(2, layout.cells), reached = weighed.grown(1, layout.cells);
    const Bounds near{reached.low.toVec3(), reached.high.toVec3()};
    cut.provide(weighed);

    Floats mass = untouchedZeros(layout.size()), wetness = untouchedZeros(layout.size());
    VolumeFields fields(cut.box);
    fields.velocity.resize(part.product());
    fields.box.origin = cut.box.toMetres(part.low.toVec3());
    fields.box.cells = part.high - part.low;
    Staggered<Vec3> momentum = untouchedZeros<Vec3>(layout.size());
    for (int i = 0; i < particles.count; ++i) {
        const Vec3 point = particles.positionOf(i);
        if (point.z < near.low.z || point.z > near.high.z || point.x < near.low.x
            || point.x > near.high.x)
            continue;
        const Vec3 velocity = particles.velocityOf(i);
        forVisibleCentres(layout, point,
                          cut.thinWalls.anySplit() ? cut.thinWalls.sideOf(cut.set, {point})
                                                   : allCorners,
                          [&](int node, float w) {
                              mass[node] += w;
                              momentum[node] += velocity * w;
                          });
    }
    weighed.forEach([&](Int3 cell) {
        const int i = layout.index(cell);
        wetness[i] = cut.capacity[i] > 0 ? mass[i] / (cut.capacity[i] * particlesPerCell) : 0;
    });
    for (const CutCells3D::CutCell& cell : cut.cutCells)
        if (weighed.contains(cell.at))
            wetness[cell.index] = cutCellWetness(mass, cut, cell.index);

    for (std::vector<float>* values :
         {&fields.open, &fields.ownVolume, &fields.fill, &fields.pressure})
        values->reserve(part.product());
    part.forEach([&](Int3 cell) {
        const int i = layout.index(cell);
        for (int axis = 0; axis < 3 && mass[i] > 0; ++axis) {
            const Floats& rate = grid.acceleration[axis];
            fields.velocity[fields.open.size()][axis]
                = momentum[i][axis] / mass[i] + (rate[i] + rate[i + layout.stride[axis]]) / 2 * lag;
        }
        fields.open.push_back(std::max(cut.openVolume[i], 0.0f));
        fields.ownVolume.push_back(std::max(cut.ownVolume[i], 0.0f));
        fields.fill.push_back(surroundedByWater(wetness, cut, i) ? 1 : std::min(wetness[i], 1.0f));
        fields.pressure.push_back(projection.pressureAt(i) * waterDensity * cut.box.cell);
    });
    return std::make_shared<VolumeFields>(std::move(fields));
}

} // namespace tw::flip
