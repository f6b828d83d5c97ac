#pragma once

#include "core/geometry/import.h"
#include "editor/io/import/read_watch.h"

#include <QObject>
#include <QThreadPool>

namespace tw {

/// Reads meshes and pictures on another thread.
class FileReader : public QObject {
    Q_OBJECT

public:
    ~FileReader() override
    {
        blockSignals(true);
        cancel();
    }

    /// The file as it is now. If that is not known yet it is null, and `finished` follows.
    std::shared_ptr<const Import> read(const QString& path, bool asPanorama = false);

    bool isBusy() const { return !m_reads.empty(); }
    // Of one of the files that are being read.
    const QString& path() const { return m_reads.begin()->first.first; }
    double progress() const { return m_reads.begin()->second->done; }

    /// Those files count as unreadable until `forgetCancelled`.
    void cancel();
    void forgetCancelled() { m_cancelled.clear(); }

signals:
    void started();
    /// `read` now gives it, unless the file has changed again. It is null if it was cancelled.
    void finished(const QString& path, const std::shared_ptr<const tw::Import>& import);

private:
    std::map<std::pair<QString, bool>, std::shared_ptr<ReadWatch>> m_reads;
    std::map<QString, std::shared_ptr<const Import>> m_cancelled;
    QThreadPool m_pool; // Last, so that it finishes before the rest goes.
};

} // namespace tw
