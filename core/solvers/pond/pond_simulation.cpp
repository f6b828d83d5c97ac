#include "core/solvers/pond/pond_simulation.h"

#include "core/base/exact_math.h"
#include "core/base/parallel.h"
#include "core/solvers/pond/blast.h"
#include "core/solvers/pond/displacement.h"
#include "core/solvers/pond/readout.h"
#include "core/solvers/pond/spray.h"
#include "core/solvers/pond/sweep.h"

#include <utility>

namespace tw::pond {
namespace {

constexpr float courantNumber = 0.95f; // The CFL limit, by the signals along x and z together.
constexpr float secondsUntilSleep = 1;

bool isLively(const Tile& tile)
{
    return tile.signalSpeed > 0 && tile.calmSeconds < secondsUntilSleep;
}

} // namespace

PondSimulation::PondSimulation(const Settings& settings)
    : m_settings(settings)
    , m_columns(settings.box)
    , m_state(m_columns)
    , m_bed(m_columns)
    , m_next(m_columns.size())
    , m_awake(m_state.tiles.size())
    , m_copied(m_awake)
{
}

bool PondSimulation::beginFrame(const StepInputs& inputs, StepOutputs& outputs, StageTimes& times)
{
    placeBed(inputs);
    Hasher world;
    world.add(m_bed.digest(), inputs.acceleration, inputs.spin);
    for (const Pull& pull : inputs.pulls)
        world.add(pull);
    const bool changed = std::exchange(m_state.worldDigest, world.value()) != world.value();
    for (size_t i = 0; i < m_state.tiles.size() && (changed || !m_settings.sleeps); ++i)
        m_state.tiles[i].calmSeconds = 0;
    m_state.sounds = {};
    m_state.arrears.follow(inputs.sources);
    displace(basinFor(inputs, outputs), inputs.dt);
    m_beganRestless = changed || !isAsleep();
    times.lap("solids");

    m_bodySteps = 0;
    if (inputs.dt > 0) {
        if (!inputs.freeBodies && !m_state.lifts.empty()) {
            m_wakes.makeWay(basinFor(inputs, outputs), {}, inputs.dt);
            m_bed.lift(m_state.lifts);
        }
        m_footprints.find(basinFor(inputs, outputs), inputs);
    }
    return true; // Its tiles sleep one by one.
}

void PondSimulation::substep(const StepInputs& inputs, const Substep& step, StepOutputs& outputs,
                             StageTimes& times)
{
    sweepTiles(inputs, step.dt);
    times.lap("flow");
    m_footprints.act(basinFor(inputs, outputs), step.dt);
    times.lap("regions");
    if (inputs.freeBodies) {
        stepBodies(inputs, step.to, basinFor(inputs, outputs));
        times.lap("bodies");
    }
}

// In steps of their own, since the water's may be much shorter than they need.
void PondSimulation::stepBodies(const StepInputs& inputs, float until, const Basin& basin)
{
    FreeBodies& bodies = *inputs.freeBodies;
    const float steps = std::ceil(inputs.dt / FreeBodies::longestStep), dt = inputs.dt / steps;
    for (; float(m_bodySteps + 1) <= until * steps + 1e-3f; ++m_bodySteps) {
        bodies.beginStep({float(m_bodySteps) / steps, float(m_bodySteps + 1) / steps, dt},
                         {dt, inputs.acceleration * dt}, {.ground = &m_bed.ground()});
        bodies.endStep([&](Vec3 point) { return waterAt(basin, point); });
        m_wakes.makeWay(basin, bodies.displacements, dt);
        m_bed.lift(m_state.lifts);
    }
}

bool PondSimulation::endFrame(const StepInputs& inputs, StepOutputs& outputs, StageTimes& times)
{
    const Basin basin = basinFor(inputs, outputs);
    if (inputs.dt > 0) {
        m_state.time += inputs.dt;
        if (m_settings.soak > 0)
            soak(basin, m_settings.soak, inputs.dt);
        flySpray(basin, inputs);
        throwSpray(basin, inputs.sources, inputs.dt);
        m_bed.addImpulses(outputs.impulses, inputs, m_state.water.depth, basin.gravity);
    }
    pour(basin, inputs.fills);
    if (!inputs.fills.empty())
        discountRoofed(basin);
    for (const Blast& blast : inputs.blasts)
        setOff(basin, blast);
    if (inputs.freeBodies)
        for (const Blast& splash : inputs.freeBodies->splashes)
            setOff(basin, splash);
    times.lap("spray");

    // Waves are silent, so only water that foams is heard, but as if there were far more of it.
    Sounds& sounds = m_state.sounds;
    for (const Tile& tile : m_state.tiles)
        sounds.kineticEnergy
            += isLively(tile) ? 60 * waterDensity * basin.cellArea() * tile.churn : 0;
    sounds.middle = sounds.kineticEnergy > 0 ? m_settings.box.bounds().middle() : Vec3{};
    return m_beganRestless || !isAsleep() || outputs.absorbed > 0 || !outputs.outflow.empty();
}

// It chooses the tiles too: those that are lively and those next to them, so that a wave wakes each
// before it has crossed it.
float PondSimulation::longestSubstep(const StepInputs& inputs)
{
    const Int3 count{m_columns.tilesAcross, 1, m_columns.tilesDeep};
    float fastest = 0;
    m_chosen.clear();
    forEachIn({}, count, [&](Int3 at) {
        const int tile = count.offsetOf(at);
        bool awake = false;
        forEachIn(at - Int3{1, 0, 1}, at + Int3{2, 1, 2}, [&](Int3 other) {
            awake |= count.contains(other) && isLively(m_state.tiles[count.offsetOf(other)]);
        });
        m_awake[tile] = awake;

        fastest = std::max(fastest, awake ? m_state.tiles[tile].signalSpeed : 0);
        if (awake || !m_copied[tile])
            m_chosen.push_back(tile);
    });
    // What an inflow heaps up in one substep has waves too.
    const float cell = m_settings.box.cell;
    if (const float rise = m_footprints.fastestRise(); rise > 0)
        fastest = std::max(fastest, float(power(gravityOf(inputs) * rise * cell, 1.0 / 3)));
    return courantNumber * cell / fastest;
}

void PondSimulation::sweepTiles(const StepInputs& inputs, float dt)
{
    const GridBox& box = m_settings.box;
    const float gravity = gravityOf(inputs);
    const Vec3 steady = inputs.acceleration.at(box.bounds().middle()),
               tilt = steady * (-box.cell / gravity);
    const AffineField rest{inputs.acceleration.atOrigin - steady, inputs.acceleration.gradient};
    const bool forced
        = rest.gradient != Mat3::zero() || !inputs.pulls.empty() || m_settings.viscosity > 0;
    const Sweep sweep{
        m_settings,       m_columns, m_bed,           dt,           float(m_state.time), gravity,
        {tilt.x, tilt.z}, forced,    {dt, rest * dt}, inputs.pulls, inputs.spin.y};
    const int across = m_columns.tilesAcross;
    parallelFor(int(m_chosen.size()), [&](int k) {
        const int tile = m_chosen[size_t(k)];
        const auto awake = [&](int other, bool exists) { return exists && m_awake[other] != 0; };
        m_copied[tile] = !m_awake[tile];
        if (m_awake[tile])
            return sweepTile(m_next, m_state, sweep, tile,
                             {awake(tile - 1, tile % across > 0),
                              awake(tile + 1, (tile + 1) % across > 0),
                              awake(tile - across, tile >= across),
                              awake(tile + across, tile + across < int(m_awake.size()))});
        const Water& water = m_state.water;
        for (int z = 0, i = m_columns.index(m_columns.cornerOf(tile)); z < Columns::tileDepth;
             ++z, i += m_columns.pitch)
            for (const auto& pair : {std::pair(&water.depth, &m_next.depth),
                                     {&water.flow[0], &m_next.flow[0]},
                                     {&water.flow[1], &m_next.flow[1]},
                                     {&water.foam, &m_next.foam}})
                std::copy_n(&(*pair.first)[i], Columns::tileWidth, &(*pair.second)[i]);
    });
    std::swap(m_state.water, m_next);
}

void PondSimulation::placeBed(const StepInputs& inputs)
{
    m_bed.update(inputs);
    m_bed.lift(m_state.lifts);
}

// The equations need the water to be held down, however the tank is turned.
float PondSimulation::gravityOf(const StepInputs& inputs) const
{
    const Vec3 pull = inputs.acceleration.at(m_settings.box.bounds().middle());
    return inputs.dt == 0 ? inputs.gravity : std::max({-pull.y, 0.2f * length(pull), 1e-3f});
}

Basin PondSimulation::basinFor(const StepInputs& inputs, StepOutputs& outputs)
{
    return {m_state, m_columns, m_bed, gravityOf(inputs), outputs};
}

bool PondSimulation::isAsleep() const
{
    return m_state.spray.empty()
           && std::none_of(m_state.tiles.begin(), m_state.tiles.end(), isLively);
}

DomainStatistics PondSimulation::statistics() const
{
    float fastest = 0;
    for (const Tile& tile : m_state.tiles)
        fastest = std::max(fastest, tile.topSpeed);
    return {.maxSpeed = fastest, .asleep = isAsleep()};
}

std::vector<LayerPtr> PondSimulation::writeLayers(const StepInputs& inputs)
{
    placeBed(inputs);
    return {packSurface(m_state, m_columns, m_bed), makeSprayLayer(m_settings.box, m_state.spray)};
}

FieldsPtr PondSimulation::measure(const StepInputs& inputs, const Bounds& area)
{
    placeBed(inputs);
    return measureFields(m_state, m_columns, m_bed, area, gravityOf(inputs));
}

void PondSimulation::listState(StateList& state)
{
    Water& water = m_state.water;
    state.field("depth", water.depth).within(0);
    state.field("velocity.0", water.flow[0]);
    state.field("velocity.1", water.flow[1]);
    state.field("foam", water.foam);
    state.field("wet_at", m_state.wetAt).unhashed();
    state.field("tiles", m_state.tiles);
    state.array("lifts", m_state.lifts);
    state.array("pockets", m_state.pockets);
    state.value("met_solids", m_state.hasMetSolids);
    state.array("spray", m_state.spray);
    m_state.arrears.list(state);
    state.value("created", m_state.created);
    state.value("time", m_state.time);
    state.value("world", m_state.worldDigest).unhashed();
    state.sounds(m_state.sounds);
    state.require([this] {
        return std::all_of(m_state.lifts.begin(), m_state.lifts.end(),
                           [&](const State::Lift& lift) { return m_columns.contains(lift.index); })
               && std::all_of(m_state.pockets.begin(), m_state.pockets.end(),
                              [&, last = -1](const State::Pocket& pocket) mutable {
                                  return m_columns.contains(pocket.cover.index)
                                         && std::exchange(last, pocket.cover.index)
                                                < pocket.cover.index;
                              });
    });
}

void PondSimulation::restored()
{
    std::fill(m_copied.begin(), m_copied.end(), 0);
}

} // namespace tw::pond
