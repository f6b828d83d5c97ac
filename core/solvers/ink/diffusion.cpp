#include "core/solvers/ink/diffusion.h"

#include "core/solvers/ink/assembly.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/ink/diffusion.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::ink::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

void pose(PoissonSolver& solver, const Floats& field, const float* drag, float amount)
{
    PoissonSolver::Level& level = solver.levels[0];
    forBlocks(level.blocks, [&](const Block& block) {
        const int i = block.index;
        const Float8 value = keepIf(load(&level.diagonal[i]) > 0, load(&field[i]));
        store(&solver.solution[i], value);
        store(&level.rightSide[i], drag ? value + load(drag + i) * amount : value);
    });
}

// Forward Euler, with the same matrix.
void stepForward(Floats& field, const Floats& from, const PoissonSolver& solver,
                 const Boundaries& grid, const float* drag, float amount)
{
    const PoissonSolver::Level& level = solver.levels[0];
    forBlocks(level.blocks, [&, drag, amount, to = field.data(), old = from.data(),
                             pitch = level.layout.stride.y](const Block& block) {
        const int i = block.index;
        const Float8 value = load(old + i);
        const auto rise = [&](int step) { return load(old + i + step) - value; };
        if (grid.surveyOf(i).isPlain)
            return store(to + i,
                         flushed(load(to + i)
                                 + ((rise(-1) + rise(1)) + (rise(-pitch) + rise(pitch))) * amount));
        Float8 change
            = (1 - load(&level.dirichlet[i])) * value + (drag ? load(drag + i) * amount : 0);
        HWY_UNROLL(2)
        for (int axis = 0; axis < 2; ++axis) {
            const int step = axis == 0 ? 1 : pitch;
            change = change + load(&level.coupling[axis][i]) * rise(-step)
                     + load(&level.coupling[axis][i + step]) * rise(step);
        }
        store(to + i, flushed(load(to + i) + keepIf(load(&level.diagonal[i]) > 0, change)));
    });
}

void takeSolution(Floats& field, const Floats& from, const PoissonSolver& solver)
{
    const PoissonSolver::Level& level = solver.levels[0];
    forBlocks(level.blocks, [&](const Block& block) {
        const int i = block.index;
        store(&field[i],
              select(load(&level.diagonal[i]) > 0,
                     flushed(load(&solver.solution[i]) + (load(&field[i]) - load(&from[i]))),
                     load(&field[i])));
    });
}

} // namespace tw::ink::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::ink {

HWY_EXPORT(pose);
HWY_EXPORT(stepForward);
HWY_EXPORT(takeSolution);

void Diffusion::assemble(const Boundaries& boundaries, float amount)
{
    const Floats& unknown
        = m_axis == ofCells ? boundaries.usable[ofCells] : boundaries.open[m_axis];
    assembleOn(
        m_solver, boundaries, amount, [&](int i) { return unknown[i] > 0; },
        [&](int i) { return m_axis == ofCells ? 1 : 1 + amount * boundaries.grip[m_axis][i]; });
}

void Diffusion::spread(Floats& field, const Floats& from, const Boundaries& boundaries,
                       float amount)
{
    if (const uint64_t digest = Hasher().add(boundaries.digest, amount).value();
        digest != m_digest) {
        assemble(boundaries, amount);
        m_digest = digest;
    }
    const float* drag = m_axis == ofCells ? nullptr : boundaries.gripVelocity[m_axis].data();
    if (amount < 0.1f) // An explicit step is then as accurate, and makes no new extremes.
        return HWY_DYNAMIC_DISPATCH(stepForward)(field, from, m_solver, boundaries, drag, amount);
    HWY_DYNAMIC_DISPATCH(pose)(m_solver, from, drag, amount);
    // The stiffer the equation, the more error a residual hides.
    m_solver.solve(0, 200, 1e-4 / (1 + double(amount) * amount));
    HWY_DYNAMIC_DISPATCH(takeSolution)(field, from, m_solver);
}

} // namespace tw::ink
#endif
