// Whatever befalls the editor, the document is kept.

#include "core/runtime/catalogue.h"
#include "core/scene/scene_file.h"
#include "editor/io/files.h"
#include "tests/rig/editor_rig.h"

#include <QElapsedTimer>
#include <QLabel>
#include <QProcess>
#include <QRandomGenerator>

#include <malloc.h>

using namespace tw;
using namespace tw::test;

namespace {

const std::string pool
    = R"({"type": "water", "name": "Water", "position": [0.5, 0.1, 0.5], "size": [1, 0.2, 1]})";

QString labelsOf(const QWidget& widget)
{
    QString all;
    for (const QLabel* label : widget.findChildren<QLabel*>())
        all += label->text() + '\n';
    return all;
}

// One thing that a user might do, with no regard to what came before.
void actAtRandom(EditorRig& rig, QRandomGenerator& random)
{
    const auto point = [&] {
        return rig.viewport.rect().center()
               + QPoint(random.bounded(-200, 200), random.bounded(-150, 150));
    };
    const auto oneOf = [&](const auto& list) { return list[random.bounded(int(std::size(list)))]; };
    const Qt::Key keys[] = {Qt::Key_G,  Qt::Key_R,      Qt::Key_S,      Qt::Key_T,   Qt::Key_B,
                            Qt::Key_K,  Qt::Key_P,      Qt::Key_W,      Qt::Key_X,   Qt::Key_U,
                            Qt::Key_N,  Qt::Key_D,      Qt::Key_H,      Qt::Key_Q,   Qt::Key_Left,
                            Qt::Key_Up, Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Home};
    const Qt::Key withControl[]
        = {Qt::Key_Z, Qt::Key_Z, Qt::Key_Y, Qt::Key_D, Qt::Key_R, Qt::Key_Left};
    const int choice = random.bounded(20);
    rig.moveTo(rig.viewport, point());
    if (choice < 6)
        rig.key(oneOf(keys));
    else if (choice < 9)
        rig.key(oneOf(withControl), Qt::ControlModifier);
    else if (choice < 13)
        rig.drag(rig.viewport, point(), point());
    else if (choice < 16)
        rig.click(rig.viewport, point());
    else if (choice < 17)
        rig.trigger(QString::fromStdString(oneOf(catalogue().objects)->name));
    else if (choice < 18)
        rig.document.select({oneOf(rig.document.scene().entities())->name});
    else
        rig.player.seek(random.bounded(90));
    rig.player.setPlaying(true);
}

} // namespace

