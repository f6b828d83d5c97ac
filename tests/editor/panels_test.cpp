#include "editor/hull/lines_view.h"
#include "editor/io/files.h"
#include "editor/panels/key_editor.h"
#include "editor/panels/time_ruler.h"
#include "editor/viewport/render_scale.h"
#include "tests/rig/editor_rig.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QStatusBar>
#include <QTemporaryDir>
#include <QTreeView>

using namespace tw;
using namespace tw::test;

namespace {

const std::string twoWalls
    = R"({"type": "wall", "name": "A", "position": [0.25, 0.1, 0.4]}, {"type": "wall", "name": "B", "position": [0.75, 0.1, 0.6]})";

void clickButton(EditorRig& rig, const QString& name)
{
    auto& button = rig.find<QAbstractButton>(name);
    rig.click(button, button.rect().center());
}

int pixelsUnlike(const QImage& a, const QImage& b)
{
    int count = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x)
            count += a.pixel(x, y) != b.pixel(x, y) ? 1 : 0;
    return count;
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    // Shadows begin at 0.7, so one step can take a picture from quick to slow.
    void theRenderScaleSettlesBelowAStepThatIsTooSlow()
    {
        RenderScale scale;
        int changes = 0;
        for (int picture = 0; picture < 1000; ++picture) {
            const float before = scale.value();
            scale.learn(0.055 * before * before + (before > 0.7f ? 0.012 : 0), 0);
            changes += picture >= 200 && scale.value() != before;
        }
        QCOMPARE(scale.value(), 11 / 16.0f);
        QVERIFY(changes <= 4);
        for (int picture = 0; picture < 40; ++picture)
            scale.learn(0.005, 0);
        QCOMPARE(scale.value(), 1.0f);
    }

