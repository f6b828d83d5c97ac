#include "core/base/wording.h"
#include "core/runtime/catalogue.h"
#include "core/scene/problems.h"
#include "core/scene/scene_file.h"
#include "editor/io/files.h"
#include "editor/io/import/imports.h"
#include "editor/io/scene_source.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/scene_run.h"

#include <ImfRgbaFile.h>
#include <QImage>
#include <QTemporaryDir>

using namespace tw;
using namespace tw::test;

namespace {

const std::string corners = "mtllib gone.mtl\nv 0 0 0\nv 70 0 0\nv 70 0 70\nv 0 0 70\nv 0 70 0\nv "
                            "70 70 0\nv 70 70 70\nv 0 70 70\n";
// Some face in and some out.
const std::string cup = corners + "f 1 2 3 4\nf 1 2 6 5\nf 7 6 2 3\nf 3 4 8 7\nf 5 8 4 1\n";
const std::string cube = cup + "f 5 6 7 8\n";
// Its lid has a slit a fiftieth of its width.
const std::string cracked = cup + "v 0 70 68.6\nv 70 70 68.6\nf 5 6 10 9\n";

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Scene sceneWith(const std::string& solver, const std::string& objects,
                    const std::vector<std::string>& overrides = {})
    {
        return withImports(sceneOf(R"("domains": [{"name": "Tank", "cell": 0.025, "solver": )"
                                       + inQuotes(solver) + R"(}], "objects": [)" + objects + "]",
                                   overrides),
                           m_folder.path());
    }

    static std::string meshOf(const std::string& type)
    {
        return R"({"type": )" + inQuotes(type)
               + R"(, "name": "Mesh", "shape": "mesh", "file": "форма.OBJ", "position": [0.5, 0.3, 0.5], "size": [0.4, 0.4, 0.4]})";
    }

