#include "editor/exchange/files.h"
#include "editor/output/picture_sink.h"

#include <QBuffer>
#include <QDir>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QTemporaryDir>

#include <filesystem>

namespace tw {
namespace {

std::string encoded(const QImage& picture)
{
    QBuffer buffer;
    if (!picture.save(&buffer, "png"))
        throw std::runtime_error("the picture could not be encoded as PNG");
    return buffer.data().toStdString();
}

class Still : public PictureSink {
public:
    explicit Still(const QString& path)
        : m_file(path)
    {
    }

    void add(int /*frame*/, const QImage& picture) override { m_file.write(encoded(picture)); }
    void finish() override { m_file.commit(); }

private:
    OutputFile m_file;
};

// Frames wait in a hidden folder on the same disk, from which renaming moves them all at once.
class Sequence : public PictureSink {
public:
    explicit Sequence(const QString& folder)
        : m_folder(QDir::cleanPath(folder))
        , m_waiting((m_folder.exists() ? m_folder.filePath() : m_folder.path())
                    + "/.tidewright-XXXXXX")
    {
        if (!m_waiting.isValid())
            fail(m_waiting.errorString().toStdString());
    }

    void add(int frame, const QImage& picture) override
    {
        m_names << QString("frame_%1.png").arg(frame, 5, 10, QChar('0'));
        writeFile(m_waiting.filePath(m_names.back()), encoded(picture));
    }

    void finish() override
    {
        const std::filesystem::path from = QDir(m_waiting.path()).filesystemPath(),
                                    to = m_folder.filesystemFilePath();
        std::error_code error;
        std::filesystem::create_directory(to, error);
        for (qsizetype i = 0; i < m_names.size() && !error; ++i)
            std::filesystem::rename(from / m_names[i].toStdString(), to / m_names[i].toStdString(),
                                    error);
        if (error)
            fail(error.message());
    }

private:
    [[noreturn]] void fail(const std::string& cause) const
    {
        throw OutputError(m_folder.filePath().toStdString() + ": " + cause);
    }

    QFileInfo m_folder;
    QTemporaryDir m_waiting;
    QStringList m_names;
};

} // namespace

std::unique_ptr<PictureSink> openStill(const QString& path)
{
    return std::make_unique<Still>(path);
}

std::unique_ptr<PictureSink> openSequence(const QString& folder)
{
    return std::make_unique<Sequence>(folder);
}

} // namespace tw
