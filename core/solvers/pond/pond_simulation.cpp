#include "core/solvers/pond/pond_simulation.h"

#include "core/base/bytes.h"
#include "core/base/parallel.h"
#include "core/sim/soundness.h"
#include "core/solvers/pond/blast.h"
#include "core/solvers/pond/readout.h"
#include "core/solvers/pond/spray.h"
#include "core/solvers/pond/sweep.h"

#include <utility>

namespace tw::pond {
namespace {

constexpr float cellsPerSubstep = 0.95f; // By the signals along x and z together.
constexpr float secondsUntilSleep = 1;
constexpr int mostSubsteps
    = 400; // Water too fast even for this runs slow, so that no scene can hang.

template <class Archive, class AnyState>
void listFields(Archive& archive, AnyState& state)
{
    for (auto* field : {&state.water.depth, &state.water.flow[0], &state.water.flow[1],
                        &state.water.foam, &state.wetAt})
        archive.items(field->data(), field->size());
    archive.items(state.tiles.data(), state.tiles.size());
    archive.array(state.lifts);
    archive.array(state.spray);
    archive.array(state.owed);
    archive.value(state.created);
    archive.value(state.time);
    archive.value(state.added);
    archive.value(state.removed);
    archive.value(state.worldDigest);
    Sounds::listFields(archive, state.sounds);
}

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

void PondSimulation::step(const StepInputs& inputs, StageTimes& times)
{
    times.start();
    placeBed(inputs);
    Basin basin{m_state, m_columns, m_bed, gravityOf(inputs)};
    Hasher world;
    world.add(m_bed.digest(), inputs.acceleration, inputs.spin);
    for (const Pull& pull : inputs.pulls)
        world.add(pull);
    const bool changed = std::exchange(m_state.worldDigest, world.value()) != world.value();
    for (size_t i = 0; i < m_state.tiles.size() && (changed || !m_settings.sleeps); ++i)
        m_state.tiles[i].calmSeconds = 0;
    const auto restless = [&] {
        return changed || !m_state.spray.empty()
               || std::any_of(m_state.tiles.begin(), m_state.tiles.end(), isLively);
    };
    const bool wasRestless = restless() || m_state.sounds != Sounds{};
    m_state.sounds = {};
    times.lap("solids");

    if (inputs.seconds > 0) {
        m_wakes.makeWay(basin, inputs.displacements, inputs.seconds);
        m_bed.lift(m_state.lifts);
        times.lap("bodies");
        flow(inputs, basin, times);
        m_state.time += inputs.seconds;
        if (m_settings.soak > 0)
            soak(basin, m_settings.soak, inputs.seconds);
        flySpray(basin, inputs);
        throwSpray(basin, inputs.sources, inputs.seconds);
    }
    pour(basin, inputs.fills);
    m_state.added = inputs.seconds > 0 ? m_state.added : 0;
    for (const Blast& blast : inputs.blasts)
        setOff(basin, blast);
    times.lap("spray");

    // Waves are silent, so only water that foams is heard, but as if there were far more of it.
    Sounds& sounds = m_state.sounds;
    for (const Tile& tile : m_state.tiles)
        sounds.kineticEnergy
            += isLively(tile) ? 60 * waterDensity * basin.cellArea() * tile.churn : 0;
    sounds.middle = sounds.kineticEnergy > 0 ? m_settings.box.bounds().middle() : Vec3{};
    if (wasRestless || restless() || sounds != Sounds{})
        m_frame = {};
}

void PondSimulation::flow(const StepInputs& inputs, Basin basin, StageTimes& times)
{
    m_footprints.find(basin, inputs);
    float left = inputs.seconds;
    for (int count = 0; left > 0 && count < mostSubsteps; ++count) {
        const float pieces = std::max(
            std::ceil(left * chooseTiles() / (cellsPerSubstep * m_settings.box.cell)), 1.0f);
        const float seconds = left / pieces;
        substep(inputs, seconds);
        times.lap("flow");
        m_footprints.act(basin, seconds);
        times.lap("regions");
        left = pieces == 1 ? 0 : left - seconds;
    }
}

// Those that are lively and those next to them, so that a wave wakes each before it has crossed it.
float PondSimulation::chooseTiles()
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
    return fastest;
}

void PondSimulation::substep(const StepInputs& inputs, float seconds)
{
    const GridBox& box = m_settings.box;
    const float gravity = gravityOf(inputs);
    const Vec3 steady = inputs.acceleration.at(box.bounds().middle()),
               tilt = steady * (-box.cell / gravity);
    const AffineField rest{inputs.acceleration.atOrigin - steady, inputs.acceleration.gradient};
    const bool forced
        = rest.gradient != Mat3::zero() || !inputs.pulls.empty() || m_settings.viscosity > 0;
    const Sweep sweep{m_settings,
                      m_columns,
                      m_bed.heights(),
                      seconds,
                      float(m_state.time),
                      gravity,
                      {tilt.x, tilt.z},
                      forced,
                      {seconds, rest * seconds},
                      inputs.pulls,
                      inputs.spin.y};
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
    return inputs.seconds == 0 ? inputs.gravity : std::max({-pull.y, 0.2f * length(pull), 1e-3f});
}

float PondSimulation::topSpeed() const
{
    float fastest = 0;
    for (const Tile& tile : m_state.tiles)
        fastest = std::max(fastest, tile.topSpeed);
    return fastest;
}

DomainFrame PondSimulation::writeFrame(const StepInputs& inputs)
{
    if (!m_frame.points) {
        placeBed(inputs);
        const bool asleep = m_state.spray.empty()
                            && std::none_of(m_state.tiles.begin(), m_state.tiles.end(), isLively);
        m_frame = {std::make_shared<PointLayer>(),
                   {0, topSpeed(), m_state.added, m_state.removed, asleep},
                   nullptr,
                   m_state.sounds,
                   std::make_shared<SurfaceLayer>(packSurface(m_state, m_columns, m_bed))};
    }
    return m_frame;
}

WaterFields PondSimulation::measure(const StepInputs& inputs, const Bounds& area)
{
    placeBed(inputs);
    return measureFields(m_state, m_columns, m_bed, area, gravityOf(inputs));
}

std::string PondSimulation::save() const
{
    ByteWriter writer;
    listFields(writer, m_state);
    return writer.take();
}

void PondSimulation::restore(std::string_view state)
{
    ByteReader reader(state);
    listFields(reader, m_state);
    std::fill(m_copied.begin(), m_copied.end(), 0);
    m_frame = {};
}

void PondSimulation::inspect(Soundness& soundness) const
{
    const Water& water = m_state.water;
    soundness.check(water.flow[0], water.flow[1], water.foam, m_state.wetAt, m_state.time,
                    m_state.sounds);
    for (const float depth : water.depth)
        soundness.amount(depth);
    for (const Tile& tile : m_state.tiles) {
        soundness.amount(tile.signalSpeed);
        soundness.check(tile.topSpeed, tile.calmSeconds);
    }
    for (const State::Lift& lift : m_state.lifts) {
        soundness.require(m_columns.contains(lift.index));
        soundness.check(lift.height);
    }
    for (const SprayDrop& drop : m_state.spray) {
        soundness.check(drop.position, drop.velocity, drop.width, drop.age, drop.life);
        soundness.amount(drop.volume);
    }
    soundness.shares(m_state.owed);
}

} // namespace tw::pond
