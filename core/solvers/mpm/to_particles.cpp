#include "core/solvers/mpm/to_particles.h"

#include "core/colliders/plane.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/mpm/to_particles.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"
#include "core/solvers/mpm/stencil-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::mpm::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;
namespace {

constexpr int chunkSize = 512;
constexpr float longestMove = 6; // Cells.
constexpr float secondsToRelax = 0.8f; // In which an elastic liquid forgets most of its shape.
constexpr float mostStretch = 8; // The trace beyond which it gives way at once.

struct Sample8 {
    Float8 value, alongX, alongY;
};

HWY_INLINE Sample8 sample(const Stencil& stencil, const Floats& field)
{
    Float8 rows[3], moment = 0;
    HWY_UNROLL(3)
    for (int j = 0; j < 3; ++j) {
        const Quad8 row = gatherQuads(field.data() + j * stencil.pitch, stencil.offsets);
        const Float8 left = row.at[0] * stencil.across[0], right = row.at[2] * stencil.across[2];
        rows[j] = (left + row.at[1] * stencil.across[1] + right) * stencil.up[j];
        moment = moment + (right - left) * stencil.up[j];
    }
    const Float8 mean = rows[0] + rows[1] + rows[2];
    return {mean, (moment - mean * stencil.x) * 4, (rows[2] - rows[0] - mean * stencil.y) * 4};
}

HWY_INLINE void stretch(Particles& particles, int i, const Advection& advection)
{
    const auto slope = [&](int column) {
        return clamp(load(particles[column] + i) * (advection.dt / advection.cell), -0.4f, 0.4f);
    };
    const Float8 a = slope(particles.affine) + 1, b = slope(particles.affine + 1),
                 c = slope(particles.affine + 2), d = slope(particles.affine + 3) + 1;
    const Float8 oldXX = load(particles[particles.stretch] + i),
                 oldXY = load(particles[particles.stretch + 1] + i),
                 oldYY = load(particles[particles.stretch + 2] + i);
    const Float8 p = a * oldXX + b * oldXY, q = a * oldXY + b * oldYY, r = c * oldXX + d * oldXY,
                 s = c * oldXY + d * oldYY;
    Float8 xx = p * a + q * b, xy = p * c + q * d, yy = r * c + s * d;
    const Float8 relaxed = max(xx + yy - mostStretch, 0) * 0.1f + advection.dt / secondsToRelax;
    xx = xx + relaxed;
    yy = yy + relaxed;
    const Float8 scale = 1 / sqrt(max(xx * yy - xy * xy, 1e-6f));
    store(particles[particles.stretch] + i, xx * scale);
    store(particles[particles.stretch + 1] + i, flushed(xy * scale));
    store(particles[particles.stretch + 2] + i, yy * scale);
}

HWY_INLINE void updateEight(Particles& particles, const Grid& grid, const Advection& advection,
                            int i)
{
    const Mask8 real = laneNumbers() < float(particles.count - i);
    const Float8 x = select(real, load(particles.position[0].data() + i), Plane::margin),
                 y = select(real, load(particles.position[1].data() + i), Plane::margin);

    HWY_UNROLL(2)
    for (int axis = 0; axis < 2; ++axis) {
        const Stencil stencil(grid.layout, axis, x, y, 1);
        const Sample8 flow = sample(stencil, grid.velocity[axis]);
        const Float8 old = load(particles.velocity[axis].data() + i);
        const Float8 velocity = flushed(clamp(
            flow.value + (old - sample(stencil, grid.before[axis]).value) * advection.retained,
            -advection.speedLimit, advection.speedLimit));
        store(particles.velocity[axis].data() + i, velocity);
        store(particles[particles.acceleration + axis] + i,
              (velocity - old) * (1 / advection.kickDt));
        store(particles[particles.affine + 2 * axis] + i,
              flushed(clamp(flow.alongX, -advection.speedLimit, advection.speedLimit)));
        store(particles[particles.affine + 1 + 2 * axis] + i,
              flushed(clamp(flow.alongY, -advection.speedLimit, advection.speedLimit)));
        // In a straight line. The midpoint rule, taken from the slopes, feeds long substeps energy.
        Float8 move = flow.value * (advection.dt / advection.cell)
                      + sample(stencil, grid.shift[axis]).value;
        if (advection.settling[axis] != 0) {
            const Float8 excess = load(particles[particles.density] + i)
                                      * sample(stencil, grid.lightness[axis]).value
                                  - 1;
            move = move + clamp(excess, -0.3f, 0.3f) * advection.settling[axis];
        }
        store(&particles.moved[axis][i], clamp(move, -longestMove, longestMove));
    }
    if (advection.stretches)
        stretch(particles, i, advection);
}

} // namespace

void transferBack(Particles& particles, const Grid& grid, const Advection& advection)
{
    parallelFor(particles.count / chunkSize + 1, [&](int chunk) {
        for (int i = chunk * chunkSize; i < std::min(particles.count, (chunk + 1) * chunkSize);
             i += 8)
            updateEight(particles, grid, advection, i);
    });
}

} // namespace tw::mpm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::mpm {

HWY_EXPORT(transferBack);

void transferToParticles(Particles& particles, const Grid& grid, const Advection& advection)
{
    for (Floats& component : particles.moved)
        component.resize(size_t(particles.count) + 8);
    HWY_DYNAMIC_DISPATCH(transferBack)(particles, grid, advection);
}

} // namespace tw::mpm
#endif
