#include "core/solvers/pond/dispersion.h"

#include "core/base/parallel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/pond/dispersion.cpp"
#include <hwy/foreach_target.h>

#include "core/base/float8-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::pond::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;
namespace {

using Plane = Dispersion::Plane;

// Calls visit(z, three rows of scratch) for each row of a plane.
template <class Visit>
void forRowsOf(const Plane& plane, Visit visit)
{
    const int each = std::max(8192 / plane.width, 1);
    parallelFor((plane.height + each - 1) / each, [&](int task) HWY_ATTR {
        const size_t length = 2 * size_t(plane.pitch);
        std::vector<float> scratch(3 * length);
        float* const rows[3] = {&scratch[8], &scratch[8 + length], &scratch[8 + 2 * length]};
        for (int z = task * each; z < std::min((task + 1) * each, plane.height); ++z)
            visit(z, rows);
    });
}

void mirrorEnds(Plane& plane, int z)
{
    float* row = plane.row(z);
    row[-1] = row[0];
    for (const int x : {plane.width, plane.width + 1})
        row[x] = row[Plane::mirrored(x, plane.width, plane.endX)];
}

// The surface half a substep on, and the depth as far as waves may disperse in it. The state's next
// `broken` goes into `weight`.
void predict(Dispersion::Level& finest, const State& state, const Dispersion::Step& step)
{
    // A bore begins where the level has a fourth difference beyond one share of the depth. It lives
    // on, and moves, while that of the speed is beyond another of the waves' own. They are tuned to
    // keep a bore that is 5% of the depth high, and to leave steep waves alone.
    constexpr float suddenLevel = 0.1f, suddenSpeed = 0.012f;
    const float cell = step.columns.box.cell, half = 0.25f * step.dt / cell, dry = 0.05f * cell;
    const float *depths = state.water.depth.data(), *bed = step.bed.heights().data();
    forRowsOf(finest.surface, [&](int z, float* const*) HWY_ATTR {
        const int first = step.columns.index(step.area.low + Int3{0, 0, z});
        float *surface = finest.surface.row(z), *usable = finest.depth.row(z);
        for (int x = 0, i = first; x < finest.surface.width; x += 8, i += 8) {
            const Float8 depth = load(depths + i), level = load(bed + i) + depth,
                         wave = sqrt(depth * step.gravity);
            Float8 outflow = 0, squares = 0, sudden = 0;
            HWY_UNROLL(2)
            for (int axis = 0; axis < 2; ++axis) {
                const int s = axis == 0 ? 1 : step.columns.pitch;
                const float *u = &state.water.flow[axis][i], *h = depths + i, *b = bed + i;
                const Float8 before = load(h - s), after = load(h + s), first2 = load(h - 2 * s),
                             last2 = load(h + 2 * s), own = depth * load(u);
                outflow = outflow + keepIf(after > dry, own + after * load(u + s))
                          - keepIf(before > dry, own + before * load(u - s));
                squares = squares + load(u) * load(u);
                const Float8 ofSpeed = load(u - 2 * s) + load(u + 2 * s)
                                       - (load(u - s) + load(u + s)) * 4 + load(u) * 6,
                             ofLevel = (load(b - 2 * s) + first2) + (load(b + 2 * s) + last2)
                                       - ((load(b - s) + before) + (load(b + s) + after)) * 4
                                       + level * 6;
                const Float8 dryBed = min(select(before > dry, level, load(b - s)),
                                          select(after > dry, level, load(b + s)));
                sudden = max(sudden, level - dryBed - depth * 0.9f); // A dam has broken.
                const Mask8 isNearBore
                    = max(max(load(&state.broken[i - s]), load(&state.broken[i + s])),
                          load(&state.broken[i]))
                      > 0.9f;
                sudden
                    = max(sudden, keepIf(min(min(before, after), min(first2, last2)) > dry,
                                         max(keepIf(isNearBore, abs(ofSpeed) - wave * suddenSpeed),
                                             abs(ofLevel) - depth * suddenLevel)));
            }
            // It mends in the time that a long wave takes to cross about four depths.
            const Float8 inverse = 1 / max(depth, dry),
                         broken = select(
                             sudden > 0, 1,
                             max(load(&state.broken[i]) - wave * inverse * (0.25f * step.dt), 0));
            store(
                finest.weight.row(z) + x,
                keepIf((depth > dry) & (laneNumbers() < float(finest.surface.width - x)), broken));
            const Float8 slow = clamp(2 - squares * inverse * (8 / step.gravity), 0, 1);
            Mask8 open = depth > dry;
            if (!step.bed.roofs()[0].empty())
                open = open & (load(&step.bed.roofs()[0][i]) > level);
            store(surface + x, level - outflow * half);
            store(usable + x, keepIf(open, depth * (1 / cell) * (1 - broken) * slow));
        }
        mirrorEnds(finest.surface, z);
        mirrorEnds(finest.depth, z);
    });
}

// A depth of 0 spreads as far as the filters reach, so that nothing is felt through a wall.
HWY_INLINE Float8 eroded(Float8 mean, Float8 least)
{
    return min(mean, least * 3);
}

// With the weights 1, 3, 3, 1 into `weight` and `bias`, which are free. Then with 1, 2, 1, which
// removes what would alias.
void coarsen(Dispersion::Level& coarse, Dispersion::Level& fine)
{
    forRowsOf(coarse.surface, [&](int z, float* const* rows) HWY_ATTR {
        const float *s[4], *d[4];
        for (int k = 0; k < 4; ++k) {
            s[k] = fine.surface.row(2 * z - 1 + k);
            d[k] = fine.depth.row(2 * z - 1 + k);
        }
        for (int x = -1; x < fine.surface.width + 2; x += 8) {
            store(rows[0] + x, (load(s[0] + x) + load(s[3] + x)) * 0.125f
                                   + (load(s[1] + x) + load(s[2] + x)) * 0.375f);
            store(rows[1] + x, load(d[1] + x) + load(d[2] + x));
            store(rows[2] + x,
                  min(min(load(d[0] + x), load(d[1] + x)), min(load(d[2] + x), load(d[3] + x))));
        }
        float *surface = coarse.bias.row(z), *depth = coarse.weight.row(z);
        for (int x = 0; x < coarse.surface.width; x += 8) {
            Float8 a, b, c, e;
            loadPairs(rows[0] + 2 * ptrdiff_t(x) - 1, a, b);
            loadPairs(rows[0] + 2 * ptrdiff_t(x) + 1, c, e);
            store(surface + x, (a + e) * 0.125f + (b + c) * 0.375f);
            loadPairs(rows[2] + 2 * ptrdiff_t(x) - 1, a, b);
            loadPairs(rows[2] + 2 * ptrdiff_t(x) + 1, c, e);
            store(depth + x, eroded(loadPairSums(rows[1] + 2 * ptrdiff_t(x)) * 0.25f,
                                    min(min(a, b), min(c, e))));
        }
        mirrorEnds(coarse.bias, z);
        mirrorEnds(coarse.weight, z);
    });
    forRowsOf(coarse.surface, [&](int z, float* const*) HWY_ATTR {
        const float *s[3] = {coarse.bias.row(z - 1), coarse.bias.row(z), coarse.bias.row(z + 1)},
                    *d[3]
                    = {coarse.weight.row(z - 1), coarse.weight.row(z), coarse.weight.row(z + 1)};
        float *surface = coarse.surface.row(z), *depth = coarse.depth.row(z);
        for (int x = 0; x < coarse.surface.width; x += 8) {
            Float8 along[3], least = HUGE_VALF;
            HWY_UNROLL(3)
            for (int k = 0; k < 3; ++k) {
                along[k]
                    = (load(s[k] + x - 1) + load(s[k] + x + 1)) * 0.25f + load(s[k] + x) * 0.5f;
                least
                    = min(min(least, load(d[k] + x)), min(load(d[k] + x - 1), load(d[k] + x + 1)));
            }
            store(surface + x, (along[0] + along[2]) * 0.25f + along[1] * 0.5f);
            store(depth + x, eroded(load(d[1] + x), least));
        }
        mirrorEnds(coarse.surface, z);
        mirrorEnds(coarse.depth, z);
    });
}

// Bilinearly, for row z of the next finer level.
void refineRow(float* to, Plane& coarse, int z, float* scratch)
{
    const float *near = coarse.row(z / 2), *far = coarse.row(z / 2 + 2 * (z & 1) - 1);
    for (int x = -1; x < coarse.width + 1; x += 8)
        store(scratch + x, load(near + x) * 0.75f + load(far + x) * 0.25f);
    for (int x = 0; x < coarse.width; x += 8) {
        const Float8 own = load(scratch + x) * 0.75f;
        storePairs(to + 2 * ptrdiff_t(x), own + load(scratch + x - 1) * 0.25f,
                   own + load(scratch + x + 1) * 0.25f);
    }
}

// 1 - G for a band of the pyramid, in water that is so many of its cells deep. The numbers are
// fitted so that all bands and the sweep together give waves from eight cells long their speed
// within 2%.
HWY_INLINE Float8 idleShare(Float8 depth, bool isFinest)
{
    const Float8 square = depth * depth,
                 idle = square * (depth * (isFinest ? 1.45f : 0.79f) + 0.08f);
    return idle / (idle + square + (isFinest ? 4.0f : 6.5f));
}

void collapse(std::vector<Dispersion::Level>& levels, size_t index, bool isCoarsest)
{
    Dispersion::Level& level = levels[index];
    const float scale = 2 / float(1 << index);
    forRowsOf(level.surface, [&](int z, float* const* rows) HWY_ATTR {
        if (!isCoarsest) {
            refineRow(rows[0], levels[index + 1].weight, z, rows[2]);
            refineRow(rows[1], levels[index + 1].bias, z, rows[2]);
        }
        const float *surfaces = level.surface.row(z), *depths = level.depth.row(z);
        float *weights = level.weight.row(z), *biases = level.bias.row(z);
        for (int x = 0; x < level.surface.width; x += 8) {
            const Float8 surface = load(surfaces + x),
                         weight = idleShare(load(depths + x) * scale, index == 1);
            store(weights + x, weight);
            store(biases + x, (weight - load(rows[0] + x)) * surface + load(rows[1] + x));
        }
        mirrorEnds(level.weight, z);
        mirrorEnds(level.bias, z);
    });
}

} // namespace

