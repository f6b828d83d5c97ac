// Groups, parents, pivots, strokes, the library, curves and cameras, in the real window.
#include "core/runtime/catalogue.h"
#include "core/scene/scene_file.h"
#include "editor/document/property_edits.h"
#include "editor/io/files.h"
#include "editor/panels/curve_editor.h"
#include "editor/panels/library_panel.h"
#include "editor/shell/language.h"
#include "tests/rig/editor_rig.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QStatusBar>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeView>

using namespace tw;
using namespace tw::test;

namespace {

const std::string walls
    = R"({"type": "wall", "name": "A", "position": [0.25, 0.1, 0.4]}, {"type": "wall", "name": "B", "position": [0.75, 0.1, 0.6], "rotation": [0, 30, 0]})";
const std::string sliding
    = R"(, "duration": 2, "tracks": [{"target": "A", "property": "position", "keys": [{"value": [0.25, 0.1, 0.4]}, {"time": 1, "value": [0.5, 0.8, 0.4]}, {"time": 2, "value": [0.25, 0.1, 0.4]}]}])";
const std::string paint
    = R"({"type": "wall", "name": "Paint", "shape": "painted", "position": [0.2, 0, 0.3], "strokes": [
    {"radius": 0.03, "points": [[0, 0, 0], [0.6, 0, 0]]}, {"radius": 0.03, "points": [[0, 0, 0.4], [0.6, 0, 0.4]]}]})";
const std::string cup
    = "{\"type\": \"wall\", \"name\": \"Cup\", \"shape\": \"mesh\", \"file\": \"" TW_SOURCE_DIR
      "/tests/scenes/cup.obj\", \"position\": [0.5, 0.2, 0.5], \"size\": [0.4, 0.4, 0.4]}";
const std::string riding
    = walls
      + R"(, {"type": "camera", "name": "Eye", "parent": "A", "position": [0, 1, 3], "look_at": [0, 0, 0], "roll": 20})";

Pose placeOf(const EditorRig& rig, const std::string& name)
{
    return rig.document.hierarchy().frameOf(rig.document.hierarchy().indexOf(name),
                                            rig.document.instant());
}

QPoint rowOf(const QTreeView& view, const QString& name, int column = 0)
{
    const QModelIndex index = view.model()
                                  ->match(view.model()->index(0, 0), Qt::DisplayRole, name, 1,
                                          Qt::MatchExactly | Qt::MatchRecursive)
                                  .value(0);
    return view.visualRect(index.siblingAtColumn(column)).center();
}

// The window system carries a drag, so a test can only deliver what arrives.
void deliver(QAbstractItemView& from, QWidget& to, QPoint point)
{
    const std::unique_ptr<QMimeData> mime(
        from.model()->mimeData(from.selectionModel()->selectedIndexes()));
    const Qt::DropActions actions = Qt::MoveAction | Qt::CopyAction;
    QDragEnterEvent enter(point, actions, mime.get(), Qt::LeftButton, {});
    QDragMoveEvent move(point, actions, mime.get(), Qt::LeftButton, {});
    QDropEvent drop(point, actions, mime.get(), Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &drop})
        QApplication::sendEvent(&to, event);
}

// Two triangles that stand apart, as two objects.
QString writeParts(const QTemporaryDir& folder)
{
    writeFile(folder.filePath("parts.obj"),
              "o Left\nv -0.3 0 0\nv -0.1 0 0\nv -0.2 0.2 0\nf 1 2 3\no Right\nv 0.1 0 0\nv 0.3 0 "
              "0\nv 0.2 0.2 0\nf 4 5 6\n");
    return folder.filePath("parts.obj");
}

void importAsModel(EditorRig& rig, const QString& path)
{
    emit rig.window.fileDropped(path);
    rig.settle();
    rig.trigger("import-as-model");
    rig.find<QMenu>("import-as").close();
    rig.activate(rig.window);
}

} // namespace

