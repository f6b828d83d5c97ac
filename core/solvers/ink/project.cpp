#include "core/solvers/ink/project.h"

#include "core/solvers/ink/assembly.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/ink/project.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::ink::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

constexpr float tolerance = 0.01f; // Of the divergence, by root mean square.
// What rounding alone leaves in the Laplacian of a field, as a share of that field.
constexpr float roundingShare = 8 * std::numeric_limits<float>::epsilon();

// Returns the sum of squares that the solve may leave. It asks for no less than the rounding of its
// first guess: a sealed chamber's system is singular, and conjugate gradients that go on into the
// rounding run away along its constant pressure.
double findDivergence(PoissonSolver& solver, const State& state, const Boundaries& grid, float dt,
                      float limit)
{
    PoissonSolver::Level& level = solver.levels[0];
    const Int3 stride = grid.plane.layout.stride;
    return sumOverBlocks(
        level.blocks, [&, stride, dt, limit,
                       velocity = std::array{state.velocity[0].data(), state.velocity[1].data()},
                       pressure = state.pressure.data(), rightSide = level.rightSide.data(),
                       solution = solver.solution.data()](const Block& block) {
            const int i = block.index;
            fetchAhead(stride.y, velocity[0] + i, velocity[1] + i + stride.y, pressure + i,
                       rightSide + i, solution + i);
            const auto speed = [&](int axis, int face) {
                return clamp(load(velocity[axis] + face), -limit, limit);
            };
            const auto inflowBy = [&](auto flux) {
                return (flux(0, i) - flux(0, i + 1)) + (flux(1, i) - flux(1, i + stride.y));
            };
            Float8 inflow, guess = load(pressure + i) * dt;
            if (grid.surveyOf(i).isPlain) {
                inflow = inflowBy(speed) - (grid.hasSinks ? load(&grid.sink[i]) : 0);
            } else {
                fetchAhead(2 * ptrdiff_t(stride.y), &level.diagonal[i], &grid.sink[i],
                           &grid.open[0][i], &grid.held[0][i], &grid.open[1][i + stride.y],
                           &grid.held[1][i + stride.y]);
                const Mask8 unknown = load(&level.diagonal[i]) > 0;
                inflow = keepIf(unknown, inflowBy([&](int axis, int face) {
                                             return select(load(&grid.open[axis][face]) > 0,
                                                           speed(axis, face),
                                                           load(&grid.held[axis][face]));
                                         }) - load(&grid.sink[i]));
                guess = keepIf(unknown, guess);
            }
            store(rightSide + i, inflow);
            store(solution + i, guess);
            return inflow * inflow * (tolerance * tolerance)
                   + guess * guess * (roundingShare * roundingShare);
        });
}

// Returns the top speed, taking each cell's from its two low faces.
float applySolution(const float* solution, State& state, const Boundaries& grid, float dt,
                    float limit)
{
    const Int3 stride = grid.plane.layout.stride;
    return std::sqrt(largestOverBlocks(
        grid.blocks,
        [&grid, stride, limit, solution, rate = 1 / dt, pressure = state.pressure.data(),
         faces
         = std::array{state.velocity[0].data(), state.velocity[1].data()}](const Block& block) {
            const int i = block.index;
            fetchAhead(stride.y, faces[0] + i, faces[1] + i, pressure + i);
            const Float8 own = load(solution + i);
            store(pressure + i, flushed(own * rate));
            Float8 square = 0;
            HWY_UNROLL(2)
            for (int axis = 0; axis < 2; ++axis) {
                const Float8 free = clamp(load(faces[axis] + i), -limit, limit)
                                    + (load(&solution[i - stride[axis]]) - own);
                Float8 velocity = flushed(free);
                if (!grid.surveyOf(i).isPlain) {
                    fetchAhead(2 * ptrdiff_t(stride.y), &grid.open[axis][i], &grid.held[axis][i]);
                    velocity = select(load(&grid.open[axis][i]) > 0, velocity,
                                      load(&grid.held[axis][i]));
                }
                store(faces[axis] + i, velocity);
                square = square + velocity * velocity;
            }
            return square;
        }));
}

