#include "core/base/random.h"
#include "core/geometry/shape_lanes.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

// The bake of a lone object at the origin.
BakePtr bakeOf(const std::string& keys)
{
    BakePtr baked;
    const Evaluator evaluator(
        sceneOf(R"("domains": [{"solver": "flip"}], "objects": [{)" + keys + "}]"),
        [&](uint64_t key, FunctionRef<Bake()> make) {
            return baked = sharedBakes().get(key, make);
        });
    return baked;
}

BakePtr boulder(const std::string& keys)
{
    return bakeOf(R"("type": "boulder", )" + keys);
}

// The share of the space in either shape that is in only one of them.
double difference(const Bake& a, const Bake& b)
{
    const Bounds box = a.field.bounds();
    double either = 0, one = 0;
    for (uint32_t n = 0; n < 200000; ++n) {
        const Vec3 point = box.low + box.size() * evenPoint(n);
        const bool inA = a.field.distance(point) < 0, inB = b.field.distance(point) < 0;
        either += inA || inB ? 1 : 0;
        one += inA != inB ? 1 : 0;
    }
    return one / either;
}

} // namespace

class ShapesTest : public QObject {
    Q_OBJECT

private slots:
    void paintIsTheSameAsItsStrokesTakenOneByOne()
    {
        Random random(5);
        std::vector<BrushPath> paths;
        for (int i = 0; i < 200; ++i) {
            const Vec3 start = random.inCube(1);
            paths.push_back({{start, start + random.inCube(0.3f), start + random.inCube(0.3f)},
                             random.between(0.05f, 0.3f),
                             i % 50 >= 40});
        }
        const Shape painted(paths);
        for (int i = 0; i < 500; ++i) {
            const Vec3 point = random.inCube(1.5f);
            float expected = 1e6f;
            for (const BrushPath& path : paths) {
                const float own
                    = Shape(std::vector{BrushPath{path.points, path.radius}}).distance(point);
                expected = path.erase ? std::max(expected, -own) : std::min(expected, own);
            }
            VERIFY_NEAR(painted.distance(point), expected, 1e-6);

            Points8 groups[2];
            for (int k = 0; k < 16; ++k)
                groups[k / 8].set(k % 8, k == i % 16 ? point : point + random.inCube(0.4f));
            float together[16];
            distancesAt(painted, {}, groups, together);
            VERIFY_NEAR(together[i % 16], expected, 1e-6);
        }
    }

    void shapeFillsItsBoxAndMatchesItsField_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QList<float>>("size");
        for (int seed = 0; seed < 12; ++seed)
            QTest::addRow("boulder %d", seed)
                << QString(R"("type": "boulder", "seed": %1)").arg(seed)
                << QList<float>{0.3f, 0.25f, 0.2f};
        QTest::newRow("slab") << R"("type": "boulder", "ledges": 0, "facets": 6)"
                              << QList<float>{4, 0.6f, 3};
        QTest::newRow("pillar") << R"("type": "boulder", "ledges": 12, "clefts": 8, "lean": 35)"
                                << QList<float>{0.1f, 0.4f, 0.1f};
        QTest::newRow("wreck") << R"("type": "hull")" << QList<float>{0.62f, 0.38f, 0.22f};
        QTest::newRow("open boat")
            << R"("type": "hull", "bulwark": 1, "deckhouse": 0, "wheelhouse": 0, "mast": 0, "railing": 0)"
            << QList<float>{3, 0.6f, 1.3f};
    }

    void shapeFillsItsBoxAndMatchesItsField()
    {
        QFETCH(QString, keys);
        QFETCH(QList<float>, size);
        const BakePtr baked = bakeOf(
            (keys + QString(R"(, "size": [%1, %2, %3])").arg(size[0]).arg(size[1]).arg(size[2]))
                .toStdString());
        const Mesh& mesh = baked->mesh;
        const DistanceField& field = baked->field;

        Bounds extent;
        for (const Vertex& vertex : mesh.vertices)
            extent = extent.joined(vertex.position);
        for (int axis = 0; axis < 3; ++axis) {
            VERIFY_BETWEEN(2 * extent.high[axis] / size[axis], 0.88, 1.0001);
            VERIFY_BETWEEN(-2 * extent.low[axis] / size[axis], 0.88, 1.0001);
        }

        double worst = 0, meshVolume = 0, fieldVolume = 0;
        for (const Triangle& t : mesh.triangles) {
            const Vec3 a = mesh.vertices[t[0]].position, b = mesh.vertices[t[1]].position,
                       c = mesh.vertices[t[2]].position;
            meshVolume += dot(a, cross(b, c)) / 6;
            for (const Vec3 point : {a, b, c, (a + b + c) / 3})
                worst = std::max(worst, double(std::abs(field.distance(point))));
        }
        for (const float distance : field.values)
            fieldVolume
                += saturate(0.5f - distance / field.cell) * field.cell * field.cell * field.cell;
        VERIFY_BELOW(worst / field.cell, 0.5);
        VERIFY_NEAR(meshVolume / fieldVolume, 1, 0.05); // So the mesh is closed and faces outward.
    }

    void eachSeedGivesAClearlyDifferentRock()
    {
        for (int seed = 1; seed < 8; ++seed)
            VERIFY_ABOVE(difference(*boulder("\"seed\": " + std::to_string(seed)),
                                    *boulder("\"seed\": " + std::to_string(seed + 1))),
                         0.15);
    }

    void everyShapeParameterChangesTheShape()
    {
        for (const char* keys : {R"("facets": 30)", R"("ledges": 9)", R"("ledge_depth": 0)",
                                 R"("clefts": 7)", R"("lean": -30)"})
            QVERIFY2(difference(*boulder(R"("seed": 1)"), *boulder(keys)) > 0.01, keys);
        const BakePtr wreck = bakeOf(R"("type": "hull")");
        for (const char* keys : {R"("rake": 0)", R"("deckhouse": 0)", R"("wheelhouse": 0)",
                                 R"("mast_lean": -20)", R"("railing": 0)", R"("missing_posts": 1)"})
            QVERIFY2(difference(*wreck, *bakeOf(std::string(R"("type": "hull", )") + keys)) > 0.001,
                     keys);
    }

    void hullNarrowsToARakedBow()
    {
        const BakePtr hull = bakeOf(
            R"("type": "hull", "size": [1, 0.25, 0.35], "deckhouse": 0, "wheelhouse": 0, "mast": 0, "railing": 0)");
        const auto reach = [&](Vec3 from, Vec3 step) {
            while (hull->field.distance(from) > 0 && length(from) < 1)
                from += step * 0.001f;
            return from;
        };
        VERIFY_BELOW(reach({0.35f, 0, 0.2f}, {0, 0, -1}).z,
                     0.6 * reach({0, 0, 0.2f}, {0, 0, -1}).z);
        VERIFY_BELOW(reach({0.55f, -0.07f, 0}, {-1, 0, 0}).x,
                     reach({0.55f, 0.09f, 0}, {-1, 0, 0}).x - 0.04);
    }
};

QTEST_GUILESS_MAIN(ShapesTest)
#include "shapes_test.moc"
