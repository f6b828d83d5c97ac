#include "core/base/random.h"
#include "core/scene/problems.h"
#include "core/scene/solver_type.h"
#include "core/solvers/ink/advect.h"
#include "core/solvers/ink/project.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

// A unit square of 64 cells a side.
Scene inkWith(const std::string& objects, const std::vector<std::string>& overrides = {})
{
    return sceneOf(
        R"("domains": [{"name": "Box", "solver": "ink", "size": [1, 1, 0.1], "cell": 0.015625}], "objects": [)"
            + objects + "]",
        overrides);
}

const std::string openEnds = R"(
    {"type": "opening", "position": [0.03125, 0.5, 0.05], "size": [0.0625, 1, 0.1]},
    {"type": "opening", "position": [0.96875, 0.5, 0.05], "size": [0.0625, 1, 0.1]},
    {"type": "force", "name": "Push", "position": [0.5, 0.5, 0.05], "size": [1, 1, 0.1], "acceleration": [0.5, 0, 0]})";

Vec3 velocityAt(const WaterFields& fields, float x, float y)
{
    const Vec3 place = fields.box.toCells({x, y, 0}) - Vec3{0.5f, 0.5f, 0};
    const Int3 low{int(place.x), int(place.y), 0};
    Vec3 sum;
    for (int corner = 0; corner < 4; ++corner)
        sum += fields.velocity[fields.box.cells.offsetOf(low + Int3::corner(corner))]
               * cornerWeight(corner, place - low.toVec3());
    return sum;
}

template <class Term>
double sumOverCells(const WaterFields& fields, Term term)
{
    double sum = 0;
    forEachIn({}, fields.box.cells, [&](Int3 cell) {
        sum += term(fields.box.toMetres(centreOf(cell)), size_t(fields.box.cells.offsetOf(cell)));
    });
    return sum;
}

double energyOf(const WaterFields& fields)
{
    return sumOverCells(
        fields, [&](Vec3, size_t i) { return dot(fields.velocity[i], fields.velocity[i]); });
}

} // namespace

class InkTest : public QObject {
    Q_OBJECT

private slots:
    void boundariesThatFollowAWallAreThoseOfAFreshGrid()
    {
        const Plane plane({{}, {70, 45, 1}, 0.02f, 2, 0.1f});
        ink::Boundaries kept(plane, true);
        Random random(3);
        for (int turn = 0; turn < 20; ++turn) {
            const Region start{Shape(Shape::Kind::Box, {0.02f, 0.5f, 1}),
                               {plane.box.bounds().middle() + random.inCube(0.4f) * Vec3{1, 1, 0},
                                Mat3::fromAngles({0, 0, random.between(0, 180)})}};
            StepInputs inputs{.dt = 0.01f};
            inputs.colliders = {
                {{start,
                  {start.shape, {start.pose.position + Vec3{0.01f, 0, 0}, start.pose.rotation}}}}};
            ink::Boundaries fresh(plane, true);
            QVERIFY(kept.update(inputs) && fresh.update(inputs) && fresh.hasSolids);
            QVERIFY(kept.open == fresh.open && kept.held == fresh.held && kept.grip == fresh.grip
                    && kept.gripVelocity == fresh.gripVelocity && kept.usable == fresh.usable
                    && kept.sink == fresh.sink);
            plane.inside().forEach([&](int x, int y) {
                int nearest = 1000;
                plane.all().forEach([&](int wallX, int wallY) {
                    if (kept.cells[plane.layout.index(wallX, wallY)] == ink::Cell::Wall)
                        nearest
                            = std::min(nearest, std::max(std::abs(wallX - x), std::abs(wallY - y)));
                });
                QCOMPARE(kept.wallDistance[plane.layout.index(x, y)], float(nearest));
            });
        }
    }

