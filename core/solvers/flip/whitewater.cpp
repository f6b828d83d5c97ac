#include "core/solvers/flip/whitewater.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/numerics/interpolation.h"

namespace tw::flip {
namespace {

using Fleck = Whitewater::Fleck;
using FleckKind = WhitewaterLayer::Kind;

// Physical: bubbles of 1 to 10 mm rise at about this many m/s, and drops of 2 mm fall at that many.
constexpr float bubbleRise = 0.22f, dropFall = 6.5f;
constexpr float capillarity = 0.072f / waterDensity; // m³/s², of water.
constexpr size_t mostFlecks = 1 << 20;

// What a substep's whitewater goes by.
struct Surf {
    const MacGrid& grid;
    const CutCells3D& cut;
    const StepInputs& inputs;
    const Kick& kick;
    float dt;
    // m/s of the slowest wave that the grid holds. Water that meets at less folds no air in.
    float quiet = std::sqrt(inputs.gravity * cut.box.cell + 4 * capillarity / cut.box.cell);
};

// How hard the water of a cell at the surface is being churned, in each way from 0 to 1.
struct Potentials {
    float trappedAir = 0, crest = 0, impact = 0;
    float speed = 0; // m/s of the strongest.
    Vec3 outward{};
};

Potentials potentialsAt(const Surf& surf, int i)
{
    const MacGrid& grid = surf.grid;
    const float wet = grid.wetness[i];
    Potentials found;
    float driest = wet, around = 0, closing = 0, straining = 0;
    Vec3 pushed, forced;
    for (int axis = 0; axis < 3; ++axis) {
        const int step = grid.layout.stride[axis];
        const auto beyond = [&](int face, int cell) {
            return surf.cut.open[axis][face] > 0.3f ? std::min(grid.wetness[cell], 1.0f) : wet;
        };
        const float low = beyond(i, i - step), high = beyond(i + step, i + step);
        driest = std::min({driest, low, high});
        around += (low + high) / 6;
        found.outward[axis] = low - high;
        if (std::min(grid.weight[axis][i], grid.weight[axis][i + step]) < 0.7f)
            continue;
        const float meeting = grid.before[axis][i] - grid.before[axis][i + step];
        closing += std::max(meeting, 0.0f);
        straining += std::abs(meeting);
        for (const int face : {i, i + step}) {
            forced[axis] += grid.kick[axis][face] / 2;
            pushed[axis]
                += (grid.velocity[axis][face] - grid.before[axis][face] - grid.kick[axis][face])
                   / 2;
        }
    }
    if (driest > 0.45f)
        return {};
    // The speed that the pressure takes away over a cell, beyond what bears the water's weight.
    const float weight = std::max(length(forced) / surf.kick.dt, surf.inputs.gravity);
    const float struck = std::sqrt(std::max(length(pushed) / surf.kick.dt - 1.6f * weight, 0.0f)
                                   * surf.cut.box.cell);
    // The thresholds are tuned so that a steep swell stays clean and a breaker does not.
    const auto beyondQuiet
        = [&](float speed, float from) { return smoothStep(from, from + 1, speed / surf.quiet); };
    found.trappedAir = beyondQuiet(closing, 0.25f);
    found.crest = beyondQuiet(straining, 0.3f) * saturate(8 * (wet - around) - 0.3f);
    found.impact = beyondQuiet(struck, 0.7f);
    found.speed = std::max(closing, struck);
    found.outward = normalized(found.outward);
    return found;
}

// Whether a fleck can go straight from one place to another among the solids.
bool isClear(const CutCells3D& cut, Vec3 from, Vec3 to)
{
    constexpr float skin = 0.05f;
    if (!cut.thinWalls.anySplit())
        return Trilinear(cut.layout, to).of(cut.clearance) > skin;
    // The bounds that the grid gives are much cheaper than the distances, and usually do.
    const float reach = length(to - from), before = std::max(cut.leastDistance(from), 0.0f),
                enough = std::max(skin, reach - before);
    const float after = cut.distance(to, enough + skin);
    return after > enough || (after > skin && after + cut.distance(from, reach) > reach);
}

// Gives it its place, velocity and kind. Returns false if it would lie in a solid or behind one.
bool launch(Fleck& fleck, const Surf& surf, Int3 cell, const Potentials& from, Random& random)
{
    const CutCells3D& cut = surf.cut;
    const float lot = random.between(0, from.trappedAir + from.crest + from.impact);
    // Tearing off a drop takes a Weber number of about 12: 0.9 m/s for one of 1 mm.
    const bool tears = random.between(0.4f, 1.6f) < from.speed;
    fleck.kind = lot < from.trappedAir ? FleckKind::Bubble
                 : tears               ? FleckKind::Spray
                                       : FleckKind::Foam;
    const float depth = surf.grid.immersion[surf.grid.layout.index(cell)] - surfaceImmersion;
    const float rise = fleck.kind == FleckKind::Bubble  ? random.between(-1.3f, -0.3f)
                       : fleck.kind == FleckKind::Spray ? 0.35f
                                                        : 0;
    const Vec3 offset = random.inCube(0.5f);
    const Vec3 way = offset + from.outward * (depth + rise - dot(offset, from.outward));
    fleck.place = cut.keptInside(centreOf(cell) + way);
    fleck.velocity = interpolateFaces(cut.layout, surf.grid.velocity, centreOf(cell) + offset);
    if (fleck.kind == FleckKind::Spray) {
        const float thrown = random.between(0.1f, 1);
        fleck.velocity += (from.outward * thrown + random.inCube(0.3f)) * from.speed;
    }
    return isClear(cut, centreOf(cell), fleck.place);
}

// The velocity and the wetness side by side, so that a fleck reads eight places and not thirty-two.
void packCarrier(MacGrid& grid, const CutCells3D& cut)
{
    resizeField(grid.carrier, 4 * grid.layout.size());
    forEachBlock(grid.active.list(), [&, stride = grid.layout.stride](const Block& block) {
        const float *u = &grid.velocity[0][block.index], *v = &grid.velocity[1][block.index],
                    *w = &grid.velocity[2][block.index], *wetness = &grid.wetness[block.index],
                    *capacity = &cut.capacity[block.index];
        float* packed = &grid.carrier[4 * size_t(block.index)];
        for (int lane = 0; lane < 8; ++lane, packed += 4) {
            packed[0] = (u[lane] + u[lane + 1]) / 2;
            packed[1] = (v[lane] + v[lane + stride.y]) / 2;
            packed[2] = (w[lane] + w[lane + stride.z]) / 2;
            packed[3] = wetness[lane];
            if (capacity[lane] == 0) // A solid is no air.
                for (const int step : {1, stride.y, stride.z})
                    packed[3] = std::max({packed[3], wetness[lane - step], wetness[lane + step]});
        }
    });
}

// Returns whether it has landed. One that is gone has no life left.
bool carry(Fleck& fleck, const Surf& surf)
{
    const CutCells3D& cut = surf.cut;
    const Layout& layout = cut.layout;
    const float cellsPerSpeed = surf.dt / cut.box.cell,
                clearance = cut.clearance[layout.index(layout.cellOf(fleck.place))];
    const Trilinear at(layout, fleck.place);
    const float* carrier = surf.grid.carrier.data();
    const Float4 water = at.ofFours(surf.grid.carrier);
    const float wet = water[3];
    const FleckKind before = fleck.kind;
    if (wet < 0.12f)
        fleck.kind = FleckKind::Spray;
    else if (before == FleckKind::Spray ? wet > 0.45f : wet < 0.6f)
        fleck.kind = FleckKind::Foam;
    else if (wet > 0.88f)
        fleck.kind = FleckKind::Bubble;

    const Vec3 gravity = fleck.kind == FleckKind::Foam
                             ? Vec3{}
                             : surf.inputs.acceleration.at(cut.box.toMetres(fleck.place));
    Vec3 move;
    if (fleck.kind == FleckKind::Spray) {
        const float drag = standardGravity * length(fleck.velocity) / (dropFall * dropFall);
        fleck.velocity = (fleck.velocity + gravity * surf.dt) / (1 + drag * surf.dt * 0.4f);
    } else {
        fleck.velocity = {water[0], water[1], water[2]};
    }
    if (fleck.kind == FleckKind::Bubble) { // A plume rises faster than its bubbles would alone.
        fleck.velocity
            -= gravity
               * ((bubbleRise + 0.15f * surf.quiet) / std::max(length(gravity), standardGravity));
    } else if (fleck.kind == FleckKind::Foam) {
        // It keeps to the surface, and so gathers in streaks where the water sinks.
        const Vec3 inward
            = at.sample([=](int node) { return carrier[4 * size_t(node) + 3]; }).gradient;
        move = inward * std::clamp((0.5f - wet) / (dot(inward, inward) + 0.1f), -0.7f, 0.7f);
        // Eddies too fine for the grid keep it from gathering into points. Tuned by eye.
        const uint32_t bits = fleck.id * 0x9e3779b9U;
        move += (Vec3{float(bits >> 24), float(bits >> 16 & 255), float(bits >> 8 & 255)}
                 - Vec3::all(127.5f))
                * (0.0008f * surf.quiet * cellsPerSpeed / (1 + fleck.age));
    }
    move += fleck.velocity * cellsPerSpeed;
    fleck.age += surf.dt;
    fleck.life -= surf.dt * (fleck.kind == FleckKind::Foam ? 1 : 0.3f);

    const Vec3 wanted = fleck.place + move;
    std::optional<Vec3> reached = cut.keptInside(wanted);
    bool isLost = *reached != wanted && fleck.kind == FleckKind::Spray;
    for (int axis = 0; axis < 3 && *reached != wanted; ++axis)
        isLost |= (*reached)[axis] != wanted[axis] && surf.inputs.domain
                  && surf.inputs.domain->sides[2 * size_t(axis) + size_t(move[axis] > 0)]
                         != Boundary::Wall;
    if (clearance < length(move) + 1 && !isClear(cut, fleck.place, *reached))
        reached.reset();
    // Foam that has run aground stays there, and soon dries.
    fleck.life -= reached ? 0 : 3 * surf.dt;
    fleck.place = reached.value_or(fleck.place);
    if (isLost || (!reached && fleck.kind == FleckKind::Spray))
        fleck.life = -1;
    return before == FleckKind::Spray && fleck.kind == FleckKind::Foam && fleck.age > 0.1f;
}

// They have no ids yet.
std::vector<Fleck> beget(std::span<const Block> blocks, const Surf& surf, float rate, size_t most,
                         uint64_t seed, float viscosity)
{
    std::vector<Fleck> flecks;
    const MacGrid& grid = surf.grid;
    const float cell = surf.cut.box.cell;
    // Tuned by eye: the head on a drink lasts a second or two, and the foam of surf six.
    const float usualLife = 8 * std::sqrt(std::sqrt(cell));
    for (const Block& block : blocks)
        for (int lane = 0; lane < 8; ++lane) {
            const int i = block.index + lane;
            if (grid.wetness[i] < 0.15f || grid.wetness[i] > 0.9f || surf.cut.capacity[i] < 0.3f)
                continue;
            const Potentials from = potentialsAt(surf, i);
            const float vigour = from.trappedAir + from.crest + from.impact;
            // Water is made and unmade at a sea side, which is no impact.
            if (vigour == 0
                || (surf.inputs.domain
                    && surf.inputs.domain->distanceToSea(
                           surf.cut.box.toMetres(centreOf(block.at + Int3{lane, 0, 0})))
                           < 3 * cell))
                continue;
            // Below a Reynolds number of some hundreds, a liquid folds without breaking.
            const float thickness = grid.viscosity[0].empty()
                                        ? viscosity
                                        : grid.viscosity[0][i] / (grid.faceMass[0][i] + 1e-9f);
            const float breaks = saturate(from.speed * cell / (300 * thickness + 1e-12f) - 0.2f);
            Random random(seed + uint64_t(i));
            const float owed = rate * vigour * breaks * grid.wetness[i] + random.between(0, 1);
            for (int k = 1; float(k) <= owed && flecks.size() < most; ++k) {
                const float chance = random.between(0, 1);
                Fleck fleck{{}, {}, 0, usualLife * (0.15f + 1.6f * chance * chance), 0, {}};
                if (launch(fleck, surf, block.at + Int3{lane, 0, 0}, from, random))
                    flecks.push_back(fleck);
            }
        }
    return flecks;
}

} // namespace

void Whitewater::step(MacGrid& grid, const CutCells3D& cut, const StepInputs& inputs,
                      const Kick& kick, float dt, int liquidParticles, float viscosity)
{
    if (m_amount == 0) {
        m_flecks.clear();
        return;
    }
    if (!m_flecks.empty())
        packCarrier(grid, cut);
    const Surf surf{grid, cut, inputs, kick, dt};
    constexpr size_t chunk = 1024, heardInChunk = 2, blocksInChunk = 128;
    std::vector<std::vector<SoundEvent>> heard((m_flecks.size() + chunk - 1) / chunk);
    // Each stands for many drops or bubbles, whose energy is that of a fraction of a particle.
    const float mass = waterDensity * float(cut.box.cellVolume()) / (8 * particlesPerCell);
    parallelFor(int(heard.size()), [&](int task) {
        std::vector<SoundEvent>& events = heard[size_t(task)];
        for (size_t i = size_t(task) * chunk;
             i < std::min(m_flecks.size(), size_t(task + 1) * chunk); ++i) {
            Fleck& fleck = m_flecks[i];
            const Vec3 flight = fleck.velocity;
            const bool landed = carry(fleck, surf), burst = fleck.life <= 0 && fleck.life > -1;
            if ((landed || burst) && events.size() < heardInChunk)
                events.push_back(
                    {landed ? SoundEvent::Kind::Drop : SoundEvent::Kind::Bubble,
                     cut.box.toMetres(fleck.place),
                     0.5f * mass * (landed ? dot(flight, flight) : surf.quiet * surf.quiet),
                     0.0004f + 0.00005f * float(fleck.id % 16)});
        }
    });
    for (const std::vector<SoundEvent>& events : heard)
        m_heard.insert(m_heard.end(), events.begin(), events.end());
    std::erase_if(m_flecks, [](const Fleck& fleck) { return fleck.life <= 0; });

    // Births slow as the count nears its bound, so that no part of the water is passed over.
    const float most = std::min(m_amount * (1000 + float(liquidParticles) / 5), float(mostFlecks));
    constexpr float fertility = 45; // For a cell, in the time that a wave crosses it. Tuned by eye.
    const float rate = m_amount * fertility * dt * surf.quiet / cut.box.cell
                       * (1 - float(m_flecks.size()) / most);
    const std::span<const Block> blocks = grid.active.list();
    const size_t room = size_t(most) - std::min(size_t(most), m_flecks.size());
    const uint64_t seed = scramble(++m_steps);
    std::vector<std::vector<Fleck>> born(blocks.size() / blocksInChunk + 1);
    parallelForRanges(blocks.size(), blocksInChunk, [&](size_t first, size_t end) {
        born[first / blocksInChunk]
            = beget(blocks.subspan(first, end - first), surf, rate, room, seed, viscosity);
    });
    for (const std::vector<Fleck>& brood : born)
        for (size_t k = 0; k < brood.size() && m_flecks.size() < size_t(most); ++k)
            m_flecks.emplace_back(brood[k]).id = m_created++;
}

bool Whitewater::fade(float dt)
{
    const bool hadAny = !m_flecks.empty();
    for (Fleck& fleck : m_flecks) {
        fleck.velocity = {};
        fleck.life = fleck.kind == FleckKind::Foam ? fleck.life - dt : 0;
    }
    std::erase_if(m_flecks, [](const Fleck& fleck) { return fleck.life <= 0; });
    return hadAny;
}

void Whitewater::takeSounds(std::vector<SoundEvent>& events)
{
    constexpr size_t most = 8;
    for (size_t i = 0; i < m_heard.size(); i += (m_heard.size() + most - 1) / most)
        events.push_back(m_heard[i]);
    m_heard.clear();
}

LayerPtr Whitewater::writeLayer(const GridBox& box) const
{
    if (m_amount == 0)
        return nullptr;
    float top = 0;
    for (const Fleck& fleck : m_flecks)
        top = std::max(top, largest(abs(fleck.velocity)));
    const auto layer
        = PointLayer::make(WhitewaterLayer::name, box, int(m_flecks.size()), top, [&](int i) {
              return std::tuple(m_flecks[i].place, m_flecks[i].velocity, m_flecks[i].id);
          });
    layer->spacing = box.cell / 2;
    const std::span<WhitewaterLayer::Traits> traits = WhitewaterLayer::addTraits(*layer);
    const float fading = 3 * std::sqrt(std::sqrt(box.cell)); // Seconds.
    for (size_t i = 0; i < traits.size(); ++i) {
        const Fleck& fleck = m_flecks[i];
        traits[i] = {
            uint8_t(fleck.kind),
            uint8_t(255 * saturate(std::min(fleck.life / fading, 0.2f + 25 * fleck.age / fading)))};
    }
    return layer;
}

void Whitewater::list(StateList& state, const GridBox& box)
{
    state.array("whitewater", m_flecks).unhashed();
    state.value("whitewater.created", m_created).unhashed();
    state.value("whitewater.steps", m_steps).unhashed();
    state.require([this, inside = Bounds{{}, box.cells.toVec3()}] {
        return std::all_of(m_flecks.begin(), m_flecks.end(),
                           [&](const Fleck& fleck) { return inside.contains(fleck.place); });
    });
}

} // namespace tw::flip
