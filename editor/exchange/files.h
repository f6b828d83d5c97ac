#pragma once

#include <QSaveFile>

#include <QFileInfo>
#include <QTemporaryDir>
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

/// A file that appears whole, on `commit`, or not at all; an older one stays until then. Open it
/// before long work, so that a bad path is found first. All of it may throw OutputError.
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

/// Files that wait in a hidden folder, and all appear on `commit`. Other files in the folder are
/// left alone. All of it may throw OutputError.
class OutputFolder {
public:
    explicit OutputFolder(const QString& path);

    /// Where to write the file of this name meanwhile. The name may begin with one subfolder.
    QString pathOf(const QString& name);
    void write(const QString& name, std::string_view bytes);
    /// A pattern for QTemporaryFile, on the same disk.
    QString scratch() const { return m_waiting.filePath("scratch-XXXXXX"); }
    void commit();

private:
    [[noreturn]] void fail(const std::string& cause) const;

    QFileInfo m_folder;
    QTemporaryDir m_waiting;
    QStringList m_names;
};

inline QString frameFileName(int frame, const char* extension)
{
    return QString("frame_%1.%2").arg(frame, 5, 10, QChar('0')).arg(extension);
}

std::string encodePng(const QImage& picture);

void writeFile(const QString& path, std::string_view bytes);

/// Throws InputError if writing `output` would destroy `input`.
void refuseToOverwrite(const QString& input, const QString& output);

} // namespace tw
