#pragma once

#include "editor/document/document.h"

#include <QFileSystemWatcher>

namespace tw {

/// Ties a document to its file on disk.
class DocumentFile : public QObject {
    Q_OBJECT

public:
    explicit DocumentFile(Document& document);

    /// Throws InputError, and then leaves the document as it was.
    void open(const QString& path);
    /// Starts an untitled document from a scene file, such as a sample.
    void openCopyOf(const QString& path);
    /// Takes the file's present contents as one undo step. Throws InputError.
    void reload();
    /// Throws OutputError, and then leaves the old file whole and the document modified.
    void saveAs(const QString& path);

    /// Saving over the file would drop them.
    bool hasComments() const;
    /// The scene's name when it was opened or begun.
    const std::string& firstName() const { return m_firstName; }

signals:
    /// Another program has changed the file.
    void changedOnDisk();
    void saved();

private:
    Scene read(const QString& path, QByteArray& bytes) const;
    void watch();
    void compareWithDisk();

    Document& m_document;
    std::string m_firstName;
    QByteArray m_bytesOnDisk;
    QFileSystemWatcher m_watcher;
};

} // namespace tw
