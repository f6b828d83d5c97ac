// Models that Blender and gltfpack write, against what Blender reads, and the water that they push.
#include "core/pack/pack.h"
#include "core/runtime/catalogue.h"
#include "core/scene/edits.h"
#include "core/scene/problems.h"
#include "editor/io/files.h"
#include "editor/io/import/imports.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QtEndian>
#include <tiffio.h>

using namespace tw;
using namespace tw::test;

namespace {

Bounds drawnBounds(const Scenery& scenery, const std::string& name)
{
    Bounds bounds;
    for (const Prop& prop : scenery.props)
        for (size_t i = 0; prop.name == name && prop.mesh && i < prop.mesh->vertices.size(); ++i)
            bounds = bounds.joined(prop.region.pose.toParent(prop.mesh->vertices[i].position));
    return bounds;
}

std::string partOf(const std::string& type, const std::string& part, const std::string& more = {})
{
    return ", {\"type\": \"" + type + R"(", "parent": "Model", "shape": "mesh", "name": ")" + part
           + R"(", "part": ")" + part + '"' + more + "}";
}

// Metres on a slope that rises along x.
float slopeAt(int x, int z)
{
    return 100 + 30 * float(x) + 0.5f * float(z % 5);
}

} // namespace

class ModelsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Scene sceneWith(const std::string& domain, const std::string& objects,
                    const std::string& more = {}) const
    {
        return withImports(
            sceneOf(R"("domains": [)" + domain + R"(], "objects": [)" + objects + "]" + more),
            m_folder.path());
    }
    static std::string model(const std::string& file, const std::string& more = {})
    {
        return "{\"type\": \"model\", \"name\": \"Model\", \"file\": \"" + file + '"' + more + "}";
    }
    bool run(const QString& program, const QStringList& words) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(program, words);
        return process.waitForFinished(-1) && process.exitCode() == 0;
    }

    void verifySlope(const QString& name, size_t gaps) const
    {
        const std::shared_ptr<const Import> file = importFile(m_folder.filePath(name));
        QCOMPARE(file->failure, "");
        QCOMPARE(file->caveats.size(), gaps);
        for (int x = 0; x < 40; ++x)
            VERIFY_NEAR(file->map.heights[size_t(20 * 40 + x)], 30.0 * x / 1172, 3e-3);
    }

