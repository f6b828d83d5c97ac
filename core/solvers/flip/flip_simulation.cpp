#include "core/solvers/flip/flip_simulation.h"

#include "core/base/exact_math.h"
#include "core/particles/eviction.h"
#include "core/particles/forces.h"
#include "core/solvers/flip/collide.h"
#include "core/solvers/flip/extrapolate.h"
#include "core/solvers/flip/free_surface.h"
#include "core/solvers/flip/materials.h"
#include "core/solvers/flip/pockets.h"
#include "core/solvers/flip/to_particles.h"
#include <utility>

namespace tw::flip {

FlipSimulation::FlipSimulation(const Settings& settings)
    : Parts{CutCells3D(settings.box, settings.noSlip)}
    , ParticleSimulation(particles, grid, cut, settings.viscosity, settings.surfaceTension)
    , m_settings(settings)
    , m_whitewater(settings.whitewater)
{
}

void FlipSimulation::advance(const StepInputs& inputs, const Kick& kick, float dt,
                             StageTimes& times)
{
    FreeSurfaceProjection& pressure = projection();
    m_bins.margin = tension().acts() ? 2 : cut.hasColliders() ? 1 : 0;
    sortByCell(particles, m_bins, grid.layout);
    times.lap("sort");
    const bool stillChanged = std::exchange(m_stillDigest, cut.stillDigest) != cut.stillDigest;
    const std::vector<int> buried = measureGaps(m_gaps, particles, cut, stillChanged);
    if (evict(particles.position, Waypoint::Start, particles, buried, cut)) {
        sortByCell(particles, m_bins, grid.layout);
        measureGaps(m_gaps, particles, cut, false);
    }
    findSides(m_transfer.sides, particles, m_gaps, cut);
    times.lap("solids");

    findActiveBlocks(grid.active, m_bins, grid.layout);
    cut.provide(inputs.sea || inputs.pond ? cut.inside : grid.active.bounds());
    transferToGrid(grid, particles, m_bins, cut, m_transfer);
    const bool hasMaterials = !blend().isWater && particles.hasLiquids();
    if (hasMaterials)
        weighLiquids(grid, particles, m_bins, m_settings.viscosity);
    else
        forgetLiquids(grid);
    findSurface(grid, cut, inputs);
    applyBodyForces(grid, cut, inputs.pulls, kick);
    times.lap("to_grid");

    assembleProjection(inputs, kick, times);
    pressure.project(kick.dt);
    times.lap("pressure");

    // After the pressure, or sticky walls would turn the weight of still honey into currents.
    const bool viscous = blend().viscosity > 0 || !cut.grip[0].empty();
    resizeField(pressure.viscousPressure, viscous ? grid.layout.size() : 0);
    if (viscous) {
        if (!m_viscosity)
            m_viscosity.emplace(grid.layout);
        extrapolate(grid, cut);
        pressure.anticipate(pressure.viscousPressure, kick.dt);
        applyViscosity(grid, cut, *m_viscosity, heldFaces(), m_settings.viscosity, kick.dt);
        pressure.projectRest(pressure.viscousPressure, kick.dt);
        times.lap("viscosity");
    }
    moveBodies(inputs, times);
    extrapolate(grid, cut);
    times.lap("pressure");

    // Tuned so that the volume holds and still water falls asleep.
    pressure.correctDensity(
        {.rate = 0.5f, .deadBand = 0.25f, .calmSpeed = 0.4f * inputs.rippleSpeed(cut.box)});
    relieveCracks(grid, cut);
    times.lap("spacing");

    const auto lively = float(power(m_settings.flipRatio, 60.0 * dt));
    const float retained = lively * tension().calmed(dt);
    // In open water nothing needs to come to rest.
    const bool keepsWaves = inputs.domain && inputs.domain->isOpenWater();
    const Advection advection{
        .dt = dt,
        .retained = retained,
        .restored = (keepsWaves ? 1 : lively) - retained,
        .speedLimit = speedLimit(),
        .viscosity = m_settings.viscosity,
        .smoothing = blend().viscosity > 0 ? dt * 9.87f / (cut.box.cell * cut.box.cell) : 0};
    prepareTransferBack(grid, cut, advection, kick.dt);
    transferToParticles(particles, grid, cut, m_transfer.sides, advection);
    if (hasMaterials && blend().layered)
        settle(particles, grid,
               settling(inputs, dt) * 0.3f); // Tuned: more lets layers pass through each other.
    times.lap("to_particles");

    m_whitewater.step(grid, cut, inputs, kick, dt, particles.count, m_settings.viscosity);
    times.lap("whitewater");

    packPockets(particles, m_bins, m_transfer.sides, grid, cut, dt);
    overflow(particles, m_bins, m_gaps, cut);
    collide(particles, m_gaps, cut, dt);
}

bool FlipSimulation::endFrame(const StepInputs& inputs, StepOutputs& outputs, StageTimes& times)
{
    if (inputs.dt > 0)
        m_dampness.update(grid, cut, inputs.dt);
    return ParticleSimulation::endFrame(inputs, outputs, times);
}

void FlipSimulation::comeToRest()
{
    for (Floats& component : grid.acceleration)
        component = untouchedZeros(component.size());
}

void FlipSimulation::addCellAttributes(Layer& cells) const
{
    if (!m_dampness.cells.empty())
        std::copy_n(m_dampness.cells.data(), cells.count,
                    CellLayer::addShare(cells, "damp").data());
}

std::vector<LayerPtr> FlipSimulation::writeLayers(const StepInputs& inputs)
{
    std::vector<LayerPtr> layers = ParticleSimulation::writeLayers(inputs);
    if (LayerPtr flecks = m_whitewater.writeLayer(cut.box))
        layers.push_back(std::move(flecks));
    return layers;
}

FieldsPtr FlipSimulation::measureIn(const StepInputs& inputs, const CellBox& part)
{
    placeColliders(inputs, 1, 1, cut.box.bounds());
    return measureFields(particles, grid, cut, projection(), pendingKick().dt,
                         part.grown(2, cut.box.cells));
}

FieldsPtr FlipSimulation::measure(const StepInputs& inputs, const Bounds& area)
{
    CellBox columns = cut.box.cellsIn(area); // Whole ones, since a level is found from the top.
    columns.low.y = 0;
    columns.high.y = cut.box.cells.y;
    return measureIn(inputs, columns);
}

double FlipSimulation::volume(const StepInputs& inputs)
{
    const Bounds water = boundsOf(particles);
    return water.empty()
               ? 0
               : measureIn(inputs,
                           cut.box.cellsIn({cut.toMetres(water.low), cut.toMetres(water.high)}))
                     ->volume();
}

void FlipSimulation::listState(StateList& state)
{
    ParticleSimulation::listState(state);
    Floats& viscousPressure = projection().viscousPressure;
    state.array("viscous_pressure", viscousPressure);
    for (int axis = 0; axis < 3; ++axis)
        state.field("acceleration." + std::to_string(axis), grid.acceleration[axis]);
    state.value("colliders", m_stillDigest).unhashed();
    m_whitewater.list(state, cut.box);
    state.array("damp", m_dampness.cells).unhashed();
    state.value("drying", m_dampness.drying).within(0, 1).unhashed();
    state.require([this, &viscousPressure] {
        return (viscousPressure.empty() || viscousPressure.size() == grid.layout.size())
               && (m_dampness.cells.empty() || m_dampness.cells.size() == cut.box.cells.product());
    });
}

void FlipSimulation::restored()
{
    ParticleSimulation::restored();
    grid.active.addAll(); // The acceleration may now be non-zero anywhere.
}

} // namespace tw::flip
