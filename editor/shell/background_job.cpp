#include "editor/shell/background_job.h"

#include "core/base/input_error.h"
#include "editor/document/text.h"
#include "editor/io/import/imports.h"
#include "editor/shell/file_dialogs.h"

#include <QFileInfo>
#include <QLabel>
#include <QProgressDialog>
#include <QStatusBar>

#include <QCloseEvent>
#include <atomic>

namespace tw {
namespace {

class BackgroundJob final : public QProgressDialog {
    Q_DECLARE_TR_FUNCTIONS(BackgroundJob)

public:
    BackgroundJob(Workbench& bench, ExportJob job, std::function<void(const ExportJob&)> work)
        : QProgressDialog(&bench)
        , m_bench(bench)
        , m_job(std::move(job))
        , m_work(std::move(work))
    {
        auto* label = new QLabel(tr("Writing %1…").arg(fileName()));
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
        connect(&bench, &Workbench::closing, this, &BackgroundJob::askBeforeClosing);
        m_job.progress = [this](double done) { return m_done = done, !m_cancelled; };
        m_job.warn = [this](const std::string& text) { m_warnings << toQString(text); };
        start();
    }

    ~BackgroundJob() override
    {
        m_cancelled = true;
        m_thread->wait();
    }

private:
    QString fileName() const { return QFileInfo(m_job.output.path).fileName(); }

    void start()
    {
        m_failure.clear();
        m_warnings.clear();
        m_foreign.clear();
        m_poll.start(100);
        m_thread.reset(QThread::create([this] {
            try {
                m_job.scene = withImports(m_job.scene, {}); // The window may still be reading them.
                m_work(m_job);
            } catch (const ForeignFiles& error) {
                m_foreign = error.names;
            } catch (const std::exception& error) {
                m_failure = QString::fromUtf8(causeOf(error));
            }
        }));
        connect(m_thread.get(), &QThread::finished, this, &BackgroundJob::conclude);
        m_thread->start();
    }

    void conclude()
    {
        m_thread->wait();
        m_poll.stop();
        reset();
        const QPointer<QObject> alive = this; // A save during the question may start a newer job.
        const bool forced = !m_foreign.empty() && !m_cancelled && askToReplace(m_bench, m_foreign);
        if (!alive)
            return;
        if (forced) {
            m_job.output.force = true;
            return start();
        }
        if (!m_failure.isEmpty()) {
            m_bench.banner().post("failure", tr("Nothing was written.") + ' ' + m_failure);
        } else if (!m_foreign.empty()) {
            m_bench.statusBar()->showMessage(tr("Nothing was written."), 6000);
        } else if (!m_cancelled) {
            m_bench.statusBar()->showMessage(tr("Wrote %1").arg(m_job.output.path), 6000);
            if (!m_warnings.empty())
                m_bench.banner().post("export-warning", tr("Wrote %1").arg(fileName()) + ": "
                                                            + m_warnings.mid(0, 3).join("; "));
        }
        deleteLater();
    }

    void askBeforeClosing(QCloseEvent* event)
    {
        if (event->isAccepted() && !m_cancelled && m_thread->isRunning())
            event->setAccepted(askToAbandon(m_bench, fileName()));
    }

    Workbench& m_bench;
    ExportJob m_job;
    std::function<void(const ExportJob&)> m_work;
    std::atomic<double> m_done = 0;
    std::atomic<bool> m_cancelled = false;
    // The thread has these three until it has finished.
    QString m_failure;
    QStringList m_warnings, m_foreign;
    QTimer m_poll;
    std::unique_ptr<QThread> m_thread;
};

} // namespace

QObject* writeInBackground(Workbench& bench, const QString& path, FrameRange frames,
                           const Entity& options, const std::function<void(const ExportJob&)>& work)
{
    const Document& document = bench.document();
    const Destination output{path, inputsOf(document.scene(), document.path())};
    ExportJob job{document.scene(), bench.player().bakes(), frames, options, output, {}};
    job.knownFrames = bench.player().log().framesOf(job.scene);
    return new BackgroundJob(bench, std::move(job), work);
}

} // namespace tw