    void outlinerSelectsRenamesHidesAndFilters()
    {
        EditorRig rig(twoWalls);
        auto& view = rig.find<QTreeView>("outliner");
        const auto cell = [&](int row, int column) {
            return view.visualRect(view.model()->index(row, column)).center();
        };
        rig.click(*view.viewport(), cell(3, 0));
        rig.click(*view.viewport(), cell(4, 0), Qt::ControlModifier);
        QCOMPARE(rig.document.selection(), (Selection{"A", "B"}));
        rig.click(*view.viewport(), cell(3, 1));
        QCOMPARE(rig.player.scenery().props.size(), size_t(1));

        rig.click(*view.viewport(), cell(4, 0));
        rig.key(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(rig.lastObject().name, "A");
        rig.key(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "<b>Quay");
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.document.selection(), Selection{"<b>Quay"});
        rig.key(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(view.selectionModel()->selectedRows().size(), 2);

        QTest::keyClicks(
            view.parentWidget()->findChild<QLineEdit*>(QString(), Qt::FindDirectChildrenOnly),
            "quay");
        QCOMPARE(view.model()->rowCount(), 1);
        rig.key(Qt::Key_Delete);
        QVERIFY(rig.document.scene().objects.empty());
    }

    void inspectorEditsSeveralAtOnce()
    {
        EditorRig rig(twoWalls);
        rig.document.select({"A", "B"});
        rig.settle();
        QCOMPARE(rig.find<QLineEdit>("position x").text(), "");
        rig.type("position y", "0,35");
        QVERIFY(rig.vector("A", "position") == Vec3({0.25f, 0.35f, 0.4f})
                && rig.vector("B", "position") == Vec3({0.75f, 0.35f, 0.6f}));

        auto& field = rig.find<QLineEdit>("rotation y");
        rig.drag(field, {10, 8}, {50, 8});
        QCOMPARE(rig.vector("B", "rotation").y, 10.0f);
        QCOMPARE(rig.undoSteps(), 2);
        rig.beginDrag(field, {10, 8}, {50, 8});
        rig.key(Qt::Key_Escape);
        rig.release(field, {50, 8});
        QCOMPARE(rig.vector("B", "rotation").y, 10.0f);

        rig.type("size x", "-1");
        VERIFY_CONTAINS(rig.window.statusBar()->currentMessage(), "must be from");
        QCOMPARE(rig.find<QLineEdit>("size x").text(), "0.2");
        QCOMPARE(rig.undoSteps(), 2);
    }

    void keysAreAddedDraggedEasedAndDeleted()
    {
        EditorRig rig(twoWalls);
        rig.document.select({"A"});
        rig.settle();
        clickButton(rig, "position key");
        rig.player.seek(120);
        rig.type("position y", "0.5");
        const auto keys = [&] { return rig.document.scene().tracks.at(0).keys; };
        QCOMPARE(keys().size(), size_t(2));
        rig.player.seek(60);
        QTRY_COMPARE(rig.find<QLineEdit>("position y").text(), "0.3");

        auto& editor = rig.find<KeyEditor>("keys");
        const TimeAxis& axis = rig.find<TimeRuler>("ruler").axis();
        rig.doubleClick(editor, {int(axis.xOf(5)), 10});
        QCOMPARE(keys().size(), size_t(3));
        rig.drag(editor, editor.positionOf(0, 1).toPoint(), {int(axis.xOf(8)), 10});
        VERIFY_NEAR(keys()[2].time - keys()[1].time, 1.0 / 60, 1e-5); // It stops at its neighbour.

        QContextMenuEvent menuEvent(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(&editor, &menuEvent);
        QMenu* menu = editor.findChild<QMenu*>();
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(menu->actions().at(4)).center());
        QCOMPARE(keys()[1].ease, Ease::Linear);
        rig.activate(rig.window);
        rig.key(Qt::Key_Delete);
        QCOMPARE(keys().size(), size_t(2));
        QCOMPARE(rig.document.scene().objects.size(), size_t(2));
    }

    void playbackKeepsToTheLoopRange()
    {
        EditorRig rig(twoWalls, R"(, "duration": 1)");
        auto& ruler = rig.find<TimeRuler>("ruler");
        rig.drag(ruler, {int(ruler.axis().xOf(1)), 4},
                 {int(std::lround(ruler.axis().xOf(0.5))), 4});
        QCOMPARE(rig.player.settings().range, (FrameRange{0, 30}));
        rig.trigger("loop");
        rig.find<QComboBox>("speed").setCurrentIndex(5);
        rig.key(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(!rig.player.isPlaying(), 60000);
        QCOMPARE(rig.player.playhead(), 30);
        rig.key(Qt::Key_Comma);
        QCOMPARE(rig.player.frame().index, 29);
    }

    void hullLinesShapeTheBoatAndNeverCross()
    {
        EditorRig rig(R"({"type": "hull", "position": [0.5, 0.3, 0.5]})");
        rig.document.select({"Hull"});
        rig.settle();
        clickButton(rig, "sections");
        const QList<LinesView*> views = rig.window.findChildren<LinesView*>();
        const auto sections
            = [&] { return rig.lastObject().get<std::vector<Section>>("sections"); };
        const auto grip
            = [](const LinesView& view, LinesGrip::Kind kind, size_t section, size_t point) {
                  for (const LinesGrip& each : view.grips())
                      if (each.kind == kind && each.section == section && each.point == point)
                          return view.mapping().map(each.at).toPoint();
                  throw std::logic_error("no such grip");
              };
        const QString figures = rig.find<QLabel>("hullFigures").text();

        const QPoint bilge = grip(*views[0], LinesGrip::Kind::Point, 2, 2);
        rig.drag(*views[0], bilge, {bilge.x() - 10, 2});
        QCOMPARE(sections()[2].points[2][1], sections()[2].points[3][1]);
        QVERIFY(rig.find<QLabel>("hullFigures").text() != figures);

        const QPoint stem = grip(*views[1], LinesGrip::Kind::Rake, 0, 0);
        rig.drag(*views[1], stem, stem - QPoint(12, 0));
        VERIFY_ABOVE(rig.lastObject().get<double>("rake"), 28);

        const size_t stations = sections().size();
        rig.doubleClick(*views[2], {views[2]->width() * 4 / 10, views[2]->height() / 2});
        QCOMPARE(sections().size(), stations + 1);
        rig.key(Qt::Key_Delete);
        QCOMPARE(sections().size(), stations);
        QCOMPARE(rig.undoSteps(), 4);
    }

    void displacementIsTheVolumeUnderTheWaterline()
    {
        const std::vector<Section> box{{0, {{1, 0}, {1, 1}}}, {1, {{1, 0}, {1, 1}}}},
            vee{{0, {{0, 0}, {1, 1}}}, {1, {{0, 0}, {1, 1}}}};
        VERIFY_NEAR(HullLines(box, 10, 2, 3, 0).displacement(1.5f), 10 * 4 * 1.5, 0.01);
        VERIFY_NEAR(HullLines(vee, 10, 2, 3, 0).displacement(1.5f), 10 * 1.5, 0.01);
    }

    void shapePreviewFollowsTheSeedAndOrbits()
    {
        EditorRig rig(R"({"type": "boulder", "position": [0.5, 0.15, 0.5]})");
        rig.document.select({"Boulder"});
        rig.settle();
        auto& preview = rig.find<QOpenGLWidget>("shapePreview");
        const QImage first = preview.grabFramebuffer();
        QVERIFY(first.pixel(first.rect().center()) != first.pixel(0, 0));

        clickButton(rig, "seed-5");
        QCOMPARE(rig.lastObject().get<double>("seed"), 5.0);
        const QImage second = preview.grabFramebuffer();
        VERIFY_ABOVE(pixelsUnlike(first, second), 500);
        rig.drag(preview, {40, 40}, {100, 40});
        VERIFY_ABOVE(pixelsUnlike(second, preview.grabFramebuffer()), 500);
        QTRY_VERIFY_WITH_TIMEOUT(!rig.find<QAbstractButton>("seed-7").icon().isNull(), 60000);
    }

    void problemsSelectWhatIsInvolvedAndKeepTheAccount()
    {
        EditorRig rig(
            twoWalls
            + R"(, {"type": "inflow", "name": "Buried", "position": [0.25, 0.1, 0.4], "size": [0.1, 0.1, 0.1], "flow": 0.01},
            {"type": "inflow", "position": [0.5, 0.5, 0.2], "velocity": [0, -1, 0], "flow": 0.02})");
        rig.showDock("problems");
        auto& list = rig.find<QListWidget>("problems");
        QTRY_COMPARE(list.count(), 1);
        rig.click(*list.viewport(), list.visualItemRect(list.item(0)).center());
        QCOMPARE(rig.document.selection(), (Selection{"Buried", "A"}));
        rig.player.seek(60);
        QTRY_VERIFY_WITH_TIMEOUT(rig.find<QLabel>("account").text().contains("20.0 litres added"),
                                 60000);
        VERIFY_CONTAINS(rig.find<QLabel>("figures").text(), "1280 particles");
    }

    void probesPlotAndSave()
    {
        const QTemporaryDir folder;
        EditorRig rig(
            R"({"type": "water", "position": [0.2, 0.1, 0.5], "size": [0.4, 0.2, 1]}, {"type": "probe", "position": [0.2, 0, 0.5]})",
            R"(, "duration": 1)");
        rig.showDock("probes");
        auto& plot = rig.find<QWidget>("probePlot");
        rig.click(plot, {plot.width() - 5, 20});
        QCOMPARE(rig.player.playhead(), 60);
        QCOMPARE(rig.player.log().probes().size(), size_t(61));

        rig.answerFileDialog(folder.filePath("probes.csv"));
        rig.trigger("export-probes");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath("probes.csv")), 60000);
        VERIFY_NEAR(readFile(folder.filePath("probes.csv")).trimmed().split(',').back().toDouble(),
                    rig.player.frame().probes.at(0), 1e-6);
    }

