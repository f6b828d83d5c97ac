#pragma once

#include <QSaveFile>

#include <QFileInfo>
#include <optional>
#include <stdexcept>
#include <string>

class QImage;

namespace tw {

/// A file could not be written. The message names it and the cause.
class OutputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// All of it, or its first bytes. Throws InputError, naming the file and the cause.
QByteArray readFile(const QString& path, std::optional<qint64> most = {});

/// If it returns false, the device has the cause.
bool writeAll(QIODevice& device, std::string_view bytes);

/// A file that appears whole, on `commit`, or not at all; an older one stays until then. Open it
/// before long work, so that a bad path is found first. All of it may throw OutputError, and
/// opening throws InputError for a pipe or a device, which it would replace.
class OutputFile {
public:
    explicit OutputFile(const QString& path);

    void write(std::string_view bytes);
    void commit();
    QIODevice& device() { return m_file; }

private:
    [[noreturn]] void fail() const;

    QSaveFile m_file;
};

inline QString frameFileName(int frame, const char* extension)
{
    return QString("frame_%1.%2").arg(frame, 5, 10, QChar('0')).arg(extension);
}

std::string encodePng(const QImage& picture);

void writeFile(const QString& path, std::string_view bytes);

} // namespace tw
