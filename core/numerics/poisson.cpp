#include "core/numerics/poisson.h"

#include "core/numerics/poisson_strips.h"

#include "core/numerics/pcg.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/poisson.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::HWY_NAMESPACE {
namespace {

using Level = PoissonSolver::Level;

template <bool Flat>
struct Matrix {
    // Two Jacobi sweeps with unlike weights need neither masks nor an order. These take the fewest
    // iterations on the samples, and are a little milder than Chebyshev's.
    static constexpr float firstJacobiWeight = Flat ? flatFirstJacobiWeight : 1.4f,
                           secondJacobiWeight = Flat ? flatSecondJacobiWeight : 0.6f;
    static constexpr float neighbours = Flat ? 4 : 6;

    explicit Matrix(const Level& level)
        : plain(level.plain.data())
        , inverseDiagonal(level.inverseDiagonal.data())
        , diagonal(level.diagonal.data())
        , dirichlet(level.dirichlet.data())
        , x(level.coupling[0].data())
        , y(level.coupling[1].data())
        , z(level.coupling[2].data())
        , stride(level.layout.stride)
    {
    }

    HWY_INLINE bool isPlain(int i) const { return plain[unsigned(i) / 8] != 0; }
    HWY_INLINE Float8 inverse(int i) const
    {
        return isPlain(i) ? 1 / neighbours : load(inverseDiagonal + i);
    }

    HWY_INLINE Float8 times(const float* vector, int i) const
    {
        if (isPlain(i)) {
            const auto both
                = [&](int step) { return load(vector + i - step) + load(vector + i + step); };
            const Float8 round = both(1) + both(stride.y);
            return load(vector + i) * neighbours - (Flat ? round : round + both(stride.z));
        }
        const auto pair = [&](const float* coupling, int step) {
            return load(coupling + i) * load(vector + i - step)
                   + load(coupling + i + step) * load(vector + i + step);
        };
        const Float8 inPlane = pair(x, 1) + pair(y, stride.y);
        return load(diagonal + i) * load(vector + i)
               - (Flat ? inPlane : inPlane + pair(z, stride.z));
    }

    // The same as a sum of fluxes, whose rounding does not grow with the vector and cancels between
    // neighbours. A sealed chamber's system is singular, and conjugate gradients run away if the
    // residual gains a mean there.
    HWY_INLINE Float8 conservingTimes(const float* vector, int i) const
    {
        const Float8 own = load(vector + i);
        const bool isUsual = isPlain(i);
        const auto pair = [&](const float* coupling, int step) {
            const Float8 low = own - load(vector + i - step), high = own - load(vector + i + step);
            return isUsual ? low + high
                           : load(coupling + i) * low + load(coupling + i + step) * high;
        };
        const Float8 inPlane = pair(x, 1) + pair(y, stride.y),
                     all = Flat ? inPlane : inPlane + pair(z, stride.z);
        return isUsual ? all : all + load(dirichlet + i) * own;
    }