    // The grid is several tiles wide and high, and each channel is clear in most of it.
    void anEvenFlowCarriesEachSpeckOfDyeTheSameWay()
    {
        const Plane plane({{}, {1100, 120, 1}, 1, 2, 1});
        const Layout& layout = plane.layout;
        ink::Boundaries boundaries(plane, false);
        boundaries.update({.dt = 1});
        ink::State state(plane);
        std::ranges::fill(state.velocity[0], 9.5f);
        std::ranges::fill(state.velocity[1], -2.5f);
        Random random(5);
        const Window specks = plane.inside().grown(-16);
        specks.forEach([&](int x, int y) {
            for (Floats& channel : state.dye)
                channel[layout.index(x, y)]
                    = x % 5 + y % 5 == 0 && random.between(0, 1) < 0.2f ? 1 : 0;
        });
        const auto before = state.dye;
        ink::DyeOccupancy occupancy(layout);
        occupancy.survey(state);
        ink::AdvectionScratch scratch(plane);
        ink::advect(state, occupancy, scratch, boundaries, 1, 1);

        // Halfway between nodes, the cubic gives each of the nearest four 5/16.
        int wrong = 0, dyed = 0;
        plane.inside().grown(-12).forEach([&](int x, int y) {
            for (size_t channel = 0; channel < 3; ++channel) {
                float nearest = 0;
                for (int corner = 0; corner < 4; ++corner)
                    nearest += before[channel]
                                     [layout.index(x - 10, y + 2) + layout.cornerOffset(corner)];
                dyed += int(nearest);
                wrong += int(std::abs(state.dye[channel][layout.index(x, y)] - nearest * 5 / 16)
                             > 1e-6f);
            }
        });
        QVERIFY(dyed > 1000);
        QCOMPARE(wrong, 0);
        const std::vector<uint8_t> tracked = occupancy.own;
        occupancy.survey(state);
        QVERIFY(tracked == occupancy.own);
    }

    void cavityMatchesGhia_data()
    {
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("viscosity");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("Re 100") << 1 << "0.01" << 0.016;
        QTest::newRow("Re 1000") << 2 << "0.001" << 0.007;
    }

    void cavityMatchesGhia()
    {
        // Ghia, Ghia and Shin, J. Comput. Phys. 48 (1982): the place, then Re 100 and Re 1000.
        constexpr float u[][3] = {{0.0547f, -0.03717f, -0.18109f}, {0.1719f, -0.1015f, -0.38289f},
                                  {0.4531f, -0.2109f, -0.10648f},  {0.7344f, 0.00332f, 0.18719f},
                                  {0.8516f, 0.23151f, 0.33304f},   {0.9531f, 0.68717f, 0.46604f},
                                  {0.9766f, 0.84123f, 0.65928f}};
        constexpr float v[][3] = {{0.0625f, 0.09233f, 0.27485f},  {0.1563f, 0.16077f, 0.37095f},
                                  {0.5f, 0.05454f, 0.02526f},     {0.8047f, -0.24533f, -0.31966f},
                                  {0.9063f, -0.16914f, -0.5155f}, {0.9453f, -0.10313f, -0.39188f},
                                  {0.9688f, -0.05906f, -0.21388f}};
        QFETCH(int, column);
        QFETCH(QString, viscosity);
        QFETCH(double, tolerance);
        SceneRun run(sceneFile("tests/validation/scenes/cavity.tide",
                               {"Cavity.viscosity=" + viscosity.toStdString()}));
        run.advance(40);
        const FieldsPtr measured = run.measure().front();
        const WaterFields& fields = *measured;
        double worst = 0;
        for (const auto& row : u)
            worst = std::max<double>(worst,
                                     std::abs(velocityAt(fields, 0.5f, row[0]).x - row[column]));
        for (const auto& row : v)
            worst = std::max<double>(worst,
                                     std::abs(velocityAt(fields, row[0], 0.5f).y - row[column]));
        qInfo("Largest error %.4f", worst);
        VERIFY_BELOW(worst, tolerance);
    }

    void whatEntersTheTunnelLeavesIt()
    {
        SceneRun run(sceneFile("resources/samples/tunnel.tide"));
        for (int second = 0; second < 6; ++second) {
            run.advance(1);
            const FieldsPtr measured = run.measure().front();
            const WaterFields& fields = *measured;
            const auto upward = [&](bool right) {
                return sumOverCells(fields, [&](Vec3 at, size_t i) {
                    return int(at.y * 256) == 230 && (at.x > 0.5f) == right
                               ? fields.velocity[i].y / 256
                               : 0;
                });
            };
            VERIFY_BELOW(upward(false), -0.03);
            VERIFY_NEAR(upward(true) / -upward(false), 1, 0.01);
        }
        VERIFY_NEAR(run.water().removed / run.water().added, 1, 0.01);
    }

