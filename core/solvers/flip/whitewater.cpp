#include "core/solvers/flip/whitewater.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/numerics/interpolation.h"
#include "core/solvers/flip/churn.h"

namespace tw::flip {
namespace {

constexpr size_t mostFlecks = 1 << 20;

// Gives it its place, velocity and kind. Returns false if it would lie in a solid or behind one.
bool launch(Fleck& fleck, const Surf& surf, const Churn& from, Random& random)
{
    const Int3 cell = from.cell;
    const CutCells3D& cut = surf.cut;
    const float lot = random.between(0, from.vigour());
    // Tearing off a drop takes a Weber number of about 12: 0.9 m/s for one of 1 mm.
    const bool tears = random.between(0.4f, 1.6f) < from.speed;
    fleck.kind = lot < from.trappedAir ? Fleck::Kind::Bubble
                 : tears               ? Fleck::Kind::Spray
                                       : Fleck::Kind::Foam;
    const float depth = surf.grid.immersion[surf.grid.layout.index(cell)] - surfaceImmersion;
    const float rise = fleck.kind == Fleck::Kind::Bubble  ? random.between(-1.3f, -0.3f)
                       : fleck.kind == Fleck::Kind::Spray ? 0.35f
                                                          : 0;
    const Vec3 offset = random.inCube(0.5f);
    const Vec3 way = offset + from.outward * (depth + rise - dot(offset, from.outward));
    fleck.place = cut.keptInside(centreOf(cell) + way);
    fleck.velocity = interpolateFaces(cut.layout, surf.grid.velocity, centreOf(cell) + offset);
    if (fleck.kind == Fleck::Kind::Spray) {
        const float thrown = random.between(0.1f, 1);
        fleck.velocity += (from.outward * thrown + random.inCube(0.3f)) * from.speed;
    }
    return isClear(cut, cut.thinWalls.anchor(cell).centre, fleck.place);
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
    for (const Churn& from : findChurn(blocks, surf)) {
        const int i = grid.layout.index(from.cell);
        // Water is made and unmade at a sea side, which is no impact.
        if (surf.inputs.domain
            && surf.inputs.domain->distanceToSea(surf.cut.box.toMetres(centreOf(from.cell)))
                   < 3 * cell)
            continue;
        // Below a Reynolds number of some hundreds, a liquid folds without breaking.
        const float thickness = grid.viscosity[0].empty()
                                    ? viscosity
                                    : grid.viscosity[0][i] / (grid.faceMass[0][i] + 1e-9f);
        const float breaks = saturate(from.speed * cell / (300 * thickness + 1e-12f) - 0.2f);
        Random random(seed + uint64_t(i));
        const float owed = rate * from.vigour() * breaks * grid.wetness[i] + random.between(0, 1);
        for (int k = 1; float(k) <= owed && flecks.size() < most; ++k) {
            const float chance = random.between(0, 1);
            Fleck fleck{{}, {}, 0, usualLife * (0.15f + 1.6f * chance * chance), 0, {}};
            if (launch(fleck, surf, from, random))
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
    constexpr size_t chunk = 1024, blocksInChunk = 128;
    std::vector<std::vector<SoundEvent>> heard(m_flecks.size() / chunk + 1);
    parallelForRanges(m_flecks.size(), chunk, [&](size_t first, size_t end) {
        heard[first / chunk] = carry(std::span(m_flecks).subspan(first, end - first), surf);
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
        fleck.life = fleck.kind == Fleck::Kind::Foam ? fleck.life - dt : 0;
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
