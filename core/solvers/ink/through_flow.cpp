#include "core/solvers/ink/through_flow.h"

#include <set>
#include <utility>

namespace tw::ink {
namespace {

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

void findChambers(Boundaries& grid)
{
    const Layout& layout = grid.plane.layout;
    std::vector<uint8_t> fluid(grid.cells.size());
    std::transform(grid.cells.begin(), grid.cells.end(), fluid.begin(),
                   [](Cell cell) { return cell == Cell::Fluid; });
    grid.chambers.find(layout, grid.blocks.list(), fluid, grid.open.data());

    grid.sealed.clear();
    if (std::exchange(grid.hasSinks, false) || grid.sink.empty())
        grid.sink.assign(layout.size(), 0);
    std::set<size_t> blocked;
    for (const Components::Component& chamber : grid.chambers.list) {
        bool sealed = true;
        double net = 0, gross = 0; // What the held faces round it put in, in m/s.
        std::set<size_t> sources;
        const auto meet = [&](int other, int face, int axis, float sign) {
            sealed &= grid.cells[other] != Cell::Opening;
            const float inflow = sign * grid.held[axis][face];
            net += inflow;
            gross += std::abs(inflow);
            if (inflow != 0 && grid.cells[other] == Cell::Inflow)
                sources.insert(size_t(grid.owners[other]));
        };
        for (const Components::Run run : chamber.runs)
            for (int cell = run.first; cell < run.first + run.length; ++cell)
                if (grid.surveyOf(cell).isPlain)
                    cell |= 7;
                else
                    forNeighbours(layout, cell, meet);
        grid.sealed.push_back(sealed);
        if (!sealed || net == 0)
            continue;
        grid.hasSinks = true;
        for (const Components::Run run : chamber.runs)
            std::fill_n(&grid.sink[run.first], run.length, float(net / chamber.cells));
        if (std::abs(net) > 0.1 * gross)
            blocked.merge(sources);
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
    const auto visit = [&](int i) {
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
    };
    for (const Block& block : grid.blocks.list())
        for (int i = block.index; i < block.index + 8 && !grid.surveyOf(i).isPlain; ++i)
            visit(i);
    if (openings.empty())
        return;
    for (int side = 0; side < 4; ++side)
        findMouths(grid, openings, side / 2, side % 2 * 2 - 1);
    findFarSides(grid, openings);
}

} // namespace tw::ink
