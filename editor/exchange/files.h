#pragma once

#include <QSaveFile>

#include <stdexcept>
#include <string>

namespace tw {

/// A file could not be written. The message names it and the cause.
class OutputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws InputError, naming the file and the cause.
QByteArray readFile(const QString& path);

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

void writeFile(const QString& path, std::string_view bytes);

/// Throws InputError if writing `output` would destroy `input`.
void refuseToOverwrite(const QString& input, const QString& output);

} // namespace tw
