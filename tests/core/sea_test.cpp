#include "core/base/exact_math.h"
#include "core/pack/pack.h"
#include "core/playback/timeline.h"
#include "core/runtime/catalogue.h"
#include "core/scene/edits.h"
#include "core/scene/problems.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

// 8 m of a sea that is 1 m deep.
Scene bay(const std::string& solver, const std::string& more = "",
          const std::vector<std::string>& overrides = {})
{
    return sceneOf(
        R"("domains": [{"name": "Bay", "size": [8, 2, 1], "cell": 0.125, "left": "sea", "right": "sea", "solver": ")"
            + solver + R"("}], "objects": [
        {"type": "sea", "name": "Sea", "position": [0, 1, 0], "height": 0.2, "period": 1.8},
        {"type": "probe", "name": "level", "measure": "level", "position": [4, 0, 0.5]})"
            + more + "]",
        overrides);
}

Scene lagoon(const std::string& more, const std::vector<std::string>& overrides = {})
{
    return sceneOf(
        R"("domains": [{"name": "Pond", "solver": "pond", "size": [18, 4, 8], "cell": 0.25, "left": "sea", "right": "sea"},
        {"name": "Box", "solver": "flip", "within": "Pond", "origin": [6, 0, 1.5], "size": [6, 3, 5], "cell": 0.25}], "objects": [
        {"type": "sea", "name": "Sea", "position": [0, 1.5, 0]})"
            + more + "]",
        overrides);
}

std::vector<Problem::Cause> causesIn(const Scene& scene)
{
    std::vector<Problem::Cause> causes;
    for (const Problem& problem : findProblems(Evaluator(scene, sharedBakes())))
        causes.push_back(problem.cause);
    return causes;
}

const std::string solvers[] = {"pond", "flip", "mpm"};
const std::string crate
    = R"(, {"type": "body", "name": "Crate", "position": [3, 1.5, 4], "size": [1, 0.6, 1]},
    {"type": "probe", "name": "at", "measure": "position", "target": "Crate"})";

} // namespace

class SeaTest : public QObject {
    Q_OBJECT

private slots:
    void wavesAreThereFromTheFirstAndGoOnBeyondTheDomain()
    {
        constexpr double number = 1.4019; // ω² = gk tanh(kh)
        for (const std::string& solver : solvers) {
            SceneRun run(bay(
                solver,
                R"(, {"type": "probe", "name": "far", "measure": "level", "position": [-30, 0, 9]})"));
            for (int step = 0; step < 6; ++step, run.advance(0.25)) {
                const auto exactAt = [&](double x) {
                    return 1 + 0.1 * std::cos(number * x - 2 * pi * run.time() / 1.8);
                };
                VERIFY_NEAR(run.probe("level"), exactAt(4), 0.035);
                VERIFY_NEAR(run.probe("far"), exactAt(-30), 0.002);
            }
        }
    }

    void theAccountFollowsWhatPassesTheSides()
    {
        for (const std::string& solver : solvers) {
            SceneRun run(bay(solver));
            const double first = run.volume();
            run.advance(5.5);
            VERIFY_ABOVE(run.water().removed, 0.1);
            VERIFY_NEAR((first + run.water().added - run.water().removed) / run.volume(), 1,
                        solver == "pond" ? 1e-5 : 0.01);
        }
    }

    void aCalmSeaHoldsTheDepthOfAStream()
    {
        for (const std::string& solver : solvers) {
            SceneRun run(bay(
                solver,
                R"(, {"type": "inflow", "position": [0.25, 0.5, 0.5], "size": [0.5, 1, 1], "velocity": [0.4, 0, 0], "flow": 0.4})",
                {"Sea.height=0", "Bay.left=\"wall\""}));
            run.advance(25);
            VERIFY_NEAR(run.average(5, [&] { return run.probe("level"); }), 1, 0.03);
        }
    }

    void aTideRisesAndACalmSeaSleeps()
    {
        for (const std::string& solver : solvers) {
            Scene scene = bay(solver, "", {"Sea.height=0"});
            SceneRun still(scene);
            still.advance(5);
            QVERIFY(still.water().asleep);
            scene = withKey(withKey(scene, "Sea", "position", 1, Triple{0, 1, 0}), "Sea",
                            "position", 11, Triple{0, 1.5, 0});
            SceneRun run(scene);
            run.advance(20);
            VERIFY_NEAR(run.average(5, [&] { return run.probe("level"); }), 1.5, 0.04);
        }
    }

    void aCurrentCarriesABodyOutToSeaWhereItStillFloats()
    {
        for (const std::string& solver : solvers) {
            SceneRun run(bay(solver, crate,
                             {"Sea.height=0", "Sea.current=[1,0,0]", "Crate.position=[5,1,0.5]",
                              "Crate.size=[0.6,0.4,0.5]", "Crate.velocity=[1,0,0]"}));
            run.advance(10);
            VERIFY_NEAR(run.probe("at.x"), 15, 1);
            VERIFY_NEAR(run.probe("at.y"), 1, 0.03);
        }
    }

    void aBodyDriftsThroughABox()
    {
        SceneRun run(lagoon(crate, {"Sea.current=[1,0,0]", "Crate.velocity=[1,0,0]"}));
        for (const double height : run.record(12, [&] { return run.probe("at.y"); }))
            VERIFY_NEAR(height, 1.5, 0.15);
        VERIFY_NEAR(run.probe("at.x"), 15, 1);
    }

