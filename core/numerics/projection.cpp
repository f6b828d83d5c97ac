#include "core/numerics/projection.h"

#include "core/base/pose.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/projection.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::HWY_NAMESPACE {
namespace {

using Projection = FreeSurfaceProjection;

constexpr double tolerance = 0.005; // Of the divergence, by root mean square.
constexpr int mostIterations = 100;
constexpr float narrowestCrack = 0.3f; // Cells.
constexpr float mostSquashing = 0.01f; // The share of its volume that still liquid may lack.
constexpr float leastTheta = 0.02f; // Any less would only make the matrix worse.

// Whether a free body is a wall of the chamber, and so sets its pressure as a piston does.
bool hasPiston(const Projection& p, const Components::Component& chamber)
{
    for (const RigidCoupling::Group& group : p.bodies.groups)
        for (const int body : group.bodies) {
            Vec3 area;
            for (const RigidCoupling::Entry& entry : p.bodies.bodies[size_t(body)].entries)
                if (p.chambers.holds(chamber, entry.cell))
                    area += Vec3{entry.outflow[0], entry.outflow[1], entry.outflow[2]};
            if (chamber.cells >= 8 && length(area) > 1.5f)
                return true;
        }
    return false;
}

// Liquid that touches no air has a pressure only up to a constant: call it zero at the top.
void pinSealedChambers(Projection& p)
{
    PoissonSolver::Level& level = p.solver.levels[0];
    p.sealed.clear();
    p.chambers.find(level);
    for (const Components::Component& chamber : p.chambers.list())
        if (!hasPiston(p, chamber))
            level.dirichlet[p.sealed.emplace_back(&chamber)->top] = 1;
}

// Sealed liquid cannot change its volume, whatever is asked of it.
void balanceSealedChambers(Projection& p)
{
    for (const Components::Component* chamber : p.sealed)
        chamber->subtractMean(p.solver.levels[0].rightSide);
}

HWY_INLINE Float8 fallAcrossFace(const LiquidGrid& grid, const Floats& potential, int i, int axis)
{
    return (load(&potential[i - grid.layout.stride[axis]]) - load(&potential[i]))
           * load(&grid.inverseTheta[axis][i]);
}

// Pressure falls to zero at the surface itself, and not at the next centre.
void findInverseTheta(LiquidGrid& grid, const Apertures& apertures)
{
    forBlocks(grid.active, [&, axes = grid.layout.axes()](const Block& block) {
        const int i = block.index;
        const Float8 here = load(&grid.immersion[i]) - surfaceImmersion;
        for (int axis = 0; axis < axes; ++axis) {
            const Float8 there
                = load(&grid.immersion[i - grid.layout.stride[axis]]) - surfaceImmersion;
            const Float8 wetter = max(here, there), drier = min(min(here, there), 0);
            Float8 inverse = min(ratioOrZero(wetter - drier, wetter), 1 / leastTheta);
            if (!grid.faceMass[axis].empty()) {
                const Float8 mass = load(&grid.faceMass[axis][i]);
                inverse
                    = inverse * select(mass > 0, ratioOrZero(load(&grid.weight[axis][i]), mass), 1);
            }
            const Float8 open = load(&apertures.open[axis][i]);
            // A crack that particles cannot enter is no air, which water would pour into for ever.
            if (const Mask8 dammed = (wetter > 0.4f) & (drier < 0) & (open < 0.5f) & (open > 0);
                HWY_UNLIKELY(any(dammed))) {
                const Mask8 crack
                    = dammed
                      & (select(here < there, load(&apertures.capacity[i]),
                                load(&apertures.capacity[i - grid.layout.stride[axis]]))
                         < narrowestCrack);
                float* velocity = &grid.velocity[axis][i];
                store(velocity,
                      select(crack, load(&apertures.solidFlux[axis][i]) / max(1 - open, 0.5f),
                             load(velocity)));
                inverse = select(crack, 1e-3f, inverse);
            }
            store(&grid.inverseTheta[axis][i], keepIf(open > 0, inverse));
        }
    });
}

// Fills the right side, and starts the solution at `guess` times dt. Returns the sum of squares.
double findDivergence(Projection& p, const Floats* guess, float dt)
{
    PoissonSolver::Level& level = p.solver.levels[0];
    const double squares
        = sumOverBlocks(level.blocks, [&, &grid = p.grid, &apertures = p.apertures,
                                       axes = level.layout.axes()](const Block& block) {
              const int i = block.index;
              Float8 inflow = 0;
              for (int axis = 0; axis < axes; ++axis) {
                  const auto flux = [&](int face) {
                      return load(&apertures.open[axis][face]) * load(&grid.velocity[axis][face])
                             + load(&apertures.solidFlux[axis][face]);
                  };
                  inflow = inflow + flux(i) - flux(i + grid.layout.stride[axis]);
              }
              const Mask8 unknown = load(&level.diagonal[i]) > 0;
              inflow = keepIf(unknown, inflow);
              store(&level.rightSide[i], inflow);
              store(&p.solver.solution[i], guess ? keepIf(unknown, load(&(*guess)[i]) * dt) : 0);
              return inflow * inflow;
          });
    double more = 0;
    for (const Projection::Expansion& source : p.sources) {
        if (level.diagonal[source.cell] > 0) {
            level.rightSide[source.cell] += source.outflow;
            more += double(source.outflow) * source.outflow;
        }
    }
    if (!p.goal)
        p.goal = (squares + more) * tolerance * tolerance;
    return squares + more + p.bodies.subtractOutflow(level.rightSide.data());
}

} // namespace

