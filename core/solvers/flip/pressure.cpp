#include "core/solvers/flip/pressure.h"

#include "core/solvers/flip/particles.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/flip/pressure.cpp"
#include <hwy/foreach_target.h>

#include "core/grid/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::flip::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

namespace {

using Level = PoissonSolver::Level;

constexpr double tolerance = 0.005; // Of the divergence, by root mean square.
constexpr int mostIterations = 100;
constexpr float spacingRate = 0.5f; // The share of a cell's error that one substep corrects.
// Errors up to this are left in still water. Correcting them would lift the surface for gravity to
// pull down again, which keeps a current going for ever.
constexpr float slightError = 0.25f;

template <class Visit>
void forWetCells(const Level& level, const MacGrid& grid, const SolidGrid& solids, Visit visit)
{
    for (const Block& block : level.blocks.list())
        for (int i = block.index; i < block.index + 8; ++i)
            if (grid.immersion[i] > surfaceImmersion && solids.chamberOf[i] >= 0)
                visit(i, solids.chamberOf[i]);
}

// Water that touches no air has a pressure only up to a constant: call it zero at the top.
void pinSealedChambers(PressureSystem& system, const MacGrid& grid, const SolidGrid& solids)
{
    Level& level = system.solver.levels[0];
    const auto smallEnough = [&](const SolidGrid::Chamber& chamber) {
        return size_t(chamber.cells) <= 8 * level.blocks.list().size();
    };
    system.tallies.clear();
    if (std::none_of(solids.chambers.begin(), solids.chambers.end(), smallEnough))
        return;
    system.tallies.resize(solids.chambers.size());
    forWetCells(level, grid, solids, [&](int, int chamber) { ++system.tallies[chamber].wetCells; });
    bool anySealed = false;
    for (size_t c = 0; c < solids.chambers.size(); ++c) {
        if (system.tallies[c].wetCells == solids.chambers[c].cells) {
            level.leak[grid.layout.index(solids.chambers[c].top)] = 1;
            anySealed = true;
        }
    }
    if (!anySealed)
        system.tallies.clear();
}

// Sealed water cannot change its volume, whatever is asked of it.
void balanceSealedChambers(PressureSystem& system, const MacGrid& grid, const SolidGrid& solids)
{
    if (system.tallies.empty())
        return;
    Level& level = system.solver.levels[0];
    for (PressureSystem::ChamberTally& tally : system.tallies)
        tally.sum = 0;
    forWetCells(level, grid, solids,
                [&](int i, int chamber) { system.tallies[chamber].sum += level.rightSide[i]; });
    forWetCells(level, grid, solids, [&](int i, int chamber) {
        const PressureSystem::ChamberTally& tally = system.tallies[chamber];
        if (tally.wetCells == solids.chambers[chamber].cells)
            level.rightSide[i] -= float(tally.sum / tally.wetCells);
    });
}

HWY_INLINE Float8 fallAcrossFace(const MacGrid& grid, const Floats& potential, int i, int axis)
{
    return (load(&potential[i - grid.layout.stride[axis]]) - load(&potential[i]))
           * load(&grid.gain[axis][i]);
}

} // namespace

void assemble(PressureSystem& system, const MacGrid& grid, const SolidGrid& solids)
{
    Level& level = system.solver.levels[0];
    const auto wet = [&](int i) { return load(&grid.immersion[i]) > surfaceImmersion; };
    level.blocks.restart();
    for (const Block& block : grid.active.list())
        if (any(wet(block.index)))
            level.blocks.add(block.at);

    forBlocks(level.blocks, [&](const Block& block) {
        const int i = block.index;
        Float8 leak = 0;
        for (int axis = 0; axis < 3; ++axis) {
            const int step = grid.layout.stride[axis];
            const Float8 low = load(&solids.open[axis][i]),
                         high = load(&solids.open[axis][i + step]);
            store(&level.coupling[axis][i], keepIf(wet(i) & wet(i - step), low));
            leak = leak + select(wet(i - step), 0, low * load(&grid.gain[axis][i]))
                   + select(wet(i + step), 0, high * load(&grid.gain[axis][i + step]));
        }
        store(&level.leak[i], keepIf(wet(i), leak));
    });
    pinSealedChambers(system, grid, solids);
    system.solver.prepare();
}

int removeDivergence(PressureSystem& system, MacGrid& grid, const SolidGrid& solids, Floats& head,
                     float seconds, bool again)
{
    PoissonSolver& solver = system.solver;
    Level& level = solver.levels[0];
    const double squares = sumOverBlocks(level.blocks, [&](const Block& block) {
        const int i = block.index;
        Float8 inflow = 0;
        for (int axis = 0; axis < 3; ++axis) {
            const auto flux = [&](int face) {
                return load(&solids.open[axis][face]) * load(&grid.velocity[axis][face])
                       + load(&solids.solidFlux[axis][face]);
            };
            inflow = inflow + flux(i) - flux(i + grid.layout.stride[axis]);
        }
        const Mask8 unknown = load(&level.diagonal[i]) > 0;
        inflow = keepIf(unknown, inflow);
        store(&level.rightSide[i], inflow);
        store(&solver.solution[i], again ? 0 : keepIf(unknown, load(&head[i]) * seconds));
        return inflow * inflow;
    });
    if (!again)
        system.goal = squares * tolerance * tolerance;
    balanceSealedChambers(system, grid, solids);
    const int iterations = solver.solve(std::max(system.goal, squares * 1e-8), mostIterations);

    forBlocks(grid.active, [&](const Block& block) {
        const int i = block.index;
        store(&head[i], (again ? load(&head[i]) : 0) + load(&solver.solution[i]) * (1 / seconds));
        for (int axis = 0; axis < 3; ++axis)
            addTo(&grid.velocity[axis][i], fallAcrossFace(grid, solver.solution, i, axis));
    });
    return iterations;
}