    void projectionLeavesAHundredthOfTheDivergence()
    {
        const Scene scene = sceneFile("resources/samples/tunnel.tide");
        const Plane plane(gridOf(*scene.domains.front()));
        ink::Boundaries boundaries(plane, false);
        boundaries.update(Evaluator(scene, sharedBakes()).inputs(1));
        ink::State state(plane);
        const auto divergence = [&] {
            double squares = 0;
            plane.inside().forEach([&](int x, int y) {
                const int i = plane.layout.index(x, y);
                const double out = state.velocity[0][i + 1] - state.velocity[0][i]
                                   + state.velocity[1][i + plane.layout.stride.y]
                                   - state.velocity[1][i];
                squares += boundaries.cells[i] == ink::Cell::Fluid ? out * out : 0;
            });
            return std::sqrt(squares);
        };
        // A long wave, which plain relaxation is worst at.
        plane.inside().forEach([&](int x, int y) {
            const int i = plane.layout.index(x, y);
            state.velocity[1][i]
                = boundaries.open[1][i] * std::sin(float(y) / 40) * std::cos(float(x) / 60);
        });
        const double before = divergence();
        VERIFY_BELOW(ink::Projection(plane).project(state, boundaries, 0.01f, 100), 12);
        VERIFY_BELOW(divergence() / before, 0.01);
    }

    void dyeSpreadsAndFadesAtTheAnalyticRates_data()
    {
        QTest::addColumn<double>("diffusion");
        QTest::newRow("explicit") << 0.001;
        QTest::newRow("implicit") << 0.002;
    }

    void dyeSpreadsAndFadesAtTheAnalyticRates()
    {
        QFETCH(double, diffusion);
        SceneRun run(inkWith(
            R"({"type": "ink", "shape": "sphere", "position": [0.5, 0.5, 0.05], "size": [0.06, 0.06, 0.06], "stop": 0.1})",
            {"Box.diffusion=" + QString::number(diffusion).toStdString(), "Box.fade=0.5"}));
        const auto moments = [&] {
            const FieldsPtr measured = run.measure().front();
            const WaterFields& fields = *measured;
            const double total
                = sumOverCells(fields, [&](Vec3, size_t i) { return fields.scalars.at("dye")[i]; });
            return std::pair(total, sumOverCells(fields, [&](Vec3 at, size_t i) {
                                        return fields.scalars.at("dye")[i] * (at.x - 0.5f)
                                               * (at.x - 0.5f);
                                    }) / total);
        };
        run.advance(0.2);
        const auto before = moments();
        run.advance(2);
        VERIFY_NEAR((moments().second - before.second) / (2 * diffusion * 2), 1, 0.02);
        VERIFY_NEAR(moments().first / before.first, std::exp(-1.0), 0.004);
    }

    void aForceAcceleratesAnOpenChannel()
    {
        SceneRun run(inkWith(openEnds));
        run.advance(2);
        VERIFY_NEAR(velocityAt(*run.measure().front(), 0.5f, 0.02f).x, 1, 0.01);
    }

    void aViscousChannelHasAParabolicProfile()
    {
        SceneRun run(inkWith(openEnds, {"Box.viscosity=0.1", R"(Box.walls="no-slip")"}));
        run.advance(8);
        const FieldsPtr measured = run.measure().front();
        const WaterFields& fields = *measured;
        for (const float y : {0.05f, 0.2f, 0.5f, 0.7f, 0.9f})
            VERIFY_NEAR(velocityAt(fields, 0.5f, y).x, 0.5 / (2 * 0.1) * y * (1 - y), 0.006);
    }

    void aCylinderShedsVorticesAtSchaeferAndTureksRate()
    {
        SceneRun run(sceneFile("tests/validation/scenes/cylinder.tide"));
        run.advance(5);
        const std::vector<double> sway = run.record(3, [&] { return run.probe("wake.y"); });
        const double strouhal = 0.1 / periodOf(sway, run.evaluator().timing().rate);
        qInfo("Strouhal number %.3f", strouhal);
        VERIFY_BETWEEN(strouhal, 0.2845, 0.305);
    }

    // A regression test: the share of the pressure that is applied early was tuned to it.
    void aVortexLasts()
    {
        SceneRun run(inkWith(
            R"({"type": "force", "shape": "sphere", "position": [0.5, 0.3, 0.05], "size": [0.3, 0.3, 0.3], "acceleration": [4, 0, 0], "stop": 0.25})"));
        run.advance(1);
        const double before = energyOf(*run.measure().front());
        run.advance(5);
        const double kept = energyOf(*run.measure().front()) / before;
        qInfo("Energy kept %.3f", kept);
        VERIFY_BETWEEN(kept, 0.8, 1.001);
    }

