#pragma once

#include "core/numerics/poisson.h"
#include "core/solvers/ink/boundaries.h"

namespace tw::ink {

/// Gives a solver its matrix. Neighbours for which isUnknown(node) holds have this coupling, and
/// each has the term dirichletOf(node). Both functions must be constant in plain fluid.
template <class IsUnknown, class DirichletOf>
void assembleOn(PoissonSolver& solver, const Boundaries& grid, float coupling, IsUnknown isUnknown,
                DirichletOf dirichletOf)
{
    PoissonSolver::Level& level = solver.levels[0];
    level.blocks.rebuild([&] {
        for (const Block& block : grid.blocks.list()) {
            bool hasUnknowns = grid.surveyOf(block.index).isPlain;
            for (int i = block.index; i < block.index + 8 && !hasUnknowns; ++i)
                hasUnknowns = isUnknown(i);
            if (hasUnknowns)
                level.blocks.add(block.at);
        }
    });
    forEachBlock(level.blocks.list(), [&](const Block& block) {
        if (grid.surveyOf(block.index).isPlain) {
            for (int axis = 0; axis < 2; ++axis)
                std::fill_n(&level.coupling[axis][block.index], 8, coupling);
            std::fill_n(&level.dirichlet[block.index], 8, dirichletOf(block.index));
            return;
        }
        for (int i = block.index; i < block.index + 8; ++i) {
            const bool own = isUnknown(i);
            for (int axis = 0; axis < 2; ++axis)
                level.coupling[axis][i] = own && isUnknown(grid.before(i, axis)) ? coupling : 0;
            level.dirichlet[i] = own ? dirichletOf(i) : 0;
        }
    });
    solver.prepare();
}

} // namespace tw::ink
