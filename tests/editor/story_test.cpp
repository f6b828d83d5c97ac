// Whole pieces of work, done in the real window with the mouse and the keyboard.
#include "core/runtime/catalogue.h"
#include "core/scene/scene_file.h"
#include "editor/io/files.h"
#include "editor/io/scene_source.h"
#include "editor/panels/key_editor.h"
#include "editor/panels/time_ruler.h"
#include "editor/shell/play_window.h"
#include "tests/rig/editor_rig.h"

#include <QApplication>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QProcess>
#include <QTemporaryDir>

using namespace tw;
using namespace tw::test;

namespace {

constexpr int patience = 60000;

bool sameWater(const Frame& a, const Frame& b)
{
    const auto first = PointLayer(a.domains.at(0)).points,
               second = PointLayer(b.domains.at(0)).points;
    return a.index == b.index && a.tank == b.tank && first.size() == second.size()
           && std::memcmp(first.data(), second.data(), first.size() * sizeof first[0]) == 0;
}

FramePtr coldFrame(const Scene& scene, int frame)
{
    return Timeline(scene, sharedBakes()).seek(frame);
}

int bluePixels(const QImage& image)
{
    int count = 0;
    for (int y = 0; y < image.height(); y += 2)
        for (int x = 0; x < image.width(); x += 2)
            count += qBlue(image.pixel(x, y)) > qRed(image.pixel(x, y)) + 70 ? 1 : 0;
    return count;
}

} // namespace

class StoryTest : public QObject {
    Q_OBJECT

private slots:
    void tipAddScrubSaveExportAndPlay()
    {
        const QTemporaryDir folder;
        EditorRig rig;
        QVERIFY(!QApplication::activeModalWidget());
        QVERIFY(rig.document.scene().find("Wreck"));
        VERIFY_ABOVE(bluePixels(rig.viewport.grabFramebuffer()), 500);

        rig.moveTo(rig.viewport, {20, 20});
        rig.key(Qt::Key_Left, Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(rig.player.time() > 1, patience);
        QVERIFY(rig.player.report().live);
        VERIFY_NEAR(rig.player.frame().tank.rotation.x.y, 0.1736, 1e-3); // The sine of 10 degrees.
        QVERIFY(!rig.document.isModified());
        rig.key(Qt::Key_Space);
        QTest::qWait(100);

        rig.key(Qt::Key_B);
        rig.dragInTank({0.15f, 0, 0.72f}, {0.4f, 0, 0.92f});
        rig.moveTo(rig.viewport, rig.at({0.4f, 0.1f, 0.92f}));
        rig.click(rig.viewport, rig.at({0.4f, 0.22f, 0.92f}));
        QCOMPARE(rig.lastObject().kind->name, "boulder");
        VERIFY_VECTOR(rig.vector(rig.lastObject().name, "size"), Vec3({0.25f, 0.22f, 0.2f}), 0.02);
        QCOMPARE(rig.undoSteps(), 1);

        auto& ruler = rig.find<TimeRuler>("ruler");
        rig.drag(ruler, {int(ruler.axis().xOf(2)), 24}, {int(ruler.axis().xOf(0.6)), 24});
        VERIFY_BETWEEN(rig.player.playhead(), 25, 50);
        const FramePtr previewed = std::make_shared<Frame>(rig.player.frame());
        QVERIFY(sameWater(*previewed, *coldFrame(rig.document.scene(), rig.player.playhead())));

        rig.answerFileDialog(folder.filePath("Вода & 水"));
        rig.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!rig.document.isModified());
        QVERIFY(readScene(readFile(folder.filePath("Вода & 水.tide")).toStdString(), catalogue())
                == rig.document.scene());

        rig.activate(rig.window);
        const QString packPath = folder.filePath("wreck.tidepack");
        rig.key(Qt::Key_E, Qt::ControlModifier);
        rig.answerFileDialog(packPath);
        rig.find<QDialog>("export-dialog").accept();
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(packPath), patience);

        BakeCache bakes;
        PlayWindow game(loadSceneOrPack(packPath, catalogue(), bakes).scene, bakes);
        game.show();
        rig.activate(game);
        QTRY_VERIFY_WITH_TIMEOUT(game.player().time() > 0.2, patience);
        VERIFY_ABOVE(bluePixels(game.findChild<SceneView*>()->grabFramebuffer()), 500);
        rig.key(Qt::Key_Right);
        QTRY_VERIFY_WITH_TIMEOUT(game.player().frame().tank.position.x > 0.099f, patience);
        rig.key(Qt::Key_Space);
        game.player().seek(previewed->index);
        QTRY_VERIFY_WITH_TIMEOUT(!game.player().isBusy(), patience);
        QVERIFY(sameWater(game.player().frame(), *previewed));

