#include "core/bodies/broad_phase.h"

#include <array>

namespace tw {

std::vector<std::pair<int, int>> findOverlaps(const std::vector<Bounds>& boxes, int moving)
{
    Bounds all;
    for (int i = 0; i < moving; ++i)
        all = all.joined(boxes[size_t(i)]);
    const Vec3 size = all.size();
    const int axis = size.x == largest(size) ? 0 : size.z >= size.y ? 2 : 1;
    std::vector<std::pair<float, int>> starts;
    for (size_t i = 0; i < boxes.size(); ++i)
        if (boxes[i].overlaps(all))
            starts.emplace_back(boxes[i].low[axis], int(i));
    std::sort(starts.begin(), starts.end());

    std::vector<std::pair<int, int>> pairs;
    std::array<std::vector<int>, 2> open; // Those that move, and the others.
    for (const std::pair<float, int>& start : starts) {
        const int i = start.second;
        for (size_t kind = 0; kind < (i < moving ? 2U : 1U); ++kind) {
            std::erase_if(open[kind],
                          [&](int other) { return boxes[size_t(other)].high[axis] < start.first; });
            for (const int other : open[kind])
                if (boxes[size_t(i)].overlaps(boxes[size_t(other)]))
                    pairs.emplace_back(std::min(i, other), std::max(i, other));
        }
        open[i < moving ? 0 : 1].push_back(i);
    }
    std::sort(pairs.begin(), pairs.end());
    return pairs;
}

} // namespace tw
