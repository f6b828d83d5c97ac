#include "core/solvers/pond/sweep.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/pond/sweep.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"
#include "core/sim/forces-inl.h"
#include "core/solvers/pond/riemann-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::pond::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;
namespace {

constexpr int width = Columns::tileWidth, rowLength = width + 16;
constexpr int margin = 4; // Columns before a tile's first, in a row of edges.
constexpr float speedLimit = 100; // m/s, so that no scene can hang.
constexpr float secondsOfFoam = 2.5f; // Tuned by eye.
constexpr float stepShare = 0.1f; // Of the depth: a kink in the bed beyond this is a step.
constexpr float calmShare
    = 1e-4f; // Of a ripple's speed, or of a cell's height. Tuned to be unseen.

// The water at one edge of eight columns, half way through the substep.
struct Edge8 {
    Float8 level, depth;
    Float8 normal, along; // m/s across the edge, toward +x or +z, and along it.
    Float8
        allowance; // The most m²/s that may leave by it. All four together cannot empty the column.
};

struct EdgeRow {
    alignas(32) float values[5][rowLength];

    HWY_INLINE void put(int x, const Edge8& edge)
    {
        store(values[0] + x, edge.level);
        store(values[1] + x, edge.depth);
        store(values[2] + x, edge.normal);
        store(values[3] + x, edge.along);
        store(values[4] + x, edge.allowance);
    }
    HWY_INLINE Edge8 get(int x) const
    {
        return {load(values[0] + x), load(values[1] + x), load(values[2] + x), load(values[3] + x),
                load(values[4] + x)};
    }
};

struct Row {
    EdgeRow edges[2][2]; // By axis, then low and high.
    alignas(32) float push[2][rowLength]; // What the slope of the surface within a column does.
};

struct FluxRow {
    alignas(32) float moved[rowLength]; // Metres of depth.
    alignas(32) float along[rowLength];
    alignas(32) float normal[2][rowLength]; // As the columns before and after it feel it.
};

// Between minmod and the monotonised central limiter.
HWY_INLINE Float8 limited(Float8 before, Float8 after)
{
    const Float8 central = (before + after) * 0.5f;
    return max(min(min(before, after) * 1.7f, central), 0)
           + min(max(max(before, after) * 1.7f, central), 0);
}

// The two slopes imply one of the bed. At a brink that would tilt up into a dam which chokes the
// flow (Delestre and others 2012), so they are lessened until it lies between the real neighbours.
HWY_INLINE void keepBedMonotone(Float8& levelSlope, Float8& depthSlope, Float8 bedBefore,
                                Float8 bedAfter)
{
    const Float8 implied = levelSlope - depthSlope;
    const Float8 excess = implied
                          - clamp(implied, min(max(bedBefore, bedAfter) * 2, 0),
                                  max(min(bedBefore, bedAfter) * 2, 0));
    const Float8 offLevel = clamp(excess, min(levelSlope, 0), max(levelSlope, 0));
    levelSlope = levelSlope - offLevel;
    depthSlope = depthSlope + (excess - offLevel);
}

HWY_INLINE void reconstruct(Row& row, const Water& water, const Sweep& sweep, int first)
{
    const float half = 0.5f * sweep.dt / sweep.settings.box.cell, g = sweep.gravity,
                dry = 1e-4f * sweep.settings.box.cell;
    const int stride[2] = {1, sweep.columns.pitch};
    const float *depths = water.depth.data(), *bed = sweep.seenBed,
                *flows[2] = {water.flow[0].data(), water.flow[1].data()};
    for (int x = 0, i = first - margin; x < width + 8; x += 8, i += 8) {
        const Float8 depth = load(depths + i), level = load(bed + i) + depth,
                     flow[2] = {load(flows[0] + i), load(flows[1] + i)};
        // Where waves disperse the water is smooth, and a limiter would only wear their crests
        // down.
        const Float8 share = sweep.dispersion ? load(sweep.dispersion + i) : 0;
        const bool disperses = sweep.dispersion && any(share > 0);
        Float8 levelSlope[2], depthSlope[2], flowSlope[2][2];
        HWY_UNROLL(2)
        for (int axis = 0; axis < 2; ++axis) {
            const int step = stride[axis];
            const Float8 before = load(depths + i - step), after = load(depths + i + step);
            const Float8 fall = level - (load(bed + i - step) + before) + sweep.tilt[axis],
                         rise = (load(bed + i + step) + after) - level + sweep.tilt[axis];
            // A dry bank that stands above the water is no part of its surface.
            levelSlope[axis] = limited(keepIf((before > dry) | (fall > 0), fall),
                                       keepIf((after > dry) | (rise < 0), rise));
            depthSlope[axis] = limited(depth - before, after - depth);
            const Float8 bedBefore = fall - (depth - before), bedAfter = rise - (after - depth);
            keepBedMonotone(levelSlope[axis], depthSlope[axis], bedBefore, bedAfter);
            // The speed jumps at a step, so it has no slope there. On a crest one column wide,
            // nothing has.
            const Mask8 smooth = abs(bedAfter - bedBefore) < depth * stepShare,
                        noCrest = min(bedBefore, 0 - bedAfter) < depth * stepShare;
            levelSlope[axis] = keepIf(noCrest, levelSlope[axis]);
            depthSlope[axis] = keepIf(noCrest, depthSlope[axis]);
            HWY_UNROLL(2)
            for (int k = 0; k < 2; ++k)
                flowSlope[k][axis] = keepIf(smooth, limited(flow[k] - load(flows[k] + i - step),
                                                            load(flows[k] + i + step) - flow[k]));
            if (!disperses)
                continue;
            const Float8 central = keepIf(smooth & (min(before, after) > dry), share);
            levelSlope[axis] = mix(levelSlope[axis], (fall + rise) * 0.5f, central);
            depthSlope[axis] = mix(depthSlope[axis], (after - before) * 0.5f, central);
            HWY_UNROLL(2)
            for (int k = 0; k < 2; ++k)
                flowSlope[k][axis]
                    = mix(flowSlope[k][axis],
                          (load(flows[k] + i + step) - load(flows[k] + i - step)) * 0.5f, central);
        }
        const Float8 sunk = (flow[0] * depthSlope[0] + flow[1] * depthSlope[1]
                             + depth * (flowSlope[0][0] + flowSlope[1][1]))
                            * half;
        const Float8 midDepth = max(depth - sunk, 0),
                     midLevel = level + (midDepth - depth) * (1 - share);
        Float8 midFlow[2];
        HWY_UNROLL(2)
        for (int k = 0; k < 2; ++k)
            midFlow[k]
                = flow[k]
                  - (flow[0] * flowSlope[k][0] + flow[1] * flowSlope[k][1] + levelSlope[k] * g)
                        * half;
        const Float8 halfWave = sqrt(depth * g) * 0.5f + 1e-6f;
        const Float8 reserve
            = depth * (0.4995f / half) / (abs(flow[0]) + abs(flow[1]) + halfWave * 4);
        HWY_UNROLL(2)
        for (int axis = 0; axis < 2; ++axis) {
            const Float8 dLevel = (levelSlope[axis] - sweep.tilt[axis]) * 0.5f,
                         dDepth = clamp(depthSlope[axis] * 0.5f, 0 - midDepth, midDepth);
            const Float8 dNormal = flowSlope[axis][axis] * 0.5f,
                         dAlong = flowSlope[1 - axis][axis] * 0.5f;
            row.edges[axis][0].put(x, {midLevel - dLevel, midDepth - dDepth,
                                       midFlow[axis] - dNormal, midFlow[1 - axis] - dAlong,
                                       reserve * (halfWave - min(flow[axis], 0))});
            row.edges[axis][1].put(x, {midLevel + dLevel, midDepth + dDepth,
                                       midFlow[axis] + dNormal, midFlow[1 - axis] + dAlong,
                                       reserve * (halfWave + max(flow[axis], 0))});
            store(row.push[axis] + x, midDepth * levelSlope[axis] * g);
        }
    }
}

// Where the roofs over some faces are: at column B, and at A `step` before it. Null if there are
// none.
struct Roofs {
    const float *under, *top;
    int step;
};

HWY_INLINE void duckUnder(Flux8& flux, const Edge8& a, const Edge8& b, Float8 sill,
                          const Roofs& roofs, float g)
{
    const Float8 underA = load(roofs.under - roofs.step), underB = load(roofs.under);
    const Float8 under = min(underA, underB),
                 top = select(underA < underB, load(roofs.top - roofs.step), load(roofs.top));
    const Mask8 forward = flux.mass > 0;
    const auto either = [&](Float8 ofA, Float8 ofB) HWY_ATTR { return select(forward, ofA, ofB); };
    const Float8 level = either(a.level, b.level), sign = either(1, -1), gap = max(under - sill, 0);
    // Only the edges of a solid hold water back, and not each column under it.
    const Mask8 held = (level > under) & (abs(underA - underB) > gap);
    if (!any(held))
        return;
    Flux8 turned{abs(flux.mass), either(flux.onA, flux.onB), either(flux.onB, flux.onA)};
    passUnder(turned, held,
              {either(a.depth, b.depth), level - sill, either(a.normal, b.normal) * sign},
              max(either(b.level, a.level) - sill, 0), gap + max(level - max(top, sill), 0),
              either(underB, underA) < either(underA, underB), g);
    flux = {turned.mass * sign, either(turned.onA, turned.onB), either(turned.onB, turned.onA)};
}

// Gives the metres by which the levels differ where the face is closed though water could cross.
HWY_INLINE Float8 findFlux(FluxRow& row, int x, Edge8 a, Edge8 b, Mask8 open, const Roofs& roofs,
                           const float* dispersion, float g, float rate)
{
    // The flux damps a jump in speed at the rate of long waves, which is too much for slow, short
    // ones (as in Thornber and others 2008). Half is left, which keeps rough ground stable.
    if (dispersion) {
        const Float8 closing
            = (b.normal - a.normal) * min(load(dispersion), load(dispersion - roofs.step)) * 0.25f;
        a.normal = a.normal + closing;
        b.normal = b.normal - closing;
    }
    const Float8 sill = max(a.level - a.depth, b.level - b.depth);
    const Float8 overA = clamp(a.level - sill, 0, a.depth),
                 overB = clamp(b.level - sill, 0, b.depth);
    Flux8 flux = fluxBetween({a.depth, keepIf(open, overA), a.normal},
                             {b.depth, keepIf(open, overB), b.normal}, g);
    if (HWY_UNLIKELY(roofs.under))
        duckUnder(flux, a, b, sill, roofs, g);
    const Float8 mass = clamp(flux.mass, 0 - b.allowance, a.allowance);
    const Mask8 forward = mass > 0;
    const Float8 withheld = (mass - flux.mass) * select(forward, a.normal, b.normal);

    // Rounded to what both depths can hold exactly. Otherwise a slow inflow would spread out in
    // amounts that one column loses and the next is too deep to gain.
    const Float8 both = a.depth + b.depth;
    store(row.moved + x, (mass * rate + both) - both);
    store(row.along + x, mass * select(forward, a.along, b.along));
    store(row.normal[0] + x, flux.onA + withheld);
    store(row.normal[1] + x, flux.onB + withheld);
    return select(open, 0, abs(overA - overB) - sill * 1e-6f);
}

// Within a few percent from a millimetre to ten metres.
HWY_INLINE Float8 cubeRoot(Float8 value)
{
    const Float8 fourth = sqrt(sqrt(value)), guess = fourth * sqrt(sqrt(fourth));
    return (guess * 2 + value / (guess * guess)) * (1.0f / 3);
}

// What the tank's turning, lights and viscosity add, in m/s.
HWY_INLINE Float8 extraKick(const Water& water, const Sweep& sweep, int i, Int3 column, int axis)
{
    const GridBox& box = sweep.settings.box;
    Float8 kick
        = kickAlongRow(sweep.kick, sweep.pulls, box.toMetres(centreOf(column)), box.cell, 2 * axis)
          + load(&water.flow[1 - axis][i]) * ((axis == 0 ? -2 : 2) * sweep.spin * sweep.dt);
    const float share = std::min(sweep.settings.viscosity * sweep.dt / (box.cell * box.cell), 0.1f);
    for (const int other : {i - 1, i + 1, i - sweep.columns.pitch, i + sweep.columns.pitch})
        kick = kick
               + keepIf(load(&water.depth[other]) > 0,
                        (load(&water.flow[axis][other]) - load(&water.flow[axis][i])) * share);
    return kick;
}

// Foam drifts and thins out. It is made where water runs into slower water, or races.
HWY_INLINE Float8 foamAt(const Water& water, const Sweep& sweep, int i, Float8 wave, Float8 speed)
{
    const int stride[2] = {1, sweep.columns.pitch};
    const Float8 foam = load(&water.foam[i]);
    Float8 drift = 0, closing = 0;
    HWY_UNROLL(2)
    for (int axis = 0; axis < 2; ++axis) {
        const float *flow = &water.flow[axis][i], *own = &water.foam[i];
        drift = drift + max(load(flow), 0) * (foam - load(own - stride[axis]))
                + min(load(flow), 0) * (load(own + stride[axis]) - foam);
        closing = closing + (load(flow - stride[axis]) - load(flow + stride[axis]));
    }
    const Float8 made
        = max(closing - wave * 0.2f - 0.1f, 0) * 3 + max(speed - wave - 0.5f, 0) * 0.25f;
    const Float8 next = foam * (1 - sweep.dt / secondsOfFoam)
                        - drift * (sweep.dt / sweep.settings.box.cell) + made * sweep.dt;
    return keepIf(next > 1e-4f, min(next, 1));
}

struct Tally {
    Float8 signal, speed, churn, unrest;
};

HWY_INLINE void updateRow(Water& next, State& state, Tally& tally, const Sweep& sweep, Int3 start,
                          const Row& row, const FluxRow& across, const FluxRow& near,
                          const FluxRow& far)
{
    const Water& water = state.water;
    const float cell = sweep.settings.box.cell, rate = sweep.dt / cell, g = sweep.gravity;
    const float thin = 2e-4f * cell,
                drag = sweep.dt * g * sweep.settings.friction * sweep.settings.friction;
    for (int x = 0, i = sweep.columns.index(start); x < width; x += 8, i += 8) {
        const Float8 before = load(&water.depth[i]);
        const Float8 left = before
                            - ((load(across.moved + x + 1) - load(across.moved + x))
                               + (load(far.moved + x) - load(near.moved + x)));
        const Float8 depth = keepIf(left > 1e-15f, left);
        const Float8 loss[2] = {(load(across.normal[0] + x + 1) - load(across.normal[1] + x))
                                    + (load(far.along + x) - load(near.along + x)),
                                (load(far.normal[0] + x) - load(near.normal[1] + x))
                                    + (load(across.along + x + 1) - load(across.along + x))};
        // This is 1 / depth, but for a film so thin that its speed would be only rounding.
        const Float8 inverse = depth / max(depth * depth, thin * thin);
        Float8 flow[2];
        HWY_UNROLL(2)
        for (int axis = 0; axis < 2; ++axis) {
            flow[axis] = (before * load(&water.flow[axis][i])
                          - (loss[axis] + load(row.push[axis] + margin + x)) * rate)
                         * inverse;
            if (sweep.forced)
                flow[axis] = flow[axis]
                             + keepIf(depth > thin,
                                      extraKick(water, sweep, i, start + Int3{x, 0, 0}, axis));
        }
        Float8 speed = sqrt(flow[0] * flow[0] + flow[1] * flow[1]);
        const Float8 rubbed = drag > 0 ? speed * drag * inverse / cubeRoot(max(depth, thin)) : 0;
        const Float8 kept = 1 / max(rubbed + 1, speed * (1 / speedLimit)), wave = sqrt(depth * g);
        speed = speed * kept;
        flow[0] = flushed(flow[0] * kept);
        flow[1] = flushed(flow[1] * kept);
        const Mask8 wet = depth > SurfaceLayer::film;
        const Float8 foam = keepIf(wet, foamAt(water, sweep, i, wave, speed));

        store(&next.depth[i], depth);
        store(&next.flow[0][i], flow[0]);
        store(&next.flow[1][i], flow[1]);
        store(&next.foam[i], foam);
        if (const Mask8 draining
            = (before > SurfaceLayer::film) & (depth < 2 * SurfaceLayer::film + before * 0.5f);
            any(draining))
            store(&state.wetAt[i], select(draining, sweep.time, load(&state.wetAt[i])));
        tally.signal = max(abs(flow[0]) + abs(flow[1]) + wave * 2, tally.signal);
        tally.speed = max(keepIf(depth > 10 * thin, speed), tally.speed);
        tally.churn = tally.churn + foam * depth * speed * speed;
        tally.unrest = max(max(speed * min(depth * (0.02f / thin), 1), foam * 0.01f), tally.unrest);
    }
}

} // namespace

