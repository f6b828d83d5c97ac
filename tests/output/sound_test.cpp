#include "core/audio/frame_stream.h"
#include "core/base/exact_math.h"
#include "tests/output/samples.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

#include <set>

using namespace tw;
using namespace tw::audio;
using namespace tw::test;

namespace {

const std::string tank
    = R"("domains": [{"name": "Tank", "solver": "flip", "size": [1, 1, 0.5], "cell": 0.05}],)";

// A column of water that is let go at one end.
Scene damBreak(double x)
{
    return sceneOf(tank + R"("objects": [
        {"type": "water", "name": "Water", "position": [)"
                   + QString::number(x).toStdString()
                   + R"(, 0.2, 0.25], "size": [0.3, 0.4, 0.5]}])");
}

Scene jerkedBy(double metres)
{
    return sceneOf(
        tank
        + R"("objects": [{"type": "water", "name": "Water", "position": [0.5, 0.075, 0.25], "size": [1, 0.15, 0.5]}],
        "tracks": [{"target": "tank", "property": "position",
                    "keys": [{"time": 0.1, "value": [0, 0, 0]}, {"time": 0.6, "value": [)"
        + QString::number(metres).toStdString() + ", 0, 0]}]}]");
}

std::vector<FramePtr> framesOf(const Scene& scene, int count)
{
    SceneRun run(scene);
    std::vector<FramePtr> frames;
    while (run.frameIndex() < count) {
        run.step();
        frames.push_back(run.writeFrame());
    }
    return frames;
}

void pullInto(Samples& samples, FrameStream& stream, int count)
{
    samples.resize(samples.size() + size_t(count));
    stream.pull(&samples[samples.size() - size_t(count)], count);
}

Samples soundOf(const std::vector<FramePtr>& frames, Vec3 right = {1, 0, 0})
{
    FrameStream stream;
    stream.setListener({frames.front()->domains.front().layers.front()->box.bounds(), right});
    Samples samples;
    for (const FramePtr& frame : frames) {
        stream.play(*frame, 1.0 / 60);
        pullInto(samples, stream, sampleRate / 60);
    }
    return samples;
}

Frame frameWith(const std::vector<SoundEvent>& events, float kineticEnergy = 0)
{
    Frame frame;
    frame.domains.emplace_back().sounds = {kineticEnergy, {0.5f, 0.1f, 0.5f}, 100, events};
    return frame;
}

Samples grainOf(const Frame& frame)
{
    FrameStream stream;
    Samples samples;
    stream.touch(frame);
    pullInto(samples, stream, sampleRate);
    return samples;
}

double strengthAt(const Samples& samples, double hertz)
{
    double sine = 0, cosine = 0;
    for (size_t i = 0; i < samples.size(); ++i) {
        sine += samples[i][0] * std::sin(2 * pi * hertz * double(i) / sampleRate);
        cosine += samples[i][0] * std::cos(2 * pi * hertz * double(i) / sampleRate);
    }
    return std::hypot(sine, cosine);
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void stillWaterIsSilentAndAJerkedTankIsNot()
    {
        const double still = levelOf(soundOf(framesOf(jerkedBy(0), 150)));
        const double jerked = levelOf(soundOf(framesOf(jerkedBy(0.2), 150)));
        VERIFY_BELOW(still, -90);
        VERIFY_BETWEEN(jerked, -35, -12);
        VERIFY_ABOVE(jerked - still, 20);
    }

    void isLoudestWhenTheWaterMeetsTheWall_data()
    {
        QTest::addColumn<bool>("jerked");
        QTest::newRow("jerk") << true;
        QTest::newRow("dam break") << false;
    }

    void isLoudestWhenTheWaterMeetsTheWall()
    {
        QFETCH(bool, jerked);
        const std::vector<FramePtr> frames = framesOf(jerked ? jerkedBy(0.2) : damBreak(0.15), 180);
        // A wave has met a wall when the water beside it is rising fastest.
        std::vector<double> rising;
        for (const FramePtr& frame : frames) {
            const PointLayer layer(frame->domains.front());
            double sum = 0;
            for (const PointLayer::Point& point : layer.points)
                if (std::abs(layer.position(point).x - 0.5f) > 0.45f)
                    sum += std::max(layer.velocity(point).y, 0.0f);
            rising.push_back(sum);
        }
        const double met
            = double(std::max_element(rising.begin(), rising.end()) - rising.begin()) / 60;
        const Samples samples = soundOf(frames);
        double loudest = 0;
        for (int step = 0; step < 140; ++step)
            if (levelOf(between(samples, step * 0.02, step * 0.02 + 0.1))
                > levelOf(between(samples, loudest, loudest + 0.1)))
                loudest = step * 0.02;
        VERIFY_NEAR(loudest + 0.05, met, 0.2);
    }

    void aSlapIsLouderOnItsOwnSide()
    {
        const auto leftOverRight = [](const std::vector<FramePtr>& frames, Vec3 right) {
            const Samples slap = between(soundOf(frames, right), 0.35, 0.6);
            return levelOf(slap, 0) - levelOf(slap, 1);
        };
        const std::vector<FramePtr> leftward = framesOf(damBreak(0.85), 40);
        VERIFY_ABOVE(leftOverRight(leftward, {1, 0, 0}), 5);
        VERIFY_BELOW(leftOverRight(leftward, {-1, 0, 0}), -5); // Heard from behind.
        VERIFY_BELOW(leftOverRight(framesOf(damBreak(0.15), 40), {1, 0, 0}), -5);
    }

    void aSplashHasEveryKindOfEventAndARestoreKeepsThem()
    {
        SceneRun run(damBreak(0.15)), restored(damBreak(0.15));
        std::set<SoundEvent::Kind> kinds;
        while (run.frameIndex() < 90) {
            run.step();
            const Sounds sounds = run.writeFrame()->domains.front().sounds;
            for (const SoundEvent& event : sounds.events)
                kinds.insert(event.kind);
            restored.restore(run.save());
            QVERIFY(restored.writeFrame()->domains.front().sounds == sounds);
        }
        QCOMPARE(kinds.size(), size_t(3));
    }

    void aBubbleRingsAtItsMinnaertPitch()
    {
        for (const float radius : {0.002f, 0.01f}) {
            const Samples samples
                = between(grainOf(frameWith({{SoundEvent::Kind::Bubble, {}, 1, radius}})), 0, 0.3);
            const double minnaert = std::sqrt(3 * 1.4 * 101325 / 1000) / (2 * pi * radius);
            double best = 0, pitch = 0;
            for (int percent = 50; percent < 200; percent += 2) {
                if (const double strength = strengthAt(samples, minnaert * percent / 100);
                    strength > best) {
                    best = strength;
                    pitch = percent / 100.0;
                }
            }
            VERIFY_BETWEEN(pitch, 0.98, 1.15); // It rises a little as it nears the surface.
        }
    }

    void neverClips()
    {
        const std::vector<SoundEvent> events(500, {SoundEvent::Kind::Slap, {}, 1e12f, 0.1f});
        VERIFY_BETWEEN(peakOf(grainOf(frameWith(events, 1e12f))), 0.5, 0.9);
    }

    void aGrainSwellsAndDiesAwayWithoutAClick()
    {
        const Samples samples = grainOf(frameWith({}, 200));
        const double peak = peakOf(samples);
        VERIFY_ABOVE(peak, 0.05);
        VERIFY_BELOW(peakOf(between(samples, 0, 0.001)), 0.05 * peak);
        for (int step = 3; step < 15; ++step) // No sudden fall, as a cut would give.
            VERIFY_ABOVE(levelOf(between(samples, 0.02 * step, 0.02 * step + 0.02)),
                         levelOf(between(samples, 0.02 * step - 0.02, 0.02 * step)) - 15);
        QCOMPARE(peakOf(between(samples, 0.5, 1)), 0.0);
    }

    void seekingAndMutingDoNotClick()
    {
        // A low tone moves little from one sample to the next, so any cut stands out.
        const Frame ringing = frameWith({{SoundEvent::Kind::Bubble, {}, 100, 0.03f}});
        FrameStream stream;
        Samples samples;
        for (int seek = 0; seek < 20; ++seek) {
            stream.touch(seek % 2 == 0 ? ringing : frameWith({}));
            stream.setVolume(seek % 3 == 2 ? 0 : 1);
            pullInto(samples, stream, 1777);
        }
        double steepest = 0;
        for (size_t i = 1; i < samples.size(); ++i)
            steepest = std::max(steepest, std::abs(samples[i][0] - samples[i - 1][0]) / 32768.0);
        VERIFY_ABOVE(peakOf(samples), 0.03);
        VERIFY_BELOW(steepest, 0.05 * peakOf(samples));
    }

    void aSlowDeviceDoesNotFallBehind()
    {
        FrameStream stream;
        for (int frame = 0; frame < 600; ++frame)
            stream.play(frameWith({}, 200), 1.0 / 60);
        QVERIFY(!stream.isSilent());
        Samples samples;
        pullInto(samples, stream, sampleRate);
        QVERIFY(stream.isSilent());
    }
};

QTEST_GUILESS_MAIN(SoundTest)
#include "sound_test.moc"
