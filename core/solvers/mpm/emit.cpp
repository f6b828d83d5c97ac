#include "core/solvers/mpm/emit.h"

#include "core/base/random.h"
#include "core/solvers/mpm/collide.h"

namespace tw::mpm {
namespace {

constexpr float jitter = 0.02f; // Cells: enough to break the lattice's symmetry.

void addParticle(State& state, Vec3 place, Vec3 velocity, const Liquid& liquid)
{
    const auto known = size_t(std::find(state.liquids.begin(), state.liquids.end(), liquid)
                              - state.liquids.begin());
    if (known == state.liquids.size())
        state.liquids.push_back(liquid);
    Particles& particles = state.particles;
    const int i = particles.count;
    particles.resize(i + 1);
    for (int column = 0; column < Particles::Columns; ++column)
        particles[column][i]
            = column == Particles::StretchXX || column == Particles::StretchYY ? 1 : 0;
    particles.setPair(Particles::X, i, place);
    particles.setPair(Particles::U, i, velocity);
    particles[Particles::Density][i] = liquid.density / waterDensity;
    particles.liquid[i] = uint32_t(known);
    particles.id[i] = state.created++;
    ++state.added;
}

// A different, evenly spread number from 0 to 1 for each point of a lattice.
float ditherAt(int x, int y)
{
    return (float((uint32_t(x) * 0x9e3779b9 + uint32_t(y) * 0xc13fa9a9) >> 22) + 0.5f) / 1024;
}

} // namespace

// A point that the surface or a solid cuts gets a particle that share of the time, in the middle
// of its wet part, so the area is right whatever the cell size.
void pour(State& state, const std::vector<Fill>& fills, const Walls& walls)
{
    const Plane& plane = walls.plane;
    std::vector<int> present(plane.layout.size());
    for (int i = 0; i < state.particles.count; ++i)
        ++present[plane.layout.index(plane.layout.cellOf(state.particles.pair(Particles::X, i)))];

    const Lattice halves{plane.corners().toMetres(0.25f, 0.25f), plane.box.cell / 2,
                         2 * plane.layout.cells.x, 2 * plane.layout.cells.y};
    std::vector<Slice> slices;
    Window area;
    for (const Fill& fill : fills)
        area = area.joined(slices.emplace_back(fill.region, halves, 0).window());
    const Window inside = plane.inside();
    area.within({inside.low + inside.low, inside.high + inside.high}).forEach([&](int x, int y) {
        size_t chosen = 0; // The last that holds the point, or else the nearest.
        float wet = 0;
        for (size_t f = 0; f < fills.size(); ++f) {
            wet = std::min(wet + slices[f].share(x, y), 1.0f);
            chosen = slices[f].at(x, y) < std::max(slices[chosen].at(x, y), 0.0f) ? f : chosen;
        }
        const float open = walls.openShare(x, y);
        if (ditherAt(x, y) >= wet * open || present[plane.layout.index(x / 2, y / 2)]-- > 0)
            return;
        const Slice& slice = slices[chosen];
        const Vec3 outward = normalized(
            {slice.at(x + 1, y) - slice.at(x - 1, y), slice.at(x, y + 1) - slice.at(x, y - 1), 0});
        Vec3 place = Vec3{float(x) + 0.5f, float(y) + 0.5f, 0} / 2;
        place += walls.normalAt(place) * (0.25f * (1 - open)) - outward * (0.25f * (1 - wet));
        addParticle(state, insideDomain(place + Random(state.created).inCube(jitter), plane),
                    fills[chosen].velocityAt(halves.toMetres(float(x), float(y))),
                    fills[chosen].liquid);
    });
}

void emit(State& state, const std::vector<Source>& sources, const Walls& walls, SliceCache& slices,
          float seconds)
{
    const Plane& plane = walls.plane;
    state.owed.resize(sources.size(), 0.5);
    for (size_t s = 0; s < sources.size(); ++s) {
        const Source& source = sources[s];
        const Slice& slice = slices.of(source.region);
        const Window window = slice.window().within(plane.inside());
        const double due
            = state.owed[s]
              + double(source.flow) * seconds * particlesPerCell / plane.box.cellVolume();
        state.owed[s] = due - std::floor(due);
        int left = window.empty() ? 0
                                  : int(std::min(due, walls.totalOpenVolume() * particlesPerCell
                                                          - state.particles.count));
        for (int misses = 0; left > 0 && misses < 1000; ++misses) {
            const Vec3 place = insideDomain(window.low.toVec3()
                                                + (window.high - window.low).toVec3()
                                                      * evenPoint(state.sprinkled++),
                                            plane);
            if (slice.between(place.x - 0.5f, place.y - 0.5f) > 0
                || walls.distanceAt(place) < 0.05f)
                continue;
            addParticle(state, place, source.velocityAt(plane.toMetres(place), true),
                        source.liquid);
            --left;
            misses = 0;
        }
    }
}

void drain(State& state, Particles& spare, const PlaneField& moves,
           const std::vector<Region>& drains, SliceCache& slices)
{
    std::vector<const Slice*> openings;
    openings.reserve(drains.size());
    for (const Region& region : drains)
        openings.push_back(&slices.of(region));
    std::vector<int32_t> kept;
    for (int i = 0; i < state.particles.count && !drains.empty(); ++i) {
        const Vec3 end = state.particles.pair(Particles::X, i), move{moves[0][i], moves[1][i], 0};
        const auto swallows = [&](const Slice* opening) {
            if (opening->at(int(end.x), int(end.y)) >= Slice::reach)
                return false;
            const int samples = int(1.5f * length(move)) + 1; // No opening is thinner than a cell.
            for (int s = 0; s < samples; ++s)
                if (const Vec3 at = end - move * (float(s) / float(samples));
                    opening->at(int(at.x), int(at.y)) <= 0)
                    return true;
            return false;
        };
        if (std::none_of(openings.begin(), openings.end(), swallows))
            kept.push_back(i);
    }
    if (drains.empty() || int(kept.size()) == state.particles.count)
        return;
    state.removed += size_t(state.particles.count) - kept.size();
    spare.pick(state.particles, kept);
    std::swap(state.particles, spare);
}

} // namespace tw::mpm
