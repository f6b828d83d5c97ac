#include "editor/io/files.h"
#include "editor/io/render/picture_sink.h"
#include "editor/io/soundtrack.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace tw {
namespace {

QString findFfmpeg()
{
    QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty())
        throw std::runtime_error("an MP4 needs the ffmpeg program, which is not on the PATH; "
                                 "install it, or render to a folder of PNG files");
    return program;
}

// ffmpeg works in a folder of its own, on files with fixed names. So it never sees the user's
// path, which it might take for an option or a protocol.
class Movie : public PictureSink {
public:
    Movie(ExportJob job, std::string camera, QSize size, Pace pace, double start, int pictures)
        : m_job(std::move(job))
        , m_camera(std::move(camera))
        , m_from(start)
        , m_until(start + pictures * pace.speed / pace.fps)
        , m_speed(pace.speed)
        , m_file(checkedPath(m_job.output))
    {
        if (!m_folder.isValid())
            throw OutputError("a temporary folder could not be made: "
                              + m_folder.errorString().toStdString());
        // The format that every player knows needs even sides.
        const bool even = size.width() % 2 == 0 && size.height() % 2 == 0;
        const QString arguments = QString("-v error -f rawvideo -pixel_format rgb0 -video_size "
                                          "%1x%2 -framerate %3 -i pipe:0 -i sound.wav "
                                          "-vf scale=out_color_matrix=bt709 -colorspace bt709 "
                                          "-color_primaries bt709 -color_trc iec61966-2-1 "
                                          "-c:v libx264 -crf 16 -pix_fmt %4 -c:a aac -b:a 192k "
                                          "-movflags +faststart movie.mp4")
                                      .arg(size.width())
                                      .arg(size.height())
                                      .arg(pace.fps, 0, 'g', 10)
                                      .arg(even ? "yuv420p" : "yuv444p");
        m_ffmpeg.setProgram(findFfmpeg());
        m_ffmpeg.setArguments(arguments.split(' '));
        m_ffmpeg.setWorkingDirectory(m_folder.path());
    }

    ~Movie() override
    {
        m_ffmpeg.kill();
        m_ffmpeg.waitForFinished();
    }

    bool start(const Progress& progress) override
    {
        ExportJob sound = m_job;
        sound.output = {m_folder.filePath("sound.wav")};
        sound.progress = progress;
        if (!writeSoundtrack(sound, m_camera, m_from, m_until, m_speed))
            return false;
        m_ffmpeg.start();
        if (!m_ffmpeg.waitForStarted(-1))
            fail();
        return true;
    }

    void add(int /*frame*/, const QImage& picture) override
    {
        m_ffmpeg.write(reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes());
        while (m_ffmpeg.bytesToWrite() > 0)
            if (!m_ffmpeg.waitForBytesWritten(-1))
                fail();
    }

    void finish() override
    {
        m_ffmpeg.closeWriteChannel();
        m_ffmpeg.waitForFinished(-1);
        QFile movie(m_folder.filePath("movie.mp4"));
        if (m_ffmpeg.exitStatus() != QProcess::NormalExit || m_ffmpeg.exitCode() != 0
            || !movie.open(QIODevice::ReadOnly))
            fail();
        while (!movie.atEnd() && movie.error() == QFile::NoError)
            m_file.write(movie.read(1 << 20).toStdString());
        if (movie.error() != QFile::NoError)
            throw OutputError((m_job.output.path + ": " + movie.errorString()).toStdString());
        m_file.commit();
    }

private:
    [[noreturn]] void fail()
    {
        m_ffmpeg.waitForFinished(1000);
        const QString said = QString::fromLocal8Bit(m_ffmpeg.readAllStandardError()).trimmed();
        throw OutputError((m_job.output.path
                           + ": ffmpeg failed: " + (said.isEmpty() ? m_ffmpeg.errorString() : said))
                              .toStdString());
    }

    ExportJob m_job;
    std::string m_camera;
    double m_from, m_until, m_speed;
    OutputFile m_file;
    QTemporaryDir m_folder;
    QProcess m_ffmpeg;
};

} // namespace

std::unique_ptr<PictureSink> openMovie(const ExportJob& job, const std::string& camera, QSize size,
                                       Pace pace, double start, int pictures)
{
    return std::make_unique<Movie>(job, camera, size, pace, start, pictures);
}

} // namespace tw
