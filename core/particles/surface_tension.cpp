#include "core/particles/surface_tension.h"

#include "core/numerics/interpolation.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/particles/surface_tension.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"
#include "core/particles/screen-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::HWY_NAMESPACE {
namespace {

// The filter stops at solids, which makes the contact angle a right one. Any stronger, and it would
// hide the shortest ripples, which would then grow.
void smoothWetness(SurfaceTension& t, const CutCells& cut)
{
    const LiquidGrid& grid = t.grid;
    forBlocks(grid.active, [&](const Block& block) {
        store(&t.smoothed[block.index], min(load(&grid.wetness[block.index]), 1));
    });
    for (int pass = 0; pass < 2 * grid.layout.axes(); ++pass) {
        const int axis = pass % grid.layout.axes();
        forBlocks(grid.active,
                  [from = t.smoothed.data(), to = t.spare.data(), open = cut.open[axis].data(),
                   step = grid.layout.stride[axis]](const Block& block) {
                      const int i = block.index;
                      const Float8 own = load(from + i);
                      store(to + i, own
                                        + ((load(from + i - step) - own) * load(open + i)
                                           + (load(from + i + step) - own) * load(open + i + step))
                                              * 0.15f);
                  });
        t.smoothed.swap(t.spare);
    }
}

// The part across each face of the unit vector that points into the liquid.
void findNormals(SurfaceTension& t, const CutCells& cut)
{
    const Int3 stride = t.grid.layout.stride;
    const int axes = t.grid.layout.axes();
    forBlocks(t.grid.active, [&, stride, axes](const Block& block) {
        const int i = block.index;
        for (int axis = 0; axis < axes; ++axis)
            store(&t.slope[axis][i], (load(&t.smoothed[i]) - load(&t.smoothed[i - stride[axis]]))
                                         * load(&cut.open[axis][i]));
    });
    forBlocks(t.grid.active, [&, stride, axes](const Block& block) {
        const int i = block.index;
        for (int axis = 0; axis < axes; ++axis) {
            const Float8 across = load(&t.slope[axis][i]);
            Float8 square = across * across;
            for (int turn = 1; turn < axes; ++turn) {
                const int other = (axis + turn) % axes;
                const float *here = &t.slope[other][i], *before = here - stride[axis];
                const Float8 along = (load(here) + load(here + stride[other]) + load(before)
                                      + load(before + stride[other]))
                                     * 0.25f;
                square = square + along * along;
            }
            store(&t.normal[axis][i], across / sqrt(max(square, 1e-4f)));
        }
    });
}

} // namespace

// The jump is carried on to the cells on both sides of the surface, and its gradient is applied as
// a force. The projection then finds the rest of the pressure, which is zero at the surface. That
// is the same as setting the jump on the surface itself, without its terms in 1/θ.
void pushByCurvature(SurfaceTension& t, FreeSurfaceProjection& p, const CutCells& cut,
                     float strength, float dt)
{
    constexpr float sharpest = 1.5f; // 1/cell. The grid can tell no smaller drop.
    LiquidGrid& grid = t.grid;
    const Int3 stride = grid.layout.stride;
    const int axes = grid.layout.axes();

    smoothWetness(t, cut);
    findNormals(t, cut);
    const auto wet = [&](int i) { return keepIf(load(&grid.immersion[i]) > surfaceImmersion, 1); };
    forBlocks(grid.active, [&, stride, axes](const Block& block) {
        const int i = block.index;
        Float8 curvature = 0, crossings = 0;
        for (int axis = 0; axis < axes; ++axis) {
            const int step = stride[axis];
            curvature = curvature + load(&t.normal[axis][i]) - load(&t.normal[axis][i + step]);
            crossings = crossings + abs(wet(i) - wet(i - step)) * load(&cut.open[axis][i])
                        + abs(wet(i) - wet(i + step)) * load(&cut.open[axis][i + step]);
        }
        store(&t.spare[i], keepIf(crossings > 0, clamp(curvature, -sharpest, sharpest) * strength));
    });
    forBlocks(grid.active, [&, stride, axes](const Block& block) {
        const int i = block.index;
        for (int axis = 0; axis < axes; ++axis) {
            Float8 change = (load(&t.spare[i - stride[axis]]) - load(&t.spare[i])) * dt;
            if (!grid.faceMass[axis].empty())
                change = change
                         * ratioOrZero(load(&grid.weight[axis][i]), load(&grid.faceMass[axis][i]));
            addTo(&grid.velocity[axis][i],
                  keepIf(load(&grid.inverseTheta[axis][i]) > 1e-2f, change));
        }
    });
    forBlocks(p.solver.levels[0].blocks, [&](const Block& block) {
        store(&p.capillaryPressure[block.index], load(&t.spare[block.index]) * wet(block.index));
    });
}

