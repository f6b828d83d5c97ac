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
    {"cove", "62d51d51246f8b28"},
    {"speedboat", "c475b3074b387558"},
    {"waterfall", "cdeca703df9abdcc"},
    {"dam-break", "507c208793016e52"},
    {"dam", "c681abd0e68e917e"},
    {"empty", "b38e4d8608e75359"},
    {"fountain", "34be90cf1e147647"},
    {"greyscale-smoke", "24bcb569e1c02849"},
    {"harbour", "aeff80c0db92bb1d"},
    {"bottle", "769dc2a7958fa1f9"},
    {"water-wheel", "8f7904807380a0a3"},
    {"honey", "508fab74fc9dc400"},
    {"hydrant-and-tower", "09ba20b77d6a7857"},
    {"oil-and-water", "38ff8299290632d5"},
    {"park-pond", "b89d4fc02c09aa3c"},
    {"pour", "b601b5fd0e72cc3a"},
    {"slime", "9d99b3a59c8afe9b"},
    {"stream", "124e9a3e9e8d3ca5"},
    {"tunnel", "c5ffd813e3a128c1"},
    {"vortex-street", "f508bc75ca85c09f"},
    {"wreck", "4572ed378c369405"},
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
