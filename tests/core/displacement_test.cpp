#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

// A pond 20 m by 4 m and 1 m deep, with the solid "It" on a straight way.
Scene channel(const std::string& solid, const std::string& from, const std::string& to,
              double seconds, const std::vector<std::string>& overrides = {})
{
    return sceneOf(
        R"("domains": [{"name": "Pond", "solver": "pond", "size": [20, 8, 4], "cell": 0.25}], "objects": [
        {"type": "water", "name": "Water", "position": [10, 0.5, 2], "size": [20, 1, 4]},
        {"type": "probe", "name": "level", "measure": "level", "position": [8, 0, 1]},
        {"type": "probe", "name": "above", "measure": "volume", "position": [10, 5, 2], "size": [20, 6, 4]},
        {"type": "probe", "name": "beyond", "measure": "volume", "position": [15.25, 4, 2], "size": [9.5, 8, 4]},
        {"type": "wall", "name": "It", )"
            + solid + R"(}], "tracks": [{"target": "It", "property": "position", "keys": [
        {"ease": "linear", "value": )"
            + from + R"(}, {"time": )" + std::to_string(seconds) + R"(, "value": )" + to + "}]}]",
        overrides);
}

// A closed box, as in an OBJ file.
void addBox(Import& mesh, Vec3 low, Vec3 high, Vec3 whole)
{
    const auto first = uint32_t(mesh.points.size());
    for (int corner = 0; corner < 8; ++corner)
        mesh.points.push_back(Bounds{low, high}.corner(corner) / whole - Vec3::all(0.5f));
    for (const auto& quad : {std::array{0U, 2U, 3U, 1U},
                             {4U, 5U, 7U, 6U},
                             {0U, 1U, 5U, 4U},
                             {2U, 6U, 7U, 3U},
                             {0U, 4U, 6U, 2U},
                             {1U, 3U, 7U, 5U}})
        for (size_t k = 2; k < 4; ++k)
            mesh.triangles.push_back({first + quad[0], first + quad[k - 1], first + quad[k]});
}

} // namespace

class DisplacementTest : public QObject {
    Q_OBJECT

private slots:
    // The bore's height is from the jump conditions, for 0.3 m/s into 1 m.
    void aPaddleMakesALevelBore()
    {
        SceneRun run(channel(R"("size": [6, 3, 8])", "[-2, 1.5, 2]", "[-0.5, 1.5, 2]", 5));
        const double volume = run.volume();
        run.advance(3);
        for (const double level : run.record(2, [&] { return run.probe("level"); }))
            VERIFY_NEAR(level, 1.098, 0.004);
        QCOMPARE(run.probe("above"), 0.0);
        VERIFY_NEAR(run.volume() / volume, 1, 1e-5);
    }

    void aSolidThatAppearsOrIsLoweredPushesWaterAside()
    {
        for (const bool appears : {true, false}) {
            SceneRun run(
                channel(appears ? R"("size": [3, 3, 2], "start": 1)" : R"("size": [3, 3, 2])",
                        appears ? "[14, 1.5, 2]" : "[14, 3, 2]",
                        appears ? "[14, 1.5, 2]" : "[14, 2, 2]", 4));
            for (const double above : run.record(10, [&] { return run.probe("above"); }))
                QCOMPARE(above, 0.0);
            VERIFY_NEAR(run.volume(), 80, 1e-3);
            VERIFY_NEAR(run.average(51, [&] { return run.probe("level"); }),
                        1 + (appears ? 6.0 : 3.0) / 74, 0.012);
        }
    }

    void aWaderLeavesRipplesThoughItsFeetAreOffTheBed()
    {
        for (const std::string y : {"0.9", "1.2"}) {
            SceneRun run(channel(R"("shape": "cylinder", "size": [0.5, 1.8, 0.5])",
                                 "[6, " + y + ", 2]", "[10.2, " + y + ", 2]", 3));
            const std::vector<double> levels = run.record(3, [&] { return run.probe("level"); });
            VERIFY_BETWEEN(*std::max_element(levels.begin(), levels.end())
                               - *std::min_element(levels.begin(), levels.end()),
                           0.02, 0.3);
            QCOMPARE(run.probe("above"), 0.0);
        }
    }

    void aGatePassesASluicesFlow()
    {
        for (const double gap : {0.05, 0.2, 0.6}) {
            const std::string place = "[10, " + std::to_string(2 + gap) + ", 2]";
            SceneRun run(channel(R"("size": [0.4, 4, 4])", place, place, 1,
                                 {"Water.position=[4.9,1.5,2]", "Water.size=[9.8,3,4]"}));
            run.advance(0.7);
            const double before = run.probe("beyond"),
                         depth = run.average(0.5, [&] { return run.probe("level"); });
            const double sluice = 0.611 / std::sqrt(1 + 0.611 * gap / depth) * gap * 4
                                  * std::sqrt(2 * 9.81 * depth);
            VERIFY_NEAR((run.probe("beyond") - before) / 0.5 / sluice, 1, 0.06);
        }
    }

