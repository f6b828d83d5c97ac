// Any change to the water shows here. If it is meant, copy the new hash from the failure.
#include "tests/support/scene_run.h"

#include <QDir>
#include <QTest>

using namespace tw;
using namespace tw::test;

namespace {

// As `tidewright simulate SAMPLE --until 3` prints them.
const QMap<QString, QString> pinned{
    {"community-pool", "a599d37ca0f59d41"},
    {"dam-break", "7d83545205aa688d"},
    {"dam", "6f0c76e81fb8f8b1"},
    {"empty", "edc1da773d74e6e1"},
    {"fountain", "ef6a78f2b6f978f4"},
    {"greyscale-smoke", "51e60cc52166a5f6"},
    {"honey", "c6263f5dd718af61"},
    {"hydrant-and-tower", "cec23a7b760074b7"},
    {"oil-and-water", "61e8604db3a2fd93"},
    {"park-pond", "d3c480b88f02f770"},
    {"pour", "f4de039cf3bd9c39"},
    {"slime", "48908595e07442fc"},
    {"stream", "9c9c436451bcfd60"},
    {"tunnel", "fc9bc4896e5de61d"},
    {"vortex-street", "c3a8203284d9c915"},
    {"wreck", "058eeca6b6866f6b"},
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
