#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/surface/colored_mesh.h"
#include "core/surface/cube_cases.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

Scene tank(const std::string& size, const std::string& objects,
           const std::vector<std::string>& overrides = {})
{
    return sceneOf(
        R"("duration": 30, "domains": [{"name": "Tank", "solver": "flip", "cell": 0.025, "size": )"
            + size + R"(}], "objects": [)" + objects + ']',
        overrides);
}

Scene splash(const std::vector<std::string>& overrides = {})
{
    return tank("[1, 0.6, 0.4]",
                R"({"type": "water", "position": [0.15, 0.2, 0.2], "size": [0.3, 0.4, 0.4]},
        {"type": "wall", "shape": "sphere", "position": [0.7, 0.05, 0.2], "size": [0.15, 0.15, 0.15]})",
                overrides);
}

const std::string pool
    = R"({"type": "water", "name": "Water", "position": [0.3, 0.13, 0.2], "size": [0.6, 0.26, 0.4]})";

struct Meshed {
    explicit Meshed(SceneRun& run, std::optional<SurfaceSettings> settings = {})
        : frame(run.writeFrame())
        , scenery(run.evaluator().scenery(run.time()))
    {
        scenery.placeBodies(*frame);
        static_cast<SurfaceSettings&>(scenery.look) = settings.value_or(scenery.look);
        mesh = WaterMesher().mesh(scenery, *frame, 0);
    }

    Vec3 corner(const Triangle& triangle, size_t index) const
    {
        return mesh.vertices[triangle[index]].position;
    }

    // As a share of the particles'.
    double volume() const
    {
        double sum = 0;
        for (const Triangle& t : mesh.triangles)
            sum += dot(corner(t, 0), cross(corner(t, 1), corner(t, 2))) / 6.0;
        const GridBox& box = scenery.domains[0];
        return sum * (box.isSlice() ? 4 : 8) / box.cellVolume()
               / double(PointLayer(frame->domains[0]).points.size());
    }

    // By places, as a program that welds vertices would find.
    bool isClosedAndManifold() const
    {
        using Place = std::array<float, 3>;
        std::map<std::pair<Place, Place>, int> edges;
        for (const Triangle& t : mesh.triangles)
            for (size_t k = 0; k < 3; ++k) {
                const Vec3 from = corner(t, k), to = corner(t, (k + 1) % 3);
                ++edges[{{from.x, from.y, from.z}, {to.x, to.y, to.z}}];
            }
        return !edges.empty() && std::all_of(edges.begin(), edges.end(), [&](const auto& edge) {
            return edge.second == 1 && edges.contains({edge.first.second, edge.first.first});
        });
    }

    // The faces that a ray up from a point leaves by, less those that it enters by.
    int windingAt(Vec3 point) const
    {
        int sum = 0;
        for (const Triangle& t : mesh.triangles) {
            const Vec3 a = corner(t, 0) - point, b = corner(t, 1) - point, c = corner(t, 2) - point;
            const Vec3 areas{cross(b, c).y, cross(c, a).y, cross(a, b).y};
            const int facing = smallest(areas) > 0 ? 1 : largest(areas) < 0 ? -1 : 0;
            sum += float(facing) * dot(areas, {a.y, b.y, c.y}) > 0 ? facing : 0;
        }
        return sum;
    }

    FramePtr frame;
    Scenery scenery;
    ColoredMesh mesh;
};

} // namespace

class SurfaceTest : public QObject {
    Q_OBJECT

private slots:
    void everyCubeCutsEachEdgeThatItsSurfaceCrosses()
    {
        for (size_t inside = 0; inside < 256; ++inside) {
            std::set<std::pair<int, int>> crossed, cut;
            for (int edge = 0; edge < 24; ++edge)
                if (const int corner = edge / 3, other = corner | 1 << edge % 3;
                    ((inside >> corner ^ inside >> other) & 1) != 0)
                    crossed.emplace(corner, edge % 3);
            for (const auto& triangle : cubeCases()[inside])
                for (const CubeEdge edge : triangle)
                    cut.emplace(edge.corner, edge.axis);
            QVERIFY(cut == crossed);
        }
    }

