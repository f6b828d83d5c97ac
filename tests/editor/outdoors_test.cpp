// Ponds and imported files in the real window.
#include "core/scene/problems.h"
#include "editor/io/files.h"
#include "tests/rig/editor_rig.h"

#include <QComboBox>
#include <QTemporaryDir>

using namespace tw;
using namespace tw::test;

namespace {

constexpr int patience = 60000;

void openLawn(EditorRig& rig)
{
    rig.document.reset(
        sceneOf(
            R"("duration": 600, "domains": [{"name": "Park", "solver": "pond", "size": [40, 12, 40], "cell": 0.5}],
        "objects": [{"type": "terrain", "position": [20, 2, 20], "size": [40, 4, 40]}])"),
        {});
    rig.player.setPlaying(false);
    rig.settle();
}

SurfaceLayer surfaceOf(EditorRig& rig)
{
    return SurfaceLayer(rig.player.frame().domains.at(0));
}

SurfaceLayer::Column columnAt(EditorRig& rig, int x, int z)
{
    return surfaceOf(rig).columns[2 * x + 80 * 2 * z];
}

void chooseWork(EditorRig& rig, const char* work)
{
    rig.trigger("paint");
    auto& type = rig.find<QComboBox>("paintType");
    type.setCurrentIndex(type.findData(work, Qt::UserRole + 1));
}

} // namespace

class OutdoorsTest : public QObject {
    Q_OBJECT

private slots:
    void aRiverIsDrawnAndReshapedWithTheMouse()
    {
        EditorRig rig("");
        openLawn(rig);
        rig.trigger("river");
        for (const Vec3 bend : {Vec3{4, 4, 12}, {20, 4, 24}, {36, 4, 14}, {36, 4, 14}})
            rig.click(rig.viewport, rig.at(bend));
        rig.settle();
        const auto points = [&] { return rig.lastObject().get<std::vector<Triple>>("points"); };
        QCOMPARE(points().size(), 3U);
        QCOMPARE(rig.undoSteps(), 1);
        QVERIFY(columnAt(rig, 20, 24).wet && !columnAt(rig, 20, 32).wet);
        VERIFY_ABOVE(columnAt(rig, 20, 24).velocity().x, 0.5);

        QTRY_VERIFY(rig.find<QAction>("move").isChecked());
        const float bed = rig.player.scenery().groundUnder({20, 0, 24});
        rig.dragInTank({20, bed, 24}, {20, bed, 32});
        rig.settle();
        QVERIFY(!columnAt(rig, 20, 24).wet && columnAt(rig, 20, 32).wet);
        rig.click(rig.viewport, rig.at({20, rig.player.scenery().groundUnder({20, 0, 32}), 32}),
                  Qt::ShiftModifier);
        QCOMPARE(points().size(), 2U);
    }

    void aSeaAndABoxInItAreMadeWithTwoDrags()
    {
        EditorRig rig("");
        openLawn(rig);
        rig.trigger("sea");
        rig.dragInTank({20, 4, 20}, {20, 4, 8});
        rig.settle();
        VERIFY_NEAR(rig.lastObject().get<double>("heading"), 90, 2);
        QVERIFY(rig.player.scenery().coast() && columnAt(rig, 20, 20).wet);

        const float level = rig.vector("Sea", "position").y;
        rig.trigger("nest");
        rig.dragInTank({12, level, 14}, {26, level, 26});
        rig.settle();
        QCOMPARE(rig.undoSteps(), 2);
        const Domain& box = rig.player.scenery().domains.at(1);
        QCOMPARE(box.within, 0);
        VERIFY_VECTOR(box.origin, Vec3({12, 4, 14}), 1);
        VERIFY_BETWEEN(rig.player.frame().domains.at(1).statistics.particles, 70000, 140000);
        QVERIFY(findProblems(Evaluator(rig.document.scene(), sharedBakes())).empty());
    }

