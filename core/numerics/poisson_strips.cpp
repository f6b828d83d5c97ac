#include "core/numerics/poisson_strips.h"

#include "core/numerics/pcg.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/poisson_strips.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::HWY_NAMESPACE {
namespace {

using Level = PoissonSolver::Level;
using Strip = PoissonSolver::Strip;

constexpr float firstJacobiWeight = flatFirstJacobiWeight,
                secondJacobiWeight = flatSecondJacobiWeight;

// A vector's rows about one row, each from x = 0.
struct Rows {
    const float *below, *own, *above;
};

// The matrix along one row.
struct Row {
    HWY_INLINE Row(const Level& level, int y)
        : first(level.layout.index(0, y))
        , pitch(level.layout.stride.y)
        , end((level.layout.cells.x + 7) / 8 * 8)
        , plain(level.plain.data() + first / 8)
        , diagonal(level.diagonal.data() + first)
        , dirichlet(level.dirichlet.data() + first)
        , inverseDiagonal(level.inverseDiagonal.data() + first)
        , acrossX(level.coupling[0].data() + first)
        , acrossY(level.coupling[1].data() + first)
    {
    }

    HWY_INLINE Rows of(const Floats& vector) const
    {
        return {&vector[first - pitch], &vector[first], &vector[first + pitch]};
    }

    // Calls visit(x, 1 / the diagonal) for each block.
    template <class Visit>
    HWY_INLINE void forInverses(Visit visit) const
    {
        for (ptrdiff_t x = 0; x < end; x += 8) {
            if (HWY_LIKELY(plain[x >> 3])) {
                visit(x, Float8(0.25f));
            } else {
                fetchAhead(2 * pitch, inverseDiagonal + x);
                visit(x, load(inverseDiagonal + x));
            }
        }
    }

    // Calls visit(x, the matrix times the vector, the vector, 1 / the diagonal) for each block.
    template <class Visit>
    HWY_INLINE void forProducts(const Rows& vector, Visit visit) const
    {
        for (ptrdiff_t x = 0; x < end; x += 8) {
            const Float8 own = load(vector.own + x), left = load(vector.own + x - 1),
                         right = load(vector.own + x + 1);
            const Float8 below = load(vector.below + x), above = load(vector.above + x);
            if (HWY_LIKELY(plain[x >> 3])) {
                visit(x, own * 4 - ((left + right) + (below + above)), own, Float8(0.25f));
            } else { // Few of these lie in a row, so nothing else would bring them into cache.
                fetchAhead(2 * pitch, diagonal + x, acrossX + x, acrossY + x + pitch);
                visit(x,
                      load(diagonal + x) * own
                          - ((load(acrossX + x) * left + load(acrossX + x + 1) * right)
                             + (load(acrossY + x) * below + load(acrossY + x + pitch) * above)),
                      own, load(inverseDiagonal + x));
            }
        }
    }

    // Calls visit(x, the matrix times the vector, the vector), as Matrix::conservingTimes finds it.
    template <class Visit>
    HWY_INLINE void forConservingProducts(const Rows& vector, Visit visit) const
    {
        for (ptrdiff_t x = 0; x < end; x += 8) {
            const Float8 own = load(vector.own + x), left = own - load(vector.own + x - 1),
                         right = own - load(vector.own + x + 1);
            const Float8 below = own - load(vector.below + x), above = own - load(vector.above + x);
            if (HWY_LIKELY(plain[x >> 3])) {
                visit(x, (left + right) + (below + above), own);
            } else {
                fetchAhead(2 * pitch, dirichlet + x, acrossX + x, acrossY + x + pitch);
                visit(x,
                      ((load(acrossX + x) * left + load(acrossX + x + 1) * right)
                       + (load(acrossY + x) * below + load(acrossY + x + pitch) * above))
                          + load(dirichlet + x) * own,
                      own);
            }
        }
    }

    ptrdiff_t first, pitch, end;
    const uint8_t* plain;
    const float *diagonal, *dirichlet, *inverseDiagonal, *acrossX, *acrossY;
};

// Two stages of a pipeline, of which the last four rows each are kept, and one row of sums.
class Pipeline {
public:
    HWY_INLINE Pipeline(const Level& level, Strip& strip)
        : m_level(level)
        , m_strip(strip)
        , m_length(level.layout.stride.y + 16)
    {
    }

    HWY_INLINE float* row(int stage, int y) const
    {
        return m_strip.rows.data() + (4 * stage + (y & 3)) * m_length + 8;
    }
    HWY_INLINE float* sums() const { return row(2, 0); }
    HWY_INLINE Rows about(int stage, int y) const
    {
        return {row(stage, y - 1), row(stage, y), row(stage, y + 1)};
    }

