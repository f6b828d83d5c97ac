#include "core/solvers/pond/pond_simulation.h"

#include "core/base/exact_math.h"
#include "core/base/parallel.h"
#include "core/solvers/pond/blast.h"
#include "core/solvers/pond/displacement.h"
#include "core/solvers/pond/nested_box.h"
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
    m_falls.survey(m_columns, m_bed, inputs.boxes);
    m_sea.beginFrame(inputs);
    m_state.time = inputs.dt == 0 ? inputs.time : m_state.time;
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
    m_falls.collect(basinFor(inputs, outputs));
    m_footprints.act(basinFor(inputs, outputs), step.dt);
    if (inputs.sea && inputs.domain->isOpenWater())
        m_sea.relax(basinFor(inputs, outputs), inputs.time + double(step.to) * inputs.dt, step.dt);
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
        const bool isFirst = m_state.hasRun == 0 && m_bodySteps == 0;
        bodies.beginStep({float(m_bodySteps) / steps, float(m_bodySteps + 1) / steps, dt},
                         {dt, inputs.acceleration * dt},
                         {.ground = &m_bed.ground(), .isFirst = isFirst});
        bodies.endStep([&](Vec3 point) {
            return inputs.sea && !inputs.domain->holdsFromSea({point, point})
                       ? m_sea.waves()->at(point, inputs.time + double(m_bodySteps) * dt)
                       : waterAt(basin, point);
        });
        m_wakes.makeWay(basin, bodies.displacements, dt);
        if (isFirst)
            levelOut(basin);
        m_bed.lift(m_state.lifts);
    }
}

bool PondSimulation::endFrame(const StepInputs& inputs, StepOutputs& outputs, StageTimes& times)
{
    const Basin basin = basinFor(inputs, outputs);
    if (inputs.dt > 0) {
        m_state.time += inputs.dt;
        m_state.hasRun = 1;
        if (m_settings.soak > 0)
            soak(basin, m_settings.soak, inputs.dt);
        flySpray(basin, inputs);
        m_falls.launch(basin, inputs.dt);
        throwSpray(basin, inputs.sources, inputs.dt);
        m_bed.addImpulses(outputs.impulses, inputs, m_state.water.depth, basin.gravity);
    }
    const bool floods = inputs.floods && inputs.sea;
    if (floods)
        m_sea.flood(basin, inputs.time + inputs.dt);
    pour(basin, inputs.fills);
    if (floods || !inputs.fills.empty())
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

void PondSimulation::follow(const StepInputs& inputs, const InnerWater& inner, NestAccount& account,
                            StepOutputs& outputs)
{
    followBox(basinFor(inputs, outputs), inner, account, inputs.dt);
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

// Over the box round the tiles that are awake.
bool PondSimulation::disperse(const StepInputs& inputs, float dt)
{
    Bounds corners;
    float signal = 0;
    for (const int tile : m_chosen)
        if (m_awake[tile] != 0) {
            corners = corners.joined(m_columns.cornerOf(tile).toVec3());
            signal = std::max(signal, m_state.tiles[size_t(tile)].signalSpeed);
        }
    const float gravity = gravityOf(inputs);
    const Int3 cells = m_settings.box.cells;
    return m_settings.disperses && !corners.empty()
           && m_dispersion.prepare(
               m_state,
               {m_columns,
                m_bed,
                {Int3::floorWithin(corners.low - Vec3{32, 0, 16}, {}, cells),
                 Int3::floorWithin(corners.high
                                       + Vec3{Columns::tileWidth + 32, 1, Columns::tileDepth + 16},
                                   {}, cells)},
                signal * signal / (4 * gravity),
                gravity,
                dt});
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
    const bool disperses = disperse(inputs, dt);
    const Sweep sweep{m_settings,
                      m_columns,
                      m_bed,
                      dt,
                      float(m_state.time),
                      gravity,
                      {tilt.x, tilt.z},
                      forced,
                      {dt, rest * dt},
                      inputs.pulls,
                      inputs.spin.y,
                      (disperses ? m_dispersion.seenBed : m_bed.heights()).data(),
                      disperses ? m_dispersion.share.data() : nullptr,
                      m_falls};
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
    return measureFields(m_state, m_columns, m_bed, area, gravityOf(inputs), inputs.boxes);
}

ViewPtr PondSimulation::view(const StepInputs& inputs, const Bounds& /*area*/)
{
    placeBed(inputs);
    return viewInPlace(m_state.water, m_columns, m_bed, inputs.boxes);
}

void PondSimulation::listState(StateList& state)
{
    Water& water = m_state.water;
    state.field("depth", water.depth).within(0);
    state.field("velocity.0", water.flow[0]);
    state.field("velocity.1", water.flow[1]);
    state.field("foam", water.foam);
    state.field("wet_at", m_state.wetAt).unhashed();
    state.field("broken", m_state.broken).within(0, 1);
    state.field("sea.drift", m_state.drift);
    state.field("tiles", m_state.tiles);
    state.array("lifts", m_state.lifts);
    state.array("pockets", m_state.pockets);
    state.value("met_solids", m_state.hasMetSolids);
    state.value("has_run", m_state.hasRun);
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