    void aPoolKeepsItsVolume()
    {
        for (
            const std::string solid :
            {"",
             R"(, {"type": "wall", "shape": "sphere", "position": [0.3, 0.1, 0.2], "size": [0.19, 0.19, 0.19]})",
             R"(, {"type": "boulder", "position": [0.3, 0.14, 0.2]})",
             R"(, {"type": "wall", "position": [0.3, 0.2, 0.2], "rotation": [20, 30, 10], "hidden": true})",
             R"(, {"type": "body", "position": [0.3, 0.26, 0.2]})"}) {
            SceneRun run(tank("[0.6, 0.5, 0.4]", pool + solid));
            run.advance(0.5);
            for (int resolution = 1; resolution <= 4; ++resolution) {
                const Meshed meshed(run, SurfaceSettings{resolution});
                // A voxel as large as a cell cuts the corners of a rock.
                VERIFY_NEAR(meshed.volume(), 1, resolution == 1 ? 0.05 : 0.03);
                QVERIFY(meshed.isClosedAndManifold());
            }
        }
        SceneRun flat(tank("[0.6, 0.5, 0.4]", pool, {R"(Tank.solver="mpm")"}));
        VERIFY_NEAR(Meshed(flat).volume(), 1, 0.03);
    }

    void stillWaterIsFlatUpToTheWalls()
    {
        SceneRun run(tank(
            "[0.6, 0.5, 0.4]",
            pool
                + R"(, {"type": "wall", "position": [0.31, 0.2, 0.21], "size": [0.13, 0.5, 0.13]})"));
        run.advance(3);
        const Meshed meshed(run);
        for (const ColoredMesh::Vertex& vertex : meshed.mesh.vertices)
            if (vertex.normal.y > 0.9f && vertex.position.y > 0.2f)
                VERIFY_NEAR(vertex.position.y, 0.26, 0.15 * 0.025);
    }

    void aThinPuddleKeepsItsVolumeAndDoesNotFlicker()
    {
        SceneRun run(tank(
            "[1, 0.4, 1]",
            R"({"type": "water", "position": [0.5, 0.0625, 0.5], "size": [0.2, 0.125, 0.2]})"));
        run.advance(2);
        const std::vector<double> volumes = run.record(1, [&] { return Meshed(run).volume(); });
        for (size_t i = 1; i < volumes.size(); ++i) {
            VERIFY_NEAR(volumes[i], 1, 0.15);
            VERIFY_NEAR(volumes[i], volumes[i - 1], 0.01);
        }
    }