    void aLevelOfOneMeshGivesTheWaterOfItsBoxes()
    {
        const Vec3 whole{40, 3.5f, 20};
        const auto mesh = std::make_shared<Import>();
        std::string walls;
        for (const Bounds& box :
             {Bounds{{}, {40, 0.5f, 20}}, Bounds{{24.85f, 0.5f, 0}, {25.15f, 3.5f, 9.55f}},
              Bounds{{24.85f, 0.5f, 10.45f}, {25.15f, 3.5f, 20}}}) {
            addBox(*mesh, box.low, box.high, whole);
            const auto text = [](Vec3 v) {
                return QString("[%1, %2, %3]").arg(v.x).arg(v.y).arg(v.z).toStdString();
            };
            walls += R"(, {"type": "wall", "position": )" + text(box.middle()) + R"(, "size": )"
                     + text(box.size()) + "}";
        }
        for (const std::string domain :
             {R"("solver": "pond", "cell": 0.125)", R"("solver": "pond", "cell": 0.5)",
              R"("solver": "flip", "cell": 0.25)"}) {
            const auto through = [&](const std::string& solids) {
                std::string text = R"("domains": [{"size": [40, 6, 20], )" + domain;
                text += R"(}], "objects": [
                    {"type": "water", "position": [15, 0.9, 10], "size": [19, 1.8, 20]},
                    {"type": "probe", "name": "through", "measure": "volume", "position": [33, 2, 10], "size": [14, 4, 20]})";
                Scene scene = sceneOf(text.append(solids).append("]"));
                scene.imports["level.obj"] = mesh;
                SceneRun run(scene);
                run.advance(4);
                return run.probe("through");
            };
            const double boxes = through(walls);
            VERIFY_ABOVE(boxes, 3);
            VERIFY_NEAR(
                through(
                    R"(, {"type": "wall", "shape": "mesh", "file": "level.obj", "position": [20, 1.75, 10], "size": [40, 3.5, 20]})")
                    / boxes,
                1, 0.1);
        }
    }

    void waterKeepsItsVolumeInAGapOfOneCell()
    {
        for (const std::string solver : {"flip", "mpm"}) {
            SceneRun run(sceneOf(R"("domains": [{"size": [0.5, 1, 0.3], "cell": 0.05, "solver": ")"
                                 + solver + R"("}], "objects": [
                {"type": "water", "position": [0.25, 0.25, 0.15], "size": [0.3, 0.5, 0.3]},
                {"type": "wall", "position": [0.05, 0.5, 0.15], "size": [0.1, 1, 1]}, {"type": "wall", "position": [0.45, 0.5, 0.15], "size": [0.1, 1, 1]},
                {"type": "wall", "name": "Block", "size": [0.2, 0.2, 1]}],
                "tracks": [{"target": "Block", "property": "position", "keys": [{"value": [0.25, 0.7, 0.15]}, {"time": 2, "value": [0.25, 0.1, 0.15]}]}])"));
            run.advance(5);
            VERIFY_NEAR(run.volume() / 0.045, 1, 0.04);
        }
    }

    void waterLeavesACliffsEdge()
    {
        for (const std::string solver : {"flip", "mpm"}) {
            SceneRun run(sceneOf(
                R"("domains": [{"size": [1.2, 1, 0.2], "cell": 0.02, "bottom": "open", "solver": ")"
                + solver + R"("}], "objects": [
                {"type": "wall", "position": [0.2, 0.4, 0.1], "size": [0.4, 0.8, 0.2]},
                {"type": "inflow", "position": [0.15, 0.82, 0.1], "size": [0.3, 0.04, 0.2], "velocity": [0.5, 0, 0], "flow": 0.004}])"));
            run.advance(1.5);
            double sum = 0, count = 0;
            for (int frame = 0; frame < 60; ++frame) {
                run.step();
                const FramePtr shown = run.writeFrame();
                const PointLayer water(shown->domains[0]);
                for (const PointLayer::Point& point : water.points)
                    if (std::abs(water.position(point).y - 0.3f) < 0.05f) {
                        sum += water.position(point).x - 0.4;
                        ++count;
                    }
            }
            // It falls for 0.32 s, at 0.5 m/s and at most what its own depth adds at the brink.
            VERIFY_BETWEEN(sum / count, 0.15, 0.29);
        }
    }

    void aSiphonStaysFullUntilItsMouthIsBare()
    {
        for (const std::string solver : {"flip", "mpm"}) {
            SceneRun run(sceneFile("tests/scenes/siphon.tide", {"Tank.solver=\"" + solver + '"'}));
            const double full = run.probe("crown");
            run.advance(0.8);
            VERIFY_NEAR(run.probe("crown") / full, 1, 0.1);
            const std::vector<double> levels = run.record(0.7, [&] { return run.probe("level"); });
            VERIFY_BELOW(*std::min_element(levels.begin(), levels.end()), 0.52);
        }
    }
};

QTEST_GUILESS_MAIN(DisplacementTest)
#include "displacement_test.moc"
