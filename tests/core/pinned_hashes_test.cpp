// Any change to the water shows here. If it is meant, copy the new hash from the failure.
#include "tests/support/scene_run.h"

#include <QDir>
#include <QTest>

using namespace tw;
using namespace tw::test;

namespace {

// As `tidewright simulate SAMPLE --until 3` prints them.
const QMap<QString, QString> pinned{
    {"community-pool", "64411130fa544506"},
    {"dam-break", "0e41631a53a96044"},
    {"dam", "fb179f4c6c6baedd"},
    {"empty", "9b43514927aca8d9"},
    {"fountain", "cc3895e2bee23624"},
    {"greyscale-smoke", "d3f7a2945acee023"},
    {"honey", "89f571af298caf00"},
    {"hydrant-and-tower", "a7a1d7e683292aee"},
    {"oil-and-water", "1d5414680f6633da"},
    {"park-pond", "872f64e70ed7ee14"},
    {"pour", "1f1e518436bddc75"},
    {"slime", "6b7874d76417ca42"},
    {"stream", "3161831d9113c684"},
    {"tunnel", "8053c9598b56602b"},
    {"vortex-street", "3d586b04267ce485"},
    {"wreck", "165edf0a7f5391ca"},
};

} // namespace

class PinnedHashesTest : public QObject {
    Q_OBJECT

private slots:
    void eachSampleKeepsItsWater_data()
    {
        QTest::addColumn<QString>("sample");
        for (const QFileInfo& file :
             QDir(TW_SOURCE_DIR "/resources/samples").entryInfoList({"*.tide"}))
            QTest::newRow(qPrintable(file.baseName())) << file.baseName();
    }

    void eachSampleKeepsItsWater()
    {
        QFETCH(QString, sample);
        SceneRun run(sceneFile("resources/samples/" + sample.toStdString() + ".tide"));
        run.advance(3);
        QCOMPARE(QString::fromStdString(hexDigest(run.hash())), pinned[sample]);
    }
};

QTEST_GUILESS_MAIN(PinnedHashesTest)
#include "pinned_hashes_test.moc"
