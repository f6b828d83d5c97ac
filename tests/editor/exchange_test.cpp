// Exporting and importing, in the real window.
#include "editor/io/files.h"
#include "editor/io/scene_source.h"
#include "tests/rig/editor_rig.h"
#include "tests/support/folder.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QTest>

using namespace tw;
using namespace tw::test;

namespace {

constexpr int patience = 60000;
const std::string pool
    = R"({"type": "water", "name": "Water", "position": [0.5, 0.1, 0.5], "size": [1, 0.2, 1]})";

void choose(EditorRig& rig, const QString& format)
{
    auto& list = rig.find<QListWidget>("formats");
    list.setCurrentItem(list.findItems(format, Qt::MatchStartsWith).front());
}

} // namespace

class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void theLastExportIsRepeatedOnEachSaveOfThatScene()
    {
        const QTemporaryDir folder;
        const QString pack = folder.filePath("a.tidepack"), scene = folder.filePath("a.tide");
        EditorRig rig(pool);
        QVERIFY(!rig.find<QAction>("export-again").isEnabled());
        rig.trigger("export");
        QTRY_VERIFY_WITH_TIMEOUT(rig.find<QLabel>("estimate").text().startsWith("About"), patience);
        rig.find<QCheckBox>("repeat").click();
        rig.answerFileDialog(pack);
        rig.find<QPushButton>("go").click();
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(pack), patience);
        const auto objects = [&] {
            return loadSceneOrPack(pack, rig.document.catalogue(), sharedBakes())
                .scene.objects.size();
        };
        QCOMPARE(objects(), size_t(1));

        rig.document.select({"Water"});
        rig.trigger("duplicate");
        rig.window.file().saveAs(scene);
        QTRY_COMPARE_WITH_TIMEOUT(objects(), size_t(2), patience);

        rig.window.file().openCopyOf(":/samples/empty.tide");
        rig.window.file().saveAs(scene);
        QVERIFY(!rig.find<QAction>("export-again").isEnabled());
        QTest::qWait(300);
        QCOMPARE(objects(), size_t(2));
    }

    void optionsChangeTheEstimateAndALongExportCancels()
    {
        const QTemporaryDir folder;
        EditorRig rig(pool, R"(, "duration": 3000)");
        rig.trigger("export");
        choose(rig, "PLY");
        const QLabel& estimate = rig.find<QLabel>("estimate");
        QTRY_VERIFY_WITH_TIMEOUT(estimate.text().endsWith("GB"), patience);
        auto& fps = rig.find<QLineEdit>("fps");
        fps.selectAll();
        QTest::keyClicks(&fps, "0,5");
        QTest::keyClick(&fps, Qt::Key_Enter);
        QTRY_VERIFY_WITH_TIMEOUT(estimate.text().endsWith("MB"), patience);
        QVERIFY(rig.find<QDialog>("export-dialog").isVisible());

        rig.answerFileDialog(folder.path());
        rig.find<QPushButton>("go").click();
        const QPointer<QWidget> job = rig.window.findChild<QWidget*>("job");
        const auto entries = [&] {
            return QDir(folder.path())
                .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        };
        QTRY_VERIFY_WITH_TIMEOUT(job && !filesIn(folder.path(), QDir::Hidden).isEmpty(), patience);
        job->findChild<QPushButton*>()->click();
        QTRY_VERIFY_WITH_TIMEOUT(!job, patience);
        QCOMPARE(entries().filter(".tidewright-"), QStringList());
        QVERIFY(entries().contains("frame_00000.ply") && !entries().contains("ply.json"));
    }

    void aUsersFileIsReplacedOnlyIfTheySaySo()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("frame_00000.ply"), "mine");
        EditorRig rig(pool, R"(, "duration": 0.05)");
        rig.trigger("export");
        choose(rig, "PLY");
        rig.answerFileDialog(folder.path());
        rig.find<QPushButton>("go").click();
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Yes}) {
            rig.answerQuestion(answer);
            QTRY_VERIFY_WITH_TIMEOUT(!rig.window.findChild<QWidget*>("job"), patience);
            QCOMPARE(readFile(folder.filePath("frame_00000.ply")) == "mine",
                     answer == QMessageBox::Cancel);
            if (answer == QMessageBox::Cancel)
                rig.trigger("export-again");
        }
    }

    void closingTheWindowAsksAboutARunningExport()
    {
        const QTemporaryDir folder;
        EditorRig rig(pool, R"(, "duration": 3000)");
        rig.window.file().saveAs(folder.filePath("a.tide"));
        rig.trigger("export");
        choose(rig, "PLY");
        rig.answerFileDialog(folder.path());
        rig.find<QPushButton>("go").click();
        rig.answerQuestion(QMessageBox::Cancel);
        QVERIFY(!rig.window.close());
        QVERIFY(rig.window.findChild<QWidget*>("job"));
        rig.answerQuestion(QMessageBox::Yes);
        QVERIFY(rig.window.close());
    }

    void unusedSettingsAreHiddenListedAndRemovable()
    {
        EditorRig rig(
            R"({"type": "water", "name": "Honey", "position": [0.5, 0.1, 0.5], "elasticity": 500})");
        rig.document.select({"Honey"});
        QVERIFY_THROWS_EXCEPTION(std::logic_error, rig.find<QWidget>("elasticity"));
        const QListWidget& problems = rig.find<QListWidget>("problems");
        QTRY_VERIFY_WITH_TIMEOUT(
            problems.count() == 1 && problems.item(0)->text().contains("Elasticity"), patience);
        rig.find<QPushButton>("remove-unused").click();
        QVERIFY(!rig.lastObject().values.contains("elasticity"));
        QTRY_COMPARE_WITH_TIMEOUT(problems.item(0)->text(), "No problems.", patience);
    }

    void aFormatThatDoesNotFitSaysWhichDo()
    {
        EditorRig rig("");
        rig.window.file().openCopyOf(":/samples/tunnel.tide");
        rig.trigger("export");
        choose(rig, "Vertex");
        VERIFY_CONTAINS(rig.find<QLabel>("estimate").text(), "These do: Pack, Web page");
        QVERIFY(!rig.find<QPushButton>("go").isEnabled());
    }

    void aDroppedPictureIsPaintThatFollowsItsFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("maze.png");
        QImage picture(40, 40, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
        QPainter(&picture).fillRect(0, 0, 20, 10, Qt::black);
        QVERIFY(picture.save(path));
        EditorRig rig("");
        emit rig.window.fileDropped(path);
        rig.settle();
        rig.trigger("import-as-wall");
        rig.settle();
        const auto isWall = [&](Vec3 point) {
            return rig.player.scenery().props.at(0).region.distance(point) < 0;
        };
        // It lies on the floor with its top away from the eye.
        QVERIFY(isWall({0.45f, 0.1f, 0.2f}));
        QVERIFY(!isWall({0.55f, 0.1f, 0.2f}) && !isWall({0.45f, 0.1f, 0.3f})
                && !isWall({0.45f, 0.6f, 0.2f}));
        QPainter(&picture).fillRect(30, 30, 10, 10, Qt::black);
        writeFile(path, encodePng(picture));
        QTRY_VERIFY_WITH_TIMEOUT(isWall({0.9f, 0.1f, 0.9f}), patience);
    }

    void aDroppedMeshCanBeABody()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("buoy.obj"),
                  "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n");
        EditorRig rig("");
        emit rig.window.fileDropped(folder.filePath("buoy.obj"));
        rig.settle();
        rig.trigger("import-as-body");
        rig.settle();
        QCOMPARE(rig.player.frame().bodies.size(), size_t(1));
    }
};

TW_WINDOW_TEST_MAIN(ExchangeTest)
#include "exchange_test.moc"
