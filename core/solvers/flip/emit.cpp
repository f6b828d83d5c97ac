#include "core/solvers/flip/emit.h"

#include "core/base/random.h"
#include "core/solvers/flip/coverage.h"

#include <optional>

namespace tw::flip {
namespace {

constexpr float jitter = 0.02f; // Cells: enough to break the lattice's symmetry.

// A different, evenly spread number from 0 to 1 for each point of the lattice.
float ditherAt(Vec3 latticePoint)
{
    const Vec3 p = latticePoint * 2;
    const uint32_t bits
        = uint32_t(p.x) * 0xd1b54a33 + uint32_t(p.y) * 0xabc98389 + uint32_t(p.z) * 0x8cb92ba7;
    return (float(bits >> 22) + 0.5f) / 1024;
}

struct Drop {
    Vec3 position, velocity;
};

// A point that the surface or a solid cuts gets a particle that share of the time, in the middle
// of its wet part, so the volume is right whatever the cell size.
std::optional<Drop> dropAt(Vec3 point, const std::vector<const Fill*>& fills,
                           const SolidGrid& solids)
{
    const GridBox& box = solids.box;
    const auto outside = [&](const Fill* fill, Vec3 at) {
        return fill->region.distance(box.toMetres(at)) / box.cell;
    };
    const Fill* deepest = nullptr;
    float wet = 0, least = 1;
    for (const Fill* fill : fills) {
        const float distance = outside(fill, point);
        wet += openShare(-distance);
        if (distance < least) {
            least = distance;
            deepest = fill;
        }
    }
    wet = std::min(wet, 1.0f);
    const SolidSet::Nearest solid = solids.set.nearest(point, 0.25f);
    const float open = openShare(solid.distance);
    if (!deepest || ditherAt(point) >= wet * open)
        return std::nullopt;

    Vec3 place = point - deepest->region.normal(box.toMetres(point)) * (0.25f * (1 - wet));
    if (solid.member) {
        place += solids.set.normal(*solid.member, point)
                 * (std::max(0.25f * open, wallMargin) - solid.distance);
        place = insideTank(place, box);
        if (solids.set.distance(place) < 2 * jitter || outside(deepest, place) > 0.1f)
            return std::nullopt;
    }
    return Drop{place, deepest->velocityAt(box.toMetres(place))};
}

float volumeOf(const Bounds& bounds)
{
    return bounds.size().x * bounds.size().y * bounds.size().z;
}

// A free point of the region, in cells, or nothing if it seems to be buried.
std::optional<Vec3> nextPlace(State& state, const Region& region, const SolidGrid& solids)
{
    const Bounds tank = solids.box.bounds(), own = region.shape.bounds();
    const Bounds shared{max(tank.low, region.bounds().low), min(tank.high, region.bounds().high)};
    const bool searchOwn = volumeOf(own) < volumeOf(shared);
    for (int attempt = 0; attempt < 1000; ++attempt) {
        const Vec3 t = evenPoint(state.sprinkled++);
        const Vec3 metres = searchOwn ? region.pose.toParent(own.low + own.size() * t)
                                      : shared.low + shared.size() * t;
        const Vec3 place = insideTank(solids.box.toCells(metres), solids.box);
        if (tank.contains(metres) && region.distance(metres) <= 0
            && solids.set.distance(place, 1) > 0.5f * wallMargin)
            return place;
    }
    return std::nullopt;
}

} // namespace

void pour(State& state, const std::vector<Fill>& fills, const SolidGrid& solids)
{
    const GridBox& box = solids.box;
    std::vector<int> present(box.cells.product());
    for (int i = 0; i < state.particles.count; ++i)
        ++present[box.cells.offsetOf(solids.layout.cellOf(state.particles.positionOf(i)))];
    std::vector<Bounds> reach;
    Bounds area;
    for (const Fill& fill : fills)
        area = area.joined(reach.emplace_back(fill.region.bounds().grown(box.cell)));

    std::vector<const Fill*> near;
    box.forCellsIn(area, [&](Int3 cell) {
        near.clear();
        for (size_t f = 0; f < fills.size(); ++f)
            if (reach[f].contains(box.toMetres(centreOf(cell))))
                near.push_back(&fills[f]);
        for (int corner = 0; corner < 8 && !near.empty(); ++corner) {
            const std::optional<Drop> drop = dropAt(latticePoint(cell, corner), near, solids);
            if (!drop || present[box.cells.offsetOf(cell)]-- > 0)
                continue;
            const Vec3 place
                = insideTank(drop->position + Random(state.created).inCube(jitter), box);
            state.particles.add(place, drop->velocity, state.created++);
            ++state.added;
        }
    });
}

void emit(State& state, const std::vector<Source>& sources, const SolidGrid& solids, float seconds)
{
    state.owed.resize(sources.size(), 0.5);
    const double room = solids.totalOpenVolume * particlesPerCell;
    for (size_t s = 0; s < sources.size(); ++s) {
        const Source& source = sources[s];
        const double due
            = state.owed[s]
              + double(source.flow) * seconds * particlesPerCell / solids.box.cellVolume();
        state.owed[s] = due - std::floor(due);
        for (int left = int(std::min(due, room - state.particles.count)); left > 0; --left) {
            const std::optional<Vec3> place = nextPlace(state, source.region, solids);
            if (!place)
                break;
            state.particles.add(*place, source.velocityAt(solids.box.toMetres(*place)),
                                state.created++);
            ++state.added;
        }
    }
}

void drain(State& state, std::array<Floats, 3>& moved, const std::vector<Region>& drains,
           const GridBox& box)
{
    Particles& particles = state.particles;
    for (const Region& region : drains) {
        const Coverage opening(region, box);
        int kept = 0;
        for (int i = 0; i < particles.count; ++i) {
            const Vec3 from = particles.positionOf(i), to{moved[0][i], moved[1][i], moved[2][i]};
            bool drained = opening.contains(to);
            const int samples = int(length(to - from)) + 1; // No opening is thinner than a cell.
            for (int s = 1; s < samples; ++s)
                drained |= opening.contains(mix(from, to, float(s) / float(samples)));
            if (drained)
                continue;
            particles.set(kept, from, particles.velocityOf(i));
            particles.id[kept] = particles.id[i];
            for (int axis = 0; axis < 3; ++axis)
                moved[axis][kept] = to[axis];
            ++kept;
        }
        state.removed += uint64_t(particles.count - kept);
        particles.resize(kept);
    }
}

} // namespace tw::flip
