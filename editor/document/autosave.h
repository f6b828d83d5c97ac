#pragma once

#include "editor/document/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace tw {

/// Keeps a copy of a document's unsaved work, in a file of its own that a clean exit removes.
class Autosave : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds defaultDelay{5};

    /// Work that a program left when it died. No other window finds it while this is held.
    struct Orphan {
        QString file;
        QString originalPath; ///< Empty if the scene was untitled.
        QDateTime written;
        std::shared_ptr<QLockFile> lock;
    };

    Autosave(Document& document, const QString& folder,
             std::chrono::milliseconds delay = defaultDelay);
    ~Autosave() override;

    /// Newest first.
    std::vector<Orphan> findOrphans() const;
    /// Puts the work into the document, as unsaved changes. Throws InputError.
    void recover(const Orphan& orphan);
    static void discard(const Orphan& orphan);

signals:
    void failed(const QString& reason);

private:
    bool write();

    Document& m_document;
    QString m_folder, m_file;
    QLockFile m_lock;
    QTimer m_timer;
};

} // namespace tw
