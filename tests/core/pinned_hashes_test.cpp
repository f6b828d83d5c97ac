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
    {"cove", "bd8d2fb631b65422"},
    {"speedboat", "c475b3074b387558"},
    {"waterfall", "cdeca703df9abdcc"},
    {"dam-break", "6e3619539e9e6034"},
    {"dam", "c681abd0e68e917e"},
    {"empty", "b38e4d8608e75359"},
    {"fountain", "0ab32fd0aa35157c"},
    {"greyscale-smoke", "a9add625fe6377a3"},
    {"harbour", "505baa29905d69a8"},
    {"bottle", "78385a5bca0b5de4"},
    {"water-wheel", "81d4bcbbd39a6594"},
    {"honey", "a1689c711d8db155"},
    {"hydrant-and-tower", "09ba20b77d6a7857"},
    {"oil-and-water", "e08435bdc6a9506f"},
    {"park-pond", "b89d4fc02c09aa3c"},
    {"pour", "8061b37bcf218650"},
    {"slime", "6a01fc4cc0484760"},
    {"stream", "124e9a3e9e8d3ca5"},
    {"tunnel", "2c059e8a0882090b"},
    {"vortex-street", "8f1e3d9a1b2c70fa"},
    {"wreck", "340d82a4ae85d7c4"},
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