void disperse(Dispersion& dispersion, State& state, const Dispersion::Step& step, size_t count)
{
    std::vector<Dispersion::Level>& levels = dispersion.levels;
    predict(levels[0], state, step);
    for (size_t index = 1; index < count; ++index)
        coarsen(levels[index], levels[index - 1]);
    for (size_t index = count - 1; index > 0; --index)
        collapse(levels, index, index + 1 == count);
    forRowsOf(levels[0].surface, [&](int z, float* const* rows) HWY_ATTR {
        refineRow(rows[0], levels[1].weight, z, rows[2]);
        refineRow(rows[1], levels[1].bias, z, rows[2]);
        const float* surfaces = levels[0].surface.row(z);
        for (int x = 0, i = step.columns.index(step.area.low + Int3{0, 0, z});
             x < levels[0].surface.width; x += 8, i += 8) {
            const Float8 bed = load(&step.bed.heights()[i]), depth = load(&state.water.depth[i]),
                         surface = load(surfaces + x);
            const Mask8 inside = (laneNumbers() < float(levels[0].surface.width - x)) & (depth > 0);
            const Float8 share = keepIf(inside, min(load(rows[0] + x) * 2.5f, 1)),
                         excess = load(rows[0] + x) * surface - load(rows[1] + x),
                         rounding = abs(surface) * 1e-6f; // It must not stir a lake at rest.
            store(&dispersion.share[i], share);
            store(&state.broken[i], load(levels[0].weight.row(z) + x));
            store(&dispersion.seenBed[i],
                  bed
                      - keepIf(inside, keepIf(abs(excess) > rounding, excess)
                                           + share * ((bed + depth) - surface)));
        }
    });
}

} // namespace tw::pond::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::pond {

