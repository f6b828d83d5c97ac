#include "core/base/random.h"
#include "core/numerics/projection.h"
#include "core/solvers/flip/free_surface.h"
#include "tests/support/checks.h"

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
};

QTEST_GUILESS_MAIN(PressureTest)
#include "pressure_test.moc"
