// Damaged scenes, packs and states are refused or harmless. Run this under the sanitizers too.

#include "core/base/random.h"
#include "core/runtime/session.h"
#include "tests/support/checks.h"
#include "tests/support/readers.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

class ReadersTest : public QObject {
    Q_OBJECT

private slots:
    void cutBytesAreRefusedAndAlteredOnesDoNoHarm_data()
    {
        QTest::addColumn<int>("index");
        for (size_t i = 0; i < readers().size(); ++i)
            QTest::newRow(readers()[i].name.c_str()) << int(i);
    }

    void cutBytesAreRefusedAndAlteredOnesDoNoHarm()
    {
        QFETCH(int, index);
        const Reader& reader = readers()[size_t(index)];
        Random random(1);
        for (const std::string& sample : reader.samples()) {
            QCOMPARE(complaintOf([&] { reader.use(sample); }), "");
            int refused = 0;
            for (int attempt = 0; attempt < 200; ++attempt) {
                const auto place = size_t(random.between(0, float(sample.size() - 4)));
                std::string altered = sample;
                altered.replace(place, 4, 4, char(int(random.between(0, 256))));
                refused += !complaintOf([&] { reader.use(altered); }).isEmpty();
            }
            VERIFY_ABOVE(refused, 10);
            for (const size_t size :
                 {size_t(0), size_t(7), size_t(40), sample.size() / 2, sample.size() - 2})
                QVERIFY(!complaintOf([&] { reader.use(sample.substr(0, size)); }).isEmpty());
        }
    }

    void aDamagedStateLeavesTheWaterAsItWas()
    {
        Session session({sceneFile("tests/scenes/everything.tide"), {}}, sharedBakes());
        const std::string state = session.save();
        session.step();
        const std::string stepped = session.save();
        for (size_t place = 12; place < state.size(); place += 1 + place / 2) {
            std::string altered = state;
            altered[place] ^= 1;
            VERIFY_CONTAINS(complaintOf([&] { session.restore(altered); }), "damaged");
            VERIFY_CONTAINS(complaintOf([&] { session.restore(state.substr(0, place)); }),
                            "damaged");
        }
        QVERIFY(session.save() == stepped);
    }
};

QTEST_GUILESS_MAIN(ReadersTest)
#include "readers_test.moc"