void assembleMatrix(Projection& p)
{
    const LiquidGrid& grid = p.grid;
    findInverseTheta(p.grid, p.apertures);
    PoissonSolver::Level& level = p.solver.levels[0];
    const auto wet = [&](int i) { return load(&grid.immersion[i]) > surfaceImmersion; };
    level.blocks.rebuild([&] {
        for (const Block& block : grid.active.list())
            if (any(wet(block.index)))
                level.blocks.add(block.at);
    });
    forBlocks(level.blocks, [&, axes = grid.layout.axes()](const Block& block) {
        const int i = block.index;
        Float8 dirichlet = 0;
        for (int axis = 0; axis < axes; ++axis) {
            const int step = grid.layout.stride[axis];
            const auto coupling = [&](int face) {
                return load(&p.apertures.open[axis][face]) * load(&grid.inverseTheta[axis][face]);
            };
            const Float8 low = coupling(i);
            store(&level.coupling[axis][i], keepIf(wet(i) & wet(i - step), low));
            dirichlet = dirichlet + select(wet(i - step), 0, low)
                        + select(wet(i + step), 0, coupling(i + step));
        }
        store(&level.dirichlet[i], keepIf(wet(i), dirichlet));
    });
    pinSealedChambers(p);
    p.solver.prepare();
}

// With `adds` it finds only the change of `field`, and otherwise all of it anew.
int removeDivergence(Projection& p, Floats& field, float dt, bool adds)
{
    const double squares = findDivergence(p, adds ? nullptr : &field, dt);
    balanceSealedChambers(p);
    const int iterations = p.solver.solve(std::max(*p.goal, squares * 1e-9), mostIterations, 0,
                                          p.bodies.groups.empty() ? nullptr : &p.bodies);
    p.bodies.push(p.solver.solution.data(), 1);
    forBlocks(p.grid.active, [&, &grid = p.grid, &solution = p.solver.solution,
                              axes = p.grid.layout.axes()](const Block& block) {
        const int i = block.index;
        store(&field[i], flushed((adds ? load(&field[i]) : 0) + load(&solution[i]) * (1 / dt)));
        for (int axis = 0; axis < axes; ++axis)
            addTo(&grid.velocity[axis][i], fallAcrossFace(grid, solution, i, axis));
    });
    return iterations;
}