    const uint8_t* plain;
    const float *inverseDiagonal, *diagonal, *dirichlet, *x, *y, *z;
    Int3 stride;
};

HWY_INLINE int firstChild(const Level& fine, const Block& coarse)
{
    return fine.layout.index(coarse.at + coarse.at);
}

// Lanes past the end of a coarse row would read the start of the next fine row.
HWY_INLINE Mask8 withinRow(const Level& level, const Block& block)
{
    return laneNumbers() < float(level.layout.cells.x - block.at.x);
}

template <bool Flat>
HWY_INLINE Float8 sumOfChildren(const float* first, Int3 stride)
{
    float rows[16];
    for (const int x : {0, 8}) {
        const float* row = first + x;
        const Float8 near = load(row) + load(row + stride.y);
        store(rows + x,
              Flat ? near : near + load(row + stride.z) + load(row + stride.y + stride.z));
    }
    return loadPairSums(rows);
}

// Couplings are halved, because the coarse centres are twice as far apart. The air has not moved,
// so it is only half as far again. Halving that term too would overcorrect whatever an opening
// drains.
void coarsen(Level& coarse, const Level& fine)
{
    coarse.blocks.rebuild([&] {
        for (const Block& block : fine.blocks.list())
            coarse.blocks.add({block.at.x / 16 * 8, block.at.y / 2, block.at.z / 2});
    });
    const int y = fine.layout.stride.y, z = fine.layout.stride.z;
    forBlocks(coarse.blocks, [&](const Block& block) {
        static constexpr float evenLanes[8] = {1, 0, 1, 0, 1, 0, 1, 0};
        const int first = firstChild(fine, block);
        float sums[4][16];
        for (const int half : {0, 8}) {
            const auto two = [&](const Floats& array, int from, int step) {
                return load(&array[first + half + from]) + load(&array[first + half + from + step]);
            };
            store(sums[0] + half,
                  (two(fine.coupling[0], 0, y) + two(fine.coupling[0], z, y)) * load(evenLanes));
            store(sums[1] + half, two(fine.coupling[1], 0, z));
            store(sums[2] + half, z == 0 ? 0 : two(fine.coupling[2], 0, y));
            store(sums[3] + half, two(fine.dirichlet, 0, y) + two(fine.dirichlet, z, y));
        }
        // A flat grid's one layer has been counted twice.
        const Float8 scale = keepIf(withinRow(coarse, block), z == 0 ? 0.25f : 0.5f);
        for (int axis = 0; axis < coarse.layout.axes(); ++axis)
            store(&coarse.coupling[axis][block.index], loadPairSums(sums[axis]) * scale);
        store(&coarse.dirichlet[block.index], loadPairSums(sums[3]) * scale * (4.0f / 3));
    });
}

void finishLevel(Level& level)
{
    if (level.layout.isFlat()) // Strips read the blocks between those of the set too.
        std::fill(level.plain.begin(), level.plain.end(), 0);
    forBlocks(level.blocks, [&](const Block& block) {
        const int i = block.index;
        Float8 sum = load(&level.dirichlet[i]), unusual = sum;
        for (int axis = 0; axis < level.layout.axes(); ++axis) {
            const Float8 low = load(&level.coupling[axis][i]),
                         high = load(&level.coupling[axis][i + level.layout.stride[axis]]);
            sum = sum + low + high;
            unusual = unusual + abs(low - 1) + abs(high - 1);
        }
        level.plain[size_t(i / 8)] = !any(unusual > 0);
        store(&level.diagonal[i], sum);
        store(&level.inverseDiagonal[i], ratioOrZero(1, sum));
    });
}

// Returns the dot product of the result with the right side.
template <bool Flat>
double sweep(const Level& level, const float* from, float* to, float weight)
{
    const Matrix<Flat> matrix(level);
    const float* rightSide = level.rightSide.data();
    return sumOverBlocks(level.blocks, [=](const Block& block) {
        const int i = block.index;
        const Float8 wanted = load(rightSide + i);
        const Float8 result
            = load(from + i) + (wanted - matrix.times(from, i)) * matrix.inverse(i) * weight;
        store(to + i, result);
        return result * wanted;
    });
}

// Leaves an approximate solution in the level's `estimate`, and returns its dot product with the
// right side.
template <bool Flat>
double vCycle(std::deque<Level>& levels, size_t depth)
{
    constexpr float firstJacobiWeight = Matrix<Flat>::firstJacobiWeight,
                    secondJacobiWeight = Matrix<Flat>::secondJacobiWeight;
    Level& level = levels[depth];
    float *estimate = level.estimate.data(), *spare = level.spare.data();
    const float* rightSide = level.rightSide.data();
    const Matrix<Flat> matrix(level);

    forBlocks(level.blocks, [=](const Block& b) {
        store(spare + b.index,
              load(rightSide + b.index) * matrix.inverse(b.index) * firstJacobiWeight);
    });
    sweep<Flat>(level, spare, estimate, secondJacobiWeight);

    if (depth + 1 < levels.size()) {
        Level& coarse = levels[depth + 1];
        forBlocks(level.blocks, [=](const Block& b) {
            store(spare + b.index, load(rightSide + b.index) - matrix.times(estimate, b.index));
        });
        forBlocks(coarse.blocks, [&](const Block& b) {
            const Float8 residual
                = sumOfChildren<Flat>(spare + firstChild(level, b), matrix.stride);
            store(&coarse.rightSide[b.index], keepIf(withinRow(coarse, b), residual));
        });
        vCycle<Flat>(levels, depth + 1);
        forBlocks(level.blocks,
                  [=, from = coarse.estimate.data(), layout = coarse.layout](const Block& b) {
                      const Float8 parents
                          = load(from + layout.index({b.at.x >> 1, b.at.y >> 1, b.at.z >> 1}));
                      float doubled[16];
                      storePairs(doubled, parents, parents);
                      addTo(estimate + b.index, keepIf(matrix.inverse(b.index) > 0, load(doubled)));
                  });
    }

    sweep<Flat>(level, estimate, spare, secondJacobiWeight);
    return sweep<Flat>(level, spare, estimate, firstJacobiWeight);
}

template <bool Flat>
int iterate(PoissonSolver& solver, double goal, int mostIterations, double share,
            const RigidCoupling* bodies)
{
    Level& finest = solver.levels[0];
    const Matrix<Flat> matrix(finest);
    float *solution = solver.solution.data(), *direction = solver.direction.data();
    float *residual = finest.rightSide.data(), *product = finest.spare.data();
    const float* estimate = finest.estimate.data();

    const double first = sumOverBlocks(finest.blocks, [=](const Block& b) {
        const Float8 remaining
            = load(residual + b.index) - matrix.conservingTimes(solution, b.index);
        store(residual + b.index, remaining);
        store(direction + b.index, 0);
        return remaining * remaining;
    });
    if (bodies)
        bodies->addProduct(solution, residual, -1);
    const auto multiply = [&](float beta) {
        forBlocks(finest.blocks, [=](const Block& b) {
            store(direction + b.index, load(estimate + b.index) + load(direction + b.index) * beta);
        });
        const double pAp = sumOverBlocks(finest.blocks, [=](const Block& b) {
            const Float8 result = matrix.conservingTimes(direction, b.index);
            store(product + b.index, result);
            return result * load(direction + b.index);
        });
        return pAp + (bodies ? bodies->addProduct(direction, product, 1) : 0);
    };
    const auto descend = [&](float alpha) {
        return sumOverBlocks(finest.blocks, [=](const Block& b) {
            addTo(solution + b.index, load(direction + b.index) * alpha);
            const Float8 remaining = load(residual + b.index) - load(product + b.index) * alpha;
            store(residual + b.index, remaining);
            return remaining * remaining;
        });
    };
    return pcg({[&] { return vCycle<Flat>(solver.levels, 0); }, multiply, descend},
               std::max(goal, share * first), mostIterations);
}

} // namespace

