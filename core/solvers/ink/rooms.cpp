#include "core/solvers/ink/rooms.h"

#include <set>
#include <utility>

namespace tw::ink {
namespace {

using Cell = Boundaries::Cell;

// What the held faces round a room put into it, in m/s.
struct Balance {
    double net = 0, gross = 0;
    std::set<size_t> sources;
};

// Calls visit(neighbour, face between, axis, sign of the velocity that comes from there).
template <class Visit>
void forNeighbours(const Layout& layout, int cell, Visit visit)
{
    for (int axis = 0; axis < 2; ++axis) {
        visit(cell - layout.stride[axis], cell, axis, 1.0f);
        visit(cell + layout.stride[axis], cell + layout.stride[axis], axis, -1.0f);
    }
}

void findMouths(Boundaries& grid, const std::vector<int>& openings, int axis, int sign)
{
    const Layout& layout = grid.plane.layout;
    const int outward = sign * layout.stride[axis];
    std::map<int, size_t> mouthOf;
    for (const int cell : openings) {
        if (grid.cells[cell - outward] != Cell::Fluid)
            continue;
        const auto beside = mouthOf.find(cell - layout.stride[1 - axis]);
        mouthOf[cell] = beside != mouthOf.end() ? beside->second : grid.mouths.size();
        if (mouthOf[cell] == grid.mouths.size())
            grid.mouths.push_back({axis, outward, {}});
        int cells = 1;
        while (grid.cells[cell + cells * outward] == Cell::Opening)
            ++cells;
        // With fluid on its far side too, each side has half of the way.
        const bool through = grid.cells[cell + cells * outward] == Cell::Fluid;
        grid.mouths[mouthOf[cell]].lanes.push_back(
            {std::max(cell, cell - outward), through ? (cells - 1) / 2 : cells - 1});
    }
}

// The cells of openings that are furthest from the fluid.
void findFarSides(Boundaries& grid, const std::vector<int>& openings)
{
    const Layout& layout = grid.plane.layout;
    std::vector<int> depth(layout.size()), queue;
    for (const int cell : openings)
        forNeighbours(layout, cell, [&](int other, int, int, float) {
            if (grid.cells[other] == Cell::Fluid && std::exchange(depth[cell], 1) == 0)
                queue.push_back(cell);
        });
    for (size_t next = 0; next < queue.size(); ++next) {
        const int cell = queue[next];
        bool furthest = true;
        forNeighbours(layout, cell, [&](int other, int, int, float) {
            if (grid.cells[other] == Cell::Opening && depth[other] == 0)
                depth[queue.emplace_back(other)] = depth[cell] + 1;
            furthest &= depth[other] <= depth[cell];
        });
        if (furthest)
            grid.cleanCells.push_back(cell);
    }
}

} // namespace

void findRooms(Boundaries& grid)
{
    const Layout& layout = grid.plane.layout;
    std::vector<int> roomOf(layout.size(), -1), pending;
    std::vector<Balance> balances;
    grid.rooms.clear();
    const auto explore = [&](int other, int face, int axis, float sign) {
        if (grid.cells[other] == Cell::Fluid && roomOf[other] < 0)
            roomOf[pending.emplace_back(other)] = int(grid.rooms.size()) - 1;
        grid.rooms.back().sealed &= grid.cells[other] != Cell::Opening;
        if (const float inflow = sign * grid.held[axis][face]; inflow != 0) {
            balances.back().net += inflow;
            balances.back().gross += std::abs(inflow);
            if (grid.cells[other] == Cell::Inflow)
                balances.back().sources.insert(size_t(grid.owners[other]));
        }
    };
    grid.plane.inside().forEach([&](int x, int y) {
        const int i = layout.index(x, y);
        if (grid.cells[i] != Cell::Fluid)
            return;
        if (roomOf[i] < 0) {
            roomOf[pending.emplace_back(i)] = int(grid.rooms.size());
            grid.rooms.emplace_back();
            balances.emplace_back();
        }
        while (!pending.empty()) {
            const int cell = pending.back();
            pending.pop_back();
            forNeighbours(layout, cell, explore);
        }
        Boundaries::Room& room = grid.rooms[size_t(roomOf[i])];
        if (grid.cells[i - 1] != Cell::Fluid)
            room.runs.push_back({i, 0});
        ++room.runs.back().length;
        ++room.cells;
    });

    grid.sink.assign(layout.size(), 0);
    std::set<size_t> blocked;
    for (size_t r = 0; r < grid.rooms.size(); ++r) {
        if (!grid.rooms[r].sealed)
            continue;
        for (const Boundaries::Room::Run& run : grid.rooms[r].runs)
            std::fill_n(&grid.sink[run.first], run.length,
                        float(balances[r].net / grid.rooms[r].cells));
        if (std::abs(balances[r].net) > 0.1 * balances[r].gross)
            blocked.merge(balances[r].sources);
    }
    grid.blockedSources.assign(blocked.begin(), blocked.end());
}

void findWaysThrough(Boundaries& grid, const std::vector<Source>& sources)
{
    const Layout& layout = grid.plane.layout;
    grid.gates.clear();
    grid.mouths.clear();
    grid.cleanCells.clear();
    std::vector<int> openings;
    grid.plane.inside().forEach([&](int x, int y) {
        const int i = layout.index(x, y);
        if (grid.cells[i] == Cell::Wall || grid.cells[i] == Cell::Fluid)
            return;
        if (grid.cells[i] == Cell::Opening)
            openings.push_back(i);
        forNeighbours(layout, i, [&](int other, int face, int axis, float sign) {
            if (grid.cells[other] == Cell::Fluid)
                grid.gates.push_back({face, axis, -sign});
            else if (grid.cells[other] == Cell::Wall && grid.cells[i] == Cell::Inflow
                     && sign * sources[size_t(grid.owners[i])].velocity[axis] > 0)
                grid.cleanCells.push_back(i);
        });
    });
    if (openings.empty())
        return;
    for (int side = 0; side < 4; ++side)
        findMouths(grid, openings, side / 2, side % 2 * 2 - 1);
    findFarSides(grid, openings);
}

} // namespace tw::ink
