#include "core/runtime/catalogue.h"
#include "core/scene/edits.h"
#include "editor/tools/gizmo.h"
#include "editor/tools/movable.h"
#include "tests/rig/editor_rig.h"

#include <QComboBox>
#include <QDockWidget>

using namespace tw;
using namespace tw::test;

namespace {

const std::string twoBlocks
    = R"({"type": "wall", "name": "A", "position": [0.25, 0.1, 0.5], "color": "#ff0000"},
    {"type": "wall", "name": "B", "position": [0.75, 0.1, 0.5]})";

Handle handleOf(EditorRig& rig, Gizmo gizmo, Handle::Form form, int axis, int skip = 0)
{
    rig.viewport.toolContext().projection = rig.viewport.projection();
    for (const Handle& handle : gizmo(rig.viewport.toolContext()))
        if (handle.form == form && handle.axis == axis && skip-- == 0)
            return handle;
    throw std::logic_error("no such handle");
}

void choose(EditorRig& rig, const QString& box, const QString& text)
{
    rig.find<QComboBox>(box).setCurrentText(text);
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void jointsArePlacedAndAimedWithTheMouse()
    {
        EditorRig rig(R"({"type": "body", "name": "Box", "position": [0.5, 0.1, 0.5]})");
        rig.trigger("joint");
        rig.click(rig.viewport, rig.at({0.5f, 0.2f, 0.5f}));
        QCOMPARE(rig.lastObject().get<std::string>("body"), "Box");
        VERIFY_VECTOR(rig.vector("Hinge", "position"), Vec3({0.5f, 0.2f, 0.5f}), 0.01);
        VERIFY_VECTOR(rig.vector("Hinge", "axis"), Vec3({0, 1, 0}), 0);
        rig.settle();
        rig.trigger("rope");
        rig.dragInTank({0.55f, 0.2f, 0.55f}, {0.85f, 0, 0.8f});
        VERIFY_VECTOR(rig.vector("Rope", "position"), Vec3({0.85f, 0, 0.8f}), 0.01);
        VERIFY_VECTOR(rig.vector("Rope", "attachment"), Vec3({0.05f, 0.1f, 0.05f}), 0.01);
        QCOMPARE(rig.undoSteps(), 2);
    }

    void theGizmoFollowsABodyThatHasDrifted()
    {
        EditorRig rig(R"({"type": "body", "name": "Box", "position": [0.5, 0.8, 0.5]})");
        rig.document.select({"Box"});
        rig.player.seek(60);
        QTRY_COMPARE_WITH_TIMEOUT(rig.player.frame().index, 60, 60000);
        const Movable box = selectedMovables(rig.document, rig.player).at(0);
        VERIFY_VECTOR(box.pose.position, Vec3({0.5f, 0.1f, 0.5f}), 0.002);
        Edit edit(rig.document, "Move");
        box.moveTo(edit, box.pose.position + Vec3{0.1f, 0, 0});
        edit.commit();
        VERIFY_VECTOR(rig.vector("Box", "position"), Vec3({0.6f, 0.8f, 0.5f}), 1e-4);
    }

    void selectsByClickShiftClickAndBand()
    {
        EditorRig rig(
            twoBlocks
            + R"(, {"type": "water", "position": [0.5, 0.15, 0.5], "size": [1, 0.3, 1]})");
        rig.moveTo(rig.viewport, rig.at({0.75f, 0.2f, 0.5f}));
        QCOMPARE(rig.viewport.view().hovered, "B");
        rig.click(rig.viewport, rig.at({0.25f, 0.2f, 0.5f}));
        QCOMPARE(rig.document.selection(), Selection{"A"});
        rig.click(rig.viewport, rig.at({0.8f, 0.05f, 0.6f}), Qt::ShiftModifier);
        QCOMPARE(rig.viewport.view().selected, (std::set<std::string>{"A", "B"}));
        rig.click(rig.viewport, {10, 10});
        QVERIFY(rig.document.selection().empty());
        rig.drag(rig.viewport, {10, 10}, rig.at({0.25f, 0.1f, 0.5f}) + QPoint(12, 12));
        QCOMPARE(rig.document.selection(), Selection{"A"});
        rig.key(Qt::Key_L);
        rig.click(rig.viewport, rig.at({0.25f, 0.2f, 0.5f}));
        QCOMPARE(rig.document.selection(), Selection{"Water"});
        rig.key(Qt::Key_A, Qt::ControlModifier);
        rig.key(Qt::Key_Delete);
        QVERIFY(rig.document.scene().objects.empty());
    }

    void toolsWorkInTheDomainUnderThePointer()
    {
        EditorRig rig("");
        Edit edit(rig.document, "Add a domain");
        Scene scene = edit.scene();
        scene.domains.push_back(std::make_shared<Entity>(Entity{
            scene.domains[0]->kind,
            "Small",
            {{"origin", Triple{1.1, 0, 0.5}}, {"size", Triple{0.4, 0.4, 0.4}}, {"cell", 0.04}}}));
        edit.replace(scene);
        edit.commit();
        rig.settle();
        rig.key(Qt::Key_F);
        rig.trigger("water");
        rig.click(rig.viewport, rig.at({1.3f, 0, 0.7f}));
        VERIFY_VECTOR(rig.vector(rig.lastObject().name, "size"), Vec3(0.4f, 0.1f, 0.4f), 1e-4);
        VERIFY_VECTOR(rig.vector(rig.lastObject().name, "position"), Vec3(1.3f, 0.05f, 0.7f), 1e-4);
    }

    void cachedFramesServeAnExportOnlyOfTheirOwnScene()
    {
        EditorRig rig(R"({"type": "water", "name": "Water"})");
        rig.player.seek(5);
        rig.settle();
        const Scene scene = rig.document.scene();
        QCOMPARE(rig.player.log().framesOf(scene)(5), rig.player.log().cached(5));
        QVERIFY(rig.player.log().cached(5));
        QVERIFY(!rig.player.log().framesOf(withValue(scene, "Water", "start", 0.01)));
    }

    void movesAlongAnAxisAcrossAPlaneAndSnaps()
    {
        EditorRig rig(twoBlocks);
        rig.document.select({"A"});
        const QPoint tip
            = handleOf(rig, moveGizmo, Handle::Form::Arrow, 1).outline.back().toPoint();
        rig.drag(rig.viewport, tip, tip + QPoint(25, -50));
        const Vec3 raised = rig.vector("A", "position");
        QVERIFY(raised.x == 0.25f && raised.z == 0.5f && raised.y > 0.2f);
        QCOMPARE(rig.document.history().undoText(), "Move A");

        const QPoint plate = handleOf(rig, moveGizmo, Handle::Form::Plate, 2)
                                 .outline.boundingRect()
                                 .center()
                                 .toPoint();
        rig.drag(rig.viewport, plate, plate + QPoint(43, 17), Qt::ControlModifier);
        const Vec3 snapped = rig.vector("A", "position");
        QVERIFY(snapped.x > 0.3f && snapped.y < raised.y && snapped.z == 0.5f);
        VERIFY_NEAR(std::remainder(snapped.x, 0.05), 0, 1e-6);
        VERIFY_NEAR(std::remainder(snapped.y, 0.05), 0, 1e-6);
        QCOMPARE(rig.undoSteps(), 2);
    }

    void rotatesAndResizes()
    {
        EditorRig rig(twoBlocks);
        rig.document.select({"A"});
        rig.key(Qt::Key_R);
        const QPolygonF ring = handleOf(rig, rotateGizmo, Handle::Form::Ring, 1).outline;
        rig.drag(rig.viewport, ring[5].toPoint(), ring[12].toPoint(),
                 Qt::ControlModifier); // 42 degrees on.
        QVERIFY(rig.vector("A", "rotation") == Vec3({0, 45, 0}));

        rig.document.select({"B"});
        rig.key(Qt::Key_S);
        rig.dragInTank({0.85f, 0.1f, 0.5f}, {0.95f, 0.1f, 0.5f});
        VERIFY_VECTOR(rig.vector("B", "size"), Vec3({0.3f, 0.2f, 0.2f}), 0.008);
        VERIFY_VECTOR(rig.vector("B", "position"), Vec3({0.8f, 0.1f, 0.5f}), 0.008);

        rig.click(rig.viewport, rig.at({0, 0.8f, 1}));
        QCOMPARE(rig.document.selection(), Selection{"Tank"});
        rig.dragInTank({0, 0.5f, 0.5f}, {-0.2f, 0.5f, 0.5f});
        QVERIFY(rig.vector("Tank", "size") == Vec3({1.2f, 1, 1})
                && rig.vector("Tank", "origin") == Vec3({-0.2f, 0, 0}));
    }

    void placesOnASolidAndDropsToIt()
    {
        EditorRig rig(
            R"({"type": "wall", "name": "Slab", "position": [0.5, 0.1, 0.5], "size": [0.6, 0.2, 0.6]})");
        rig.key(Qt::Key_B);
        rig.beginDrag(rig.viewport, rig.at({0.3f, 0.2f, 0.3f}), rig.at({0.5f, 0.2f, 0.6f}));
        rig.settle();
        QCOMPARE(rig.player.scenery().props.size(), size_t(2)); // It grows during the drag.
        rig.release(rig.viewport, rig.at({0.5f, 0.2f, 0.6f}));
        rig.click(rig.viewport, rig.at({0.5f, 0.45f, 0.6f}));
        VERIFY_VECTOR(rig.vector("Boulder", "position"), Vec3({0.4f, 0.325f, 0.45f}), 0.01);

        const Value seed = rig.lastObject().get("seed");
        rig.key(Qt::Key_N);
        QVERIFY(rig.lastObject().get("seed") != seed);
        rig.type("position y", "0.8");
        rig.trigger("drop");
        VERIFY_NEAR(rig.vector("Boulder", "position").y, 0.325, 0.015);
    }

    void everyTypeCanBeAddedAndHasAnIcon()
    {
        EditorRig rig("");
        for (const ObjectType* type : catalogue().objects) {
            if (type->is(Trait::Group)
                || type->is(Trait::Model)) // They come from grouping and importing.
                continue;
            QVERIFY2(!rig.find<QAction>(type->name.c_str()).icon().isNull(), type->name.c_str());
            if (type->is(Trait::River)) // It needs a pond, and has a test of its own.
                continue;
            rig.trigger(type->name.c_str());
            rig.key(Qt::Key_Return);
            QCOMPARE(rig.lastObject().kind, type);
        }
    }

    void scatterVariesSizesAndSeeds()
    {
        EditorRig rig("");
        rig.key(Qt::Key_K);
        rig.dragInTank({0.15f, 0, 0.5f}, {0.85f, 0, 0.5f});
        std::set<double> seeds, widths;
        const std::vector<EntityPtr>& objects = rig.document.scene().objects;
        QVERIFY(objects.front()->kind->name == "group");
        for (const EntityPtr& rock : std::span(objects).subspan(1)) {
            QVERIFY(rock->get<std::string>("parent") == objects.front()->name);
            seeds.insert(rock->get<double>("seed"));
            widths.insert(rock->get<Triple>("size")[0]);
            VERIFY_NEAR(objects.front()->get<Triple>("position")[2]
                            + rock->get<Triple>("position")[2],
                        0.5, 0.15);
        }
        QCOMPARE(seeds.size(), objects.size() - 1);
        VERIFY_ABOVE(double(widths.size()), 5);
        QCOMPARE(rig.undoSteps(), 1);
    }

    void paintsLinesRectanglesAndRubsOut()
    {
        EditorRig rig("");
        const auto painted = [&](Vec3 point) {
            return rig.player.scenery().props.at(0).region.distance(point) < 0;
        };
        rig.key(Qt::Key_P);
        rig.trigger("rectangle");
        rig.dragInTank({0.2f, 0, 0.2f}, {0.6f, 0, 0.5f});
        QVERIFY(painted({0.33f, 0.02f, 0.37f}) && !painted({0.4f, 0.02f, 0.6f}));
        rig.trigger("line");
        rig.dragInTank({0.2f, 0, 0.8f}, {0.8f, 0, 0.8f});
        QCOMPARE(rig.document.scene().objects.size(), size_t(1));
        QVERIFY(painted({0.5f, 0.02f, 0.8f}));
        rig.trigger("eraser");
        rig.key(Qt::Key_BracketRight);
        rig.key(Qt::Key_BracketRight);
        rig.dragInTank({0.5f, 0, 0.7f}, {0.5f, 0, 0.9f});
        QVERIFY(!painted({0.5f, 0.02f, 0.8f}) && painted({0.25f, 0.02f, 0.8f}));
        QCOMPARE(rig.lastObject().get<std::vector<Stroke>>("strokes").back().radius, 0.078125);
    }

    void paintDrivesRunningWaterAlongTheStroke()
    {
        EditorRig rig(R"({"type": "water", "position": [0.5, 0.2, 0.5], "size": [1, 0.4, 1]})",
                      R"(, "duration": 600)");
        rig.player.setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(rig.player.time() > 0.5, 60000);
        rig.key(Qt::Key_P);
        choose(rig, "paintType", "Force");
        choose(rig, "paintCanvas", "Front plane");
        rig.dragInTank({0.8f, 0.2f, 0.5f}, {0.2f, 0.2f, 0.5f});
        VERIFY_VECTOR(normalized(rig.vector("Force", "acceleration")), Vec3({-1, 0, 0}), 0.02);
        QTRY_VERIFY_WITH_TIMEOUT(rig.player.frame().domains.at(0).statistics.maxSpeed > 0.3f,
                                 60000);
        QVERIFY(rig.player.report().live);

        const int particles = rig.player.frame().domains.at(0).statistics.particles;
        choose(rig, "paintType", "Water");
        rig.dragInTank({0.2f, 0.8f, 0.5f}, {0.8f, 0.8f, 0.5f});
        QTRY_VERIFY_WITH_TIMEOUT(
            rig.player.frame().domains.at(0).statistics.particles > particles + 100, 60000);
        VERIFY_ABOVE(rig.player.time(), 0.5);
    }

    void mouseTipsTheTankAndRecordsOnlyWhenAsked()
    {
        EditorRig rig(twoBlocks, R"(, "duration": 600)");
        rig.key(Qt::Key_T);
        rig.drag(rig.viewport, {200, 200}, {300, 200});
        QTRY_VERIFY_WITH_TIMEOUT(rig.player.frame().tank.rotation.x.y < -0.2f, 60000);
        rig.key(Qt::Key_Backspace);
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(rig.player.frame().tank.rotation.x.y) < 1e-5f, 60000);
        QCOMPARE(rig.undoSteps(), 0);

        rig.trigger("record");
        rig.drag(rig.viewport, {200, 200}, {300, 200});
        VERIFY_NEAR(std::get<Triple>(rig.document.scene().tracks.at(0).keys.back().value)[2], -12,
                    1e-3);
    }

    void interruptingADragIsSafe_data()
    {
        QTest::addColumn<int>("key");
        QTest::addColumn<int>("modifiers");
        QTest::addColumn<int>("objectsLeft");
        QTest::newRow("escape") << int(Qt::Key_Escape) << 0 << 2;
        QTest::newRow("undo") << int(Qt::Key_Z) << int(Qt::ControlModifier) << 2;
        QTest::newRow("another tool") << int(Qt::Key_R) << 0 << 2;
        QTest::newRow("delete") << int(Qt::Key_Delete) << 0 << 1;
    }

    void interruptingADragIsSafe()
    {
        QFETCH(int, key);
        QFETCH(int, modifiers);
        EditorRig rig(twoBlocks);
        const Scene before = rig.document.scene();
        rig.beginDrag(rig.viewport, rig.at({0.25f, 0.2f, 0.5f}), rig.at({0.4f, 0.2f, 0.8f}));
        QVERIFY(!(rig.document.scene() == before));
        rig.key(Qt::Key(key), Qt::KeyboardModifiers(modifiers));
        rig.moveTo(rig.viewport, {50, 50});
        rig.release(rig.viewport, {50, 50});
        QTEST(int(rig.document.scene().objects.size()), "objectsLeft");
        rig.document.undo();
        QVERIFY(rig.document.scene() == before);

        rig.beginDrag(rig.viewport, rig.at({0.75f, 0.2f, 0.5f}), rig.at({0.6f, 0.2f, 0.8f}));
        QVERIFY(rig.window.close());
        QTest::mouseRelease(rig.window.windowHandle(), Qt::LeftButton);
    }

    void copiesBetweenWindows()
    {
        EditorRig from(
            twoBlocks,
            R"(, "tracks": [{"target": "A", "property": "rotation", "keys": [{"time": 0, "value": [0, 9, 0]}]}])");
        from.document.select({"A"});
        from.key(Qt::Key_C, Qt::ControlModifier);
        from.key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(from.vector("A 2", "position") != from.vector("A", "position"));

        EditorRig to(twoBlocks);
        to.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(to.document.selection(), Selection{"A 2"});
        QVERIFY(to.vector("A 2", "rotation") == Vec3({0, 9, 0}));
    }

    void viewsFrameWhatIsSelected()
    {
        EditorRig rig(twoBlocks);
        rig.key(Qt::Key_7);
        QCOMPARE(rig.at({0.2f, 0, 0.3f}), rig.at({0.2f, 1, 0.3f}));
        rig.key(Qt::Key_1);
        QCOMPARE(rig.at({0.2f, 0.3f, 0}), rig.at({0.2f, 0.3f, 1}));
        rig.key(Qt::Key_3);
        QCOMPARE(rig.at({0, 0.3f, 0.2f}), rig.at({1, 0.3f, 0.2f}));
        rig.document.select({"B"});
        rig.key(Qt::Key_F);
        VERIFY_BELOW((rig.at({0.75f, 0.1f, 0.5f}) - rig.viewport.rect().center()).manhattanLength(),
                     3);
    }

    // CMakeLists.txt runs this again at other display scales.
    void pickingAndPaintingAreExact_data()
    {
        QTest::addColumn<bool>("floating");
        QTest::newRow("docked") << false;
        QTest::newRow("floating") << true;
    }

    void pickingAndPaintingAreExact()
    {
        QFETCH(bool, floating);
        EditorRig rig(twoBlocks, R"(, "lens": "plain")");
        if (floating) {
            rig.find<QDockWidget>("viewportDock").setFloating(true);
            rig.viewport.window()->resize(610, 450);
            rig.activate(*rig.viewport.window());
        }
        rig.key(Qt::Key_1);
        QImage picture;
        do { // Until it has sharpened.
            QTest::qWait(500);
            picture = rig.viewport.grabFramebuffer();
        } while (rig.viewport.view().renderScale < 1);

        // The red block's right edge: it is drawn where it is picked.
        const QPoint edge = rig.at({0.35f, 0.1f, 0.5f});
        const auto isRed = [&](QPoint point) {
            const QRgb pixel = picture.pixel(point * rig.viewport.devicePixelRatioF());
            return qRed(pixel) > 2 * qGreen(pixel) + 20;
        };
        QVERIFY(isRed(edge - QPoint(2, 0)) && !isRed(edge + QPoint(2, 0)));
        rig.click(rig.viewport, edge + QPoint(2, 0));
        QVERIFY(rig.document.selection().empty());
        rig.click(rig.viewport, edge - QPoint(2, 0));
        QCOMPARE(rig.document.selection(), Selection{"A"});

        rig.key(Qt::Key_P);
        rig.click(rig.viewport, rig.at({0.6f, 0.7f, 0.5f}));
        VERIFY_VECTOR(rig.vector("Wall", "position"), Vec3({0.6f, 0.7f, 0.5f}),
                      rig.viewport.projection().metresPerPoint({}));
    }
};

TW_WINDOW_TEST_MAIN(ToolsTest)
#include "tools_test.moc"