class StructureTest : public QObject {
    Q_OBJECT

private slots:
    void aGroupIsMadeDraggedCopiedAndUndone()
    {
        EditorRig rig(walls);
        rig.key(Qt::Key_A, Qt::ControlModifier);
        rig.key(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(rig.document.selection(), Selection{"Group"});
        VERIFY_VECTOR(placeOf(rig, "B").position, Vec3({0.75f, 0.1f, 0.6f}), 1e-6);

        rig.dragInTank({0.25f, 0.1f, 0.4f}, {0.25f, 0.1f, 0.6f});
        QCOMPARE(rig.document.selection(), Selection{"Group"});
        VERIFY_VECTOR(placeOf(rig, "B").position, Vec3({0.75f, 0.1f, 0.8f}), 0.02);
        rig.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(rig.document.scene().find("B 2")->text("parent"), "Group 2");
        rig.key(Qt::Key_Delete);
        QCOMPARE(rig.document.scene().objects.size(), size_t(3));

        rig.document.select({"Group"});
        rig.type("rotation y", "90");
        const Pose turned = placeOf(rig, "B");
        rig.key(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        VERIFY_VECTOR(rig.vector("B", "position"), turned.position, 1e-5);
        VERIFY_VECTOR(rig.vector("B", "rotation"), Vec3({0, 120, 0}), 1e-3);
    }

    void theOutlinerReparentsInPlaceAndRefusesCycles()
    {
        EditorRig rig(walls);
        auto& view = rig.find<QTreeView>("outliner");
        rig.click(*view.viewport(), rowOf(view, "A"));
        deliver(view, *view.viewport(), rowOf(view, "B"));
        QCOMPARE(rig.document.scene().find("A")->text("parent"), "B");
        VERIFY_VECTOR(placeOf(rig, "A").position, Vec3({0.25f, 0.1f, 0.4f}), 1e-5);
        VERIFY_VECTOR(rig.vector("A", "rotation"), Vec3({0, -30, 0}), 1e-3);

        // Its arrows are still the tank's.
        rig.moveTo(rig.viewport, {5, 5});
        rig.viewport.setFocus();
        rig.key(Qt::Key_Right, Qt::ControlModifier);
        VERIFY_VECTOR(placeOf(rig, "A").position,
                      Vec3({0.25f + rig.viewport.toolContext().domain().cell, 0.1f, 0.4f}), 1e-5);

        rig.click(*view.viewport(), rowOf(view, "B"));
        deliver(view, *view.viewport(), rowOf(view, "A"));
        VERIFY_CONTAINS(rig.window.statusBar()->currentMessage(), "under itself");
        rig.click(*view.viewport(), rowOf(view, "A"));
        deliver(view, *view.viewport(), {40, view.viewport()->height() - 4});
        QCOMPARE(rig.document.scene().find("A")->text("parent"), "");
        QCOMPARE(rig.undoSteps(), 3);
    }

    void aPivotIsDraggedToTheEdgeAndADoorSwingsAboutIt()
    {
        EditorRig rig(walls);
        rig.document.select({"A"});
        rig.trigger("pivot");
        const Vec3 middle{0.25f, 0.1f, 0.4f},
            arrow = middle + Vec3{60 * rig.viewport.projection().metresPerPoint(middle), 0, 0};
        rig.dragInTank(arrow, arrow - Vec3{0.098f, 0, 0});
        VERIFY_VECTOR(rig.vector("A", "pivot"), Vec3({-0.1f, 0, 0}), 1e-6);
        VERIFY_VECTOR(placeOf(rig, "A").position, middle, 1e-6);
        rig.type("rotation y", "90");
        VERIFY_VECTOR(placeOf(rig, "A").position, Vec3({0.15f, 0.1f, 0.3f}), 1e-6);
    }

    void paintTurnsAboutItsMiddleAndItsStrokesAreEdited()
    {
        EditorRig rig(paint);
        rig.document.select({"Paint"});
        rig.type("rotation y", "90");
        VERIFY_VECTOR(rig.player.scenery().props[0].region.bounds().middle(), Vec3({0.5f, 0, 0.5f}),
                      1e-5);
        rig.document.undo();

        rig.trigger("strokes");
        rig.click(rig.viewport, rig.at({0.5f, 0, 0.7f}));
        rig.dragInTank({0.8f, 0, 0.7f}, {0.8f, 0, 0.9f});
        const auto strokes = [&](const char* name) {
            return rig.document.scene().find(name)->get<std::vector<Stroke>>("strokes");
        };
        VERIFY_VECTOR(strokes("Paint")[1].points[1], Vec3({0.6f, 0, 0.6f}), 0.015);
        QCOMPARE(strokes("Paint")[1].points[0], (Triple{0, 0, 0.4}));
        rig.key(Qt::Key_Y);
        QVERIFY(strokes("Paint").size() == 1
                && strokes("Paint 2")[0].points[0] == (Triple{0, 0, 0.4}));
        rig.document.undo();
        rig.click(rig.viewport, rig.at({0.5f, 0, 0.3f}));
        rig.key(Qt::Key_Delete);
        QVERIFY(strokes("Paint").size() == 1
                && strokes("Paint")[0].points[0] == (Triple{0, 0, 0.4}));
    }

    void oneClickFillsACupFromOutside()
    {
        EditorRig rig(cup);
        rig.trigger("flood");
        rig.click(rig.viewport, rig.at({0.5f, 0.3f, 0.7f}));
        SceneRun run(rig.document.scene());
        const Bounds water = run.evaluator().atStart(1).fill->region.bounds();
        VERIFY_NEAR(run.measure().front()->columnAt({0.5f, 0, 0.5f}).level, 0.3, 0.015);
        VERIFY_BELOW(water.size().x, 0.6);
        VERIFY_NEAR(run.volume(), 0.4 * 0.4 * 0.3, 0.006);
    }

    void aModelShowsItsPartsAndGoesThroughTheLibrary()
    {
        auto folder = std::make_unique<QTemporaryDir>();
        EditorRig rig("");
        importAsModel(rig, writeParts(*folder));
        auto& view = rig.find<QTreeView>("outliner");
        rig.click(*view.viewport(), rowOf(view, "Right", 1));
        rig.trigger("use-as-body");
        rig.find<QMenu>("outliner-menu").close();
        rig.activate(rig.window);
        QVERIFY(rig.lastObject().is(Trait::Body));
        VERIFY_VECTOR(rig.player.scenery().props[0].region.pose.position, Vec3({0.3f, 0.1f, 0.5f}),
                      1e-5);

        rig.showDock("library");
        auto& shelf = rig.find<QListWidget>("library");
        rig.click(*view.viewport(), rowOf(view, "parts"));
        deliver(view, *shelf.viewport(), {20, 20});
        QCOMPARE(shelf.count(), 1);
        QCOMPARE(QImage(Library::pictureOf(shelf.item(0)->data(Qt::UserRole).toString())).size(),
                 2 * LibraryPanel::pictureSize);
        rig.document.select({});
        rig.type("sun_heading", "77");
        rig.trigger("keep");
        QCOMPARE(shelf.count(), 2);

        folder.reset(); // The library has its own copy.
        rig.document.reset(sceneOf(R"("domains": [{"solver": "flip"}])"), {});
        rig.player.setPlaying(false);
        rig.player.seek(0);
        rig.settle();
        for (int item = 0; item < 2; ++item) {
            shelf.setCurrentRow(item);
            deliver(shelf, rig.viewport, rig.at({0.6f, 0, 0.8f}));
            rig.settle();
        }
        QCOMPARE(rig.document.scene().timing().sunHeading, 77.0f);
        VERIFY_VECTOR(rig.player.scenery().props.at(0).region.pose.position,
                      Vec3({0.4f, 0.1f, 0.8f}), 0.02);
        QCOMPARE(rig.lastObject().text("parent"), "parts");
    }

    void readingAFileCanBeCancelled()
    {
        const QTemporaryDir folder;
        EditorRig rig("");
        emit rig.window.fileDropped(writeParts(folder));
        QVERIFY(rig.document.reader().isBusy());
        rig.find<QToolButton>("cancel-reading").click();
        QTest::qWait(300);
        QVERIFY(!rig.window.findChild<QMenu*>("import-as"));
        importAsModel(rig, folder.filePath("parts.obj"));
        QVERIFY(rig.lastObject().is(Trait::Model));
    }

    void curvesAreDraggedTypedAndLooped()
    {
        EditorRig rig(walls, sliding);
        rig.showDock("curves");
        QTest::qWait(100);
        auto& graph = rig.find<CurveEditor>("curves");
        const auto track = [&] { return rig.document.scene().tracks[0]; };
        const QPoint top = graph.markOf(1, 1).toPoint(), level = graph.markOf(1, 0).toPoint();
        rig.drag(graph, top, {top.x(), (top.y() + level.y()) / 2});
        VERIFY_VECTOR(componentsOf(track().keys[1].value), Vec3({0.5f, 0.65f, 0.4f}), 0.015);
        QCOMPARE(track().keys[1].time, 1.0);

        // Toward the last key's y, so at its slope.
        rig.drag(graph, graph.handleOf(1, 1, Limit::After).toPoint(), graph.markOf(2, 1).toPoint());
        VERIFY_VECTOR(track().motionAt(1).rate, Vec3({0, -0.55f, 0}), 0.03);
        QCOMPARE(track().keys[1].in, track().keys[1].out);

        rig.type("key z", "0.2*3");
        rig.type("key frame", "30");
        VERIFY_NEAR(track().motionAt(0.5).value[2], 0.6, 1e-9);
        auto& loop = rig.find<QCheckBox>("curve-loop");
        rig.click(loop, {8, loop.height() / 2});
        VERIFY_NEAR(track().motionAt(2.5).value[2], 0.6, 1e-9);
        QCOMPARE(rig.undoSteps(), 5);
    }

    void theViewFollowsACameraAndMovesItWhenLocked()
    {
        EditorRig rig(riding, sliding);
        const Camera free = rig.viewport.camera();
        rig.trigger("look-through-camera");
        rig.player.seek(60);
        rig.settle();
        VERIFY_VECTOR(rig.viewport.camera().pose().position, Vec3({0.5f, 1.8f, 3.4f}), 1e-4);
        VERIFY_NEAR(rig.viewport.camera().roll, 20, 1e-3);

        rig.trigger("lock-camera");
        rig.drag(rig.viewport, {100, 100}, {200, 100}, Qt::AltModifier);
        QCOMPARE(rig.undoSteps(), 1);
        VERIFY_NEAR(length(rig.vector("Eye", "position")), std::sqrt(10), 1e-3);
        VERIFY_BELOW(rig.vector("Eye", "position").x, -1);
        QCOMPARE(rig.document.scene().find("Eye")->get<double>("field_of_view"), 30.0);
        rig.trigger("look-through-camera");
        QVERIFY(rig.viewport.camera() == free);

        rig.trigger("look-through-camera");
        rig.drag(rig.viewport, {100, 100}, {200, 100}, Qt::AltModifier);
        QVERIFY(!rig.find<QAction>("look-through-camera").isChecked() && rig.undoSteps() == 1);
    }

    void solidsStayWithTheWaterWhileASeekIsSimulated()
    {
        EditorRig rig(
            walls + R"(, {"type": "water", "position": [0.5, 0.2, 0.5], "size": [1, 0.4, 1]})",
            sliding);
        rig.type("gravity", "5");
        rig.document.undo();
        rig.player.seek(100);
        QVERIFY(rig.player.frame().index < 100);
        VERIFY_VECTOR(rig.player.scenery().props[0].region.pose.position, Vec3({0.25f, 0.1f, 0.4f}),
                      1e-6);
    }

    void aHullKeepsItsDepthWhenItsMastIsCutAndSectionsFold()
    {
        EditorRig rig(R"({"type": "hull", "name": "Boat", "position": [0.5, 0.26, 0.5]})");
        rig.document.select({"Boat"});
        rig.settle();
        auto& heading = rig.find<QToolButton>("section Placement");
        rig.click(heading, heading.rect().center());
        QVERIFY(!rig.find<QLineEdit>("position x").isVisible());
        const float depth = linesOf(rig.lastObject()).depth;
        rig.type("mast", "0");
        VERIFY_NEAR(linesOf(rig.lastObject()).depth, depth, 1e-4);
        VERIFY_BELOW(rig.vector("Boat", "size").y, 0.4);
        VERIFY_NEAR(rig.vector("Boat", "position").y - rig.vector("Boat", "size").y / 2, 0, 1e-5);
        rig.click(heading, heading.rect().center());
        QVERIFY(rig.find<QLineEdit>("position x").isVisible());
    }

    // Last, since a language cannot be taken away again.
    void messagesAboutSceneFilesAreTranslated()
    {
        installLanguage(QLocale(QLocale::German));
        QCOMPARE(complaintOf(
                     [] { sceneOf(R"("domains": [{"solver": "flip", "name": "T", "cel": 1}])"); }),
                 "Domäne \"T\": unbekannter Schlüssel \"cel\"; war \"cell\" gemeint?");
    }
};

TW_WINDOW_TEST_MAIN(StructureTest)
#include "structure_test.moc"