    void writeMesh(const std::string& text) { writeFile(m_folder.filePath("форма.OBJ"), text); }

private slots:
    void whatIsSealedIsSolid_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fill");
        QTest::addColumn<bool>("solid");
        QTest::newRow("cube") << cube.c_str() << "auto" << true;
        QTest::newRow("cracked") << cracked.c_str() << "auto" << true;
        QTest::newRow("cup") << cup.c_str() << "auto" << false;
        QTest::newRow("cube as a shell") << cube.c_str() << "shell" << false;
        QTest::newRow("cup as a solid") << cup.c_str() << "solid" << true;
    }

    void whatIsSealedIsSolid()
    {
        QFETCH(QString, text);
        QFETCH(QString, fill);
        QFETCH(bool, solid);
        writeMesh(text.toStdString());
        const Region region = Evaluator(sceneWith("flip", meshOf("wall"),
                                                  {"Mesh.fill=\"" + fill.toStdString() + '"'}),
                                        sharedBakes())
                                  .inputs(0)
                                  .colliders.at(0)
                                  .end;
        VERIFY_NEAR(region.distance({0.5f, 0.2f, 0.5f}), solid ? -0.1 : 0.1, 0.005);
        VERIFY_NEAR(region.distance({0.705f, 0.25f, 0.5f}), 0.005, solid ? 0.001 : 0.005);
    }

    void aCupHoldsWaterInAndOut()
    {
        writeMesh(cup);
        const std::string inside
            = R"(, {"type": "probe", "name": "in", "measure": "depth", "position": [0.5, 0, 0.5]}, {"type": "probe", "name": "out", "position": [0.1, 0, 0.5]})";
        for (const std::string solver : {"flip", "mpm"}) {
            SceneRun full(sceneWith(
                solver,
                meshOf("wall") + inside
                    + R"(, {"type": "water", "position": [0.5, 0.21, 0.5], "size": [0.38, 0.2, 0.38]})"));
            full.advance(2);
            VERIFY_ABOVE(full.probe("in"), 0.12);
            QCOMPARE(full.probe("out"), 0.0);
        }
    }

    void aMeshFloats()
    {
        writeMesh(cube);
        SceneRun run(sceneWith(
            "pond",
            meshOf("body") + R"(, {"type": "water", "position": [2, 0.25, 2], "size": [4, 0.5, 4]},
            {"type": "probe", "name": "at", "measure": "position", "target": "Mesh"})",
            {"Tank.size=[4,2,4]", "Tank.cell=0.05", "Mesh.position=[2,0.7,2]",
             "Mesh.size=[0.8,0.2,0.6]", "Mesh.mass=24"}));
        run.advance(10);
        VERIFY_NEAR(run.probe("at.y"), 0.5 + 0.024 / 16 + 0.05, 0.006);
    }

    void picturesGiveTheirHeights_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("8 bits") << "low.png" << 0.003;
        QTest::newRow("16 bits") << "high.PNG" << 0.00005;
        QTest::newRow("EXR") << "float.exr" << 0.0005;
    }

    void picturesGiveTheirHeights()
    {
        QFETCH(QString, name);
        QFETCH(double, tolerance);
        const auto heightAt = [](double x, double z) { return 0.1 + 0.5 * x + 0.2 * z; };
        QImage picture(11, 6, QImage::Format_Grayscale16);
        std::vector<Imf::Rgba> pixels;
        forEachIn({}, {11, 6, 1}, [&](Int3 at) {
            const auto height = float(heightAt(at.x / 10.0, at.y / 5.0));
            reinterpret_cast<uint16_t*>(picture.scanLine(at.y))[at.x]
                = uint16_t(65535 * height + 0.5f);
            pixels.emplace_back(height, height, height);
        });
        if (name.endsWith("exr")) {
            Imf::RgbaOutputFile file(qPrintable(m_folder.filePath(name)), 11, 6);
            file.setFrameBuffer(pixels.data(), 1, 11);
            file.writePixels(6);
        } else {
            QVERIFY((name == "low.png" ? picture.convertToFormat(QImage::Format_RGB32) : picture)
                        .save(m_folder.filePath(name)));
        }
        const Scene scene = sceneWith(
            "pond",
            R"({"type": "terrain", "name": "Land", "position": [0.5, 0.5, 0.5], "size": [1, 1, 1]},
            {"type": "probe", "name": "y", "measure": "level", "position": [0.83, 0, 0.27]})",
            {"Land.file=\"" + name.toStdString() + '"'});
        VERIFY_NEAR(SceneRun(scene).probe("y"), heightAt(0.83, 0.27), tolerance);

        BakeCache bakes;
        VERIFY_NEAR(SceneRun(readPack(writePack(scene, sharedBakes()), catalogue(), bakes).scene)
                        .probe("y"),
                    heightAt(0.83, 0.27), tolerance);
    }

    void aPackNeedsNoFilesAndNamesNone()
    {
        writeMesh(cracked);
        const Scene scene = sceneWith(
            "mpm", meshOf("wall") + R"(, {"type": "water", "position": [0.45, 0.7, 0.5]})");
        const std::string bytes = writePack(scene, sharedBakes());
        QVERIFY(QFile::remove(m_folder.filePath("форма.OBJ")));
        BakeCache bakes;
        const Pack pack = readPack(bytes, catalogue(), bakes);
        QVERIFY(writeScene(pack.scene).find("OBJ") == std::string::npos);
        SceneRun original(scene), packed(pack.scene);
        original.advance(0.5);
        packed.advance(0.5);
        QCOMPARE(packed.hash(), original.hash());
    }

    void aBadFileIsANamedProblem_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << "gone.stl"
                                 << "No such file";
        QTest::newRow("garbled") << "garbled.ply"
                                 << "garbled.ply: ";
        QTest::newRow("other kind") << "garbled.dae"
                                    << "it must be a .gltf";
    }

    void aBadFileIsANamedProblem()
    {
        QFETCH(QString, name);
        QFETCH(QString, cause);
        writeFile(m_folder.filePath("garbled.ply"), "ply\nformat what");
        const Scene scene
            = sceneWith("ink", meshOf("wall"), {"Mesh.file=\"" + name.toStdString() + '"'});
        const QString problem
            = describe(findProblems(Evaluator(scene, sharedBakes())).at(0)).c_str();
        VERIFY_CONTAINS(problem, R"("Mesh" is left out)");
        VERIFY_CONTAINS(problem, cause);

        writeFile(m_folder.filePath("scene.tide"), writeScene(scene));
        QCOMPARE(tidewright({"check", m_folder.filePath("scene.tide")}).status, 2);
        const auto refusal = tidewright({"simulate", m_folder.filePath("scene.tide")});
        QCOMPARE(refusal.status, 2);
        VERIFY_CONTAINS(refusal.error, cause);
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