void pushAhead(Projection& p, Floats& field, float dt)
{
    if (!p.goal)
        findDivergence(p, nullptr, dt);
    const PoissonSolver::Level& level = p.solver.levels[0];
    forBlocks(level.blocks, [&](const Block& block) {
        const int i = block.index;
        store(&field[i], keepIf(load(&level.diagonal[i]) > 0, load(&field[i])));
    });
    p.bodies.push(field.data(), dt);
    forBlocks(p.grid.active, [&, &grid = p.grid, axes = level.layout.axes()](const Block& block) {
        for (int axis = 0; axis < axes; ++axis)
            addTo(&grid.velocity[axis][block.index],
                  fallAcrossFace(grid, field, block.index, axis) * dt);
    });
}

void projectDensity(Projection& p, const Projection::DensityControl& control)
{
    LiquidGrid& grid = p.grid;
    const int axes = grid.layout.axes();
    const float inverseCalmSquared = 1 / std::max(control.calmSpeed * control.calmSpeed, 1e-12f);
    PoissonSolver::Level& level = p.solver.levels[0];
    // Returns the cells by which all the liquid is squashed further than is allowed.
    const auto findErrors = [&](float deadBand) {
        return sumOverBlocks(level.blocks, [&, control, axes, deadBand,
                                            each
                                            = 1 / grid.particlesPerCell()](const Block& block) {
            const int i = block.index;
            Float8 pace = 0; // 1 at the calm speed.
            for (int axis = 0; axis < axes; ++axis)
                pace = pace
                       + load(&grid.velocity[axis][i]) * load(&grid.velocity[axis][i])
                             * inverseCalmSquared;
            const Float8 capacity = load(&p.apertures.capacity[i]);
            // Beside air a cell is rightly thin.
            const Mask8 besideAir = load(&level.dirichlet[i]) > 0,
                        unknown = load(&level.diagonal[i]) > 0;
            const Float8 error = clamp(load(&grid.mass[i]) * each - capacity,
                                       select(besideAir, 0, capacity * -0.5f), capacity);
            const Float8 growth = error - clamp(error, -deadBand, deadBand) * max(1 - pace, 0);
            store(&level.rightSide[i], keepIf(unknown, growth * control.rate));
            store(&p.solver.solution[i], 0);
            return keepIf(unknown, select(besideAir, 0, error - growth) - capacity * mostSquashing);
        });
    };
    if (findErrors(control.deadBand) > 0) // What is left in each cell is not noise, then.
        findErrors(0);
    balanceSealedChambers(p);
    p.solver.solve(0, 1); // What one iteration leaves, the next substep finds again.
    forBlocks(grid.active, [&, axes](const Block& block) {
        for (int axis = 0; axis < axes; ++axis)
            store(&grid.shift[axis][block.index],
                  clamp(fallAcrossFace(grid, p.solver.solution, block.index, axis), -0.5f, 0.5f));
    });
}

} // namespace tw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw {

HWY_EXPORT(assembleMatrix);
HWY_EXPORT(removeDivergence);
HWY_EXPORT(pushAhead);
HWY_EXPORT(projectDensity);

FreeSurfaceProjection::FreeSurfaceProjection(LiquidGrid& liquid, Apertures& solids)
    : grid(liquid)
    , apertures(solids)
    , solver(grid.layout)
    , pressure(solver.levels[0].blocks)
    , viscousPressure(solver.levels[0].blocks, 0)
    , capillaryPressure(solver.levels[0].blocks, 0)
{
}

void FreeSurfaceProjection::assemble(std::vector<Expansion> expansions)
{
    sources = std::move(expansions);
    goal.reset();
    HWY_DYNAMIC_DISPATCH(assembleMatrix)(*this);
}

int FreeSurfaceProjection::project(float dt)
{
    return HWY_DYNAMIC_DISPATCH(removeDivergence)(*this, pressure, dt, false);
}

void FreeSurfaceProjection::anticipate(Floats& field, float dt)
{
    HWY_DYNAMIC_DISPATCH(pushAhead)(*this, field, dt);
}

void FreeSurfaceProjection::projectRest(Floats& field, float dt)
{
    HWY_DYNAMIC_DISPATCH(removeDivergence)(*this, field, dt, true);
}

void FreeSurfaceProjection::correctDensity(const DensityControl& control)
{
    HWY_DYNAMIC_DISPATCH(projectDensity)(*this, control);
}

} // namespace tw
#endif
