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
    {"cove", "20b58e9d78390d2c"},
    {"speedboat", "c475b3074b387558"},
    {"waterfall", "cdeca703df9abdcc"},
    {"dam-break", "fda638061c849fa2"},
    {"dam", "c681abd0e68e917e"},
    {"empty", "b38e4d8608e75359"},
    {"fountain", "2383916289121e8f"},
    {"greyscale-smoke", "24bcb569e1c02849"},
    {"harbour", "31116740dcc2c127"},
    {"bottle", "34a5461cba4f1ba8"},
    {"water-wheel", "213f5bbe05e481aa"},
    {"honey", "4d527a39017f2e7f"},
    {"hydrant-and-tower", "09ba20b77d6a7857"},
    {"oil-and-water", "e3566e52063246f2"},
    {"park-pond", "b89d4fc02c09aa3c"},
    {"pour", "4dc3feadd4104775"},
    {"slime", "05bf43940dda1801"},
    {"stream", "124e9a3e9e8d3ca5"},
    {"tunnel", "b52900e636518ddd"},
    {"vortex-street", "31ec6fb5b4b7730e"},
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
