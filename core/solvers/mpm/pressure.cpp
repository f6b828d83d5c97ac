#include "core/solvers/mpm/pressure.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/mpm/pressure.cpp"
#include <hwy/foreach_target.h>

#include "core/grid/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::mpm::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;
namespace {

using Level = PoissonSolver::Level;

constexpr double tolerance = 0.005; // Of the divergence, by root mean square.
constexpr float spacingRate = 0.6f; // The share of a cell's error that one substep corrects.
constexpr float slightError
    = 0.03f; // This much is left in still liquid, which would never rest otherwise.

// Liquid that touches no air has a pressure only up to a constant: call it zero at the top.
void pinSealedPools(PressureSystem& system)
{
    Level& level = system.solver.levels[0];
    std::vector<int32_t>& pool = system.pool;
    const auto forWetCells = [&](const auto& visit) {
        for (const Block& block : level.blocks.list())
            for (int i = block.index; i < block.index + 8; ++i)
                visit(i);
    };
    // Each pool is named by its last cell, and one that touches air by a number beyond all cells.
    const auto air = int32_t(pool.size()) - 1;
    const auto nameOf = [&](int32_t cell) {
        while (pool[cell] != cell)
            cell = pool[cell] = pool[pool[cell]];
        return cell;
    };
    pool.back() = air;
    forWetCells([&](int i) {
        pool[i] = level.leak[i] > 0 ? air : i;
        for (int axis = 0; axis < 2; ++axis) {
            if (level.coupling[axis][i] == 0)
                continue;
            const int32_t own = nameOf(i), other = nameOf(i - level.layout.stride[axis]);
            pool[std::min(own, other)] = std::max(own, other);
        }
    });
    system.sealed.clear();
    forWetCells([&](int i) {
        const bool joined = level.coupling[0][i] + level.coupling[1][i] > 0;
        if ((joined || pool[i] != i) && nameOf(i) != air)
            system.sealed.emplace_back(nameOf(i), i);
    });
    std::sort(system.sealed.begin(), system.sealed.end());
    for (const auto& cell : system.sealed)
        level.leak[cell.first] = 1;
}

// Sealed liquid cannot change its area, whatever is asked of it.
void balanceSealedPools(PressureSystem& system)
{
    Floats& wanted = system.solver.levels[0].rightSide;
    for (auto first = system.sealed.begin(), end = first; first != system.sealed.end();
         first = end) {
        double sum = 0;
        for (; end != system.sealed.end() && end->first == first->first; ++end)
            sum += wanted[end->second];
        for (auto cell = first; cell != end; ++cell)
            wanted[cell->second] -= float(sum / double(end - first));
    }
}

HWY_INLINE Float8 fallAcrossFace(const Grid& grid, const Floats& potential, int i, int axis)
{
    return (load(&potential[i - grid.layout.stride[axis]]) - load(&potential[i]))
           * load(&grid.gain[axis][i]);
}

// Returns the sum of its squares.
double findDivergence(PoissonSolver& solver, const Grid& grid, const Walls& walls)
{
    Level& level = solver.levels[0];
    return sumOverBlocks(level.blocks, [&](const Block& block) {
        const int i = block.index;
        Float8 inflow = 0;
        for (int axis = 0; axis < 2; ++axis) {
            const auto flux = [&](int face) {
                const Float8 wall
                    = (load(&walls.velocity[axis][face])
                       + load(&walls.velocity[axis][face + grid.layout.stride[1 - axis]]))
                      * 0.5f;
                return mix(wall, load(&grid.velocity[axis][face]), load(&walls.open[axis][face]));
            };
            inflow = inflow + flux(i) - flux(i + grid.layout.stride[axis]);
        }
        inflow = keepIf(load(&level.diagonal[i]) > 0, inflow);
        store(&level.rightSide[i], inflow);
        store(&solver.solution[i], 0);
        return inflow * inflow;
    });
}

void findGain(Grid& grid, const Walls& walls)
{
    forBlocks(grid.active, [&](const Block& block) {
        const int i = block.index;
        for (int axis = 0; axis < 2; ++axis) {
            const Float8 own = load(&grid.depth[i]),
                         other = load(&grid.depth[i - grid.layout.stride[axis]]);
            const Float8 wet = max(own, other), dry = min(own, other);
            // Pressure falls to zero at the surface itself, part of the way to the dry cell.
            const Float8 steepness = select(dry > 0, 1, min(ratioOrZero(wet - dry, wet), 50));
            const Float8 mass = load(&grid.mass[axis][i]);
            const Float8 lightness
                = select(mass > 0, ratioOrZero(load(&grid.weight[axis][i]), mass), 1);
            store(&grid.gain[axis][i],
                  keepIf(load(&walls.open[axis][i]) > 0, steepness * lightness));
        }
    });
}

} // namespace

