// The cache on disk, bakes, the queue of jobs, the preview's resolution and kept takes.
#include "core/playback/frame_codec.h"
#include "core/scene/edits.h"
#include "editor/document/edit.h"
#include "editor/document/preferences.h"
#include "editor/io/bake/bake_folder.h"
#include "editor/shell/background_job.h"
#include "editor/viewport/kept_take_view.h"
#include "tests/rig/editor_rig.h"
#include "tests/support/checks.h"

#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QToolButton>
#include <atomic>

using namespace tw;
using namespace tw::test;

namespace {

constexpr int ample = 120000;
const std::string block
    = R"({"type": "water", "name": "Block", "position": [0.2, 0.3, 0.5], "size": [0.4, 0.6, 1]},
    {"type": "body", "name": "Crate", "position": [0.7, 0.3, 0.5]})";

bool hasAllOnDisk(const EditorRig& rig)
{
    return rig.player.report().archived
           == std::vector<FrameRange>{{0, rig.player.timing().lastFrame()}};
}

} // namespace

class TakesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void theCacheSurvivesARestart()
    {
        std::string last;
        {
            EditorRig rig(block, R"(, "duration": 1)");
            rig.player.seek(60);
            QTRY_VERIFY_WITH_TIMEOUT(!rig.player.isBusy(), ample);
            last = encodeFrame(rig.player.frame());
        }
        EditorRig rig(block, R"(, "duration": 1)");
        QTRY_VERIFY_WITH_TIMEOUT(hasAllOnDisk(rig), ample);
        rig.player.seek(60);
        QTRY_VERIFY_WITH_TIMEOUT(!rig.player.isBusy(), ample);
        QVERIFY(encodeFrame(rig.player.frame()) == last);
    }

    void aBakeIsFinalAndServesTheTimelineAfterARenameAndSaveAs()
    {
        Preferences preferences = Preferences::load();
        preferences.diskCacheGiB = 0;
        preferences.save();
        const QTemporaryDir folder;
        EditorRig rig(block, R"(, "duration": 0.5)");
        const float cell = rig.player.scenery().domains[0].cell;
        applyEdit(rig.document, {},
                  [](const Scene& scene) { return renamed(scene, "Crate", "Box"); });
        rig.window.file().saveAs(folder.filePath("a.tide"));
        rig.trigger("preview");
        QTRY_COMPARE_WITH_TIMEOUT(rig.player.scenery().domains[0].cell, 2 * cell, ample);
        rig.trigger("bake");
        QTRY_VERIFY_WITH_TIMEOUT(!rig.window.findChild<QWidget*>("job"), ample);
        QCOMPARE(BakeManifest::read(folder.filePath("a.tidebake"))->lastFrame, 30);
        QVERIFY(rig.player.report().archived.empty());
        rig.window.file().saveAs(folder.filePath("b.tide"));
        rig.trigger("preview");
        QTRY_VERIFY_WITH_TIMEOUT(hasAllOnDisk(rig), ample);
    }

    void jobsTakeTurnsAndTellTheTimeLeft()
    {
        EditorRig rig("");
        std::atomic<int> started = 0;
        const auto endless = [&](const ExportJob& job) {
            ++started;
            for (int step = 1; job.progress(step / 1e4); ++step)
                QThread::msleep(10);
        };
        std::vector<QPointer<QObject>> jobs;
        for (const char* name : {"first", "second", "third"})
            jobs.emplace_back(writeInBackground(rig.window, name, {}, {}, endless));
        const QToolButton& status = rig.find<QToolButton>("job-status");
        QTRY_VERIFY_WITH_TIMEOUT(
            status.text().contains("left") && status.text().contains("2 waiting"), ample);
        QCOMPARE(started, 1);
        jobs[1]->findChild<QPushButton*>()->click();
        jobs[0]->findChild<QPushButton*>()->click();
        QTRY_VERIFY_WITH_TIMEOUT(status.text().startsWith("third") && started == 2, ample);
        delete jobs[2];
        QTRY_VERIFY(!status.isVisible());
    }

    void aKeptTakeFollowsThePlayheadAndNoEdit()
    {
        EditorRig rig(block, R"(, "duration": 1)");
        rig.player.seek(20);
        QTRY_VERIFY_WITH_TIMEOUT(!rig.player.isBusy(), ample);
        const std::string kept = encodeFrame(rig.player.frame());
        rig.player.seek(0);
        rig.trigger("compare");
        applyEdit(rig.document, {}, [](const Scene& scene) {
            return withValue(scene, "Block", "size", Triple{0.2, 0.2, 0.2});
        });
        rig.player.seek(20);
        const Player& other = rig.find<KeptTakeView>("kept-take").player();
        QTRY_VERIFY_WITH_TIMEOUT(!rig.player.isBusy() && other.frame().index == 20, ample);
        QVERIFY(encodeFrame(other.frame()) == kept && encodeFrame(rig.player.frame()) != kept);
        rig.trigger("compare");
        QVERIFY(!rig.window.findChild<KeptTakeView*>());
    }
};

TW_WINDOW_TEST_MAIN(TakesTest)
#include "takes_test.moc"
