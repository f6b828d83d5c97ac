#include "editor/shell/background_job.h"

#include "core/base/input_error.h"
#include "editor/exchange/files.h"

#include <QFileInfo>
#include <QLabel>
#include <QProgressDialog>
#include <QStatusBar>

#include <atomic>

namespace tw {
namespace {

class BackgroundJob final : public QProgressDialog {
    Q_DECLARE_TR_FUNCTIONS(BackgroundJob)

public:
    BackgroundJob(Workbench& bench, const QString& path,
                  const std::function<void(const Progress&)>& work)
        : QProgressDialog(&bench)
    {
        auto* label = new QLabel(tr("Writing %1…").arg(QFileInfo(path).fileName()));
        label->setTextFormat(Qt::PlainText);
        setLabel(label);
        setWindowTitle("Tidewright");
        setMinimumDuration(400);
        setRange(0, 1000);
        connect(this, &QProgressDialog::canceled, this, [this] { m_cancelled = true; });
        connect(this, &QDialog::rejected, this, &QProgressDialog::canceled);
        connect(&m_poll, &QTimer::timeout, this, [this] {
            if (!m_cancelled)
                setValue(int(999 * m_done));
        });
        m_poll.start(100);

        m_thread.reset(QThread::create([this, work] {
            try {
                work([this](double done) { return m_done = done, !m_cancelled; });
            } catch (const std::exception& error) {
                m_failure = QString::fromUtf8(causeOf(error));
            }
        }));
        connect(m_thread.get(), &QThread::finished, this, [this, &bench, path] {
            if (!m_failure.isEmpty())
                bench.banner().post("failure", tr("Nothing was written.") + ' ' + m_failure);
            else if (!m_cancelled)
                bench.statusBar()->showMessage(tr("Wrote %1").arg(path), 6000);
            deleteLater();
        });
        m_thread->start();
    }

    ~BackgroundJob() override
    {
        m_cancelled = true;
        m_thread->wait();
    }

private:
    std::atomic<double> m_done = 0;
    std::atomic<bool> m_cancelled = false;
    QString m_failure;
    QTimer m_poll;
    std::unique_ptr<QThread> m_thread;
};

} // namespace

QObject* writeInBackground(Workbench& bench, const QString& path,
                           const std::function<void(const Progress&)>& work)
{
    return new BackgroundJob(bench, path,
                             [=, own = bench.document().path()](const Progress& progress) {
                                 refuseToOverwrite(own, path);
                                 work(progress);
                             });
}

} // namespace tw
