#include "editor/exchange/files.h"

#include "core/base/input_error.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <filesystem>

namespace tw {

QByteArray readFile(const QString& path, std::optional<qint64> most)
{
    QFile file(path);
    const QByteArray bytes = !file.open(QIODevice::ReadOnly) ? QByteArray()
                             : most                          ? file.read(*most)
                                                             : file.readAll();
    if (file.error() != QFile::NoError)
        throw InputError((path + ": " + file.errorString()).toStdString());
    return bytes;
}

OutputFile::OutputFile(const QString& path)
    : m_file(path)
{
    if (!m_file.open(QIODevice::WriteOnly))
        fail();
}

// Flushed here, because this Qt's commit does not notice when its own last flush fails.
void OutputFile::write(std::string_view bytes)
{
    if (m_file.write(bytes.data(), qint64(bytes.size())) != qint64(bytes.size()) || !m_file.flush())
        fail();
}

void OutputFile::commit()
{
    if (!m_file.flush() || !m_file.commit())
        fail();
}

void OutputFile::fail() const
{
    throw OutputError((m_file.fileName() + ": " + m_file.errorString()).toStdString());
}

// It is on the same disk, so renaming can move the files out of it all at once.
OutputFolder::OutputFolder(const QString& path)
    : m_folder(QDir::cleanPath(path))
    , m_waiting((m_folder.exists() ? m_folder.filePath() : m_folder.path()) + "/.tidewright-XXXXXX")
{
    if (!m_waiting.isValid())
        fail(m_waiting.errorString().toStdString());
}

QString OutputFolder::pathOf(const QString& name)
{
    m_names << name;
    QDir(m_waiting.path()).mkpath(QFileInfo(name).path());
    return m_waiting.filePath(name);
}

void OutputFolder::write(const QString& name, std::string_view bytes)
{
    writeFile(pathOf(name), bytes);
}

void OutputFolder::commit()
{
    const std::filesystem::path from = QDir(m_waiting.path()).filesystemPath(),
                                to = m_folder.filesystemFilePath();
    std::error_code error;
    for (qsizetype i = 0; i < m_names.size() && !error; ++i) {
        const std::string name = m_names[i].toStdString();
        if (std::filesystem::create_directories((to / name).parent_path(), error); !error)
            std::filesystem::rename(from / name, to / name, error);
    }
    if (error)
        fail(error.message());
}

void OutputFolder::fail(const std::string& cause) const
{
    throw OutputError(m_folder.filePath().toStdString() + ": " + cause);
}

std::string encodePng(const QImage& picture)
{
    QBuffer buffer;
    if (!picture.save(&buffer, "png"))
        throw std::runtime_error("the picture could not be encoded as PNG");
    return buffer.data().toStdString();
}

void writeFile(const QString& path, std::string_view bytes)
{
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void refuseToOverwrite(const QString& input, const QString& output)
{
    if (QFileInfo::exists(output) && QFileInfo(input) == QFileInfo(output))
        throw InputError(output.toStdString()
                         + ": this is the input; choose another name for the output");
}

} // namespace tw