HWY_EXPORT(disperse);

void Dispersion::Plane::resize(Int3 cells, int span)
{
    width = (cells.x + span - 1) / span;
    height = (cells.z + span - 1) / span;
    endX = float(cells.x) / float(span);
    endZ = float(cells.z) / float(span);
    pitch = (width + 7) / 8 * 8 + 24;
    values.resize(std::max(values.size(), size_t(pitch) * size_t(height) + 32));
}

bool Dispersion::prepare(State& state, const Step& step)
{
    // A band is left out where its waves are less than 1% slower than long ones.
    const float deepest = step.deepest / step.columns.box.cell;
    size_t count = 1;
    while (count < 12 && deepest > 0.45f * float(1 << (count - 1)))
        ++count;
    if (count == 1)
        return false;
    if (seenBed.empty()) {
        seenBed = step.bed.heights();
        share.resize(seenBed.size());
    }
    levels.resize(std::max(levels.size(), count));
    for (size_t index = 0; index < count; ++index) {
        Level& level = levels[index];
        for (Plane* plane : {&level.surface, &level.depth, &level.weight, &level.bias})
            plane->resize(step.area.high - step.area.low, 1 << index);
    }
    HWY_DYNAMIC_DISPATCH(disperse)(*this, state, step, count);
    return true;
}

} // namespace tw::pond
#endif
