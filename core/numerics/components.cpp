#include "core/numerics/components.h"
#include <numeric>

namespace tw {

void Components::Component::subtractMean(Floats& field) const
{
    double sum = 0;
    for (const Run run : runs)
        sum = std::accumulate(&field[run.first], &field[run.first + run.length], sum);
    const auto mean = float(sum / cells);
    for (const Run run : runs)
        for (int i = run.first; i < run.first + run.length; ++i)
            field[i] -= mean;
}

void Components::find(const Layout& layout, std::span<const Block> blocks,
                      std::span<const uint8_t> members, const Floats* open)
{
    std::vector<Run> runs;
    std::vector<int> parents; // They lead to the first run of each component.
    const auto rootOf = [&](int run) {
        while (parents[run] != run)
            run = parents[run] = parents[parents[run]];
        return run;
    };
    resizeField(labels, layout.size()); // They name runs until those are all joined.
    std::array<int, 3> joined{}; // The run that this one was last joined to along each axis.
    for (int run = -1; const Block& block : blocks)
        for (int i = block.index; i < block.index + 8; ++i) {
            if (members[i] == 0)
                continue;
            if (members[i - 1] == 0 || open[0][i] == 0) {
                parents.push_back(run = int(runs.size()));
                runs.push_back({i, 0});
                joined.fill(-1);
            }
            labels[i] = run;
            ++runs[run].length;
            for (int axis = 1; axis < layout.axes(); ++axis) {
                const int before = i - layout.stride[axis],
                          other = members[before] != 0 ? labels[before] : -1;
                if (other == joined[axis] || other < 0 || open[axis][i] == 0)
                    continue;
                joined[axis] = other;
                const int a = rootOf(run), b = rootOf(other);
                parents[std::max(a, b)] = std::min(a, b);
            }
        }

    list.clear();
    for (int run = 0; run < int(runs.size()); ++run) {
        const int root = rootOf(run), first = runs[run].first;
        const int32_t label = root == run ? int32_t(list.size()) : labels[runs[root].first];
        Component& component = root == run ? list.emplace_back() : list[label];
        if (root == run || layout.nodeAt(first).y > layout.nodeAt(component.top).y)
            component.top = first;
        component.cells += component.runs.emplace_back(runs[run]).length;
        std::fill_n(&labels[first], runs[run].length, label);
    }
}

} // namespace tw
