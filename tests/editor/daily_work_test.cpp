// Preferences, arithmetic in fields, keys that are copied, and what dialogs remember.
#include "core/scene/edits.h"
#include "editor/document/preferences.h"
#include "editor/panels/key_editor.h"
#include "editor/widgets/number_field.h"
#include "tests/rig/editor_rig.h"

#include <QComboBox>
#include <QDialog>
#include <QSettings>
#include <QSpinBox>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace tw;
using namespace tw::test;

namespace {

const std::string twoWalls
    = R"({"type": "wall", "name": "A", "position": [0.25, 0.1, 0.4]}, {"type": "wall", "name": "B", "position": [0.75, 0.1, 1.599998]})";

std::vector<double> timesOf(const Track& track)
{
    std::vector<double> times;
    times.reserve(track.keys.size());
    for (const Key& key : track.keys)
        times.push_back(key.time);
    return times;
}

void choose(EditorRig& rig, const char* box, int index)
{
    rig.trigger("preferences");
    rig.find<QComboBox>(box).setCurrentIndex(index);
    rig.find<QDialog>("preferences-dialog").accept();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    rig.activate(rig.window);
}

} // namespace

class DailyWorkTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void aFieldTakesArithmetic()
    {
        QCOMPARE(parseNumber("2*(0,3+1/8)"), 0.85);
        QVERIFY(parseNumber("0.1+0.2") == 0.3 && parseNumber("1e-6") == 1e-6
                && parseNumber("-2^2") == -4);
        QVERIFY(!parseNumber("1/0") && !parseNumber("2*") && !parseNumber(""));

        EditorRig rig(twoWalls);
        rig.document.select({"A", "B"});
        rig.type("position x", "+=1/10");
        rig.type("position y", "*=3");
        rig.type("position y", "/=0");
        VERIFY_VECTOR(rig.vector("A", "position"), (Vec3{0.35f, 0.3f, 0.4f}), 1e-6);
        VERIFY_NEAR(rig.vector("B", "position").x, 0.85, 1e-6);
        QCOMPARE(rig.undoSteps(), 2);
        rig.document.select({"B"});
        QCOMPARE(rig.find<NumberField>("position z").text(), "1.6");

        rig.type("playhead", "60/2");
        QTRY_COMPARE(rig.find<NumberField>("playhead").text(), "30");
        rig.type("playhead", "-=5");
        QCOMPARE(rig.player.playhead(), 25);
    }

    void keysAreCopiedRepeatedAndStretched()
    {
        EditorRig rig(twoWalls, R"(, "tracks": [{"target": "A", "property": "position", "keys": [
            {"time": 0.5, "value": [0.2, 0.1, 0.4], "ease": "linear"}, {"time": 1, "value": [0.6, 0.1, 0.4]}]}])");
        const auto tracks = [&] { return rig.document.scene().tracks; };
        auto& keys = rig.find<KeyEditor>("keys");
        QCOMPARE(tracks().size(), size_t(1));
        rig.click(keys, keys.positionOf(0, 0).toPoint());
        rig.key(Qt::Key_A, Qt::ControlModifier);
        rig.key(Qt::Key_C, Qt::ControlModifier);
        rig.key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(timesOf(tracks()[0]) == (std::vector{0.5, 1.0, 1.5, 2.0}));

        rig.document.select({"B"});
        rig.player.seek(180);
        rig.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(rig.document.scene().objects.size(), size_t(2));
        QCOMPARE(tracks().size(), size_t(2));
        QVERIFY(tracks()[1].target == "B" && timesOf(tracks()[1]) == (std::vector{3.0, 3.5}));
        QVERIFY(tracks()[1].keys[0].ease == Ease::Linear
                && tracks()[1].keys[1].value == tracks()[0].keys[1].value);

        const KeyClip squeezed = retimed({tracks()[0]}, 1, 0.001, rig.player.timing());
        QCOMPARE(withClip(withoutClip(rig.document.scene(), {tracks()[0]}), squeezed)
                     .tracks.back()
                     .keys.size(),
                 size_t(4));
        QVERIFY(timesOf(retimed({tracks()[1]}, 3, 2, rig.player.timing())[0])
                == (std::vector{3.0, 4.0}));
    }

    void aCommandTakesAKeyFromAnotherAndKeepsIt()
    {
        {
            EditorRig rig(twoWalls);
            QSet<QString> ids;
            for (const auto& [path, action] : rig.window.commands()) {
                QVERIFY2(!action->objectName().isEmpty() && !ids.contains(action->objectName()),
                         qPrintable(path));
                ids << action->objectName();
            }
            rig.trigger("preferences");
            auto& dialog = rig.find<QDialog>("preferences-dialog");
            dialog.findChild<QTabWidget*>()->setCurrentIndex(1);
            rig.activate(dialog);
            auto& list = rig.find<QTreeWidget>("commands");
            QTreeWidgetItem* duplicate
                = list.findItems("Edit: Duplicate", Qt::MatchExactly).value(0);
            list.scrollToItem(duplicate);
            rig.click(*list.viewport(), list.visualItemRect(duplicate).center());
            rig.key(Qt::Key_H);
            QTRY_COMPARE(duplicate->text(1), "H");
            dialog.accept();
        }
        EditorRig later(twoWalls);
        later.document.select({"A"});
        later.key(Qt::Key_H);
        QCOMPARE(later.document.scene().objects.size(), size_t(3));
        QVERIFY(later.find<QAction>("hidden").shortcut().isEmpty());
    }

    void theThemeAndTheNavigationApplyAtOnce()
    {
        EditorRig rig(twoWalls);
        choose(rig, "theme", 1);
        VERIFY_ABOVE(QApplication::palette().window().color().lightness(), 200);
        const auto dragged = [&](Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
            const Camera before = rig.viewport.camera();
            rig.press(rig.viewport, {200, 200}, modifiers, button);
            rig.moveTo(rig.viewport, {260, 200}, modifiers);
            rig.release(rig.viewport, {260, 200}, modifiers, button);
            const Camera& after = rig.viewport.camera();
            return QString(after.heading != before.heading     ? "orbit"
                           : after.distance != before.distance ? "zoom"
                           : after.target != before.target     ? "pan"
                                                               : "");
        };
        QCOMPARE(dragged(Qt::MiddleButton, Qt::AltModifier), "orbit");
        QCOMPARE(dragged(Qt::MiddleButton, Qt::ControlModifier), "zoom");
        choose(rig, "navigation", int(Preferences::Navigation::Maya));
        QCOMPARE(dragged(Qt::LeftButton, Qt::AltModifier), "orbit");
        QCOMPARE(dragged(Qt::MiddleButton, Qt::AltModifier), "pan");
        QCOMPARE(dragged(Qt::RightButton, Qt::AltModifier), "zoom");

        choose(rig, "navigation", int(Preferences::Navigation::Trackpad));
        const Camera before = rig.viewport.camera();
        QWheelEvent swipe({200, 200}, {}, {}, {120, 0}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&rig.viewport, &swipe);
        QVERIFY(rig.viewport.camera().heading != before.heading
                && rig.viewport.camera().distance == before.distance);
        QVERIFY(Preferences::load().lightTheme);
    }

    void aSavedSceneTakesItsFilesNameUnlessItWasGivenOne()
    {
        const QTemporaryDir folder;
        for (const bool isNamed : {false, true}) {
            EditorRig rig("");
            rig.window.file().openCopyOf(":/samples/empty.tide");
            if (isNamed)
                applyEdit(rig.document, {}, [](const Scene& scene) {
                    return withValue(scene, "scene", "name", std::string("Mine"));
                });
            rig.answerFileDialog(folder.filePath(isNamed ? "b.tide" : "mill race.tide"));
            rig.trigger("save");
            QCOMPARE(QString::fromStdString(rig.document.scene().timing().name),
                     isNamed ? "Mine" : "mill race");
            QVERIFY(!rig.document.isModified());
        }
    }

    void aRenderKeepsItsRangeAndMakesItsFolder()
    {
        const QTemporaryDir folder;
        EditorRig rig(twoWalls);
        const auto renderAs = [&](int output, const QString& typed, const QString& written) {
            rig.find<QComboBox>("output").setCurrentIndex(output);
            rig.answerFileDialog(folder.filePath(typed));
            rig.find<QDialog>("render-dialog").accept();
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath(written)), 60000);
        };
        rig.trigger("render");
        for (const auto& [name, value] :
             {std::pair("width", 32), {"height", 32}, {"first", 3}, {"last", 4}})
            rig.find<QSpinBox>(name).setValue(value);
        renderAs(1, "new", "new/frame_00004.png");
        QTRY_VERIFY(!rig.window.findChild<QWidget*>("job"));
        rig.trigger("render");
        QCOMPARE(rig.find<QSpinBox>("first").value(), 3);
        renderAs(2, "movie.png", "movie.png.mp4");
    }

    void theGroundBrushIsOnlyForScenesWithGround()
    {
        EditorRig rig("");
        rig.window.file().openCopyOf(":/samples/park-pond.tide");
        rig.player.setPlaying(false);
        rig.settle();
        auto& type = rig.find<QComboBox>("paintType");
        type.setCurrentIndex(type.findText("Ground", Qt::MatchStartsWith));
        QCOMPARE(type.currentData(), "earthwork");
        rig.window.file().openCopyOf(":/samples/tunnel.tide");
        QTRY_COMPARE(type.currentData(), "wall");
    }
};

TW_WINDOW_TEST_MAIN(DailyWorkTest)
#include "daily_work_test.moc"