void advanceTile(Water& next, State& state, const Sweep& sweep, int tile, OpenSides open)
{
    const Int3 corner = sweep.columns.cornerOf(tile);
    Row rows[2];
    FluxRow across, between[2];
    Tally tally{0, 0, 0, 0};
    const float cell = sweep.settings.box.cell, rate = sweep.dt / cell;
    Float8 heldBack = 0; // Against a sleeping neighbour, which must wake if this grows.
    const bool isRoofed = sweep.bed.roofedTiles()[size_t(tile)] != 0;
    const auto roofsAt = [&](int x, int z, int step) {
        const int i = sweep.columns.index(corner + Int3{x, 0, z});
        return isRoofed ? Roofs{&sweep.bed.roofs()[0][i], &sweep.bed.roofs()[1][i], step}
                        : Roofs{nullptr, nullptr, step};
    };
    const auto dispersionAt = [&](int x, int z) {
        return sweep.dispersion ? sweep.dispersion + sweep.columns.index(corner + Int3{x, 0, z})
                                : nullptr;
    };
    reconstruct(rows[1], state.water, sweep, sweep.columns.index(corner - Int3{0, 0, 1}));
    for (int z = 0; z <= Columns::tileDepth; ++z) {
        Row &row = rows[z & 1], &last = rows[1 - (z & 1)];
        reconstruct(row, state.water, sweep, sweep.columns.index(corner + Int3{0, 0, z}));
        const Mask8 passes = Float8(z == 0 ? open[2] : z < Columns::tileDepth || open[3]) > 0;
        for (int x = 0; x < width; x += 8)
            heldBack = max(heldBack, findFlux(between[z & 1], x, last.edges[1][1].get(margin + x),
                                              row.edges[1][0].get(margin + x), passes,
                                              roofsAt(x, z, sweep.columns.pitch),
                                              dispersionAt(x, z), sweep.gravity, rate));
        if (z == 0)
            continue;
        // The last eight overlap those before them, so as to end on the tile's far side.
        for (int block = 0; block <= width; block += 8) {
            const int x = std::min(block, width - 7);
            const Float8 face = laneNumbers() + float(x);
            heldBack = max(heldBack, findFlux(across, x, last.edges[0][1].get(margin + x - 1),
                                              last.edges[0][0].get(margin + x),
                                              (face > (open[0] ? -1.0f : 0.0f))
                                                  & (face < float(open[1] ? width + 1 : width)),
                                              roofsAt(x, z - 1, 1), dispersionAt(x, z - 1),
                                              sweep.gravity, rate));
        }
        sweep.falls.note(tile, sweep.columns.index(corner + Int3{0, 0, z - 1}), across.moved,
                         between[1 - (z & 1)].moved);
        updateRow(next, state, tally, sweep, corner + Int3{0, 0, z - 1}, last, across,
                  between[1 - (z & 1)], between[z & 1]);
    }
    Tile& result = state.tiles[size_t(tile)];
    const bool calm = largestLane(tally.unrest) < calmShare * std::sqrt(sweep.gravity * cell)
                      && largestLane(heldBack) < calmShare * cell;
    result = {largestLane(tally.signal), largestLane(tally.speed), float(sumOfLanes(tally.churn)),
              calm ? result.calmSeconds + sweep.dt : 0};
}

} // namespace tw::pond::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::pond {

HWY_EXPORT(advanceTile);

void sweepTile(Water& next, State& state, const Sweep& sweep, int tile, OpenSides open)
{
    HWY_DYNAMIC_DISPATCH(advanceTile)(next, state, sweep, tile, open);
}

} // namespace tw::pond
#endif
