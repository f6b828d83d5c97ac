#include "core/base/random.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

#include <QTest>

using namespace tw;
using namespace tw::test;

namespace {

QString textOf(Vec3 v)
{
    return QString("[%1, %2, %3]").arg(v.x).arg(v.y).arg(v.z);
}

// A box of 2 by 1 by 1 m, with cells of 5 cm.
Scene box(const QString& solver, const QString& objects, const QString& more = {},
          const std::vector<std::string>& overrides = {})
{
    return sceneOf(
        QString(
            R"("domains": [{"name": "D", "solver": "%1", "size": [2, 1, 1]}], "objects": [%2] %3)")
            .arg(solver, objects, more)
            .toStdString(),
        overrides);
}

// The fewest and the most particles in a slab 25 mm thick, over their mean, between two x.
std::pair<double, double> spreadAlongX(SceneRun& run, float from, float to)
{
    const FramePtr frame = run.writeFrame();
    const PointLayer layer(frame->domains[0]);
    std::vector<double> counts(size_t(std::lround((to - from) / 0.025f)));
    for (const PointLayer::Point& point : layer.points)
        if (const float slab = (layer.position(point).x - from) / 0.025f;
            slab >= 0 && slab < float(counts.size()))
            ++counts[size_t(slab)];
    const double mean = std::accumulate(counts.begin(), counts.end(), 0.0) / double(counts.size());
    return {*std::min_element(counts.begin(), counts.end()) / mean,
            *std::max_element(counts.begin(), counts.end()) / mean};
}

void addSolvers(std::initializer_list<const char*> solvers)
{
    QTest::addColumn<QString>("solver");
    for (const char* solver : solvers)
        QTest::newRow(solver) << solver;
}

} // namespace

class InflowsTest : public QObject {
    Q_OBJECT

private slots:
    void anInflowDeliversItsFlowAtAnySizePlaceSpeedAndRate_data()
    {
        addSolvers({"flip", "mpm", "pond"});
    }

    void anInflowDeliversItsFlowAtAnySizePlaceSpeedAndRate()
    {
        QFETCH(QString, solver);
        for (uint64_t seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const auto pick = [&](auto choices) {
                return choices[size_t(random.between(0, float(choices.size())))];
            };
            const auto place = [&] {
                const Vec3 any = Vec3{1, 0.5f, 0.5f}
                                 + random.inCube(1) * Vec3{1, 0.5f, solver == "mpm" ? 0 : 0.5f};
                const Vec3 corner = Int3::floorWithin(any * 10, {}, Int3::all(20)).toVec3() / 10;
                return textOf(seed % 2 ? any : corner);
            };
            Vec3 size;
            for (int axis = 0; axis < 3; ++axis)
                size[axis] = pick(std::array{0.001f, 0.02f, 0.05f, 0.07f, 0.3f});
            const QString from = place(), to = place(),
                          shape = pick(std::array{"box", "sphere", "cylinder"});
            const Vec3 rotation = random.inCube(seed % 3 ? 0 : 90),
                       velocity = random.inCube(pick(std::array{0.0f, 1.0f, 10.0f}));
            const QString inflow
                = QString(
                      R"({"type": "inflow", "name": "Tap", "flow": 0.2, "shape": "%1", "position": %2, "size": %3, "rotation": %4, "velocity": %5})")
                      .arg(shape, from, textOf(size), textOf(rotation), textOf(velocity));
            const QString track
                = QString(
                      R"(, "tracks": [{"target": "Tap", "property": "position", "keys": [{"time": 0, "value": %1}, {"time": 0.3, "value": %2}]}])")
                      .arg(from, to);
            SceneRun run(box(solver, inflow, seed % 4 < 2 ? track : "",
                             {"scene.rate=" + std::to_string(pick(std::array{4, 24, 60, 240}))}));
            run.advance(0.5);
            QVERIFY2(
                std::abs(run.water().added / 0.1 - 1) < 0.01,
                qPrintable(
                    QString("seed %1 added %2: %3").arg(seed).arg(run.water().added).arg(inflow)));
        }
    }

    void aTinyRegionActsOnTheCornerOfACell_data() { addSolvers({"flip", "mpm", "pond", "ink"}); }

    void aTinyRegionActsOnTheCornerOfACell()
    {
        QFETCH(QString, solver);
        const QString water
            = R"({"type": "water", "position": [1, 0.2, 0.5], "size": [2, 0.4, 1]})";
        for (const char* shape :
             {R"("size": [0.01, 0.01, 0.01])", R"("shape": "sphere", "size": [0.06, 0.06, 0.06])",
              R"("shape": "cylinder", "size": [0.01, 0.2, 0.01], "rotation": [0, 45, 0])",
              R"("shape": "painted", "strokes": [{"points": [[0, 0, 0]], "radius": 0.005}])"}) {
            const auto runWith = [&](const char* keys) {
                SceneRun run(box(
                    solver,
                    water + QString(R"(, {"position": [1, 0.1, 0.5], %1, %2})").arg(shape, keys)));
                run.advance(0.5);
                return run.water();
            };
            if (solver != "ink")
                VERIFY_ABOVE(runWith(R"("type": "opening")").removed, 5e-4);
            VERIFY_ABOVE(runWith(R"("type": "inflow", "velocity": [2, 0, 0])").maxSpeed, 0.5);
            VERIFY_ABOVE(runWith(R"("type": "force", "acceleration": [100, 0, 0])").maxSpeed, 0.1);
        }
    }

