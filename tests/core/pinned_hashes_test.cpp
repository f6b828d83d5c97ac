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
    {"cove", "2e790ee4505b459f"},
    {"speedboat", "c475b3074b387558"},
    {"waterfall", "cdeca703df9abdcc"},
    {"dam-break", "44fbe51bb5dd8e6f"},
    {"dam", "c681abd0e68e917e"},
    {"empty", "b38e4d8608e75359"},
    {"fountain", "2d723fddd4ca022b"},
    {"greyscale-smoke", "c3e1963caa97f45c"},
    {"harbour", "116d867eb325f46f"},
    {"bottle", "7c73da54de4be749"},
    {"water-wheel", "a456186d71ce361f"},
    {"honey", "be562d6e724ec16c"},
    {"hydrant-and-tower", "09ba20b77d6a7857"},
    {"oil-and-water", "35e54f094d000162"},
    {"park-pond", "b89d4fc02c09aa3c"},
    {"pour", "77418a40d12a9aa3"},
    {"slime", "cf7532223e55af40"},
    {"stream", "124e9a3e9e8d3ca5"},
    {"tunnel", "31f4e4e1afa16d46"},
    {"vortex-street", "1f58d5104c8b6050"},
    {"wreck", "35f58a382ce733b1"},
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
