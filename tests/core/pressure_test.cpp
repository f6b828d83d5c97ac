#include "core/base/random.h"
#include "core/numerics/projection.h"
#include "core/solvers/flip/free_surface.h"
#include "core/solvers/flip/particle_sort.h"
#include "tests/support/checks.h"

#include <numeric>

using namespace tw;
using namespace tw::flip;

namespace {

struct Outcome {
    double left; ///< The share of the divergence, by root mean square.
    int iterations;
};

// Projects a falling, churning pool about a ball, from a cold start.
Outcome projectPool(int cells, float depth)
{
    CutCells3D solids({{}, Int3::all(cells), 1.0f / float(cells)}, false);
    const Region ball{Shape(Shape::Kind::Sphere, Vec3::all(0.4f)), {{0.4f, 0.25f, 0.55f}}};
    solids.update({{{ball, ball}}}, 0);
    solids.provide(solids.inside);
    const Layout& layout = solids.layout;
    MacGrid grid(layout);
    grid.active.addAll();
    Random random(1);
    forEachIn({}, layout.cells, [&](Int3 cell) {
        const int i = layout.index(cell);
        grid.mass[i] = particlesPerCell * solids.capacity[i]
                       * saturate(depth * float(cells) - float(cell.y));
        for (int axis = 0; axis < 3; ++axis)
            grid.velocity[axis][i] = random.between(-0.1f, 0.1f) - (axis == 1 ? 1.0f : 0.0f);
    });
    findSurface(grid, solids, {});

    const auto divergence = [&] {
        double squares = 0;
        forEachIn({}, layout.cells, [&](Int3 cell) {
            const int i = layout.index(cell);
            double sum = 0;
            for (int axis = 0; axis < 3 && grid.immersion[i] > surfaceImmersion; ++axis) {
                const int next = i + layout.stride[axis];
                sum += solids.open[axis][next] * grid.velocity[axis][next]
                       - solids.open[axis][i] * grid.velocity[axis][i];
            }
            squares += sum * sum;
        });
        return std::sqrt(squares);
    };
    const double before = divergence();
    FreeSurfaceProjection projection(grid, solids);
    projection.assemble();
    const int iterations = projection.project(1);
    return {divergence() / before, iterations};
}

// Couples the cells of a flat grid for which isFluid(cell).
template <class IsFluid>
void couple(PoissonSolver::Level& level, IsFluid isFluid)
{
    level.blocks.addAll();
    forEachIn({}, level.layout.cells, [&](Int3 cell) {
        for (int axis = 0; axis < 2; ++axis)
            level.coupling[axis][level.layout.index(cell)]
                = cell[axis] > 0 && isFluid(cell) && isFluid(cell - Int3::unit(axis));
    });
}

} // namespace

class PressureTest : public QObject {
    Q_OBJECT

private slots:
    void leavesUnderOnePercentInFewIterationsAtAnySize_data()
    {
        QTest::addColumn<int>("cells");
        QTest::addColumn<float>("depth");
        for (const int cells : {13, 20, 47, 96}) {
            QTest::addRow("%d cells", cells) << cells << 0.61f;
            QTest::addRow("%d cells, sealed", cells) << cells << 2.0f;
        }
    }

    void leavesUnderOnePercentInFewIterationsAtAnySize()
    {
        QFETCH(int, cells);
        QFETCH(float, depth);
        const Outcome outcome = projectPool(cells, depth);
        qInfo("%.3f%% left after %d iterations", 100 * outcome.left, outcome.iterations);
        VERIFY_BELOW(outcome.left, 0.01);
        VERIFY_BELOW(outcome.iterations, 10);
    }

    // A bent channel, where coarse grids that misplace the openings take twice as many.
    void openingsDoNotSlowTheSolve()
    {
        PoissonSolver solver(Layout::flat(256, 256));
        PoissonSolver::Level& level = solver.levels[0];
        const auto isFluid
            = [](Int3 at) { return at.y < 236 && (at.x < 82 || at.x > 163 || at.y < 184); };
        couple(level, isFluid);
        forEachIn({}, level.layout.cells, [&](Int3 cell) {
            level.dirichlet[level.layout.index(cell)] = isFluid(cell) && cell.y == 235;
            level.rightSide[level.layout.index(cell)] = isFluid(cell);
        });
        solver.prepare();
        VERIFY_BELOW(solver.solve(0, 100, 1e-6), 8);
    }

    void sealedChambersAreTheComponentsWithoutAir()
    {
        const Layout layout = Layout::flat(61, 40);
        SealedChambers chambers; // It is kept, as in a simulation.
        for (uint64_t seed = 0; seed < 20; ++seed) {
            Random random(seed);
            PoissonSolver::Level level(layout);
            std::vector<uint8_t> fluid(layout.size());
            forEachIn({}, layout.cells, [&](Int3 cell) {
                fluid[layout.index(cell)] = random.between(0, 1) < 0.62f;
                level.dirichlet[layout.index(cell)]
                    = fluid[layout.index(cell)] && random.between(0, 1) < 0.003f;
            });
            couple(level, [&](Int3 cell) { return fluid[layout.index(cell)] != 0; });
            Components all;
            all.find(layout, level.blocks.list(), fluid, level.coupling.data());
            std::erase_if(all.list, [&](const Components::Component& each) {
                float air = 0;
                for (const Components::Run run : each.runs)
                    air = std::accumulate(&level.dirichlet[run.first],
                                          &level.dirichlet[run.first + run.length], air);
                return air > 0 || each.cells == 1;
            });
            chambers.find(level);
            QVERIFY(!all.list.empty());
            QCOMPARE(chambers.list().size(), all.list.size());
            for (size_t k = 0; k < all.list.size(); ++k) {
                QCOMPARE(chambers.list()[k].cells, all.list[k].cells);
                QVERIFY(chambers.holds(chambers.list()[k], all.list[k].top));
            }
        }
    }

    void activeBlocksAreThoseNearParticles()
    {
        for (const int length : {40, 47, 700})
            for (const int margin : {0, 1, 2}) {
                const Layout layout({length, 20, 15});
                ParticleSet particles(3);
                BlockSet wanted(layout), found(layout);
                Random random(3);
                for (int i = 0; i < 30; ++i) {
                    const Vec3 place
                        = (random.inCube(0.499f) + Vec3::all(0.5f)) * layout.cells.toVec3();
                    particles.add(place, {}, {});
                    const Int3 bin = layout.binOf(place);
                    CellBox{bin, bin + Int3::all(3)}
                        .grown(margin, layout.cells + Int3::all(1))
                        .forEach([&](Int3 node) {
                            wanted.add({node.x / 8 * 8, node.y, node.z});
                        });
                }
                Bins bins;
                bins.margin = margin;
                sortByCell(particles, bins, layout);
                findActiveBlocks(found, bins, layout);
                for (const Block& block : wanted.list())
                    QVERIFY(found.contains(block.index));
                if (length < 512) // Beyond that, blocks share their bits.
                    QCOMPARE(found.list().size(), wanted.list().size());
            }
    }
};

QTEST_GUILESS_MAIN(PressureTest)
#include "pressure_test.moc"
