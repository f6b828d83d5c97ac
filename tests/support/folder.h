#pragma once

#include <QDirIterator>
#include <QMap>

namespace tw::test {

/// The bytes of each file below a folder, by its path from there.
inline QMap<QString, QByteArray> filesIn(const QString& folder, QDir::Filters more = {})
{
    QMap<QString, QByteArray> files;
    for (QDirIterator found(folder, QDir::Files | QDir::NoDotAndDotDot | more,
                            QDirIterator::Subdirectories);
         found.hasNext();) {
        QFile file(found.next());
        files[QDir(folder).relativeFilePath(file.fileName())]
            = file.open(QIODevice::ReadOnly) ? file.readAll() : "";
    }
    return files;
}

} // namespace tw::test
