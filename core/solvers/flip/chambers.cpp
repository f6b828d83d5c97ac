#include "core/solvers/flip/chambers.h"

namespace tw::flip {

namespace {

// Cells along x that are joined to one another. `parent` leads to the first run of its chamber.
struct Run {
    Int3 first;
    int length, parent;
};

int rootOf(std::vector<Run>& runs, int run)
{
    while (runs[run].parent != run)
        run = runs[run].parent = runs[runs[run].parent].parent;
    return run;
}

} // namespace

void findChambers(SolidGrid& grid)
{
    const Layout& layout = grid.layout;
    std::vector<int32_t>& owner = grid.chamberOf; // Holds runs until they are all joined.
    owner.resize(layout.size(), -1);
    std::vector<Run> runs;
    grid.totalOpenVolume = 0;
    forEachIn({}, {1, layout.cells.y, layout.cells.z}, [&](Int3 row) {
        const int start = layout.index(row);
        float volume = 0;
        std::array<int, 3> joined{}; // The run that this one was last joined to along each axis.
        for (int x = 0, run = -1; x < layout.cells.x; ++x) {
            const int i = start + x;
            volume += grid.openVolume[i];
            if (!grid.thinWalls.isOpen(i)) {
                owner[i] = -1;
                continue;
            }
            if (grid.open[0][i] == 0) {
                run = int(runs.size());
                runs.push_back({{x, row.y, row.z}, 0, run});
                joined.fill(-1);
            }
            owner[i] = run;
            ++runs[run].length;
            for (int axis = 1; axis < 3; ++axis) {
                const int other = owner[i - layout.stride[axis]];
                if (other == joined[axis] || grid.open[axis][i] == 0)
                    continue;
                joined[axis] = other;
                const int a = rootOf(runs, run), b = rootOf(runs, other);
                runs[std::max(a, b)].parent = std::min(a, b);
            }
        }
        grid.totalOpenVolume += volume;
    });

    grid.chambers.clear();
    for (int run = 0; run < int(runs.size()); ++run) {
        const int root = rootOf(runs, run);
        const int32_t number
            = root == run ? int32_t(grid.chambers.size()) : owner[layout.index(runs[root].first)];
        grid.chambers.resize(std::max(grid.chambers.size(), size_t(number) + 1));
        SolidGrid::Chamber& chamber = grid.chambers[number];
        if (chamber.cells == 0 || runs[run].first.y > chamber.top.y)
            chamber.top = runs[run].first;
        chamber.cells += runs[run].length;
        std::fill_n(&owner[layout.index(runs[run].first)], runs[run].length, number);
    }
}

} // namespace tw::flip
