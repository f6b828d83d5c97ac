#include "core/solvers/flip/flip_simulation.h"

#include "core/base/bytes.h"
#include "core/base/exact_math.h"
#include "core/sim/soundness.h"
#include "core/solvers/flip/collide.h"
#include "core/solvers/flip/emit.h"
#include "core/solvers/flip/extrapolate.h"
#include "core/solvers/flip/free_surface.h"
#include "core/solvers/flip/listen.h"
#include "core/solvers/flip/readout.h"
#include "core/solvers/flip/to_particles.h"

#include <utility>

namespace tw::flip {
namespace {

constexpr float cellsPerSubstep = 2;
// Seconds. Water too fast even for this is slowed down, so that no scene can hang.
constexpr float shortestSubstep = 1e-4f;

template <class Archive, class AnyState>
void listFields(Archive& archive, AnyState& state)
{
    archive.value(state.created);
    archive.value(state.sprinkled);
    archive.value(state.added);
    archive.value(state.removed);
    archive.array(state.owed);
    archive.value(state.pending);
    archive.array(state.head);
    archive.array(state.viscousHead);
    for (auto& component : state.acceleration)
        archive.array(component);
    archive.value(state.topSpeed);
    archive.value(state.sleep);
    archive.value(state.solidsDigest);
    Sounds::listFields(archive, state.sounds);
    archive.array(state.solid);
    archive.array(state.damp);
    archive.value(state.drying);
}

template <class Archive, class AnyParticles>
void listParticles(Archive& archive, AnyParticles& particles)
{
    for (int axis = 0; axis < 3; ++axis) {
        archive.items(particles.position[axis].data(), size_t(particles.count));
        archive.items(particles.velocity[axis].data(), size_t(particles.count));
    }
    archive.items(particles.id.data(), size_t(particles.count));
}

} // namespace

FlipSimulation::Scratch::Scratch(const Settings& settings)
    : solids(settings.box, settings.noSlip)
    , grid(solids.layout)
    , pressure(solids.layout)
{
}

FlipSimulation::FlipSimulation(const Settings& settings)
    : m_settings(settings)
    , m_scratch(settings)
    , m_state(m_scratch.grid.layout)
{
    m_state.particles.resize(0);
}

void FlipSimulation::substep(const StepInputs& inputs, float seconds, StageTimes& times)
{
    Particles& particles = m_state.particles;
    MacGrid& grid = m_scratch.grid;
    const SolidGrid& solids = m_scratch.solids;
    PressureSystem& pressure = m_scratch.pressure;
    std::vector<Side>& sides = m_scratch.transfer.sides;

    // The grid rides with the tank, so the tank's motion arrives as forces.
    const Kick kick = m_state.pending.leap(inputs.acceleration, seconds);

    emit(m_state, inputs.sources, solids, seconds);
    turnVelocities(particles, inputs.spin, kick.seconds);
    sortByCell(particles, m_scratch.bins, grid.layout);
    findActiveBlocks(grid.active, m_scratch.bins, grid.layout, solids.set.empty() ? 0 : 1);
    grid.clearDeparted();
    grid.active.clearDeparted({&m_state.head});
    grid.active.clearDeparted({&m_state.acceleration});
    times.lap("sort");

    findSides(sides, particles, solids);
    transferToGrid(grid, particles, m_scratch.bins, solids, m_scratch.transfer);
    findSurface(grid, solids, inputs);
    accelerate(grid, solids, inputs, kick);
    times.lap("to_grid");

    assemblePressure(pressure, grid, solids);
    project(pressure, grid, solids, m_state.head, kick.seconds);
    extrapolate(grid, solids);
    times.lap("pressure");

    // After the pressure, or sticky walls would turn the weight of still honey into currents.
    if (m_settings.viscosity > 0 || !solids.grip[0].empty()) {
        if (!m_scratch.viscosity)
            m_scratch.viscosity.emplace(grid.layout);
        m_state.viscousHead.resize(grid.layout.size());
        grid.active.clearDeparted({&m_state.viscousHead});
        anticipate(pressure, grid, m_state.viscousHead, kick.seconds);
        applyViscosity(grid, solids, *m_scratch.viscosity, m_settings.viscosity, kick.seconds);
        projectAgain(pressure, grid, solids, m_state.viscousHead, kick.seconds);
        extrapolate(grid, solids);
        times.lap("viscosity");
    } else {
        m_state.viscousHead.clear();
    }

    spaceOut(pressure, grid, solids, 0.4f * inputs.rippleSpeed(m_settings.box));
    times.lap("spacing");

    const Advection advection{seconds, float(power(m_settings.flipRatio, 60.0 * seconds)),
                              cellsPerSubstep * m_settings.box.cell / shortestSubstep};
    std::array<Floats, 3>& moved = m_scratch.bins.spare;
    prepareHandBack(grid, solids, advection, m_state.acceleration, kick.seconds);
    transferToParticles(particles, moved, grid, solids, sides, advection);
    times.lap("to_particles");

    collide(particles, moved, solids, seconds);
    drain(m_state, moved, inputs.drains, m_settings.box);
    particles.position.swap(moved);
    times.lap("collide");
}

void FlipSimulation::advance(const StepInputs& inputs, StageTimes& times)
{
    for (float done = 0; done < 1;) {
        const float pieces = std::ceil(
            (1 - done) * inputs.seconds
            / std::max(inputs.longestSubstep(m_settings.box, m_state.topSpeed), shortestSubstep));
        const float until = pieces <= 1 ? 1 : done + (1 - done) / pieces;
        placeSolids(inputs, done, until);
        if (std::exchange(m_state.solidsDigest, m_scratch.solids.digest) != m_scratch.solids.digest)
            evictBuried(m_state.particles, m_scratch.solids);
        times.lap("solids");
        substep(inputs, (until - done) * inputs.seconds, times);
        if (until < 1)
            m_state.topSpeed = measureSpeeds(m_state.particles).top;
        done = until;
    }
}

void FlipSimulation::step(const StepInputs& inputs, StageTimes& times)
{
    m_state.sleep.meet(inputs);
    if (m_state.sleep.asleep())
        return;
    times.start();
    m_points.reset();

    const uint64_t solidsBefore = m_state.solidsDigest;

    if (inputs.seconds > 0)
        advance(inputs, times);
    if (!inputs.fills.empty() || inputs.seconds == 0) {
        placeSolids(inputs, 1, 1);
        pour(m_state, inputs.fills, m_scratch.solids);
        if (inputs.seconds == 0)
            m_state.added = 0;
    }

    for (const Blast& blast : inputs.blasts) {
        Particles& particles = m_state.particles;
        for (int i = 0; i < particles.count; ++i)
            particles.set(i, particles.positionOf(i),
                          particles.velocityOf(i)
                              + blast.kickAt(m_settings.box.toMetres(particles.positionOf(i)),
                                             inputs.gravity));
    }
    const Speeds speeds = measureSpeeds(m_state.particles);
    m_state.topSpeed = speeds.top;
    if (inputs.seconds == 0 || m_state.solidsDigest != solidsBefore)
        noteSolids(m_state, m_scratch.solids);
    observe(inputs, speeds.rootMeanSquare);
    times.lap("observe");
    m_state.sleep.pass(inputs.seconds, Sleep::isCalm(inputs, m_settings.box, m_settings.viscosity,
                                                     speeds.rootMeanSquare, speeds.top));
    if (m_state.sleep.asleep()) {
        for (int axis = 0; axis < 3; ++axis) {
            std::fill(m_state.particles.velocity[axis].begin(),
                      m_state.particles.velocity[axis].end(), 0.0f);
            std::fill(m_state.acceleration[axis].begin(), m_state.acceleration[axis].end(), 0.0f);
        }
        m_state.topSpeed = m_state.sounds.kineticEnergy = 0;
        m_state.sounds.events.clear();
    }
}

void FlipSimulation::observe(const StepInputs& inputs, float meanSpeed)
{
    const GridBox& box = m_settings.box;
    Sounds& sounds = m_state.sounds;
    sounds.mass = waterDensity * float(box.cellVolume()) / particlesPerCell
                  * float(m_state.particles.count);
    sounds.kineticEnergy = 0.5f * sounds.mass * meanSpeed * meanSpeed;
    sounds.events.clear();
    if (inputs.seconds == 0)
        return;
    const Vec3 down = normalized(inputs.acceleration.at(box.bounds().middle()));
    listen(sounds, m_scratch.grid, m_scratch.solids,
           {inputs.seconds, down, inputs.rippleSpeed(box), Hasher().add(meanSpeed).value()});
    dampen(m_state, m_scratch.grid, m_scratch.solids, inputs.seconds);
}

void FlipSimulation::placeSolids(const StepInputs& inputs, float from, float to)
{
    m_scratch.solidsNow.clear();
    for (const Solid& solid : inputs.solids)
        m_scratch.solidsNow.push_back(solid.during(from, to));
    m_scratch.solids.update(m_scratch.solidsNow, (to - from) * inputs.seconds);
}

DomainFrame FlipSimulation::writeFrame(const StepInputs& /*inputs*/)
{
    if (!m_points) {
        m_points = std::make_shared<PointLayer>(packPoints(m_state, m_settings.box));
        m_cells = std::make_shared<CellLayer>(packCells(m_state, m_settings.box));
    }
    const double each = m_settings.box.cellVolume() / particlesPerCell;
    return {m_points,
            {m_state.particles.count, m_state.topSpeed, double(m_state.added) * each,
             double(m_state.removed) * each, m_state.sleep.asleep()},
            m_cells,
            m_state.sounds};
}

WaterFields FlipSimulation::measure(const StepInputs& inputs, const Bounds& area)
{
    placeSolids(inputs, 1, 1);
    return measureFields(m_state, m_scratch.solids, area);
}

std::string FlipSimulation::save() const
{
    ByteWriter writer;
    listFields(writer, m_state);
    writer.value(m_state.particles.count);
    listParticles(writer, m_state.particles);
    return writer.take();
}

uint64_t FlipSimulation::digest() const
{
    ByteHasher hasher;
    listFields(hasher, m_state);
    listParticles(hasher, m_state.particles);
    return hasher.digest();
}

void FlipSimulation::restore(std::string_view state)
{
    ByteReader reader(state);
    listFields(reader, m_state);
    int count = 0;
    reader.value(count);
    reader.require(uint32_t(count), 7 * sizeof(float));
    m_state.particles.resize(count);
    listParticles(reader, m_state.particles);
    m_points.reset();
    m_scratch.grid.active.addAll(); // The state's grids may now be non-zero anywhere.
}

void FlipSimulation::inspect(Soundness& soundness) const
{
    const size_t nodes = m_scratch.grid.layout.size();
    const Particles& particles = m_state.particles;
    soundness.check(m_state.pending, m_state.head, m_state.viscousHead, m_state.sounds);
    soundness.require(m_state.head.size() == nodes
                      && (m_state.viscousHead.empty() || m_state.viscousHead.size() == nodes));
    soundness.require(
        m_state.solid.size() == m_state.damp.size()
        && (m_state.solid.empty() || m_state.solid.size() == m_settings.box.cells.product()));
    soundness.amount(m_state.topSpeed);
    soundness.between(&m_state.drying, 1, 0, 1);
    soundness.shares(m_state.owed);
    for (int axis = 0; axis < 3; ++axis) {
        soundness.require(m_state.acceleration[axis].size() == nodes);
        soundness.check(m_state.acceleration[axis]);
        soundness.numbers(particles.velocity[axis].data(), size_t(particles.count));
        soundness.between(particles.position[axis].data(), size_t(particles.count), wallMargin / 2,
                          float(m_settings.box.cells[axis]) - wallMargin / 2);
    }
}

} // namespace tw::flip
