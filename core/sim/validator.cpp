#include "core/sim/validator.h"

#include <atomic>

namespace tw {
namespace {

template <class Number>
bool areWithin(const Number* items, size_t count, Number least, Number most)
{
    std::atomic<bool> holds = true;
    parallelForRanges(count, 1 << 15, [=, &holds](size_t first, size_t end) {
        int all = -1;
        for (size_t i = first; i < end; ++i)
            all &= -int(items[i] >= least) & -int(items[i] <= most);
        if (all == 0)
            holds = false;
    });
    return holds;
}

} // namespace

void Validator::checkNumbers(const float* items, size_t count, float least, float most)
{
    require(areWithin(items, count, least, most));
}

void Validator::checkNumbers(const double* items, size_t count, double least, double most)
{
    require(areWithin(items, count, least, most));
}

void Validator::rotation(const Mat3& turn)
{
    for (const Vec3 axis : {turn.x, turn.y, turn.z})
        require(length(turn * turn.transposeTimes(axis) - axis) < 0.01f
                && std::abs(length(axis) - 1) < 0.01f);
    require(dot(cross(turn.x, turn.y), turn.z) > 0);
}

} // namespace tw