    void nothingCrossesAThinWall_data()
    {
        QTest::addColumn<int>("degrees");
        QTest::addColumn<double>("thickness");
        QTest::newRow("upright") << 0 << 0.015625;
        QTest::newRow("diagonal") << 45 << 0.011;
        QTest::newRow("a hair at an odd angle") << 17 << 0.0002;
    }

    void nothingCrossesAThinWall()
    {
        QFETCH(int, degrees);
        QFETCH(double, thickness);
        SceneRun run(inkWith(R"({"type": "wall", "name": "Wall", "position": [0.508, 0.5, 0.05]},
            {"type": "force", "position": [0.2, 0.3, 0.05], "size": [0.2, 0.1, 0.1], "acceleration": [3000, 900, 0]},
            {"type": "ink", "position": [0.2, 0.3, 0.05], "strength": 100})",
                             {"Wall.rotation=[0,0," + std::to_string(degrees) + "]",
                              "Wall.size=[" + std::to_string(thickness) + ",3,1]",
                              "Box.diffusion=0.001", "Box.viscosity=0.0001"}));
        run.advance(2);
        const FieldsPtr measured = run.measure().front();
        const WaterFields& fields = *measured;
        const Vec3 normal = Mat3::fromAngles({0, 0, float(degrees)}).x;
        const auto beyond = [&](Vec3 at) { return dot(at - Vec3{0.508f, 0.5f, 0}, normal) > 0; };
        VERIFY_ABOVE(run.water().maxSpeed, 10);
        VERIFY_ABOVE(sumOverCells(fields,
                                  [&](Vec3 at, size_t i) {
                                      return beyond(at) ? 0 : fields.scalars.at("dye")[i];
                                  }),
                     1000);
        QCOMPARE(sumOverCells(fields,
                              [&](Vec3 at, size_t i) {
                                  return beyond(at) ? fields.scalars.at("dye")[i]
                                                          + length(fields.velocity[i])
                                                    : 0;
                              }),
                 0.0);
    }

    void aMovingWallPushesTheFluidAhead()
    {
        SceneRun run(sceneOf(
            R"("domains": [{"solver": "ink", "size": [1, 0.25, 0.1], "cell": 0.015625}], "objects": [
            {"type": "opening", "position": [0, 0.125, 0.05], "size": [0.1, 1, 0.1]}, {"type": "opening", "position": [1, 0.125, 0.05], "size": [0.1, 1, 0.1]},
            {"type": "wall", "name": "Piston", "size": [0.05, 1, 1]}],
            "tracks": [{"target": "Piston", "property": "position", "keys": [{"value": [0.2, 0, 0], "ease": "linear"}, {"time": 1, "value": [0.6, 0, 0]}]}])"));
        run.advance(0.5);
        VERIFY_NEAR(velocityAt(*run.measure().front(), 0.8f, 0.1f).x, 0.4, 0.01);
    }

    // Each side is then a sealed room, whose pressure is known only up to a constant.
    void theFluidCalmsWhenAWallAcrossTheDomainStops()
    {
        for (uint64_t seed = 0; seed < 12; ++seed) {
            Random random(seed);
            const float thickness = random.between(0.01f, 0.2f), end = random.between(0.5f, 0.85f),
                        seconds = random.between(0.3f, 2);
            SceneRun run(
                sceneOf(QString(R"("domains": [{"solver": "ink", "size": [1, 1, 0.1], "cell": %1}],
                "objects": [{"type": "wall", "name": "Piston", "size": [%2, 1, 0.1]}],
                "tracks": [{"target": "Piston", "property": "position", "keys": [{"value": [0.3, 0.5, 0.05]}, {"time": %3, "value": [%4, 0.5, 0.05]}]}])")
                            .arg(seed % 2 ? 0.0125 : 0.02)
                            .arg(thickness)
                            .arg(seconds)
                            .arg(end)
                            .toStdString()));
            run.advance(seconds + 0.05);
            for (const double speed : run.record(1, [&] { return run.water().maxSpeed; }))
                VERIFY_BELOW(speed, 0.2 * (end - 0.3) / seconds);
        }
    }

    void openingsGiveTheFluidNoEnergy()
    {
        for (uint64_t seed = 0; seed < 12; ++seed) {
            Random random(seed);
            QString objects
                = R"({"type": "force", "position": [0.4, 0.5, 0.05], "size": [0.6, 0.3, 1], "acceleration": [2, 1, 0], "stop": 0.5})";
            for (uint64_t i = 0; i <= seed % 3; ++i) {
                const Vec3 place = random.inCube(0.7f) + Vec3::all(0.5f),
                           size = random.inCube(0.2f) + Vec3::all(0.23f);
                objects
                    += QString(
                           R"(, {"type": "opening", "position": [%1, %2, 0.05], "size": [%3, %4, 1]})")
                           .arg(saturate(place.x))
                           .arg(saturate(place.y))
                           .arg(size.x)
                           .arg(size.y);
            }
            SceneRun run(inkWith(objects.toStdString()));
            run.advance(0.5);
            const double given = energyOf(*run.measure().front());
            run.advance(6);
            VERIFY_BELOW(energyOf(*run.measure().front()) / given, 1);
        }
    }

    void anInflowIntoASealedRoomIsAProblemAndStaysTame()
    {
        const std::string inflow
            = R"({"type": "inflow", "name": "Fan", "position": [0.03, 0.5, 0.05], "size": [0.06, 0.2, 0.1], "velocity": [1, 0, 0]})";
        const std::vector<Problem> problems
            = findProblems(Evaluator(inkWith(inflow), sharedBakes()));
        QCOMPARE(problems.size(), size_t(1));
        VERIFY_CONTAINS(describe(problems[0]).c_str(),
                        R"("Fan" blows into a sealed room of "Box")");
        for (const Scene& fine :
             {inkWith(inflow + R"(, {"type": "opening", "position": [1, 0.5, 0.05]})"),
              inkWith(inflow, {"Fan.position=[0.3,0.5,0.05]"})})
            QVERIFY(findProblems(Evaluator(fine, sharedBakes())).empty());

        SceneRun run(inkWith(inflow));
        run.advance(20);
        VERIFY_BETWEEN(run.water().maxSpeed, 0.9, 3);
    }

    void whatTheSolverIgnoresIsAProblem()
    {
        const std::vector<Problem> problems
            = findProblems(Evaluator(inkWith(R"({"type": "water", "position": [0.5, 0.5, 0.05]},
            {"type": "wall", "position": [0.5, 0.5, 0.09], "size": [0.2, 0.2, 0.02]})"),
                                     sharedBakes()));
        QCOMPARE(problems.size(), size_t(2));
        VERIFY_CONTAINS(describe(problems[0]).c_str(),
                        R"("Water" does nothing: the solver of "Box")");
        QCOMPARE(problems[1].cause, Problem::Cause::Outside); // It misses the slice.
    }

    // Its pressure is thousands of times the differences between cells, and known only up to a
    // constant. Nothing can be faster than the force alone would make it.
    void aLongSealedChannelDoesNotBlowUp()
    {
        for (const char* size : {"[40, 0.1, 0.1]", "[40, 0.2, 0.1]", "[40, 0.4, 0.1]"}) {
            SceneRun run(inkWith(
                R"({"type": "force", "position": [20, 0.05, 0.05], "size": [10, 0.02, 0.1], "acceleration": [2, 0, 0]})",
                {std::string("Box.size=") + size, "Box.cell=0.01"}));
            run.advance(0.5);
            VERIFY_NEAR(run.water().maxSpeed, 0.9, 0.2);
        }
    }

    void hugeForcesDoNotBlowUp()
    {
        for (const double force : {100.0, 1e6}) {
            const std::string acceleration
                = "=[" + std::to_string(0.8 * force) + ',' + std::to_string(0.6 * force) + ",0]";
            SceneRun run(
                sceneFile("tests/scenes/ink-jets.tide", {"Box.cell=0.0078125", "Box.vorticity=10",
                                                         "Jet 1.acceleration" + acceleration,
                                                         "Jet 3.acceleration" + acceleration}));
            run.advance(5);
            const FieldsPtr measured = run.measure().front();
            const WaterFields& fields = *measured;
            VERIFY_BETWEEN(run.water().maxSpeed, 3, force < 1000 ? 30 : 1000);
            VERIFY_BETWEEN(
                sumOverCells(fields, [&](Vec3, size_t i) { return fields.scalars.at("dye")[i]; }),
                1, 1e6);
            // Smooth: neighbouring cells differ by far less than the speed itself.
            const double roughness = sumOverCells(fields, [&](Vec3, size_t i) {
                const Vec3 step = fields.velocity[i] - fields.velocity[i < 128 ? i : i - 128];
                return dot(step, step);
            });
            VERIFY_BELOW(roughness / energyOf(fields), force < 1000 ? 0.05 : 0.5);
        }
    }
};

QTEST_GUILESS_MAIN(InkTest)
#include "ink_test.moc"
