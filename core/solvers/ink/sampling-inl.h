// Reading a field between its nodes, for a row of blocks at a time. Highway includes this file once
// for each instruction set.
#if defined(TW_INK_SAMPLING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef TW_INK_SAMPLING_INL_H
#undef TW_INK_SAMPLING_INL_H
#else
#define TW_INK_SAMPLING_INL_H
#endif

#include "core/numerics/blocks-inl.h"

#include <bit>

HWY_BEFORE_NAMESPACE();
namespace tw::ink::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

struct Offset8 {
    Float8 x, y; ///< Cells.

    HWY_INLINE Float8 longest() const { return max(abs(x), abs(y)); }
};

HWY_INLINE Offset8 choose(Mask8 mask, const Offset8& a, const Offset8& b)
{
    return {select(mask, a.x, b.x), select(mask, a.y, b.y)};
}

using BlockBits = uint64_t; ///< One for each block of a run.
constexpr int longestRun = 63;

constexpr BlockBits firstBits(int count)
{
    return (BlockBits(1) << count) - 1;
}

template <class Visit>
HWY_INLINE void forBits(BlockBits bits, Visit visit)
{
    for (; bits != 0; bits &= bits - 1)
        visit(std::countr_zero(bits));
}

/// Eight points, each at some offset from a node of a block.
struct Places {
    /// Returns whether all have moved by the same whole cells, so that their nodes lie side by
    /// side.
    HWY_INLINE bool locate(const Offset8& offset, int pitch, float floatsPerNode = 1)
    {
        const Float8 left = floor(offset.x), bottom = floor(offset.y),
                     shift = left + bottom * float(pitch);
        s = offset.x - left;
        t = offset.y - bottom;
        store(offsets, truncate((shift + laneNumbers()) * floatsPerNode));
        return !any(abs(shift - firstLane(shift)) > 0);
    }

    /// The four nodes round each point in one row. `row` is level with the block's first node.
    template <bool InStep>
    HWY_INLINE Quad8 about(const float* row) const
    {
        if constexpr (!InStep)
            return gatherQuads(row - 1, offsets);
        const float* first = row - 1 + offsets[0];
        return {{load(first), load(first + 1), load(first + 2), load(first + 3)}};
    }

    Float8 s, t;
    int32_t offsets[8];
};

/// A cubic through the twelve nodes round a point that are not the corners of its 4 by 4. It is a
/// line between the nearest four, less what the curvature along each axis bends that by. Collected
/// by nodes, that takes half as many additions, which are what processors run short of here.
/// Limited to the nearest four. `field` is level with the block's first node.
template <bool InStep>
HWY_INLINE Float8 cubicAt(const Places& places, const float* field, ptrdiff_t pitch)
{
    const Float8 s = places.s, t = places.t, left = 1 - s, low = 1 - t,
                 bendX = s * left * (-1.0f / 6), bendY = t * low * (-1.0f / 6);
    const Quad8 lower = places.about<InStep>(field), upper = places.about<InStep>(field + pitch),
                under = places.about<InStep>(field - pitch + 1),
                over = places.about<InStep>(field + 2 * pitch + 1);
    const auto across = [&](Float8 a, Float8 b) HWY_ATTR { return a * left + b * s; };
    const auto up = [&](int k) HWY_ATTR { return lower.at[k] * low + upper.at[k] * t; };
    return clamp(across(up(1), up(2)) * (1 - (bendX + bendY) * 3)
                     + ((up(0) * (bendX * (1 + left)) + up(3) * (bendX * (1 + s)))
                        + (across(under.at[0], under.at[1]) * (bendY * (1 + low))
                           + across(over.at[0], over.at[1]) * (bendY * (1 + t)))),
                 min(min(lower.at[1], lower.at[2]), min(upper.at[1], upper.at[2])),
                 max(max(lower.at[1], lower.at[2]), max(upper.at[1], upper.at[2])));
}

/// Whether a wall is among the nodes of each point's cubic.
HWY_INLINE Mask8 touchesWalls(const Places& places, const float* usable, ptrdiff_t pitch)
{
    fetchAhead(2 * pitch, usable + places.offsets[0]);
    return places.about<false>(usable).at[1] < 2;
}

/// The weights of lines through those of a point's four nodes that are not in a wall.
struct Detour {
    HWY_INLINE Detour(const Places& places, const float* usable, ptrdiff_t pitch)
    {
        const Quad8 known[2] = {places.about<false>(usable), places.about<false>(usable + pitch)};
        HWY_UNROLL(4)
        for (int k = 0; k < 4; ++k)
            weights[k]
                = keepIf(known[k / 2].at[1 + k % 2] > 0,
                         (k % 2 ? places.s : 1 - places.s) * (k / 2 ? places.t : 1 - places.t));
        total = (weights[0] + weights[1]) + (weights[2] + weights[3]);
    }

    HWY_INLINE Float8 of(Float8 lowLeft, Float8 lowRight, Float8 highLeft, Float8 highRight) const
    {
        return ratioOrZero((lowLeft * weights[0] + lowRight * weights[1])
                               + (highLeft * weights[2] + highRight * weights[3]),
                           total);
    }

    Float8 weights[4], total;
};

/// Where some blocks of a run are read from. Finding all the places first, and then reading each
/// sort in a loop of its own, leaves no branch that a processor could guess wrong.
struct Departures {
    template <class OffsetOf>
    HWY_INLINE Departures(BlockBits wanted, int pitch, OffsetOf offsetOf)
    {
        BlockBits found = 0;
        forBits(wanted, [&](int k) HWY_ATTR {
            found |= BlockBits(places[k].locate(offsetOf(k), pitch)) << k;
        });
        inStep = found;
    }

    /// Calls take(block, value). The fields are level with the run's first node.
    template <class Take>
    HWY_INLINE void sample(BlockBits wanted, BlockBits nearWalls, const float* field,
                           const float* usable, ptrdiff_t pitch, Take take) const
    {
        const auto cubicOf = [&]<bool InStep>(ptrdiff_t k) HWY_ATTR {
            // The flow may skip a row, and two blocks share a cache line.
            fetchAhead((3 + (k & 1)) * pitch, field + 8 * k + places[k].offsets[0]);
            return cubicAt<InStep>(places[k], field + 8 * k, pitch);
        };
        forBits(wanted & inStep & ~nearWalls,
                [&](ptrdiff_t k) HWY_ATTR { take(k, cubicOf.template operator()<true>(k)); });
        forBits(wanted & ~inStep & ~nearWalls,
                [&](ptrdiff_t k) HWY_ATTR { take(k, cubicOf.template operator()<false>(k)); });
        forBits(wanted & nearWalls, [&](ptrdiff_t k) HWY_ATTR {
            Float8 value = cubicOf.template operator()<false>(k);
            if (const Mask8 needed = touchesWalls(places[k], usable + 8 * k, pitch); any(needed)) {
                const Quad8 low = places[k].about<false>(field + 8 * k),
                            high = places[k].about<false>(field + 8 * k + pitch);
                value = select(needed,
                               Detour(places[k], usable + 8 * k, pitch)
                                   .of(low.at[1], low.at[2], high.at[1], high.at[2]),
                               value);
            }
            take(k, value);
        });
    }

    Places places[longestRun];
    BlockBits inStep;
};

} // namespace tw::ink::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
