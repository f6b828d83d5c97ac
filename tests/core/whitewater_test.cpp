#include "core/base/wording.h"
#include "core/sim/standard_layers.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

using FleckKind = WhitewaterLayer::Kind;

// A block of water falls into a pool. All lengths are times `scale`.
Scene splash(double scale, const std::vector<std::string>& overrides = {})
{
    const auto triple = [scale](double x, double y, double z) {
        return '[' + numberText(x * scale) + ',' + numberText(y * scale) + ','
               + numberText(z * scale) + ']';
    };
    return sceneOf(R"("duration": 60, "domains": [{"name": "Tank", "solver": "flip", "size": )"
                       + triple(1, 1.2, 0.6) + R"(, "cell": )" + numberText(0.05 * scale)
                       + R"(}], "objects": [{"type": "water", "name": "Pool", "position": )"
                       + triple(0.5, 0.15, 0.3) + R"(, "size": )" + triple(1, 0.3, 0.6)
                       + R"(}, {"type": "water", "name": "Block", "position": )"
                       + triple(0.5, 1, 0.3) + R"(, "size": )" + triple(0.25, 0.3, 0.25) + "}]",
                   overrides);
}

struct Flecks {
    explicit Flecks(SceneRun& run)
        : frame(run.writeFrame())
        , layer(frame->domains[0])
    {
    }

    double count() const { return double(layer.points.size()); }
    std::map<uint32_t, std::pair<Vec3, Vec3>> of(FleckKind kind) const
    {
        std::map<uint32_t, std::pair<Vec3, Vec3>> found;
        for (size_t i = 0; i < layer.points.size(); ++i)
            if (layer.kindOf(i) == kind)
                found[layer.points[i].id]
                    = {layer.position(layer.points[i]), layer.velocity(layer.points[i])};
        return found;
    }

    FramePtr frame;
    WhitewaterLayer layer;
};

double mostFlecksIn(SceneRun& run, double seconds)
{
    const std::vector<double> counts = run.record(seconds, [&] { return Flecks(run).count(); });
    return *std::max_element(counts.begin(), counts.end());
}

} // namespace

class WhitewaterTest : public QObject {
    Q_OBJECT

private slots:
    void stillWaterHasNone()
    {
        for (const double scale : {0.08, 1.0, 10.0}) {
            SceneRun run(splash(scale, {"Block.start=50"}));
            QCOMPARE(mostFlecksIn(run, 2), 0.0);
        }
    }

    void aBlockThatGlidesOrFallsHasNone()
    {
        for (const char* gravity : {"scene.gravity=0", "scene.gravity=9.81"}) {
            SceneRun run(splash(
                1, {gravity, "Pool.start=50", "Tank.size=[3,1.2,0.6]", "Block.velocity=[5,0,0]"}));
            QCOMPARE(mostFlecksIn(run, 0.35), 0.0);
            VERIFY_ABOVE(run.water().maxSpeed, 4.9);
        }
    }