private slots:
    void initTestCase()
    {
        const QString script = TW_SOURCE_DIR "/tests/clients/blender_models.py";
        QVERIFY(run("blender", {"--background", "--factory-startup", "--python-exit-code", "1",
                                "--python", script, "--", m_folder.path()}));
        for (const QString name : {"paddle", "walker", "yard"})
            QVERIFY(
                run("gltfpack", {"-i", name + ".glb", "-o", name + "-packed.glb", "-cc", "-kn"}));
    }

    void eachPartIsWhereBlenderHasIt_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("ending");
        for (const char* name : {"paddle", "walker", "yard"})
            for (const char* ending : {".glb", "-packed.glb", ".fbx", "-z-up.fbx", ".obj"})
                QTest::addRow("%s%s", name, ending) << name << ending;
    }

    void eachPartIsWhereBlenderHasIt()
    {
        QFETCH(QString, name);
        QFETCH(QString, ending);
        const QJsonObject times
            = QJsonDocument::fromJson(readFile(m_folder.filePath("blender.json")))[name].toObject();
        const std::string whole = model((name + ending).toStdString()),
                          tank = R"({"solver": "flip", "cell": 0.1})";
        std::string parts;
        for (const QString& part : times.begin()->toObject().keys())
            parts += partOf("wall", part.toStdString());
        const Evaluator taken(sceneWith(tank, whole + parts), sharedBakes()),
            alone(sceneWith(tank, whole), sharedBakes());
        QCOMPARE(complaintOf([&] { requireFiles(taken); }), "");
        for (const QString& time : ending == ".obj" ? QStringList{"0.0"} : times.keys()) {
            Bounds all;
            for (const QString& part : times[time].toObject().keys()) {
                const QJsonValue box = times[time][part];
                const auto corner = [&](int first) {
                    return Vec3{float(box[first].toDouble()), float(box[first + 1].toDouble()),
                                float(box[first + 2].toDouble())};
                };
                const Bounds drawn
                    = drawnBounds(taken.scenery(time.toDouble()), part.toStdString());
                const float error = length(drawn.low - corner(0)) + length(drawn.high - corner(3));
                QVERIFY2(
                    error < 0.004,
                    qPrintable(QString("%1 is off by %2 at %3").arg(part).arg(error).arg(time)));
                all = all.joined(corner(0)).joined(corner(3));
            }
            const Bounds drawn = drawnBounds(alone.scenery(time.toDouble()), "Model");
            VERIFY_BELOW(length(drawn.low - all.low) + length(drawn.high - all.high), 0.004);
        }
    }

    void itsCameraComesToo()
    {
        for (const char* file : {"yard.glb", "yard.fbx", "yard-z-up.fbx"}) {
            const Evaluator evaluator(
                sceneWith(
                    R"({"solver": "flip"})",
                    model(file, R"(, "position": [1, 0, 0], "scale": 2)")
                        + R"(, {"type": "camera", "parent": "Model", "part": "Eye", "look_at": [0, 0, -1]})"),
                sharedBakes());
            const Viewpoint view = *evaluator.viewpoint(evaluator.frameAt(0));
            VERIFY_BELOW(length(view.position - Vec3{1, 2, 6}), 1e-4);
            VERIFY_BELOW(length(view.target - view.position - Vec3{0, -0.258819f, -0.965926f}),
                         1e-4);
            VERIFY_BELOW(length(view.up - Vec3{0, 0.965926f, -0.258819f}), 1e-4);
            const Model& nodes = evaluator.scene().imports.at(file)->model;
            VERIFY_NEAR(nodes.nodes[size_t(nodes.nodeNamed("Eye"))].fieldOfView, 22.9,
                        0.1); // 50 mm at 16:9.
        }
    }

    void aPaddleGivesTheWaterOfTheSameKeyedWall()
    {
        const std::string tank = R"({"solver": "flip", "size": [1.5, 0.6, 0.4], "cell": 0.04})",
                          water = R"(
            {"type": "water", "position": [0.825, 0.12, 0.2], "size": [1.35, 0.24, 0.4]}, {"type": "probe", "name": "level", "measure": "level", "position": [0.8, 0.1, 0.2]},
            {"type": "probe", "name": "push", "measure": "force", "target": "Model"}, )";
        SceneRun imported(sceneWith(tank, water + model("paddle.glb"))),
            keyed(sceneWith(
                tank, water + R"({"type": "wall", "name": "Model", "size": [0.1, 0.6, 0.4]})",
                R"(, "tracks": [{"target": "Model", "property": "position", "keys": [{"value": [0.1, 0.3, 0.2], "ease": "linear"},
            {"time": 0.5, "value": [0.3, 0.3, 0.2], "ease": "linear"}, {"time": 1.5, "value": [0.1, 0.3, 0.2]}]}])"));
        double highest = 0, worst = 0, pushes[2] = {};
        for (int frame = 0; frame < 120; ++frame) {
            imported.step();
            keyed.step();
            highest = std::max(highest, keyed.probe("level"));
            worst = std::max(worst, std::abs(keyed.probe("level") - imported.probe("level")));
            pushes[0] += imported.probe("push.x");
            pushes[1] += keyed.probe("push.x");
        }
        qInfo("The wave is %.1f mm high, and they differ by %.1f", 1e3 * (highest - 0.24),
              1e3 * worst);
        VERIFY_ABOVE(highest, 0.29);
        VERIFY_BELOW(worst, 0.005);
        VERIFY_NEAR(pushes[0] / pushes[1], 1, 0.05);
    }

    void aSkinHasTheVelocityOfItsSurface()
    {
        const Evaluator evaluator(
            sceneWith(R"({"solver": "flip", "cell": 0.05})", model("walker.glb")), sharedBakes());
        const Collider walker = evaluator.inputs(73).colliders.at(0);
        // The hips go at 1 m/s. At 1.2 s the legs hang straight, and swing at 0.45 sin(30°) / 0.1
        // rad/s.
        const auto speedAt = [&](Vec3 point) { return walker.velocityAt(point, 1 / 60.0f).x; };
        VERIFY_NEAR(speedAt({1.35f, 1.2f, 0}), 1, 0.02);
        VERIFY_NEAR(std::abs(speedAt({1.2f, 0.4f, 0.22f}) - speedAt({1.2f, 0.4f, -0.22f})) / 2,
                    2.25 * 0.5, 0.08);
        VERIFY_NEAR(walker.end.distance({1.2167f, 1.15f, 0}), -0.14, 0.02);
        VERIFY_NEAR(walker.at(0.5f).distance({1.2083f + 0.14f, 1.15f, 0}), 0, 0.004);
    }

    void aMorphRaisesTheWaterAsAKeyedBallDoes()
    {
        std::string others;
        for (const char* part : {"Floor", "Crate", "Wheel", "Post"})
            others += partOf("wall", part, R"(, "solid": false)");
        for (const std::string solver : {"flip", "pond"}) {
            const auto rise = [&](const std::string& ball, const std::string& keys) {
                SceneRun run(sceneWith("{\"origin\": [-0.45, 0.05, -0.4], \"size\": [0.5, 0.7, "
                                       "0.5], \"cell\": 0.025, \"solver\": \""
                                           + solver + "\"}",
                                       ball + R"(,
                    {"type": "water", "position": [-0.2, 0.15, -0.15], "size": [0.5, 0.2, 0.5]},
                    {"type": "probe", "name": "level", "measure": "level", "position": [-0.39, 0.1, -0.34]})",
                                       keys));
                run.advance(2);
                return run.average(2, [&] { return run.probe("level"); }) - 0.25;
            };
            const double keyed = rise(
                R"({"type": "wall", "name": "Ball", "shape": "sphere", "position": [-0.2, 0.25, -0.15]})",
                R"(, "tracks": [{"target": "Ball", "property": "size", "keys": [
                {"value": [0.2, 0.2, 0.2], "ease": "linear"}, {"time": 1, "value": [0.3, 0.3, 0.3]}]}])");
            const double morphed = rise(model("yard.glb") + others, {});
            if (solver == "flip") { // By the volume of the ball that is under water.
                VERIFY_NEAR(keyed / 0.0276, 1, 0.1);
                VERIFY_NEAR(morphed / 0.0276, 1, 0.1);
            } else {
                VERIFY_ABOVE(keyed, 0.015);
                VERIFY_NEAR(morphed / keyed, 1, 0.1);
            }
        }
    }

    void aCupWithoutThicknessKeepsItsWater()
    {
        for (const std::string cell : {"0.04", "0.05", "0.06"})
            for (const std::string type : {"wall", "body"}) {
                SceneRun run(
                    sceneWith(R"({"solver": "flip", "size": [1, 1, 1], "cell": )" + cell + "}",
                              "{\"file\": \"cup.glb\", \"shape\": \"mesh\", \"position\": [0.513, "
                              "0.26, 0.507], \"size\": [0.5, 0.5, 0.5], \"type\": \""
                                  + type + (type == "body" ? "\", \"mass\": 100" : "\"") + R"(},
                    {"type": "water", "floods": true, "position": [0.5, 0.35, 0.5], "size": [0.1, 0.1, 0.1]})"));
                run.advance(1.5);
                VERIFY_NEAR(run.volume() / (std::numbers::pi * 0.243 * 0.243 * 0.383), 1, 0.05);
            }
    }

    void aMeshMayGrowFromNothing()
    {
        BakeCache bakes;
        const Evaluator evaluator(
            sceneWith(R"({"solver": "flip", "cell": 0.05})", model("bud.glb")), bakes);
        VERIFY_NEAR(evaluator.inputs(70).colliders.at(0).end.distance({0, 0.22f, 0}), 0.02, 0.01);
        VERIFY_BELOW(evaluator.inputs(70).colliders.at(0).end.distance({0, 0.17f, 0}), -0.02);
    }

    void aWalkerLeavesAWake()
    {
        for (const std::string solver : {"flip", "pond"}) {
            const auto waves = [&](const std::string& keys) {
                SceneRun run(sceneWith(
                    "{\"size\": [4, 1, 2], \"cell\": 0.0625, \"solver\": \"" + solver + "\"}",
                    model("walker.glb", R"(, "position": [0.5, 0, 1])" + keys)
                        + R"(, {"type": "water", "position": [2, 0.25, 1], "size": [4, 0.5, 2]}, {"type": "probe", "name": "behind", "measure": "level", "position": [1.5, 0.2, 1.4]})"));
                const double volume = run.volume();
                const std::vector<double> levels
                    = run.record(2.5, [&] { return run.probe("behind"); });
                return std::pair(*std::max_element(levels.begin(), levels.end())
                                     - *std::min_element(levels.begin(), levels.end()),
                                 run.volume() / volume);
            };
            const auto [wake, kept] = waves({});
            qInfo("%s: a wake of %.0f mm, with %.4f of the water", solver.c_str(), 1e3 * wake,
                  kept);
            VERIFY_BETWEEN(wake, 0.03, 0.3);
            VERIFY_NEAR(kept, 1, 0.02);
            VERIFY_BELOW(waves(R"(, "speed": 0)").first, 0.003);
        }
    }

    void aPartCanBeABodyOrARegionAndAPackPlaysTheSame()
    {
        const Scene scene = sceneWith(
            R"({"solver": "flip", "origin": [-0.4, 0, -0.3], "size": [0.8, 0.6, 0.6], "cell": 0.04})",
            model("yard.glb", R"(, "loop": true)") + partOf("body", "Crate")
                + partOf("inflow", "Bucket", R"(, "flow": 0.01)")
                + R"(, {"type": "probe", "name": "crate", "measure": "position", "target": "Crate"})");
        SceneRun run(scene);
        QCOMPARE(findProblems(run.evaluator()).size(), size_t(0));
        run.advance(0.4);
        VERIFY_NEAR(run.probe("crate.y"), 0.175, 0.01); // On the model's floor.
        run.advance(0.8);
        VERIFY_NEAR(run.water().added, 0.012, 0.001);

        BakeCache bakes;
        const Pack pack = readPack(writePack(scene, sharedBakes()), catalogue(), bakes);
        Run played(Evaluator(pack.scene, bakes));
        while (played.frameIndex() < run.frameIndex())
            played.step();
        QCOMPARE(played.hash(), run.hash());
    }

    void scaleAndUpAreHeededAndMistakesAreNamed()
    {
        const std::string tank = R"({"solver": "flip"})";
        const Bounds box = drawnBounds(
            Evaluator(sceneWith(tank, model("paddle.obj", R"(, "scale": 10, "up": "z")")),
                      sharedBakes())
                .scenery(0),
            "Model");
        VERIFY_BELOW(length(box.low - Vec3{0.5f, 0, -6}) + length(box.high - Vec3{1.5f, 4, 0}),
                     1e-4);
        const auto complaint = [&](const std::string& objects) {
            return complaintOf(
                [&] { requireFiles(Evaluator(sceneWith(tank, objects), sharedBakes())); });
        };
        VERIFY_CONTAINS(complaint(model("paddle.glb") + partOf("wall", "padle")),
                        R"(no part named "padle"; did you mean "Paddle"?)");
        VERIFY_CONTAINS(complaint(model("paddle.glb", R"(, "clip": "PadleAction")")),
                        R"(did you mean "PaddleAction"?)");
        for (const QString name : {"walker.fbx", "walker-packed.glb"}) {
            const QByteArray bytes = readFile(m_folder.filePath(name));
            writeFile(m_folder.filePath("cut-" + name), {bytes.data(), size_t(bytes.size() / 2)});
            VERIFY_CONTAINS(complaint(model("cut-" + name.toStdString())), "cut short");
        }
    }

    void terrainComesFromGeoTiffRawAndTerrainRgb()
    {
        for (const bool isTiled : {false, true}) {
            const QString name = isTiled ? "tiles.tif" : "strips.tif";
            TIFF* tiff = TIFFOpen(qPrintable(m_folder.filePath(name)), isTiled ? "wb" : "w");
            char label[] = "GeoTIFF";
            const TIFFFieldInfo fields[] = {{33550, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, 1, 1, label},
                                            {42113, -1, -1, TIFF_ASCII, FIELD_CUSTOM, 1, 0, label}};
            TIFFMergeFieldInfo(tiff, fields, 2);
            for (const auto& [tag, value] :
                 std::map<uint32_t, int>{{TIFFTAG_IMAGEWIDTH, 40},
                                         {TIFFTAG_IMAGELENGTH, 40},
                                         {TIFFTAG_BITSPERSAMPLE, 32},
                                         {TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP},
                                         {TIFFTAG_COMPRESSION, COMPRESSION_LZW},
                                         {isTiled ? TIFFTAG_TILEWIDTH : TIFFTAG_ROWSPERSTRIP, 16},
                                         {isTiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, 16}})
                TIFFSetField(tiff, tag, value);
            const double pixel[] = {5, 2, 0};
            TIFFSetField(tiff, 33550, 3, pixel);
            TIFFSetField(tiff, 42113, "-500");
            const int across = isTiled ? 16 : 40;
            for (int block = 0, columns = isTiled ? 3 : 1; block < 3 * columns; ++block) {
                std::vector<float> values;
                for (int i = 0; i < 16 * across && (isTiled || block * 16 + i / across < 40); ++i)
                    values.push_back(block == 0 && i == 5
                                         ? -500
                                         : slopeAt(block % columns * 16 + i % across,
                                                   block / columns * 16 + i / across));
                (isTiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(
                    tiff, uint32_t(block), values.data(), tmsize_t(4 * values.size()));
            }
            TIFFClose(tiff);
            verifySlope(name, 1);
            VERIFY_BELOW(length(importFile(m_folder.filePath(name))->size - Vec3{195, 1172, 78}),
                         1e-3);
        }

        QImage mapbox(40, 40, QImage::Format_RGB32), terrarium = mapbox;
        std::string little, big;
        for (int i = 0; i < 1600; ++i) {
            const float metres = slopeAt(i % 40, i / 40);
            mapbox.setPixel(i % 40, i / 40, 0xff000000 | uint32_t((metres + 10000) * 10));
            terrarium.setPixel(i % 40, i / 40, 0xff000000 | uint32_t((metres + 32768) * 256));
            const auto share = uint16_t((metres - 100) / 1172 * 65535);
            little.append({char(share & 255), char(share >> 8)});
            big.append({char(share >> 8), char(share & 255)});
        }
        QVERIFY(mapbox.save(m_folder.filePath("mapbox.png"))
                && terrarium.save(m_folder.filePath("terrarium.png")));
        writeFile(m_folder.filePath("little.raw"), little);
        writeFile(m_folder.filePath("big.r16"), big);
        writeFile(m_folder.filePath("cut.raw"), big.substr(10));
        for (const char* name : {"mapbox.png", "terrarium.png", "little.raw", "big.r16"})
            verifySlope(name, 0);
        VERIFY_CONTAINS(importFile(m_folder.filePath("cut.raw"))->failure.c_str(), "not a square");
    }
};

QTEST_GUILESS_MAIN(ModelsTest)
#include "models_test.moc"
