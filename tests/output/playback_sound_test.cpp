// Plays into null sinks of a PulseAudio server that the test starts on a private socket.
#include "editor/sound/player_sound.h"
#include "tests/output/samples.h"
#include "tests/support/checks.h"
#include "tests/support/scene_run.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace tw;
using namespace tw::test;

namespace {

bool succeeds(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    return process.waitForFinished() && process.exitCode() == 0;
}

class Recorder {
public:
    explicit Recorder(const QString& sink)
    {
        m_process.start("parec", {"-d", sink + ".monitor", "--format=s16le", "--rate=48000",
                                  "--channels=2", "--latency-msec=20"});
        m_process.waitForReadyRead();
    }
    ~Recorder()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    // The next half second that arrives, whenever that is.
    Samples next()
    {
        constexpr qint64 bytes = 2 * qint64(audio::sampleRate);
        const bool arrived
            = QTest::qWaitFor([&] { return m_process.bytesAvailable() >= bytes; }, 30000);
        return samplesIn(arrived ? m_process.read(bytes) : QByteArray());
    }

private:
    QProcess m_process;
};

// Steady water, whose level does not depend on when it is recorded.
Frame steadyWash()
{
    Frame frame;
    frame.domains.emplace_back().sounds = {40, {0.5f, 0.1f, 0.5f}, 100, {}};
    return frame;
}

} // namespace

// Tries until the level is right, so that a busy machine only makes it take longer.
#define TRY_LEVEL(recorder, low, high)                                                             \
    do {                                                                                           \
        double level = HUGE_VAL;                                                                   \
        for (int tries = 0; tries < 40 && (level < (low) || level > (high)); ++tries)              \
            level = levelOf((recorder).next());                                                    \
        VERIFY_BETWEEN(level, low, high);                                                          \
    } while (false)

class PlaybackSoundTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_home;
    QProcess m_server;

private slots:
    void initTestCase()
    {
        for (const char* name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"})
            qputenv(name, QFile::encodeName(m_home.path()));
        const QString socket = m_home.filePath("socket");
        qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(socket));
        QStringList arguments{"-n",
                              "--daemonize=no",
                              "--exit-idle-time=-1",
                              "--use-pid-file=no",
                              "--realtime=no",
                              "--high-priority=no"};
        for (const QString sink : {"first", "second", "spare"})
            arguments << "-L"
                      << "module-null-sink rate=48000 norewinds=1 sink_name=" + sink;
        m_server.start("pulseaudio", arguments
                                         << "-L"
                                         << "module-native-protocol-unix auth-anonymous=1 socket="
                                                + socket);
        QTRY_VERIFY_WITH_TIMEOUT(succeeds("pactl", {"set-default-sink", "first"}), 30000);
        // Otherwise the server would move the recorders along with the default sink.
        QVERIFY(succeeds("pactl", {"set-default-source", "spare.monitor"}));
    }

    void cleanupTestCase()
    {
        m_server.kill();
        m_server.waitForFinished();
    }

    void playsAtTheSynthesisersLevelAndFollowsTheDevice()
    {
        audio::Synthesiser synthesiser;
        Samples direct(size_t(4) * audio::sampleRate);
        synthesiser.hear(steadyWash(), {}, 4);
        synthesiser.render(direct.data(), int(direct.size()));
        const double expected = levelOf(direct);
        VERIFY_BETWEEN(expected, -35, -12);

        Recorder first("first"), second("second");
        Speaker speaker;
        QTimer clock;
        connect(&clock, &QTimer::timeout, [&] { speaker.play(steadyWash(), 0.05); });
        clock.start(30);
        TRY_LEVEL(first, expected - 1.5, expected + 1.5);
        speaker.setVolume(0.25f);
        TRY_LEVEL(first, expected - 13.5, expected - 10.5);
        speaker.setVolume(1);

        QVERIFY(succeeds("pactl", {"set-default-sink", "second"}));
        TRY_LEVEL(second, expected - 1.5, expected + 1.5);
        QVERIFY(succeeds("pactl", {"set-default-sink", "first"}));
        TRY_LEVEL(second, -121, -119);
    }

    void aPlayerIsHeardWhilePlayingAndScrubbingUnlessMuted()
    {
        Recorder recorder("first");
        Player player(sharedBakes());
        auto* sound = new PlayerSound(player);
        player.restartWith(sceneFile("resources/samples/wreck.tide"));
        player.setPlaying(true);
        TRY_LEVEL(recorder, -35, -12);
        sound->setMuted(true);
        TRY_LEVEL(recorder, -121, -119);
        sound->setMuted(false);
        TRY_LEVEL(recorder, -35, -12);
        player.setPlaying(false);
        TRY_LEVEL(recorder, -121, -119);
        player.seek(70);
        TRY_LEVEL(recorder, -50, -12);
        TRY_LEVEL(recorder, -121, -119);
    }

    void playbackCarriesOnWhenTheServerGoes()
    {
        Player player(sharedBakes());
        new PlayerSound(player);
        player.restartWith(sceneFile("resources/samples/wreck.tide"));
        player.setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(player.playhead() > 60, 60000);
        cleanupTestCase();
        QTRY_VERIFY_WITH_TIMEOUT(player.playhead() > 180, 60000);
    }
};

// Once its sound server has gone, Qt 6.4 sometimes deadlocks in its own exit handler.
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    int failures = 0;
    {
        PlaybackSoundTest test;
        failures = QTest::qExec(&test, argc, argv);
    }
    std::fflush(nullptr);
    std::_Exit(failures);
}

#include "playback_sound_test.moc"
