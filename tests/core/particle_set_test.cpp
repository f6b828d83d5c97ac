#include "core/particles/particle_set.h"
#include "core/playback/frame_codec.h"

#include <QTest>

using namespace tw;

namespace {

// The one place where this attribute is declared.
struct Warm : ParticleSet {
    using ParticleSet::ParticleSet;
    static float roomHeat(const Liquid& /*liquid*/, int /*component*/) { return 20; }
    static constexpr ParticleAttribute heatAttribute{
        .name = "heat", .initial = roomHeat, .low = 0, .high = 100, .isShown = true};
    const int heat = declare(heatAttribute);
};

StateList stateOf(ParticleSet& particles)
{
    StateList list;
    particles.list(list);
    return list;
}

void addThree(ParticleSet& particles)
{
    for (int i = 0; i < 3; ++i)
        particles.add(Vec3::all(float(i)), {}, {});
}

} // namespace

class ParticleSetTest : public QObject {
    Q_OBJECT

private slots:
    void aDeclaredAttributeReachesSortingCheckpointsFramesAndTheCodec()
    {
        for (const int axes : {2, 3}) {
            Warm particles(axes), restored(axes);
            addThree(particles);
            const uint64_t before = stateOf(particles).digest();
            particles[particles.heat][2] = 90;
            QVERIFY(stateOf(particles).digest() != before);

            particles.reorder({2, 0});
            stateOf(restored).restore(stateOf(particles).save());
            Frame frame;
            frame.domains.push_back({{restored.writeLayer({{}, Int3::all(4), 1}, {}, 1)}});
            const Frame decoded = decodeFrame(encodeFrame(frame));
            const std::span<const float> heat
                = decoded.domains[0].find("particles")->records<float>("heat");
            QCOMPARE(std::vector(heat.begin(), heat.end()), std::vector<float>({90, 20}));
            QCOMPARE(PointLayer(decoded.domains[0]).points[0].id, 2U);

            restored[restored.heat][0] = 101;
            Validator validator(1e9f);
            stateOf(restored).validate(validator);
            QVERIFY(!validator.holds());
        }
    }

    void aStateFromBeforeTheAttributeStillOpens()
    {
        ParticleSet old(3);
        addThree(old);
        Warm particles(3);
        stateOf(particles).restore(stateOf(old).save());
        QCOMPARE(particles.count, 3);
        QCOMPARE(particles.positionOf(2).y, 2.0f);
        QCOMPARE(particles[particles.heat][1], 20.0f);
    }
};

QTEST_GUILESS_MAIN(ParticleSetTest)
#include "particle_set_test.moc"