    void aSheetCoversItsSlope()
    {
        SceneRun run(tank(
            "[2, 0.5, 0.3]",
            R"({"type": "wall", "position": [1, 0.05, 0.15], "size": [2.4, 0.2, 1], "rotation": [0, 0, -5]},
            {"type": "inflow", "position": [0.06, 0.26, 0.15], "size": [0.08, 0.04, 0.3], "velocity": [0.5, 0, 0], "flow": 0.006},
            {"type": "opening", "position": [1.95, 0.25, 0.15], "size": [0.1, 0.5, 0.3]})"));
        run.advance(4);
        const Meshed meshed(run);
        int covered = 0;
        for (uint32_t i = 0; i < 500; ++i) {
            const float x = 0.2f + 1.6f * evenPoint(i).x;
            covered += meshed.windingAt(
                {x, 0.1514f - 0.0875f * (x - 1), 0.01f + 0.28f * evenPoint(i).z});
        }
        VERIFY_ABOVE(covered / 500.0, 0.97);
        VERIFY_NEAR(meshed.volume(), 1, 0.15);
    }

    void aSplashIsClosedAndKeepsItsDrops()
    {
        SceneRun run(splash());
        for (int moment = 0; moment < 6; ++moment) {
            run.advance(0.2);
            const Meshed meshed(run);
            QVERIFY(meshed.isClosedAndManifold());
            VERIFY_NEAR(meshed.volume(), 1, 0.05);
            const PointLayer points(meshed.frame->domains[0]);
            int lost = 0, tried = 0;
            for (size_t i = 0; i < points.points.size(); i += 23, ++tried) {
                const Vec3 place = points.position(points.points[i]);
                const auto isNear = [&](const ColoredMesh::Vertex& vertex) {
                    return length(vertex.position - place) < 0.0125f;
                };
                lost += int(meshed.windingAt(place) <= 0
                            && std::none_of(meshed.mesh.vertices.begin(),
                                            meshed.mesh.vertices.end(), isNear));
            }
            VERIFY_BELOW(lost, 0.01 * tried);
        }
    }

    void itIsTheSameOnAnyThreadsAndAfterOtherFrames()
    {
        SceneRun run(tank(
            "[0.6, 0.5, 0.4]",
            pool
                + R"(, {"type": "body", "position": [0.2, 0.4, 0.2], "size": [0.1, 0.1, 0.1], "velocity": [1, -2, 0]})"));
        WaterMesher used;
        for (int moment = 0; moment < 5; ++moment) {
            run.advance(0.1);
            const Meshed fresh(run);
            ColoredMesh again;
            runWithThreads(1, [&] { again = used.mesh(fresh.scenery, *fresh.frame, 0); });
            QVERIFY(again.triangles == fresh.mesh.triangles);
            QCOMPARE(std::memcmp(again.vertices.data(), fresh.mesh.vertices.data(),
                                 again.vertices.size() * sizeof again.vertices[0]),
                     0);
        }
    }

    void detailKeepsGrowingWithTheCells()
    {
        const auto verticesAt = [](const std::string& cell) {
            SceneRun run(tank(
                "[1, 1, 1]", R"({"type": "water", "shape": "sphere", "position": [0.5, 0.5, 0.5]})",
                {"Tank.cell=" + cell}));
            return double(Meshed(run).mesh.vertices.size());
        };
        VERIFY_NEAR(verticesAt("0.008") / verticesAt("0.016"), 4, 0.4);
    }

    void verticesCarryVelocityFoamAndMixedColours()
    {
        SceneRun run(tank("[0.6, 0.5, 0.4]",
                          "{\"type\": \"water\", \"color\": \"#ff0000\", \"position\": [0.2, 0.2, "
                          "0.2], \"velocity\": [2, 0, 0]}, {\"type\": \"water\", \"color\": "
                          "\"#0000ff\", \"position\": [0.4, 0.2, 0.2], \"velocity\": [2, 0, 0]}"));
        const ColoredMesh mesh = Meshed(run).mesh;
        int between = 0;
        for (size_t i = 0; i < mesh.vertices.size(); ++i) {
            const ColoredMesh::Vertex& vertex = mesh.vertices[i];
            VERIFY_BELOW(length(mesh.velocities[i] - Vec3{2, 0, 0}), 0.01);
            QCOMPARE(vertex.foam, 0.0f);
            if (std::abs(vertex.position.x - 0.3f) < 1e-3f && ++between > 0)
                VERIFY_BELOW(length(vertex.color - Vec3{0.5f, 0, 0.5f}), 0.05);
        }
        VERIFY_ABOVE(between, 20);
        run.advance(0.6);
        const ColoredMesh later = Meshed(run).mesh;
        QVERIFY(std::any_of(later.vertices.begin(), later.vertices.end(),
                            [](const auto& vertex) { return vertex.foam > 0.3f; }));
    }
};

QTEST_GUILESS_MAIN(SurfaceTest)
#include "surface_test.moc"
#include <set>