class MishapsTest : public QObject {
    Q_OBJECT

private slots:
    void aNewerSceneIsNeitherOpenedNorOverwritten()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.tide");
        const QByteArray newer = R"({"format": "tidewright-scene", "version": 2, "oceans": []})";
        EditorRig rig(pool);
        rig.window.file().saveAs(path);
        writeFile(path, newer.toStdString());
        VERIFY_CONTAINS(complaintOf([&] { rig.window.file().open(path); }), "of version 2");
        rig.trigger("save");
        VERIFY_CONTAINS(labelsOf(rig.window.banner()), "newer version");
        QCOMPARE(readFile(path), newer);
        QCOMPARE(rig.lastObject().name, "Water");
    }

    void theInspectorHoldsToTheLimits()
    {
        EditorRig rig(pool);
        rig.document.select({"Tank"});
        rig.type("cell", "0.001");
        QCOMPARE(rig.document.scene().domains[0]->get<double>("cell"), 0.05);
        QCOMPARE(rig.undoSteps(), 0);
    }

    void namesAreNeverMarkup()
    {
        const QString name = "<h1>A &amp; B</h1>";
        EditorRig rig(QString(R"({"type": "boulder", "name": "%1", "position": [9, 9, 9]})")
                          .arg(name)
                          .toStdString(),
                      QString(R"(, "name": "%1")").arg(name).toStdString());
        rig.document.select({name.toStdString()});
        rig.showDock("problems");
        rig.settle();
        VERIFY_CONTAINS(labelsOf(rig.window), name);
        for (const QLabel* label : rig.window.findChildren<QLabel*>())
            QVERIFY2(label->textFormat() == Qt::PlainText || !label->text().contains("<h1>"),
                     qPrintable(label->text()));
        for (const QWidget* widget : rig.window.findChildren<QWidget*>())
            QVERIFY2(!widget->toolTip().contains("<h1>"), qPrintable(widget->toolTip()));
    }

    // The other half of the next test, which runs it in a process of its own.
    void saveForEver()
    {
        const QString path = qEnvironmentVariable("TW_SAVE_TO");
        if (path.isEmpty())
            QSKIP("Only aKillWhileSavingLeavesAWholeScene runs this.");
        Document document(catalogue(), sceneFile("tests/fixtures/version-1.tide"));
        DocumentFile file(document);
        for (;;) {
            file.saveAs(path);
            std::fputs(".", stderr);
        }
    }

    void aKillWhileSavingLeavesAWholeScene()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.tide");
        qputenv("TW_SAVE_TO", path.toLocal8Bit());
        for (int attempt = 0; attempt < 20; ++attempt) {
            QProcess saver;
            saver.setReadChannel(QProcess::StandardError);
            saver.start(QCoreApplication::applicationFilePath(), {"saveForEver"});
            while (!saver.readAll().endsWith('.'))
                QVERIFY(saver.waitForReadyRead(60000));
            QThread::usleep(437 * ulong(attempt));
            saver.kill();
            saver.waitForFinished();
            QCOMPARE(readScene(readFile(path).toStdString(), catalogue()).objects.size(),
                     sceneFile("tests/fixtures/version-1.tide").objects.size());
        }
        qunsetenv("TW_SAVE_TO");
    }

    // TW_MINUTES makes it long enough to judge the memory too.
    void randomEditingDuringPlaybackCanAllBeUndone()
    {
        const int minutes = qEnvironmentVariableIntValue("TW_MINUTES");
        EditorRig rig;
        QRandomGenerator random(1);
        // The cache of bakes starts full, or its filling would pass for a leak.
        for (uint64_t key = 1; key <= 256 && minutes > 0; ++key)
            rig.player.bakes().get(key, [] {
                return Bake{{{}, 1, {}, std::vector<float>(1 << 18, 1)}, {}};
            });
        std::vector<double> mebibytes;
        QElapsedTimer timer;
        timer.start();
        for (int round = 0; round < 4 || !timer.hasExpired(60000 * minutes); ++round) {
            const std::string solver
                = catalogue().solvers[size_t(round) % catalogue().solvers.size()]->name;
            const Scene start = sceneOf(
                R"("duration": 2, "domains": [{"name": "Tank", "solver": "flip"}], "objects": [)"
                    + pool + "]",
                {"Tank.solver=\"" + solver + '"'});
            rig.document.reset(start, {});
            rig.settle();
            for (int act = 0; act < 50; ++act) {
                actAtRandom(rig, random);
                QTest::qWait(20);
                QCOMPARE(rig.player.failure(), "");
            }
            rig.key(Qt::Key_Escape);
            rig.document.endEdit();
            QVERIFY(readScene(writeScene(rig.document.scene()), catalogue())
                    == rig.document.scene());
            rig.player.setPlaying(false);
            while (rig.document.history().canUndo())
                rig.document.undo();
            QVERIFY(rig.document.scene() == start);
            // What is in use. The process holds more, since each thread keeps what it has freed.
            const struct mallinfo2 heap = mallinfo2();
            mebibytes.push_back(double((heap.uordblks + heap.hblkhd) >> 20));
        }
        qInfo() << "MiB after each round:" << mebibytes;
        // Shaders are compiled in the first half.
        const auto middle = mebibytes.begin() + ptrdiff_t(mebibytes.size() / 2);
        if (minutes > 0)
            VERIFY_BELOW(*std::max_element(middle, mebibytes.end()),
                         1.05 * *std::max_element(mebibytes.begin(), middle));
    }
};

TW_WINDOW_TEST_MAIN(MishapsTest)
#include "mishaps_test.moc"