    void aBoxHasTheGroundThatIsDugOutOfItsPond()
    {
        SceneRun run(lagoon(R"(, {"type": "terrain", "position": [9, 0.5, 4], "size": [20, 1, 10]},
            {"type": "earthwork", "position": [9, 0.25, 4], "size": [5, 5, 5], "mode": "flatten"},
            {"type": "probe", "name": "depth", "measure": "depth", "position": [9, 0, 4]})"
                                + crate,
                            {"Crate.position=[9,2.2,4]", "Crate.density=3000", "Crate.start=1"}));
        run.advance(0.5);
        VERIFY_NEAR(run.probe("depth"), 1.25, 0.03);
        run.advance(4);
        VERIFY_NEAR(run.probe("at.y"), 0.55, 0.03);
    }

    void restoringGivesWhatPlayingDoes()
    {
        for (const Scene& scene :
             {bay("mpm"), bay("flip"), lagoon(crate, {"Sea.height=0.4", "Sea.irregularity=1"}),
              sceneFile("resources/samples/waterfall.tide", {"Valley.cell=0.5"})}) {
            SceneRun run(scene), other(scene);
            run.advance(0.7);
            other.advance(0.1);
            other.restore(run.save());
            run.advance(0.7);
            other.advance(0.7);
            QCOMPARE(other.hash(), run.hash());
        }
    }

    void aPrerollIsTheSameWaterLaterAndIsRunOnce()
    {
        const std::string keys = R"("domains": [{"solver": "flip", "cell": 0.1}], "objects": [
            {"type": "water", "position": [0.25, 0.3, 0.5], "size": [0.5, 0.6, 1]},
            {"type": "inflow", "position": [0.8, 0.8, 0.5], "flow": 0.01},
            {"type": "probe", "name": "level", "measure": "level", "position": [0.6, 0, 0.2]}])";
        const Scene scene = sceneOf(keys, {"scene.preroll=1.5"});
        SceneRun plain(sceneOf(keys)), settled(scene);
        plain.advance(1.5);
        QCOMPARE(settled.probe("level"), plain.probe("level"));
        QCOMPARE(settled.water().added, 0.0);

        BakeCache fresh, packed;
        Timeline timeline(scene, fresh);
        QVERIFY(!timeline.workToward(0));
        QCOMPARE(timeline.seek(0)->probes, settled.readProbes());
        const Pack pack = readPack(writePack(scene, fresh), catalogue(), packed);
        const Run played(Evaluator(pack.scene, [&](uint64_t key, FunctionRef<Bake()>) {
            return packed.get(key,
                              []() -> Bake { throw std::runtime_error("it is not in the pack"); });
        }));
        QCOMPARE(played.hash(), settled.hash());
    }

    void whatCannotWorkIsAProblem()
    {
        using Cause = Problem::Cause;
        QCOMPARE(causesIn(bay("flip")), std::vector<Cause>{});
        QCOMPARE(causesIn(bay("flip", "", {"Bay.top=\"sea\""})), std::vector{Cause::NoSea});
        QCOMPARE(causesIn(bay("pond", R"(, {"type": "sea", "position": [0, 0.5, 0]})")),
                 std::vector{Cause::SecondSea});
        QCOMPARE(causesIn(lagoon("", {"Box.within=\"Lake\""})), std::vector{Cause::NoPond});
        QCOMPARE(renamed(lagoon(""), "Pond", "Lake").find("Box")->get<std::string>("within"),
                 "Lake");
    }

    void aRiverRunsIntoALakeWithoutDrainingIt()
    {
        SceneRun run(sceneOf(
            R"("domains": [{"solver": "pond", "size": [60, 10, 30], "cell": 0.5}], "objects": [
            {"type": "terrain", "position": [30, 2, 15], "size": [60, 4, 30]},
            {"type": "river", "points": [[2, 0, 10], [20, 0, 18], [42, 0, 15]]},
            {"type": "pond", "position": [45, 4, 15], "radius": 10},
            {"type": "probe", "name": "lake", "measure": "level", "position": [48, 0, 15]}])"));
        run.advance(60);
        VERIFY_NEAR(run.average(5, [&] { return run.probe("lake"); }), 3.9, 0.05);
        const double before = run.water().removed;
        run.advance(60);
        VERIFY_NEAR((run.water().removed - before) / 150, 1, 0.03);
    }

    void aSeaSideLeavesARiverOnTheLandAlone()
    {
        SceneRun run(sceneOf(
            R"("domains": [{"solver": "pond", "size": [40, 10, 20], "cell": 0.5, "left": "sea", "right": "sea"}], "objects": [
            {"type": "terrain", "position": [25, 1, 10], "rotation": [0, 0, 8], "size": [60, 4, 30]},
            {"type": "sea", "position": [0, 2, 0]},
            {"type": "river", "points": [[39, 0, 10], [12, 0, 10]]},
            {"type": "probe", "name": "river", "measure": "depth", "position": [32, 0, 10]}])"));
        const double first = run.probe("river");
        run.advance(10);
        VERIFY_NEAR(run.probe("river") / first, 1, 0.2);
    }

    void shortWavesDieAwayOverRoughGround()
    {
        SceneRun run(sceneOf(
            R"("domains": [{"solver": "pond", "size": [30, 12, 30], "cell": 0.3, "friction": 0}], "objects": [
            {"type": "terrain", "position": [15, 4, 15], "size": [30, 8, 30], "hills": 1, "hill_width": 5},
            {"type": "water", "position": [15, 3, 15], "size": [30, 6, 30]},
            {"type": "blast", "position": [15, 6, 15], "radius": 1.5}])"));
        const double early = run.average(5, [&] { return run.water().maxSpeed; });
        run.advance(200);
        VERIFY_BELOW(run.average(5, [&] { return run.water().maxSpeed; }),
                     std::min(0.1 * early, 0.02));
    }
};

QTEST_APPLESS_MAIN(SeaTest)
#include "sea_test.moc"