        QProcess program;
        program.start(TW_PROGRAM, {"play", packPath});
        QVERIFY2(!program.waitForFinished(2500), program.readAllStandardError());
        program.kill();
        program.waitForFinished();
    }

    void authorASceneFromNothing()
    {
        EditorRig rig("");
        rig.trigger("water");
        rig.click(rig.viewport, rig.at({0.5f, 0, 0.5f}));
        rig.key(Qt::Key_K);
        rig.dragInTank({0.2f, 0, 0.3f}, {0.8f, 0, 0.3f});
        rig.trigger("hull");
        rig.click(rig.viewport, rig.at({0.5f, 0, 0.7f}));
        rig.trigger("hull-preset-1");
        rig.type("position y", "0,6");
        rig.moveTo(rig.viewport, {20, 20});
        rig.key(Qt::Key_D);
        VERIFY_BELOW(rig.vector("Hull", "position").y, 0.2);

        rig.key(Qt::Key_R, Qt::ControlModifier);
        rig.key(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(rig.player.time() > 0.3, patience);
        rig.key(Qt::Key_Right, Qt::ShiftModifier);
        const double tipped = rig.document.scene().tracks.at(0).keys.at(0).time;
        QTRY_VERIFY_WITH_TIMEOUT(rig.player.time() > tipped + 0.8, patience);
        rig.key(Qt::Key_Space);
        QTest::qWait(200);
        rig.key(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(!rig.player.report().live);
        QVERIFY(
            sameWater(rig.player.frame(), *coldFrame(rig.document.scene(), rig.player.playhead())));

        auto& keys = rig.find<KeyEditor>("keys");
        const QPoint second = keys.positionOf(0, 1).toPoint();
        rig.drag(keys, second, second + QPoint(60, 0));
        rig.type("rotation z", "-25");
        const Track& track = rig.document.scene().tracks.at(0);
        QCOMPARE(track.keys.size(), size_t(2));
        VERIFY_ABOVE(track.keys[1].time - track.keys[0].time, 1);
        QVERIFY(track.keys[1].value == Value(Triple{0, 0, -25}));
    }

    void drawsOnlyWhenThereIsSomethingNew()
    {
        EditorRig rig(R"({"type": "water", "position": [0.5, 0.1, 0.5], "size": [1, 0.2, 1]})",
                      R"(, "duration": 600)");
        rig.player.setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(rig.player.frame().domains.at(0).statistics.asleep, patience);
        QTest::qWait(1500); // For the sharp picture.
        const int drawn = rig.viewport.framesDrawn();
        const double time = rig.player.time();
        QTRY_VERIFY_WITH_TIMEOUT(rig.player.time() > time + 1, patience);
        QCOMPARE(rig.viewport.framesDrawn(), drawn);

        rig.press(rig.viewport, {100, 100}, {}, Qt::RightButton);
        rig.moveTo(rig.viewport, {200, 100});
        rig.release(rig.viewport, {200, 100}, {}, Qt::RightButton);
        VERIFY_NEAR(rig.viewport.camera().heading, Camera().heading - 35, 0.1);
        QTRY_VERIFY(rig.viewport.framesDrawn() > drawn);
    }

    void cachedFramesShowAtOnceAndOthersWhenReady()
    {
        EditorRig rig;
        QTRY_VERIFY_WITH_TIMEOUT(rig.player.report().cached.front().last >= 100, patience);
        rig.player.seek(70);
        QCOMPARE(rig.player.frame().index, 70); // With no turn of the event loop.
        rig.player.seek(3500);
        QVERIFY(rig.player.isBusy());
        QCOMPARE(rig.player.playhead(), 3500);
        rig.player.seek(20);
        rig.settle();
        QCOMPARE(rig.player.frame().index, 20);
    }

    void unsavedWorkIsNeverDroppedUnasked()
    {
        const QTemporaryDir folder;
        EditorRig rig(R"({"type": "wall"})");
        rig.type("gravity", "3");
        QVERIFY(rig.window.isWindowModified());
        rig.answerQuestion(QMessageBox::Cancel);
        QVERIFY(!rig.window.close());

        rig.window.file().saveAs(folder.filePath("a.tide"));
        rig.activate(rig.window);
        rig.type("gravity", "4");
        QVERIFY(QDir(folder.path()).removeRecursively());
        rig.answerQuestion(QMessageBox::Save);
        QVERIFY(!rig.window.close());
        VERIFY_CONTAINS(rig.window.banner().text(), "a.tide: No such file");
        QVERIFY(rig.document.isModified());

        rig.answerQuestion(QMessageBox::Discard);
        QVERIFY(rig.window.close());
    }

    void scenesComeFromTheGalleryAndFromDrops()
    {
        EditorRig rig("");
        rig.trigger("new");
        auto* samples = QApplication::activeModalWidget()->findChild<QListWidget*>();
        QTest::mouseClick(
            samples->viewport(), Qt::LeftButton, {},
            samples->visualItemRect(samples->findItems("Fountain", Qt::MatchExactly).at(0))
                .center());
        QTest::keyClick(samples, Qt::Key_Return);
        QVERIFY(rig.document.scene().find("Jet"));
        QVERIFY(rig.document.path().isEmpty());

        const auto drop = [&](const QString& path) {
            QMimeData mime;
            mime.setUrls({QUrl::fromLocalFile(path)});
            QDragEnterEvent enter({400, 300}, Qt::CopyAction, &mime, Qt::LeftButton, {});
            QDropEvent event({400, 300}, Qt::CopyAction, &mime, Qt::LeftButton, {});
            QApplication::sendEvent(&rig.window, &enter);
            QApplication::sendEvent(&rig.window, &event);
            rig.settle();
        };
        drop(TW_SOURCE_DIR "/LICENSE");
        VERIFY_CONTAINS(rig.window.banner().text(), "line 1");
        QVERIFY(rig.document.scene().find("Jet"));
        drop(TW_SOURCE_DIR "/tests/scenes/thin-divider.tide");
        QVERIFY(rig.document.scene().find("Divider"));
        auto& recent = rig.find<QMenu>("recent");
        emit recent.aboutToShow();
        VERIFY_CONTAINS(recent.actions().at(0)->text(), "thin-divider.tide");
    }

    void withoutOpenGlItSaysSo()
    {
        QProcess program;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_XCB_GL_INTEGRATION", "none");
        program.setProcessEnvironment(environment);
        program.start(TW_PROGRAM, {});
        QVERIFY(program.waitForFinished(patience));
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 1);
        VERIFY_CONTAINS(program.readAllStandardError(), "OpenGL 3.3");
    }
};

TW_WINDOW_TEST_MAIN(StoryTest)
#include "story_test.moc"