void push(PlaneField& pushed, const State& state, const Boundaries& grid, float dt)
{
    forBlocks(grid.blocks, [&, dt](const Block& block) {
        const int i = block.index;
        HWY_UNROLL(2)
        for (int axis = 0; axis < 2; ++axis)
            store(&pushed[axis][i],
                  load(&state.velocity[axis][i])
                      + (load(&state.pressure[grid.before(i, axis)]) - load(&state.pressure[i]))
                            * (grid.surveyOf(i).isPlain ? dt : load(&grid.open[axis][i]) * dt));
    });
}

} // namespace tw::ink::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::ink {
namespace {

HWY_EXPORT(findDivergence);
HWY_EXPORT(applySolution);
HWY_EXPORT(push);

constexpr int mostIterations = 100;

// The share of its speed at the rim that entering fluid had outside, by the axis that it enters
// along. At pressure 0 its kinetic energy costs nothing, so it would pump itself without end
// (backflow instability). The outside is therefore still, but for a stream that passes straight
// through: what enters brings no more momentum along an axis than what leaves takes out.
std::array<float, 2> entryShares(const PlaneField& velocity,
                                 const std::vector<Boundaries::Mouth>& mouths)
{
    std::array<double, 2> entering{}, taken{}, brought{}; // Flow, then momentum.
    double leaving = 0;
    for (const Boundaries::Mouth& mouth : mouths) {
        for (const Boundaries::Mouth::Lane& lane : mouth.lanes) {
            const double speed = velocity[mouth.axis][lane.index];
            if (speed * mouth.outward > 0) {
                leaving += std::abs(speed);
                taken[mouth.axis] += std::abs(speed) * speed;
            } else {
                entering[mouth.axis] += speed;
                brought[mouth.axis] += speed * speed;
            }
        }
    }
    std::array<float, 2> shares{};
    for (size_t axis = 0; axis < 2; ++axis)
        if (const double scale = leaving * brought[axis]; scale > 0)
            shares[axis] = float(std::clamp(taken[axis] * entering[axis] / scale, 0.0, 1.0));
    return shares;
}

// Fluid leaves through an opening as it came. It enters as a smooth stream, between a flat one and
// a parabola, since a jet that brought its own speed in with it would feed itself for ever.
void carryOn(Floats& velocity, const Boundaries::Mouth& mouth, float share)
{
    const float outward = mouth.outward > 0 ? 1 : -1, width = float(mouth.lanes.size());
    const auto bulgeAt = [width](size_t lane) { // Its mean is 0, and that of its square 1/5.
        const float across = (float(lane) + 0.5f) / width;
        return 6 * across * (1 - across) - 1;
    };
    float mean = 0, bulge = 0;
    for (size_t lane = 0; lane < mouth.lanes.size(); ++lane) {
        const float inward = -outward * velocity[mouth.lanes[lane].index] / width;
        mean += inward;
        bulge += 5 * inward * bulgeAt(lane);
    }
    mean = std::max(mean, 0.0f);
    bulge = std::clamp(bulge, 0.0f, mean);
    for (size_t lane = 0; lane < mouth.lanes.size(); ++lane) {
        const int rim = mouth.lanes[lane].index;
        const float behind = velocity[rim] * outward < 0
                                 ? -outward * share * (mean + bulge * bulgeAt(lane))
                                 : velocity[rim];
        for (int step = 1; step <= mouth.lanes[lane].depth; ++step)
            velocity[rim + step * mouth.outward] = behind;
    }
}

} // namespace

void Projection::assemble(const Boundaries& boundaries)
{
    const std::vector<Cell>& cells = boundaries.cells;
    assembleOn(
        m_solver, boundaries, 1, [&](int i) { return cells[i] == Cell::Fluid; },
        [&, pitch = boundaries.plane.layout.stride.y](int i) {
            float openings = 0;
            for (const int step : {-1, 1, -pitch, pitch})
                openings += float(cells[i + step] == Cell::Opening);
            return openings;
        });
    m_digest = boundaries.digest;
}

int Projection::project(State& state, const Boundaries& boundaries, float dt, float speedLimit)
{
    if (m_digest != boundaries.digest)
        assemble(boundaries);
    const double goal
        = HWY_DYNAMIC_DISPATCH(findDivergence)(m_solver, state, boundaries, dt, speedLimit);

    // Coarse grids span thin walls, and would let a trace of the error into a chamber at rest.
    const Floats& divergence = m_solver.levels[0].rightSide;
    m_stillChambers.clear();
    for (const Components::Component& chamber : boundaries.chambers.list)
        if (std::all_of(chamber.runs.begin(), chamber.runs.end(), [&](Components::Run run) {
                return std::all_of(&divergence[run.first], &divergence[run.first + run.length],
                                   [](float value) { return value == 0; });
            }))
            m_stillChambers.push_back(&chamber);

    const double rounding = 2e-7 * state.topSpeed;
    const int iterations
        = m_stillChambers.size() == boundaries.chambers.list.size()
              ? 0
              : m_solver.solve(std::max(goal, rounding * rounding * double(divergence.size())),
                               mostIterations, 1e-11);
    for (const Components::Component* chamber : m_stillChambers)
        for (const Components::Run run : chamber->runs)
            std::fill_n(&m_solver.solution[run.first], run.length, 0.0f);

    state.topSpeed = HWY_DYNAMIC_DISPATCH(applySolution)(m_solver.solution.data(), state,
                                                         boundaries, dt, speedLimit);
    const std::array<float, 2> shares = entryShares(state.velocity, boundaries.mouths);
    for (const Boundaries::Mouth& mouth : boundaries.mouths)
        carryOn(state.velocity[mouth.axis], mouth, shares[mouth.axis]);
    return iterations;
}

void pushByPressure(PlaneField& pushed, const State& state, const Boundaries& boundaries, float dt)
{
    HWY_DYNAMIC_DISPATCH(push)(pushed, state, boundaries, dt);
}

void levelSealedChambers(Floats& pressure, const Boundaries& boundaries)
{
    for (size_t i = 0; i < boundaries.sealed.size(); ++i)
        if (boundaries.sealed[i] != 0)
            boundaries.chambers.list[i].subtractMean(pressure);
}

} // namespace tw::ink
#endif