    // The first stage has begin(row, y, to), and the second a Jacobi sweep of that. Then
    // finish(row, y, second) has each of the strip's own rows. Those next to them are done twice,
    // so that strips need nothing of one another.
    template <class Begin, class Finish>
    HWY_INLINE void run(Begin begin, Finish finish) const
    {
        const auto make = [&](int stage, int y, auto fill) {
            if (y >= 0 && y < m_level.layout.cells.y)
                fill(Row(m_level, y), y, row(stage, y));
            else
                std::fill_n(row(stage, y), m_level.layout.stride.y, 0.0f);
        };
        for (int y = m_strip.lowY - 4; y < m_strip.highY; ++y) {
            make(0, y + 2, begin);
            if (y + 1 >= m_strip.lowY - 1)
                make(1, y + 1, [&](const Row& line, int at, float* to) {
                    line.forProducts(about(0, at), [to, wanted = &m_level.rightSide[line.first]](
                                                       ptrdiff_t x, Float8 product, Float8 own,
                                                       Float8 inverse) {
                        store(to + x,
                              own + (load(wanted + x) - product) * (inverse * secondJacobiWeight));
                    });
                });
            if (y >= m_strip.lowY)
                finish(Row(m_level, y), y, about(1, y));
        }
    }

private:
    const Level& m_level;
    Strip& m_strip;
    int m_length;
};

// Sums what `work` returns for each strip, in their order.
template <class Work>
double sumOverStrips(Level& level, Work work)
{
    double sums[mostStrips], total = 0;
    parallelFor(int(level.strips.size()),
                [&](int strip) { sums[strip] = sumOfLanes(work(level.strips[strip])); });
    for (size_t strip = 0; strip < level.strips.size(); ++strip)
        total += sums[strip];
    return total;
}

// The same for work(row, sum), which adds to `sum` for each row.
template <class Work>
double sumOverRows(Level& level, Work work)
{
    return sumOverStrips(level, [&](const Strip& strip) HWY_FLATTEN {
        Float8 sum = 0;
        for (int y = strip.lowY; y < strip.highY; ++y)
            work(Row(level, y), sum);
        return sum;
    });
}

// Two sweeps from zero into `estimate`, and what they leave into the coarser level's right side.
HWY_FLATTEN void descend(Level& level, Strip& strip, Level* coarse)
{
    const Pipeline pipeline(level, strip);
    pipeline.run(
        [&](const Row& line, int, float* to) {
            line.forInverses(
                [&line, to, wanted = &level.rightSide[line.first]](ptrdiff_t x, Float8 inverse) {
                    fetchAhead(line.pitch, wanted + x);
                    store(to + x, load(wanted + x) * (inverse * firstJacobiWeight));
                });
        },
        [&](const Row& line, int y, const Rows& swept) {
            float *sums = pipeline.sums(), *estimate = &level.estimate[line.first];
            line.forProducts(swept, [=, wanted = &level.rightSide[line.first]](
                                        ptrdiff_t x, Float8 product, Float8 own, Float8) {
                fetchAhead(line.pitch, estimate + x);
                store(estimate + x, own);
                store(sums + x, y % 2 ? load(sums + x) + (load(wanted + x) - product)
                                      : load(wanted + x) - product);
            });
            if (!coarse || (y % 2 == 0 && y + 1 < strip.highY))
                return;
            float* parents = &coarse->rightSide[coarse->layout.index(0, y / 2)];
            for (ptrdiff_t x = 0; 2 * x < line.end; x += 8) {
                fetchAhead(coarse->layout.stride.y, parents + x);
                store(parents + x, loadPairSums(sums + 2 * x));
            }
        });
}

// Adds the coarser level's answer, and sweeps twice more into `spare`. Returns the products of that
// and the right side.
HWY_FLATTEN Float8 ascend(Level& level, Strip& strip, const Level* coarse)
{
    Float8 rz = 0;
    Pipeline(level, strip)
        .run(
            [&](const Row& line, int y, float* to) {
                const float* estimate = &level.estimate[line.first];
                if (!coarse)
                    return void(std::copy(estimate, estimate + line.end, to));
                line.forInverses([=, wanted = &level.rightSide[line.first] - line.pitch,
                                  parents = &coarse->spare[coarse->layout.index(0, y / 2)]](
                                     ptrdiff_t x, Float8 inverse) {
                    fetchAhead(line.pitch, estimate + x, wanted + x);
                    store(to + x,
                          load(estimate + x)
                              + keepIf(inverse > 0, loadEachTwice(parents + unsigned(x) / 2)));
                });
            },
            [&](const Row& line, int, const Rows& swept) {
                line.forProducts(
                    swept, [&rz, &line, to = &level.spare[line.first],
                            wanted = &level.rightSide[line.first]](ptrdiff_t x, Float8 product,
                                                                   Float8 own, Float8 inverse) {
                        const Float8 result
                            = own + (load(wanted + x) - product) * (inverse * firstJacobiWeight);
                        fetchAhead(line.pitch, to + x);
                        rz = rz + result * load(wanted + x);
                        store(to + x, result);
                    });
            });
    return rz;
}

double vCycle(std::deque<Level>& levels, size_t depth)
{
    Level &level = levels[depth],
          *coarse = depth + 1 < levels.size() ? &levels[depth + 1] : nullptr;
    parallelFor(int(level.strips.size()),
                [&](int strip) { descend(level, level.strips[strip], coarse); });
    if (coarse)
        vCycle(levels, depth + 1);
    return sumOverStrips(level, [&](Strip& strip) { return ascend(level, strip, coarse); });
}

} // namespace

