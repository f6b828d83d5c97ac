#include "core/solvers/mpm/mpm_simulation.h"

#include "core/base/bytes.h"
#include "core/base/exact_math.h"
#include "core/sim/soundness.h"
#include "core/solvers/mpm/collide.h"
#include "core/solvers/mpm/emit.h"
#include "core/solvers/mpm/extrapolate.h"
#include "core/solvers/mpm/forces.h"
#include "core/solvers/mpm/readout.h"
#include "core/solvers/mpm/to_particles.h"

namespace tw::mpm {
namespace {

// Seconds. Liquid too fast even for this is slowed down, so that no scene can hang.
constexpr float shortestSubstep = 1e-4f;
// Of motion too fine for the grid, in each 1/60 s. Affine transfers alone lose it all in every
// substep, so the liquid would be thicker at a higher frame rate.
constexpr double liveliness = 0.85; // Tuned so that small waves keep their height.

template <class Archive, class AnyState>
void listFields(Archive& archive, AnyState& state)
{
    archive.array(state.liquids);
    archive.value(state.created);
    archive.value(state.sprinkled);
    archive.value(state.added);
    archive.value(state.removed);
    archive.array(state.owed);
    archive.value(state.pending);
    archive.items(state.head.data(), state.head.size());
    archive.value(state.topSpeed);
    archive.value(state.sleep);
    Sounds::listFields(archive, state.sounds);
    archive.array(state.particles.id);
    archive.array(state.particles.liquid);
}

} // namespace

MpmSimulation::MpmSimulation(const Settings& settings)
    : m_settings(settings)
    , m_plane(settings.box)
    , m_state(m_plane)
    , m_walls(m_plane, settings.noSlip)
    , m_slices(m_plane.centres(), 1.01f)
    , m_grid(m_plane)
    , m_pressure(m_plane.layout)
{
    m_state.particles.resize(0);
}

void MpmSimulation::substep(const StepInputs& inputs, const Blend& blend, float seconds,
                            StageTimes& times)
{
    const GridBox& box = m_settings.box;
    const float ripple = inputs.rippleSpeed(box);
    const Kick kick = m_state.pending.leap(inputs.acceleration, seconds);

    emit(m_state, inputs.sources, m_walls, m_slices, seconds);
    turnVelocities(m_state.particles, inputs.spin.z, kick.seconds);
    transferToGrid(m_grid, m_state, m_bands, m_walls, m_settings.viscosity);
    if (blend.shearSpeed > 0)
        applyStress(m_grid, m_state, m_bands, kick.seconds / box.cell);
    accelerate(m_grid, m_state.head, m_plane, m_slices, inputs, kick);
    times.lap("to_grid");

    anticipatePressure(m_pressure, m_grid, m_walls, m_state.head, kick.seconds);
    times.lap("pressure");
    if (blend.viscosity > 0) {
        if (!m_viscosity)
            m_viscosity.emplace(m_plane);
        extrapolate(m_grid, m_walls, 1e20f); // It has its own grip.
        applyViscosity(m_grid, m_walls, *m_viscosity, kick.seconds / (box.cell * box.cell));
        times.lap("viscosity");
    }
    project(m_pressure, m_grid, m_walls, m_state.head, kick.seconds);
    extrapolate(m_grid, m_walls, 0.5f * ripple * box.cell);
    times.lap("pressure");

    spaceOut(m_pressure, m_grid, m_walls, 0.4f * ripple);
    times.lap("spacing");

    const Vec3 down = normalized(inputs.acceleration.at(box.bounds().middle()));
    const float settling
        = blend.layered && ripple > 0
              ? ripple / (1 + blend.viscosity / (ripple * box.cell)) * seconds / box.cell
              : 0;
    const float speedLimit = 2 * box.cell / shortestSubstep;
    m_state.topSpeed = transferToParticles(m_state.particles, m_moves, m_grid,
                                           {seconds, kick.seconds, box.cell,
                                            float(power(liveliness, 60.0 * seconds)), speedLimit,
                                            blend.shearSpeed > 0, down * settling});
    times.lap("to_particles");

    moveAmongWalls(m_state.particles, m_moves, m_walls, seconds);
    drain(m_state, m_spare, m_moves, inputs.drains, m_slices);
    times.lap("collide");
}

MpmSimulation::Blend MpmSimulation::blendOf(const StepInputs& inputs) const
{
    std::vector<Liquid> liquids = m_state.liquids;
    for (const Source& source : inputs.sources)
        liquids.push_back(source.liquid);
    Blend blend;
    for (const Liquid& liquid : liquids) {
        blend.viscosity = std::max(blend.viscosity, liquid.viscosity + m_settings.viscosity);
        blend.shearSpeed
            = std::max(blend.shearSpeed, std::sqrt(liquid.elasticity / liquid.density));
        blend.layered |= liquid.density != liquids.front().density;
    }
    return blend;
}

void MpmSimulation::advance(const StepInputs& inputs, StageTimes& times)
{
    sortParticles(m_state.particles, m_spare, m_bands, m_plane.layout);
    times.lap("sort");
    const Blend blend = blendOf(inputs);
    // Elastic stress is explicit, and its waves run up to twice as fast in stretched liquid.
    const float elastic = 0.35f * m_settings.box.cell / std::max(blend.shearSpeed, 1e-6f);
    for (float done = 0; done < 1;) {
        const float longest
            = std::min(inputs.longestSubstep(m_settings.box, m_state.topSpeed), elastic);
        const float pieces
            = std::ceil((1 - done) * inputs.seconds / std::max(longest, shortestSubstep));
        const float until = pieces <= 1 ? 1 : done + (1 - done) / pieces;
        placeSolids(inputs, done, until);
        times.lap("solids");
        substep(inputs, blend, (until - done) * inputs.seconds, times);
        done = until;
    }
    m_slices.dropUnused();
}

void MpmSimulation::step(const StepInputs& inputs, StageTimes& times)
{
    m_state.sleep.meet(inputs);
    if (m_state.sleep.asleep())
        return;

    times.start();
    m_frame = {};
    if (inputs.seconds > 0)
        advance(inputs, times);
    if (!inputs.fills.empty()) {
        placeSolids(inputs, 1, 1);
        pour(m_state, inputs.fills, m_walls);
        m_state.added = inputs.seconds > 0 ? m_state.added : 0;
    }
    for (const Blast& blast : inputs.blasts) {
        Particles& particles = m_state.particles;
        for (int i = 0; i < particles.count; ++i)
            particles.setPair(Particles::U, i,
                              particles.pair(Particles::U, i)
                                  + blast.kickAt(m_plane.toMetres(particles.pair(Particles::X, i)),
                                                 inputs.gravity));
    }
    const float meanSpeed = observe(m_state, m_grid, m_walls, inputs);
    times.lap("observe");

    m_state.sleep.pass(inputs.seconds,
                       Sleep::isCalm(inputs, m_settings.box, blendOf(inputs).viscosity, meanSpeed,
                                     m_state.topSpeed));
    if (m_state.sleep.asleep()) {
        for (const int column : {Particles::U, Particles::V, Particles::RateU, Particles::RateV})
            std::fill_n(m_state.particles[column], m_state.particles.count, 0.0f);
        m_state.topSpeed = m_state.sounds.kineticEnergy = 0;
        m_state.sounds.events.clear();
    }
}

void MpmSimulation::placeSolids(const StepInputs& inputs, float from, float to)
{
    std::vector<Solid> solids;
    solids.reserve(inputs.solids.size());
    for (const Solid& solid : inputs.solids)
        solids.push_back(solid.during(from, to));
    m_walls.update(solids, (to - from) * inputs.seconds);
}

DomainFrame MpmSimulation::writeFrame(const StepInputs& inputs)
{
    if (!m_frame.points) {
        placeSolids(inputs, 1, 1);
        const double each = m_settings.box.cellVolume() / particlesPerCell;
        m_frame = {std::make_shared<PointLayer>(packPoints(m_state, m_plane)),
                   {m_state.particles.count, m_state.topSpeed, double(m_state.added) * each,
                    double(m_state.removed) * each, m_state.sleep.asleep()},
                   std::make_shared<CellLayer>(packCells(m_state, m_walls)),
                   m_state.sounds};
    }
    return m_frame;
}

WaterFields MpmSimulation::measure(const StepInputs& inputs, const Bounds& /*area*/)
{
    placeSolids(inputs, 1, 1);
    transferToGrid(m_grid, m_state, m_bands, m_walls, 0);
    return measureFields(m_state, m_grid, m_walls);
}

std::string MpmSimulation::save() const
{
    ByteWriter writer;
    listFields(writer, m_state);
    for (const Floats& column : m_state.particles.columns)
        writer.items(column.data(), size_t(m_state.particles.count));
    return writer.take();
}

void MpmSimulation::restore(std::string_view state)
{
    ByteReader reader(state);
    listFields(reader, m_state);
    reader.require(m_state.particles.id.size(), Particles::Columns * sizeof(float));
    m_state.particles.resize(int(m_state.particles.id.size()));
    for (Floats& column : m_state.particles.columns)
        reader.items(column.data(), size_t(m_state.particles.count));
    m_frame = {};
}

void MpmSimulation::inspect(Soundness& soundness) const
{
    const Particles& particles = m_state.particles;
    const auto count = size_t(particles.count);
    const Window inside = Plane(m_settings.box).inside();
    soundness.check(m_state.pending, m_state.head, m_state.sounds);
    soundness.amount(m_state.topSpeed);
    for (int column = 0; column < Particles::Columns; ++column)
        soundness.numbers(particles[column], count);
    for (const int axis : {Particles::X, Particles::Y})
        soundness.between(particles[axis], count, float(inside.low[axis]),
                          float(inside.high[axis]));
    soundness.between(particles[Particles::Density], count, 0.01f, 100);
    for (const uint32_t liquid : particles.liquid)
        soundness.require(liquid < m_state.liquids.size());
    for (const Liquid& liquid : m_state.liquids) {
        soundness.between(&liquid.density, 1, 10, 1e5f);
        soundness.amount(liquid.viscosity);
        soundness.amount(liquid.elasticity);
    }
    soundness.shares(m_state.owed);
}

} // namespace tw::mpm
