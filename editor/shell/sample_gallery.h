#pragma once

#include "editor/shell/workbench.h"

#include <QDialog>
#include <atomic>

namespace tw {

/// The samples as pictures, to start a new scene from. It deletes itself when it closes.
class SampleGallery : public QDialog {
    Q_OBJECT

public:
    explicit SampleGallery(Workbench& bench);
    ~SampleGallery() override
    {
        m_closing = true;
        m_pool.clear();
    }

signals:
    void chosen(const QString& path);

private:
    std::atomic<bool> m_closing = false;
    QThreadPool m_pool;
};

} // namespace tw