    void actionSearchRunsACommand()
    {
        EditorRig rig(twoWalls);
        rig.key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        auto* field = rig.find<QWidget>("actionSearch").findChild<QLineEdit*>();
        QTest::keyClicks(field, "all sel");
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(rig.document.selection().size(), size_t(2));
    }

    void everyControlHasANameAndNoShortcutClashes()
    {
        EditorRig rig(R"({"type": "boulder"})");
        rig.document.select({"Boulder"});
        rig.settle();
        for (QWidget* widget : rig.window.findChildren<QWidget*>()) {
            const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0
                && !widget->inherits("QTabBar"))
                QVERIFY2(!widget->accessibleName().isEmpty()
                             || !accessible->text(QAccessible::Name).isEmpty(),
                         widget->metaObject()->className());
        }
        QStringList shortcuts;
        for (const QAction* action : rig.window.findChildren<QAction*>())
            for (const QKeySequence& shortcut : action->shortcuts())
                shortcuts << shortcut.toString();
        QCOMPARE(shortcuts.removeDuplicates(), 0);
    }

    // Last, because it leaves its layout for the next window.
    void layoutIsKeptAndCanBeReset()
    {
        {
            EditorRig rig("");
            rig.find<QDockWidget>("outlinerDock").close();
            QVERIFY(rig.window.close());
        }
        EditorRig rig("");
        QVERIFY(!rig.find<QDockWidget>("outlinerDock").isVisible());
        rig.trigger("reset-layout");
        rig.settle();
        QVERIFY(rig.find<QDockWidget>("outlinerDock").isVisible());
        VERIFY_ABOVE(rig.viewport.width(), rig.window.width() / 3.0);
    }
};

TW_WINDOW_TEST_MAIN(PanelsTest)
#include "panels_test.moc"
