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
    {"cove", "f8509edbb199cfd3"},
    {"speedboat", "c475b3074b387558"},
    {"waterfall", "cdeca703df9abdcc"},
    {"dam-break", "507c208793016e52"},
    {"dam", "c681abd0e68e917e"},
    {"empty", "b38e4d8608e75359"},
    {"fountain", "34be90cf1e147647"},
    {"greyscale-smoke", "24bcb569e1c02849"},
    {"harbour", "aeff80c0db92bb1d"},
    {"bottle", "80e0078fdbe9a502"},
    {"water-wheel", "ee656bc7eb7cbb8c"},
    {"honey", "60b8b98e0e5c16c5"},
    {"hydrant-and-tower", "09ba20b77d6a7857"},
    {"oil-and-water", "de84b6554133dcf0"},
    {"park-pond", "b89d4fc02c09aa3c"},
    {"pour", "a7302b7b13d8fa62"},
    {"slime", "d6003d6c65e0ffe9"},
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