void anticipate(PressureSystem& system, Grid& grid, const Walls& walls, Floats& head, float seconds)
{
    findGain(grid, walls);
    Level& level = system.solver.levels[0];
    const auto wet = [&](int i) { return load(&grid.depth[i]) > 0; };
    level.blocks.restart();
    for (const Block& block : grid.active.list())
        if (any(wet(block.index)))
            level.blocks.add(block.at);
    forBlocks(level.blocks, [&](const Block& block) {
        const int i = block.index;
        Float8 leak = 0;
        for (int axis = 0; axis < 2; ++axis) {
            const int step = grid.layout.stride[axis];
            const Float8 low = load(&walls.open[axis][i]) * load(&grid.gain[axis][i]),
                         high
                         = load(&walls.open[axis][i + step]) * load(&grid.gain[axis][i + step]);
            store(&level.coupling[axis][i], keepIf(wet(i) & wet(i - step), low));
            leak = leak + select(wet(i - step), 0, low) + select(wet(i + step), 0, high);
        }
        store(&level.leak[i], keepIf(wet(i), leak));
    });
    pinSealedPools(system);
    system.solver.prepare();
    system.goal = findDivergence(system.solver, grid, walls) * tolerance * tolerance;

    for (int i = 0; i < int(head.size()); i += 8)
        store(&head[i], level.blocks.contains(i) ? keepIf(wet(i), load(&head[i])) : 0);
    forBlocks(grid.active, [&](const Block& block) {
        for (int axis = 0; axis < 2; ++axis)
            addTo(&grid.velocity[axis][block.index],
                  fallAcrossFace(grid, head, block.index, axis) * seconds);
    });
}

void removeDivergence(PressureSystem& system, Grid& grid, const Walls& walls, Floats& head,
                      float seconds)
{
    PoissonSolver& solver = system.solver;
    findDivergence(solver, grid, walls);
    balanceSealedPools(system);
    solver.solve(system.goal, 100, 1e-9);
    forBlocks(grid.active, [&](const Block& block) {
        const int i = block.index;
        store(&head[i], flushed(load(&head[i]) + load(&solver.solution[i]) * (1 / seconds)));
        for (int axis = 0; axis < 2; ++axis)
            addTo(&grid.velocity[axis][i], fallAcrossFace(grid, solver.solution, i, axis));
    });
}

void evenOut(PressureSystem& system, Grid& grid, const Walls& walls, float calmSpeed)
{
    const float inverseCalmSquared = 1 / std::max(calmSpeed * calmSpeed, 1e-12f);
    PoissonSolver& solver = system.solver;
    Level& level = solver.levels[0];
    forBlocks(level.blocks, [&](const Block& block) {
        const int i = block.index;
        Float8 pace = 0; // 1 at the calm speed.
        for (const Floats& component : grid.velocity)
            pace = pace + load(&component[i]) * load(&component[i]) * inverseCalmSquared;
        // Beside air a cell is rightly thin.
        const Float8 error
            = clamp(load(&grid.wetness[i]) - 1, select(load(&level.leak[i]) > 0, 0, -0.5f), 1);
        const Float8 growth = error - clamp(error, -slightError, slightError) * max(1 - pace, 0);
        store(&level.rightSide[i], keepIf(load(&level.diagonal[i]) > 0,
                                          growth * load(&walls.openVolume[i]) * spacingRate));
        store(&solver.solution[i], 0);
    });
    balanceSealedPools(system);
    solver.solve(0, 1); // What one iteration leaves, the next substep finds again.
    forBlocks(grid.active, [&](const Block& block) {
        for (int axis = 0; axis < 2; ++axis)
            store(&grid.shift[axis][block.index],
                  clamp(fallAcrossFace(grid, solver.solution, block.index, axis), -0.5f, 0.5f));
    });
}

} // namespace tw::mpm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::mpm {

HWY_EXPORT(anticipate);
HWY_EXPORT(removeDivergence);
HWY_EXPORT(evenOut);

void anticipatePressure(PressureSystem& system, Grid& grid, const Walls& walls, Floats& head,
                        float seconds)
{
    HWY_DYNAMIC_DISPATCH(anticipate)(system, grid, walls, head, seconds);
}

void project(PressureSystem& system, Grid& grid, const Walls& walls, Floats& head, float seconds)
{
    HWY_DYNAMIC_DISPATCH(removeDivergence)(system, grid, walls, head, seconds);
}

void spaceOut(PressureSystem& system, Grid& grid, const Walls& walls, float calmSpeed)
{
    HWY_DYNAMIC_DISPATCH(evenOut)(system, grid, walls, calmSpeed);
}

} // namespace tw::mpm
#endif
