// Any change to the water shows here. If it is meant, copy the new hash from the failure.
#include "tests/support/scene_run.h"

#include <QDir>
#include <QTest>

using namespace tw;
using namespace tw::test;

namespace {

// As `tidewright simulate SAMPLE --until 3` prints them.
const QMap<QString, QString> pinned{
    {"community-pool", "c0eea469bed4011b"},
    {"cove", "510e1b4f0a0931cf"},
    {"speedboat", "c475b3074b387558"},
    {"waterfall", "cdeca703df9abdcc"},
    {"dam-break", "45f16753e779acc1"},
    {"dam", "c681abd0e68e917e"},
    {"empty", "b38e4d8608e75359"},
    {"fountain", "7b7a52472e4e6c73"},
    {"greyscale-smoke", "139633e8cd9309a5"},
    {"harbour", "688e81d01f3f536a"},
    {"bottle", "19c4843c453a562d"},
    {"water-wheel", "96c85f23f0e34029"},
    {"honey", "808a824bec6f117e"},
    {"hydrant-and-tower", "09ba20b77d6a7857"},
    {"oil-and-water", "eeb4871eccf4e51d"},
    {"park-pond", "b89d4fc02c09aa3c"},
    {"pour", "17f3615ffda7e04e"},
    {"slime", "3e2fcbcff0157b82"},
    {"stream", "124e9a3e9e8d3ca5"},
    {"tunnel", "d236aeaa47302e30"},
    {"vortex-street", "46d8227a719bb8b9"},
    {"wreck", "fd609a32296649e8"},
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