void findExposed(const ParticleSet& particles, const LiquidGrid& grid, VisitParticles visit)
{
    forScreened(
        particles.count,
        [&](int i) {
            return inCellsOf(grid.wetness, grid.layout, load(&particles.position[0][i]),
                             load(&particles.position[1][i]),
                             particles.axes == 3 ? load(&particles.position[2][i]) : 0)
                   < 0.5f;
        },
        visit);
}

} // namespace tw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw {

HWY_EXPORT(findExposed);
HWY_EXPORT(pushByCurvature);

SurfaceTension::SurfaceTension(LiquidGrid& liquid, float coefficient)
    : grid(liquid)
    , smoothed(grid.active, 0)
    , spare(grid.active, 0)
    , slope(grid.active, 0)
    , normal(grid.active, 0)
    , m_coefficient(coefficient)
{
}

void SurfaceTension::beginFrame(const StepInputs& inputs, const GridBox& box)
{
    // Beyond this Bond number of a cell, gravity rules all that the grid can hold. For water on
    // Earth that is a cell of 11 mm.
    constexpr float largestBond = 16;
    const float strength = m_coefficient / (waterDensity * box.cell * box.cell);
    const float gravity
        = std::max(inputs.strongestAcceleration(box.bounds()), 0.05f * inputs.gravity);
    m_strength = gravity < largestBond * strength ? strength : 0;
    m_cell = box.cell;
}

float SurfaceTension::longestSubstep() const
{
    return acts() ? std::sqrt(m_cell / (6.2831853f * m_strength)) : HUGE_VALF;
}

float SurfaceTension::calmed(float dt) const
{
    return acts() ? 1 / (1 + dt * std::sqrt(m_strength / m_cell)) : 1;
}

void SurfaceTension::push(FreeSurfaceProjection& projection, const CutCells& cut, float dt)
{
    for (Floats* field : {&smoothed, &spare, &projection.capillaryPressure})
        resizeField(*field, grid.layout.size());
    for (int axis = 0; axis < grid.layout.axes(); ++axis)
        for (FaceField* field : {&slope, &normal})
            resizeField((*field)[axis], grid.layout.size());
    HWY_DYNAMIC_DISPATCH(pushByCurvature)(*this, projection, cut, m_strength, dt);
}

void SurfaceTension::cohere(ParticleSet& particles, float dt) const
{
    // A pull of A ∇c, through a kernel whose deviation is s, gives a tension of A s / √(8π). The
    // transfers, the blur and the differences make s 1.13 cells.
    constexpr float attraction = 4.4f;
    // Drops that meet do not rebound: their motion goes in about the time of a capillary wave.
    const float merging = 1 - calmed(dt);
    const Layout& layout = grid.layout;
    HWY_DYNAMIC_DISPATCH(findExposed)
    (particles, grid, [&](std::span<const int32_t> exposed) {
        for (const int32_t i : exposed) {
            const Vec3 place = particles.positionOf(i);
            const Trilinear at(layout, place);
            float wetness = 0;
            Vec3 pull;
            at.forCorners([&](int node, float weight) {
                wetness += weight * grid.wetness[node];
                for (int axis = 0; axis < particles.axes; ++axis)
                    pull[axis] += weight
                                  * (slope[axis][node] + slope[axis][node + layout.stride[axis]])
                                  / 2;
            });
            const float loose = saturate((0.4f - wetness) / 0.2f); // As the transfer has it.
            if (loose == 0)
                continue;
            const Vec3 own = particles.velocityOf(i),
                       around = interpolateFaces(layout, grid.before, place)
                                + interpolateFaces(layout, grid.kick, place);
            particles.setVelocity(i, mix(own, around, merging * loose)
                                         + pull * (attraction * m_strength * dt * loose));
        }
    });
}

} // namespace tw
#endif
