#include "editor/io/files.h"
#include "tests/output/samples.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"

#include <QImage>
#include <QTemporaryDir>

using namespace tw;
using namespace tw::test;

namespace {

const QString wreck = TW_SOURCE_DIR "/resources/samples/wreck.tide";

QStringList smallRender(const QString& output, const QString& options)
{
    return QStringList{"render", wreck, "--size", "96x64", "-o", output}
           + options.split(' ', Qt::SkipEmptyParts);
}

QByteArray outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(-1);
    return process.readAllStandardOutput();
}

// Hidden ones too, but for the ledger.
QStringList filesIn(const QString& folder)
{
    QStringList names
        = QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    names.removeOne(".tidewright.json");
    return names;
}

} // namespace

class RenderCommandTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString path(const QString& name) const { return m_folder->filePath(name); }
    int render(const QString& name, const QString& options) const
    {
        return tidewright(smallRender(path(name), options)).status;
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void aRangeGivesTheSameFramesAsAWholeRun()
    {
        QCOMPARE(render("whole", "--until 0.5 --every 10"), 0);
        QCOMPARE(render("part", "--from 0.3 --until 0.5 --every 10 --threads 1"), 0);
        QCOMPARE(render("still.png", "--until 0.5"), 0);
        QCOMPARE(filesIn(path("whole")).size(), 4);
        QCOMPARE(filesIn(path("part")), QStringList({"frame_00020.png", "frame_00030.png"}));
        for (const QString& name : filesIn(path("part")))
            QCOMPARE(readFile(path("part/" + name)), readFile(path("whole/" + name)));
        QCOMPARE(readFile(path("still.png")), readFile(path("whole/frame_00030.png")));
        QVERIFY(readFile(path("still.png")) != readFile(path("whole/frame_00020.png")));
        QCOMPARE(QImage(path("still.png")).size(), QSize(96, 64));
    }

    void optionsChangeThePicture()
    {
        QCOMPARE(render("usual.png", "--until 0"), 0);
        const QImage usual(path("usual.png"));
        QVERIFY(!usual.hasAlphaChannel());
        for (const char* option :
             {"--set Camera.position=[-2,1,2]", "--show pressure", "--draft", "--transparent"}) {
            QCOMPARE(render("other.png", QString("--until 0 ") + option), 0);
            QVERIFY2(QImage(path("other.png")).convertToFormat(usual.format()) != usual, option);
        }
        QCOMPARE(qAlpha(QImage(path("other.png")).pixel(0, 0)), 0);
    }

    void aMovieHasItsPicturesAndItsSound()
    {
        const QString name = "-y concat:Вода & 水 %d.mp4";
        QCOMPARE(render(name, "--from 1 --until 1.5 --every 3 --size 97x63"), 0);
        QVERIFY(QFile::rename(path(name), path("movie.mp4")));
        const QString streams
            = outputOf("ffprobe", {"-v", "error", "-show_streams", path("movie.mp4")});
        for (const char* fact :
             {"codec_name=h264", "width=97", "height=63", "nb_frames=10\n", "r_frame_rate=20/1",
              "duration=0.5", "codec_name=aac", "channels=2"})
            VERIFY_CONTAINS(streams, fact);
        VERIFY_BETWEEN(
            levelOf(samplesIn(outputOf("ffmpeg", {"-i", path("movie.mp4"), "-f", "s16le", "-"}))),
            -35, -12);
    }

    void aWavOfARangeIsThatPartOfTheWhole()
    {
        const auto wav = [&](const QString& name, const QString& from) {
            tidewright({"export", wreck, "--format", "wav", "--from", from, "--until", "1.5", "-o",
                        path(name)});
            return samplesIn(outputOf("ffmpeg", {"-i", path(name), "-f", "s16le", "-"}));
        };
        const Samples whole = wav("whole.wav", "0");
        QCOMPARE(whole.size(), size_t(72000));
        VERIFY_BETWEEN(levelOf(whole), -35, -12);
        QVERIFY(wav("part.wav", "1") == between(whole, 1, 1.5));
        VERIFY_CONTAINS(
            outputOf("ffprobe", {"-show_entries", "stream=codec_name,sample_rate,channels", "-of",
                                 "csv", path("whole.wav")}),
            "pcm_s16le,48000,2");
    }

    // Each asks for an hour, so one that was found only after the work would never return.
    void mistakesAreReportedBeforeAnyWork_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row
            = [](const char* name, const char* options, int status, const char* message) {
                  QTest::addRow("%s %s", name, options) << name << options << status << message;
              };
        for (const char* name : {"nowhere/a.png", "nowhere/a.mp4", "nowhere/frames"})
            row(name, "", 1, name);
        row("a.jpg", "", 2, "must be a .png, an .exr, an .mp4 or a folder");
        row("a.png", "--size 0x10", 2, "--size");
        row("a.png", "--size 99999x10", 2, "16384");
        row("frames", "--every 1.5", 2, "whole number");
        row("frames", "--camera Camra", 2, "Camera");
        row("a.png", "--show presure", 2, "pressure");
        row("a.mp4", "--transparent", 2, "cannot be transparent");
        row("a.mp4", "--from 3600", 2, "no frame to draw");
    }

    void mistakesAreReportedBeforeAnyWork()
    {
        QFETCH(QString, name);
        QFETCH(QString, options);
        QFETCH(QString, message);
        const Outcome outcome = tidewright(smallRender(path(name), "--until 3600 " + options));
        QTEST(outcome.status, "status");
        VERIFY_CONTAINS(outcome.error, message);
        QCOMPARE(filesIn(path("")), QStringList());
    }

    void aMissingOrFailingFfmpegKeepsTheOldMovie()
    {
        writeFile(path("a.mp4"), "old");
        const QByteArray searchPath = qgetenv("PATH");
        qputenv("PATH", QFile::encodeName(m_folder->path()));
        const Outcome missing = tidewright(smallRender(path("a.mp4"), "--until 3600"));
        writeFile(path("ffmpeg"), "#!/bin/sh\necho no such encoder >&2\nexit 1\n");
        QFile::setPermissions(path("ffmpeg"), QFile::ReadOwner | QFile::ExeOwner);
        const Outcome failing = tidewright(smallRender(path("a.mp4"), "--until 0.1"));
        qputenv("PATH", searchPath);

        QCOMPARE(missing.status, 1);
        VERIFY_CONTAINS(missing.error, "needs the ffmpeg program");
        QCOMPARE(failing.status, 1);
        VERIFY_CONTAINS(failing.error, "no such encoder");
        QCOMPARE(readFile(path("a.mp4")), "old");
    }

    void anInterruptedSequenceLeavesTheOldFrames()
    {
        writeFile(path("frame_00000.png"), "old");
        QProcess process;
        process.start(TW_PROGRAM, smallRender(m_folder->path(), "--force"));
        QVERIFY(process.waitForStarted());
        const auto framesWaiting = [&] { return filesIn(path(filesIn(path("")).front())).size(); };
        QTRY_VERIFY_WITH_TIMEOUT(framesWaiting() > 1, 120000);
        process.terminate();
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(filesIn(path("")), QStringList{"frame_00000.png"});
        QCOMPARE(readFile(path("frame_00000.png")), "old");
    }
};

QTEST_GUILESS_MAIN(RenderCommandTest)
#include "render_command_test.moc"