int flatGradients(PoissonSolver& solver, double goal, int mostIterations, double share)
{
    Level& level = solver.levels[0];
    const double first = sumOverRows(level, [&](const Row& line, Float8& sum) {
        line.forConservingProducts(
            line.of(solver.solution),
            [&sum, residual = &level.rightSide[line.first]](ptrdiff_t x, Float8 product, Float8) {
                const Float8 remaining = load(residual + x) - product;
                store(residual + x, remaining);
                sum = sum + remaining * remaining;
            });
    });
    // With p = z + beta q, p.Ap = (z + 2 beta q).Az + beta^2 q.Aq, for which no strip needs its
    // neighbour's new direction. Products are cheaper to make again than to fetch from memory.
    double pAp = 0;
    const auto multiply = [&](float beta) {
        pAp = pAp * beta * beta + sumOverRows(level, [&](const Row& line, Float8& sum) {
                  line.forConservingProducts(
                      line.of(level.spare),
                      [beta, &sum, directions = &solver.direction[line.first]](
                          ptrdiff_t x, Float8 product, Float8 own) {
                          if (beta != 0) {
                              const Float8 kept = load(directions + x) * beta;
                              store(directions + x, own + kept);
                              own = own + kept * 2;
                          }
                          sum = sum + own * product;
                      });
              });
        if (beta == 0)
            solver.direction.swap(level.spare);
        return pAp;
    };
    const auto step = [&](float alpha) {
        return sumOverRows(level, [&, alpha](const Row& line, Float8& sum) {
            line.forConservingProducts(
                line.of(solver.direction), [alpha, &sum, solution = &solver.solution[line.first],
                                            residual = &level.rightSide[line.first]](
                                               ptrdiff_t x, Float8 product, Float8 direction) {
                    addTo(solution + x, direction * alpha);
                    const Float8 remaining = load(residual + x) - product * alpha;
                    store(residual + x, remaining);
                    sum = sum + remaining * remaining;
                });
        });
    };
    return pcg({[&] { return vCycle(solver.levels, 0); }, multiply, step},
               std::max(goal, share * first), mostIterations);
}

} // namespace tw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw {

HWY_EXPORT(flatGradients);

void cutIntoStrips(PoissonSolver::Level& level)
{
    const Int3 cells = level.layout.cells;
    // An even number, to share between two threads, unless one would not repay handing over.
    constexpr int fewestCellsToShare = 4096, rowsPerStrip = 64;
    const int count = int(cells.product()) < fewestCellsToShare || cells.y < 32
                          ? 1
                          : std::clamp(cells.y / rowsPerStrip / 2 * 2, 2, mostStrips);
    const auto border = [&](int i) { return std::min((cells.y * i / count + 1) / 2 * 2, cells.y); };
    level.strips.resize(size_t(count));
    for (int i = 0; i < count; ++i) {
        PoissonSolver::Strip& strip = level.strips[i];
        strip.lowY = border(i);
        strip.highY = border(i + 1);
        strip.rows.resize(9 * size_t(level.layout.stride.y + 16));
    }
}

int solveInStrips(PoissonSolver& solver, double goal, int mostIterations, double share)
{
    return HWY_DYNAMIC_DISPATCH(flatGradients)(solver, goal, mostIterations, share);
}

} // namespace tw
#endif
