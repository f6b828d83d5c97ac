#include "editor/io/files.h"

#include "core/base/input_error.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>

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

// A write that stops short gives no cause, and the next one does.
bool writeAll(QIODevice& device, std::string_view bytes)
{
    while (!bytes.empty()) {
        const qint64 written = device.write(bytes.data(), qint64(bytes.size()));
        if (written <= 0)
            return false;
        bytes.remove_prefix(size_t(written));
    }
    return true;
}

OutputFile::OutputFile(const QString& path)
    : m_file(path)
{
    if (const QFileInfo old(path); old.exists() && !old.isFile() && !old.isDir())
        throw InputError(path.toStdString()
                         + ": this is a pipe or a device; name an ordinary file");
    if (!m_file.open(QIODevice::WriteOnly))
        fail();
}

// Flushed here, because this Qt's commit does not notice when its own last flush fails.
void OutputFile::write(std::string_view bytes)
{
    if (!writeAll(m_file, bytes) || !m_file.flush())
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

std::string encodePng(const QImage& picture)
{
    QBuffer buffer;
    constexpr int quality = 70; // Level 2 of zlib, which loses nothing either.
    if (!picture.save(&buffer, "png", quality))
        throw std::runtime_error("the picture could not be encoded as PNG");
    return buffer.data().toStdString();
}

void writeFile(const QString& path, std::string_view bytes)
{
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace tw