    void digFillAndBlast()
    {
        EditorRig rig("");
        openLawn(rig);
        chooseWork(rig, "lower");
        for (int stroke = 0; stroke < 3; ++stroke) {
            const float y = rig.player.scenery().groundUnder({14, 0, 20});
            rig.dragInTank({14, y, 20}, {26, y, 20});
            rig.settle();
        }
        VERIFY_NEAR(columnAt(rig, 20, 20).level, 2.5, 0.15);

        rig.trigger("flood");
        const Vec3 shore{20, rig.player.scenery().groundUnder({20, 0, 18.7f}), 18.7f};
        rig.click(rig.viewport, rig.at(shore));
        rig.settle();
        QVERIFY(columnAt(rig, 15, 20).wet && !columnAt(rig, 20, 30).wet);
        VERIFY_NEAR(columnAt(rig, 25, 20).level, shore.y, 0.08);

        rig.player.setPlaying(true);
        rig.trigger("detonate");
        rig.click(rig.viewport, rig.at({20, shore.y, 20}), Qt::ShiftModifier);
        VERIFY_VECTOR(rig.vector("Blast", "position"), Vec3({20, shore.y, 20}), 0.2);
        QTRY_VERIFY_WITH_TIMEOUT(!sprayOf(rig.player.frame().domains[0]).empty(), patience);
        // It plays on, so the frame that shows spray need not be the one that shows the crater.
        QTRY_VERIFY_WITH_TIMEOUT(
            std::abs(rig.player.scenery().groundUnder({20, 0, 20}) - 1.5) < 0.2, patience);
    }

    void theGroundIsRaisedSmoothedAndFlattenedWhileItPlays()
    {
        EditorRig rig("");
        openLawn(rig);
        rig.player.setPlaying(true);
        const auto height = [&] { return columnAt(rig, 20, 20).level; };
        chooseWork(rig, "raise");
        rig.dragInTank({14, 4, 20}, {26, 4, 20});
        QTRY_VERIFY_WITH_TIMEOUT(height() > 4.4f, patience);
        const float raised = height();
        chooseWork(rig, "smooth");
        rig.dragInTank({14, 4.5f, 20}, {26, 4.5f, 20});
        QTRY_VERIFY_WITH_TIMEOUT(height() < raised - 0.03f && height() > 4.1f, patience);
        chooseWork(rig, "flatten");
        rig.dragInTank({20, 4, 28}, {20, 4, 12});
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(height() - 4) < 0.01f, patience);
    }

    void placedThingsStandOnTheGroundAndBodiesAreSeenWhereTheyAre()
    {
        EditorRig rig("");
        openLawn(rig);
        rig.trigger("pond");
        rig.dragInTank({10, 4, 10}, {30, 4, 30});
        VERIFY_VECTOR(rig.vector("Pond", "position"), Vec3({20, 4, 20}), 0.2);
        VERIFY_NEAR(rig.lastObject().get<double>("radius"), 10, 0.2);
        rig.settle();
        rig.trigger("body");
        rig.click(rig.viewport, rig.at({20, 1.6f, 20}));
        rig.settle();
        rig.player.seek(360);
        rig.settle();
        VERIFY_NEAR(rig.player.scenery().props.back().region.pose.position.y, 3.9, 0.15);
    }

    void aDroppedMeshFollowsItsFileAndItsPathSurvivesSaveAs()
    {
        const QTemporaryDir folder;
        const QString mesh = folder.filePath("sail.obj");
        const std::string points = "v 0 0 0\nv 1 0 0\nv 0 1 1\nv 1 1 1\n";
        writeFile(mesh, points + "f 1 2 3\n");
        EditorRig rig("");
        emit rig.window.fileDropped(mesh);
        rig.settle();
        rig.trigger("import-as-wall");
        rig.settle();
        const auto triangles = [&] {
            const std::shared_ptr<const Mesh>& drawn = rig.player.scenery().props.at(0).mesh;
            return drawn ? int(drawn->triangles.size()) : 0;
        };
        QCOMPARE(triangles(), 2);
        writeFile(mesh, points + "f 1 2 3\nf 2 4 3\n");
        QTRY_COMPARE_WITH_TIMEOUT(triangles(), 4, patience);
        QVERIFY(QFile::remove(mesh));
        QTRY_COMPARE_WITH_TIMEOUT(triangles(), 0, patience);

        QVERIFY(QDir(folder.path()).mkdir("levels"));
        rig.window.file().saveAs(folder.filePath("levels/one.tide"));
        VERIFY_CONTAINS(readFile(folder.filePath("levels/one.tide")), R"("file": "../sail.obj")");
        rig.window.file().open(folder.filePath("levels/one.tide"));
        rig.window.file().saveAs(folder.filePath("two.tide"));
        VERIFY_CONTAINS(readFile(folder.filePath("two.tide")), R"("file": "sail.obj")");
    }
};

TW_WINDOW_TEST_MAIN(OutdoorsTest)
#include "outdoors_test.moc"
