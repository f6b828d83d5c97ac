// Any change to the water shows here. If it is meant, copy the new hash from the failure.
#include "tests/support/scene_run.h"

#include <QDir>
#include <QTest>

using namespace tw;
using namespace tw::test;

namespace {

// As `tidewright simulate SAMPLE --until 3` prints them.
const QMap<QString, QString> pinned{
    {"community-pool", "f032aa863a0df95f"},
    {"dam-break", "3f704371bd7111fb"},
    {"dam", "1361078417951939"},
    {"empty", "9b43514927aca8d9"},
    {"fountain", "5ac58022706aee02"},
    {"greyscale-smoke", "d3f7a2945acee023"},
    {"harbour", "ca34959bb00bca32"},
    {"bottle", "83085414f95ced74"},
    {"water-wheel", "913b5092255eba8b"},
    {"honey", "39cce67e4318f5b2"},
    {"hydrant-and-tower", "662cef07cd296001"},
    {"oil-and-water", "1d5414680f6633da"},
    {"park-pond", "616caf3cdc49361c"},
    {"pour", "562fed29c633f2d9"},
    {"slime", "8fb389dfe7485e68"},
    {"stream", "c26db3bcf1ca44ab"},
    {"tunnel", "8053c9598b56602b"},
    {"vortex-street", "3d586b04267ce485"},
    {"wreck", "a9b778baba796351"},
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