void prepareLevels(PoissonSolver& solver)
{
    for (size_t depth = 0; depth < solver.levels.size(); ++depth) {
        if (depth > 0)
            coarsen(solver.levels[depth], solver.levels[depth - 1]);
        finishLevel(solver.levels[depth]);
    }
}

int conjugateGradients(PoissonSolver& solver, double goal, int mostIterations, double share,
                       const RigidCoupling* bodies)
{
    return (solver.levels[0].layout.isFlat() ? iterate<true> : iterate<false>)(solver, goal,
                                                                               mostIterations,
                                                                               share, bodies);
}

} // namespace tw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw {

HWY_EXPORT(prepareLevels);
HWY_EXPORT(conjugateGradients);

PoissonSolver::Level::Level(const Layout& levelLayout)
    : layout(levelLayout)
    , blocks(levelLayout)
    , plain(levelLayout.size() / 8 + 1)
{
}

PoissonSolver::PoissonSolver(const Layout& layout, bool coarseLevels)
    : solution(levels.emplace_back(layout).blocks)
    , direction(levels[0].blocks)
{
    while (coarseLevels && levels.back().layout.cells.product() > 1)
        levels.emplace_back(levels.back().layout.coarser());
}

void PoissonSolver::prepare()
{
    HWY_DYNAMIC_DISPATCH(prepareLevels)(*this);
    // Strips are faster for each block, but pay for the empty ones too.
    const Layout& layout = levels[0].layout;
    const bool dense
        = layout.isFlat() && 8 * levels[0].blocks.list().size() > layout.cells.product() * 3 / 4;
    for (Level& level : levels)
        dense ? cutIntoStrips(level) : level.strips.clear();
}

int PoissonSolver::solve(double goal, int mostIterations, double share, const RigidCoupling* bodies)
{
    if (!levels[0].strips.empty() && !bodies)
        return solveInStrips(*this, goal, mostIterations, share);
    return HWY_DYNAMIC_DISPATCH(conjugateGradients)(*this, goal, mostIterations, share, bodies);
}

} // namespace tw
#endif