    void anUnbrokenSwellHasNone()
    {
        SceneRun run(sceneOf(
            R"("domains": [{"solver": "flip", "size": [30, 6, 1.2], "cell": 0.3, "left": "sea", "right": "sea"}],
            "objects": [{"type": "sea", "position": [0, 3.6, 0], "height": 0.9, "period": 3.5}])"));
        QCOMPARE(mostFlecksIn(run, 8), 0.0);
    }

    void foamLastsAfterAnImpactAndThenFades()
    {
        for (const double scale : {0.12, 1.0, 8.0}) {
            SceneRun run(splash(scale));
            const double impact = std::sqrt(2 * 0.55 * scale / 9.81);
            QCOMPARE(mostFlecksIn(run, 0.8 * impact), 0.0);
            run.advance(2 * impact);
            VERIFY_ABOVE(double(Flecks(run).of(FleckKind::Bubble).size()), 5);
            run.advance(1);
            const auto foam = Flecks(run).of(FleckKind::Foam);
            VERIFY_ABOVE(double(foam.size()), 30);
            double height = 0;
            for (const auto& [id, fleck] : foam)
                height += fleck.first.y / double(foam.size());
            VERIFY_NEAR(height / scale, 0.3 + 0.25 * 0.3 * 0.25 / 0.6, 0.05);
            run.advance(14 * std::sqrt(std::sqrt(scale)) + 3);
            QCOMPARE(Flecks(run).count(), 0.0);
        }
    }

    void sprayFallsAndBubblesBecomeFoam()
    {
        SceneRun run(splash(4));
        run.advance(1);
        const Flecks before(run);
        run.step();
        const auto flying = Flecks(run).of(FleckKind::Spray);
        std::vector<double> falls;
        for (const auto& [id, fleck] : before.of(FleckKind::Spray))
            if (flying.contains(id) && length(fleck.second) < 3)
                falls.push_back((fleck.second.y - flying.at(id).second.y) * 60);
        VERIFY_ABOVE(double(falls.size()), 10);
        std::sort(falls.begin(), falls.end());
        VERIFY_NEAR(falls[falls.size() / 2], 9.81, 1);

        const auto bubbles = before.of(FleckKind::Bubble);
        run.advance(2);
        const auto foam = Flecks(run).of(FleckKind::Foam);
        VERIFY_ABOVE(
            double(std::count_if(bubbles.begin(), bubbles.end(),
                                 [&](const auto& bubble) { return foam.contains(bubble.first); })),
            0.3 * double(bubbles.size()) + 10);
    }

    void itNeverChangesTheWaterAndIsHeard()
    {
        SceneRun with(splash(1)), without(splash(1, {"Tank.whitewater=0"}));
        const auto heard = [](SceneRun& run) {
            return run.average(
                2, [&] { return double(run.writeFrame()->domains[0].sounds.events.size()); });
        };
        VERIFY_ABOVE(heard(with), heard(without) + 1);
        QCOMPARE(with.hash(), without.hash());
        QCOMPARE(Flecks(without).count(), 0.0);
    }

    void itIsExactAfterARestore()
    {
        SceneRun whole(splash(1)), resumed(splash(1));
        whole.advance(0.7);
        resumed.restore(whole.save());
        whole.advance(0.5);
        resumed.advance(0.5);
        VERIFY_ABOVE(Flecks(whole).count(), 100);
        QVERIFY(Flecks(whole).of(FleckKind::Foam) == Flecks(resumed).of(FleckKind::Foam));
    }

    void itsCountIsBounded()
    {
        SceneRun run(splash(1, {"tank.acceleration=[60,0,0]", "Block.velocity=[0,-20,0]"}));
        const double bound = 1000 + run.water().particles / 5.0;
        VERIFY_BETWEEN(mostFlecksIn(run, 1.5), 0.5 * bound, bound);
    }

    void noneCrossesAWall_data()
    {
        QTest::addColumn<double>("thickness");
        for (const double thickness : {0.005, 0.05, 0.1})
            QTest::addRow("%g", thickness) << thickness;
    }

    // Spray from this blow flies over three cells in a substep.
    void noneCrossesAWall()
    {
        QFETCH(double, thickness);
        SceneRun run(sceneOf(
            R"("domains": [{"solver": "flip", "size": [2, 1, 0.6], "cell": 0.05}], "objects": [
            {"type": "water", "position": [0.3, 0.3, 0.3], "size": [0.4, 0.3, 0.4], "velocity": [8, -8, 0]},
            {"type": "wall", "position": [1.5, 0.5, 0.3], "size": [)"
            + numberText(thickness) + ", 2, 2]}]"));
        double furthest = 0;
        run.record(1, [&] {
            const Flecks flecks(run);
            for (const auto& point : flecks.layer.points)
                furthest = std::max<double>(furthest, flecks.layer.position(point).x);
            return furthest;
        });
        VERIFY_BETWEEN(furthest, 1.4, 1.5);
    }

    void noneLeavesASealedBoxThatTurns()
    {
        std::string walls;
        for (int side = 0; side < 6; ++side) {
            std::array<std::string, 3> place{"0", "0", "0"}, size{"0.404", "0.404", "0.404"};
            place[size_t(side / 2)] = side % 2 == 0 ? "-0.201" : "0.201";
            size[size_t(side / 2)] = "0.002";
            walls += R"(, {"type": "wall", "parent": "Box", "position": [)" + place[0] + ','
                     + place[1] + ',' + place[2] + R"(], "size": [)" + size[0] + ',' + size[1] + ','
                     + size[2] + "]}";
        }
        SceneRun run(sceneOf(R"("domains": [{"solver": "flip"}], "objects": [
            {"type": "group", "name": "Box", "position": [0.5, 0.5, 0.5]},
            {"type": "water", "parent": "Box", "position": [-0.1, 0, 0], "size": [0.2, 0.4, 0.4]})"
                             + walls
                             + R"(], "tracks": [{"target": "Box", "property": "rotation", "keys": [
                {"time": 0, "value": [0, 0, 0]}, {"time": 1, "value": [0, 0, 90]}]}])"));
        run.advance(1);
        const Flecks flecks(run);
        VERIFY_ABOVE(flecks.count(), 300);
        for (const auto& point : flecks.layer.points)
            VERIFY_BELOW(largest(abs(flecks.layer.position(point) - Vec3::all(0.5f))), 0.2);
    }

    void honeyMakesNone()
    {
        SceneRun run(splash(1, {R"(Pool.material="honey")", R"(Block.material="honey")"}));
        QCOMPARE(mostFlecksIn(run, 1), 0.0);
    }
};

QTEST_GUILESS_MAIN(WhitewaterTest)
#include "whitewater_test.moc"
