// States that a released version saved. See tests/fixtures/README.md for how they were made.
#include "core/runtime/catalogue.h"
#include "core/runtime/session.h"
#include "tests/api/state_reading.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

#include <sstream>

using namespace tw;
using namespace tw::test;

namespace {

std::string fixture(const char* extension)
{
    QFETCH_GLOBAL(QString, solver);
    return fileText("tests/fixtures/state-1/" + solver.toStdString() + extension);
}

// What rounding may add to a reading's sum of velocities: four standard deviations of ours, and the
// half step by which that version cut each short. The weights have a mean of 4 and a mean square
// of 20.
double roundingOfVelocities(tw_instance* water)
{
    tw_layers layers{};
    tw_get_layers(water, 0, &layers);
    const double grain = layers.top_speed * PointLayer::velocityGrain / 32767.0;
    const auto count = double(layers.particle_count);
    return 4 * grain * std::sqrt(20 * count / 12) + 4 * count * layers.top_speed / 32767 / 2;
}

// In m/s for a liquid, and otherwise as a count of the drops that a blast has thrown.
double violenceOf(const Frame& frame)
{
    const DomainFrame& domain = frame.domains.front();
    return SurfaceLayer(domain) ? double(sprayOf(domain).size()) : domain.statistics.maxSpeed;
}

} // namespace

class ReleasedStatesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("solver");
        for (const char* solver : {"flip", "ink", "mpm", "pond"})
            QTest::newRow(solver) << solver;
    }

    void theHostSeesWhatItSawBeforeItSaved()
    {
        const std::unique_ptr<tw_instance, decltype(&tw_destroy)> water(tw_create(1), tw_destroy);
        const std::string pack = fixture(".tidepack"), state = fixture(".tidestate");
        QVERIFY2(tw_load(water.get(), pack.data(), pack.size()) == TW_OK
                     && tw_restore_state(water.get(), state.data(), state.size()) == TW_OK,
                 tw_last_error(water.get()));

        std::map<std::string, double> reading = readingOf(water.get());
        std::istringstream released(fixture(".txt"));
        std::string name;
        for (double value = 0; released >> name >> value; reading.erase(name)) {
            // Probes are measured afresh, by a method that may improve.
            const double tolerance = name.starts_with("probe.") ? 0.02 * std::abs(value) + 1e-3
                                     : name.starts_with("particles.velocity.")
                                         ? roundingOfVelocities(water.get())
                                         : 1e-6 * std::abs(value) + 1e-7;
            QVERIFY2(reading.contains(name) && std::abs(reading[name] - value) <= tolerance,
                     qPrintable(QString("%1 is not %2").arg(name.c_str()).arg(value)));
        }
        QVERIFY2(reading.empty(), reading.empty() ? "" : reading.begin()->first.c_str());
    }

    void theHostsChangesAreKeptAndTheGameGoesOn()
    {
        BakeCache bakes;
        Session session(readPack(fixture(".tidepack"), catalogue(), bakes), bakes);
        session.restore(fixture(".tidestate"));
        QCOMPARE(session.scene().find("Tank")->get<double>("viscosity"), 0.001);
        QVERIFY(session.scene().find("Blast") && !session.scene().find("Post"));
        QCOMPARE(session.nudged().turn[2], 5.0);

        const Frame before = session.frame();
        session.step();
        const Frame& after = session.frame();
        VERIFY_BELOW(violenceOf(after), 1.15 * violenceOf(before)); // The blast is spent.
        QCOMPARE(after.bodies.size(), size_t(2));
        for (size_t i = 0; i < after.bodies.size(); ++i)
            VERIFY_BELOW(length(after.bodies[i].pose.position - before.bodies[i].pose.position),
                         0.02);
        // The stir that was waiting for this step takes the water along at 0.6 m/s.
        VERIFY_BELOW(session.sample({{0.7f, 0.1f, 0.2f}}).front().flow.x, -0.1);

        session.seek(0);
        QVERIFY(session.scene().find("Paddle")->get<Triple>("position")
                == Triple({0.1, 0.15, 0.2}));
        QVERIFY(session.scene().find("Post") && !session.scene().find("Crate"));
    }
};

QTEST_GUILESS_MAIN(ReleasedStatesTest)
#include "released_states_test.moc"