    void waterNarrowerThanAColumnKeepsItsVolume()
    {
        for (const char* place : {"[1, 0.5, 0.5]", "[1.025, 0.5, 0.525]"}) {
            SceneRun run(box(
                "pond", QString(R"({"type": "water", "position": %1, "size": [0.02, 0.5, 0.02]})")
                            .arg(place)));
            VERIFY_NEAR(run.volume() / (0.02 * 0.5 * 0.02), 1, 0.01);
        }
    }

    void anInflowOverTwoDomainsGivesItsFlowOnce_data() { addSolvers({"flip", "mpm", "pond"}); }

    void anInflowOverTwoDomainsGivesItsFlowOnce()
    {
        QFETCH(QString, solver);
        SceneRun run(sceneOf(
            QString(
                R"("domains": [{"name": "A", "solver": "flip"}, {"name": "B", "solver": "%1", "origin": [1, 0, 0]}],
            "objects": [{"type": "inflow", "position": [1.05, 0.8, 0.5], "flow": 0.2}])")
                .arg(solver)
                .toStdString()));
        run.advance(1);
        VERIFY_NEAR(run.statistics()[0].added, 0.05, 0.002);
        VERIFY_NEAR(run.statistics()[0].added + run.statistics()[1].added, 0.2, 0.002);
    }

    void aMovingInflowLeavesAnEvenRope_data() { addSolvers({"flip", "mpm"}); }

    void aMovingInflowLeavesAnEvenRope()
    {
        QFETCH(QString, solver);
        for (const char* rate : {"scene.rate=10", "scene.rate=60"}) {
            SceneRun run(box(
                solver,
                QString(
                    R"({"type": "inflow", "name": "Tap", "shape": "sphere", "size": [0.06, 0.06, 0.06], "flow": %1})")
                    .arg(solver == "mpm" ? 0.2 : 0.01),
                R"(, "gravity": 0, "tracks": [{"target": "Tap", "property": "position", "keys": [{"time": 0, "value": [0.1, 0.5, 0.5], "ease": "linear"}, {"time": 0.3, "value": [1.9, 0.5, 0.5]}]}])",
                {rate, solver == "mpm" ? "D.cell=0.01" : "D.cell=0.02"}));
            run.advance(0.3);
            const auto [thinnest, thickest] = spreadAlongX(run, 0.3f, 1.7f);
            VERIFY_ABOVE(thinnest, 0.8);
            VERIFY_BELOW(thickest, 1.2);
        }
    }

    void aMovingInflowWetsAllOfItsPathInAPond()
    {
        SceneRun run(box(
            "pond", R"({"type": "inflow", "name": "Tap", "size": [0.05, 0.05, 2], "flow": 0.001})",
            R"(, "rate": 10, "tracks": [{"target": "Tap", "property": "position", "keys": [{"time": 0, "value": [0, 0.5, 0.5], "ease": "linear"}, {"time": 0.2, "value": [2, 0.5, 0.5]}]}])"));
        run.advance(0.2);
        const FieldsPtr fields = run.measure().front();
        for (int x = 2; x < 38; ++x)
            VERIFY_NEAR(fields->column({x, 0, 10}).depth / 1e-4, 1, 0.5);
    }

    void aFastJetHasNoRibs()
    {
        SceneRun run(box(
            "flip",
            R"({"type": "inflow", "position": [0.1125, 0.7, 0.5], "size": [0.025, 0.1, 0.1], "velocity": [8, 0, 0], "flow": 0.08})",
            {}, {"D.cell=0.025"}));
        run.advance(0.2);
        const auto [thinnest, thickest] = spreadAlongX(run, 0.15f, 1.4f);
        VERIFY_ABOVE(thinnest, 0.85);
        VERIFY_BELOW(thickest, 1.15);
    }

    void waterRisesByWhatASubmergedInflowAdds_data() { addSolvers({"flip", "mpm"}); }

    void waterRisesByWhatASubmergedInflowAdds()
    {
        QFETCH(QString, solver);
        SceneRun run(box(
            solver,
            R"({"type": "water", "position": [1, 0.2, 0.5], "size": [2, 0.4, 1]}, {"type": "inflow", "position": [1, 0.1, 0.5], "flow": 0.04})"));
        const double before = run.volume();
        run.advance(5);
        VERIFY_NEAR((run.volume() - before) / 0.2, 1, 0.05);
    }

    void whatLeavesByAnOpenSideComesOutOfTheSolver_data()
    {
        addSolvers({"flip", "mpm", "pond", "ink"});
    }

    void whatLeavesByAnOpenSideComesOutOfTheSolver()
    {
        QFETCH(QString, solver);
        SceneRun run(box(
            solver,
            solver == "ink"
                ? R"({"type": "inflow", "position": [0, 0.5, 0.5], "size": [0.2, 2, 2], "velocity": [0.1, 0, 0]})"
                : R"({"type": "water", "position": [1.5, 0.2, 0.5], "size": [0.8, 0.4, 1]})",
            {}, {R"(D.right="open")"}));
        const double before = run.volume();
        double left = 0;
        for (int frame = 0; frame < 60; ++frame) {
            run.step();
            for (const Parcel& parcel : run.outputs()[0].outflow) {
                VERIFY_ABOVE(parcel.position.x, 1.9);
                left += parcel.volume;
            }
        }
        VERIFY_ABOVE(left, 0.09);
        VERIFY_NEAR(run.water().removed, left, 1e-9);
        VERIFY_NEAR(run.volume() + left - run.water().added, before, 0.02);
    }
};

QTEST_GUILESS_MAIN(InflowsTest)
#include "inflows_test.moc"