void pushAhead(const Level& level, MacGrid& grid, Floats& head, float seconds)
{
    forBlocks(grid.active, [&](const Block& block) {
        const int i = block.index;
        const bool solved = level.blocks.contains(i);
        store(&head[i], solved ? keepIf(load(&level.diagonal[i]) > 0, load(&head[i])) : 0);
    });
    forBlocks(grid.active, [&](const Block& block) {
        for (int axis = 0; axis < 3; ++axis)
            addTo(&grid.velocity[axis][block.index],
                  fallAcrossFace(grid, head, block.index, axis) * seconds);
    });
}

void evenOut(PressureSystem& system, MacGrid& grid, const SolidGrid& solids, float calmSpeed)
{
    const float inverseCalmSquared = 1 / std::max(calmSpeed * calmSpeed, 1e-12f);
    PoissonSolver& solver = system.solver;
    Level& level = solver.levels[0];
    forBlocks(level.blocks, [&](const Block& block) {
        const int i = block.index;
        Float8 pace = 0; // 1 at the calm speed.
        for (const Floats& component : grid.velocity)
            pace = pace + load(&component[i]) * load(&component[i]) * inverseCalmSquared;
        const Float8 capacity = load(&solids.capacity[i]);
        // Beside air a cell is rightly thin.
        const Float8 least = select(load(&level.leak[i]) > 0, 0, capacity * -0.5f);
        const Float8 error
            = clamp(load(&grid.mass[i]) * (1 / particlesPerCell) - capacity, least, capacity);
        const Float8 growth = error - clamp(error, -slightError, slightError) * max(1 - pace, 0);
        store(&level.rightSide[i], keepIf(load(&level.diagonal[i]) > 0, growth * spacingRate));
        store(&solver.solution[i], 0);
    });
    balanceSealedChambers(system, grid, solids);
    solver.solve(0, 1); // What one iteration leaves, the next substep finds again.
    forBlocks(grid.active, [&](const Block& block) {
        for (int axis = 0; axis < 3; ++axis) {
            const Float8 shift = fallAcrossFace(grid, solver.solution, block.index, axis);
            store(&grid.shift[axis][block.index], clamp(shift, -0.5f, 0.5f));
        }
    });
}

} // namespace tw::flip::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::flip {

HWY_EXPORT(assemble);
HWY_EXPORT(removeDivergence);
HWY_EXPORT(pushAhead);
HWY_EXPORT(evenOut);

void assemblePressure(PressureSystem& system, const MacGrid& grid, const SolidGrid& solids)
{
    HWY_DYNAMIC_DISPATCH(assemble)(system, grid, solids);
}

int project(PressureSystem& system, MacGrid& grid, const SolidGrid& solids, Floats& head,
            float seconds)
{
    return HWY_DYNAMIC_DISPATCH(removeDivergence)(system, grid, solids, head, seconds, false);
}

void anticipate(PressureSystem& system, MacGrid& grid, Floats& viscousHead, float seconds)
{
    HWY_DYNAMIC_DISPATCH(pushAhead)(system.solver.levels[0], grid, viscousHead, seconds);
}

void projectAgain(PressureSystem& system, MacGrid& grid, const SolidGrid& solids,
                  Floats& viscousHead, float seconds)
{
    HWY_DYNAMIC_DISPATCH(removeDivergence)(system, grid, solids, viscousHead, seconds, true);
}

void spaceOut(PressureSystem& system, MacGrid& grid, const SolidGrid& solids, float calmSpeed)
{
    HWY_DYNAMIC_DISPATCH(evenOut)(system, grid, solids, calmSpeed);

    // Particles also pile up in cracks that are too fine for the grid to flow through, so they are
    // nudged from a crowded cut cell toward its roomier neighbours.
    for (const Int3 cell : solids.cutCells) {
        const int i = grid.layout.index(cell);
        const float crowding
            = std::min(grid.mass[i] / (particlesPerCell * (solids.capacity[i] + 0.05f)) - 2, 1.0f);
        for (int axis = 0; axis < 3 && crowding > 0; ++axis) {
            for (const int sign : {-1, 1}) {
                const int other = i + sign * grid.layout.stride[axis], face = std::max(i, other);
                if (solids.fixed[axis][face] == 0 && grid.active.contains(face))
                    grid.shift[axis][face]
                        += float(sign) * crowding
                           * std::max(solids.capacity[other] - solids.capacity[i], 0.0f);
            }
        }
    }
}

} // namespace tw::flip
#endif
