#include "editor/exchange/files.h"

#include "core/base/input_error.h"

#include <QFileInfo>

namespace tw {

QByteArray readFile(const QString& path)
{
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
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
