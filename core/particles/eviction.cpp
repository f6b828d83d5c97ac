#include "core/particles/eviction.h"

#include "core/base/random.h"

namespace tw {
namespace {

// For every cell, the nearest with a refuge, by a breadth-first search. Empty if there is none.
std::vector<int> nearestRefuges(const CutCells& cut)
{
    const Layout& layout = cut.layout;
    std::vector<int> nearest(layout.size()), queue;
    cut.inside.forEach([&](Int3 cell) {
        const int i = layout.index(cell);
        nearest[i] = cut.refugeIn(cell) ? queue.emplace_back(i) : -1;
    });
    for (size_t next = 0; next < queue.size(); ++next)
        for (const int axis : {1, 0, 2})
            for (const int step : {layout.stride[axis], -layout.stride[axis]})
                if (const int cell = queue[next]; nearest[cell + step] < 0)
                    nearest[queue.emplace_back(cell + step)] = nearest[cell];
    return queue.empty() ? queue : nearest;
}

// Most are only just under a surface, and need no search of the whole grid.
std::optional<Vec3> nearbyRefuge(const CutCells& cut, const Waypoint& from)
{
    const Int3 cell = cut.layout.cellOf(from.place);
    const auto square = [&](Vec3 to) { return dot(to - from.place, to - from.place); };
    std::optional<Vec3> best;
    CellBox{cell, cell + Int3::all(1)}.grown(2, cut.layout.cells).forEach([&](Int3 other) {
        const std::optional<Vec3> refuge
            = cut.inside.contains(other) ? cut.refugeIn(other) : std::nullopt;
        if (refuge && (!best || square(*refuge) < square(*best))
            && cut.passage(from, {*refuge, from.moment}) != Passage::Through)
            best = refuge;
    });
    return best;
}

// They start at any angle, so that particles leave a gap by all of its edges.
std::vector<Vec3> tangentsTo(Vec3 normal, bool isFlat, Random& random)
{
    const Vec3 first = normalized(cross(normal, isFlat ? Vec3{0, 0, 1} : random.inCube(1))),
               second = cross(normal, first);
    std::vector<Vec3> ways{first, -first};
    if (!isFlat)
        for (const Vec3 way : {second, normalized(first + second), normalized(first - second)})
            ways.insert(ways.end(), {way, -way});
    return ways;
}

// A gap may be too narrow for the grid, so straight ways are followed a cell at a time, all
// together. One that cut another solid's edge might slip out where two are joined.
std::optional<Vec3> firstRefugeOn(std::vector<Vec3> ways, const CutCells& cut, const Waypoint& from,
                                  Waypoint::Moment arrival, Vec3 normal)
{
    const int furthest = int(length(cut.layout.cells.toVec3()));
    for (int step = 1; step < furthest && !ways.empty(); ++step)
        for (auto way = ways.begin(); way != ways.end();) {
            const Vec3 ahead = from.place + *way * float(step);
            const Waypoint mouth{cut.keptInside(ahead), from.moment};
            const Passage passage = cut.passage(from, mouth);
            // The way hugs a solid, so its own cells may be mostly in that.
            for (const float aside : {0.0f, 1.0f, -1.0f})
                if (const std::optional<Vec3> refuge
                    = cut.refugeIn(cut.layout.cellOf(cut.keptInside(mouth.place + normal * aside)));
                    passage <= Passage::Leaves && refuge
                    && cut.passage(mouth, {*refuge, arrival}) <= Passage::Leaves)
                    return refuge;
            const bool isOver = passage == Passage::CutsEdge || passage == Passage::Through
                                || length(ahead - mouth.place) > float(step) / 2;
            way = isOver ? ways.erase(way) : way + 1;
        }
    return std::nullopt;
}

std::optional<Vec3> refugeAlongGap(const CutCells& cut, const Waypoint& from,
                                   Waypoint::Moment arrival, Random& random)
{
    const Vec3 normal = cut.normalOfNearest(from);
    if (normal == Vec3{})
        return std::nullopt;
    const std::vector<Vec3> along = tangentsTo(normal, cut.layout.isFlat(), random);
    if (const std::optional<Vec3> refuge = firstRefugeOn(along, cut, from, arrival, normal))
        return refuge;
    std::vector<Vec3> leaning; // For a gap that curves.
    for (const Vec3 way : along)
        leaning.insert(leaning.end(), {normalized(way + normal / 2), normalized(way - normal / 2)});
    return firstRefugeOn(leaning, cut, from, arrival, normal);
}

// So that no two have the same place.
Vec3 scatteredAbout(Vec3 refuge, Random& random, const CutCells& cut)
{
    return cut.keptInside(refuge + random.inCube(std::min(0.45f, 0.5f * cut.distance(refuge, 1))));
}

} // namespace

std::optional<Vec3> squeezeOut(Vec3 from, uint32_t id, const CutCells& cut)
{
    Random random(id);
    const std::optional<Vec3> refuge
        = refugeAlongGap(cut, {from, Waypoint::Start}, Waypoint::End, random);
    if (!refuge)
        return std::nullopt;
    const Vec3 to = scatteredAbout(*refuge, random, cut);
    return cut.passage({*refuge, Waypoint::End}, {to, Waypoint::End}) == Passage::Clear ? to
                                                                                        : refuge;
}

bool evict(std::array<Floats, 3>& places, Waypoint::Moment moment, const ParticleSet& particles,
           const std::vector<int>& buried, const CutCells& cut)
{
    const Layout& layout = cut.layout;
    std::optional<std::vector<int>> refuges;
    for (const int i : buried) {
        const Waypoint from{{places[0][i], places[1][i], layout.isFlat() ? 0 : places[2][i]},
                            moment};
        Random random(particles.id[i]);
        std::optional<Vec3> refuge = nearbyRefuge(cut, from);
        if (!refuge) {
            if (!refuges)
                refuges = nearestRefuges(cut);
            if (refuges->empty())
                return false;
            refuge
                = cut.refugeIn(layout.nodeAt((*refuges)[layout.index(layout.cellOf(from.place))]));
            if (cut.passage(from, {*refuge, moment}) == Passage::Through)
                refuge = refugeAlongGap(cut, from, moment, random).value_or(*refuge);
        }
        const Vec3 free = scatteredAbout(*refuge, random, cut);
        for (int axis = 0; axis < layout.axes(); ++axis)
            places[axis][i] = free[axis];
    }
    return !buried.empty();
}

} // namespace tw
