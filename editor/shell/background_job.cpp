#include "editor/shell/background_job.h"

#include "core/base/input_error.h"
#include "editor/document/text.h"
#include "editor/io/import/imports.h"
#include "editor/shell/features.h"
#include "editor/shell/file_dialogs.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QStatusBar>
#include <QTime>
#include <QToolButton>
#include <atomic>

namespace tw {
namespace {

// A row of the queue.
class BackgroundJob final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(BackgroundJob)

public:
    BackgroundJob(Workbench& bench, ExportJob job, std::function<void(const ExportJob&)> work)
        : m_bench(bench)
        , m_job(std::move(job))
        , m_work(std::move(work))
    {
        setObjectName("job");
        auto* name = new QLabel(fileName());
        auto* cancel = new QPushButton(tr("Cancel"));
        name->setTextFormat(Qt::PlainText);
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_state->setSizePolicy(name->sizePolicy());
        m_bar->setRange(0, 1000);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->addWidget(name, 3);
        row->addWidget(m_bar, 4);
        row->addWidget(m_state, 2);
        row->addWidget(cancel);
        connect(cancel, &QPushButton::clicked, this, [this] {
            m_cancelled = true;
            if (!m_thread)
                deleteLater();
        });
        connect(&bench, &Workbench::closing, this, &BackgroundJob::askBeforeClosing);
        m_job.progress = [this](double done) { return m_done = done, !m_cancelled; };
        m_job.warn = [this](const std::string& text) { m_warnings << toQString(text); };
    }

    ~BackgroundJob() override
    {
        m_cancelled = true;
        if (m_thread)
            m_thread->wait();
    }

    // For the first in the queue. Returns how it stands, in a few words.
    QString advance()
    {
        if (!m_thread && !m_cancelled)
            start();
        m_bar->setValue(int(1000 * m_done));
        // The pace of the last seconds tells best, since stored frames go by much faster.
        m_recent.emplace_back(m_clock.elapsed(), m_done);
        while (m_recent.back().first - m_recent.front().first > 8000)
            m_recent.pop_front();
        const double gained = m_recent.back().second - m_recent.front().second,
                     milliseconds = double(m_recent.back().first - m_recent.front().first);
        const auto left
            = int(std::min((1 - m_done) / std::max(gained, 1e-9) * milliseconds, 8.6e7));
        m_state->setText(
            m_cancelled ? tr("Stopping…")
            : gained <= 0 || milliseconds < 700
                ? tr("Working…")
                : tr("%1 left").arg(QTime(0, 0)
                                        .addMSecs(left + 999)
                                        .toString(left < 3599000 ? "m:ss" : "h:mm:ss")));
        return QString("%1  ·  %2  ·  %3")
            .arg(fontMetrics().elidedText(fileName(), Qt::ElideMiddle, 200), m_bar->text(),
                 m_state->text());
    }

private:
    QString fileName() const { return QFileInfo(m_job.output.path).fileName(); }

    void start()
    {
        m_failure.clear();
        m_warnings.clear();
        m_foreign.clear();
        m_clock.start();
        m_recent.clear();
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

        const QPointer<QObject> alive = this; // A save during the question may start a newer job.
        const bool forced = !m_foreign.empty() && !m_cancelled && askToReplace(m_bench, m_foreign);
        if (!alive)
            return;
        if (forced) {
            m_job.output.force = true;
            return start();
        }
        if (!m_failure.isEmpty()) {
            m_bench.banner().post("failure", tr("%1 could not be finished.").arg(fileName()) + ' '
                                                 + m_failure);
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
        if (event->isAccepted() && !m_cancelled && (!m_thread || m_thread->isRunning()))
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
    QProgressBar* m_bar = new QProgressBar;
    QLabel* m_state = new QLabel(tr("Waiting"));
    QElapsedTimer m_clock;
    std::deque<std::pair<qint64, double>> m_recent;
    std::unique_ptr<QThread> m_thread;
};

// Runs its jobs one at a time, so that they and the live water do not all slow each other.
class JobQueue final : public QScrollArea {
    Q_DECLARE_TR_FUNCTIONS(JobQueue)

public:
    explicit JobQueue(QToolButton& status)
        : m_status(status)
    {
        setObjectName("jobs");
        setFocusPolicy(Qt::NoFocus);
        setFrameShape(QFrame::NoFrame);
        setWidgetResizable(true);
        setWidget(new QWidget);
        m_rows = new QVBoxLayout(widget());
        m_hint->setForegroundRole(QPalette::PlaceholderText);
        m_hint->setWordWrap(true);
        m_rows->addWidget(m_hint);
        m_rows->addStretch();
        connect(&m_poll, &QTimer::timeout, this, &JobQueue::advance);
    }

    void add(BackgroundJob* job)
    {
        m_rows->insertWidget(m_rows->count() - 1, job);
        m_jobs << job;
        m_poll.start(100);
        advance();
    }

private:
    void advance()
    {
        m_jobs.removeAll(nullptr);
        m_hint->setVisible(m_jobs.empty());
        m_status.setVisible(!m_jobs.empty());
        if (m_jobs.empty())
            return m_poll.stop();
        const QString more
            = m_jobs.size() > 1 ? "  ·  " + tr("%1 waiting").arg(m_jobs.size() - 1) : QString();
        m_status.setText(m_jobs.front()->advance().replace('&', "&&") + more);
    }

    QToolButton& m_status;
    QVBoxLayout* m_rows;
    QLabel* m_hint = new QLabel(
        tr("Bakes, renders and exports take their turns here, while you go on editing."));
    QList<QPointer<BackgroundJob>> m_jobs;
    QTimer m_poll;
};

} // namespace

void installJobs(Workbench& bench)
{
    auto* status = new QToolButton;
    status->setObjectName("job-status");
    status->setAutoRaise(true);
    bench.statusBar()->addPermanentWidget(status);
    status->hide();
    QDockWidget& dock
        = bench.addDock("jobs", JobQueue::tr("Jobs"), new JobQueue(*status), Place::Bottom);
    QObject::connect(status, &QToolButton::clicked, &dock, [&dock] {
        dock.show();
        dock.raise();
    });
}

QObject* writeInBackground(Workbench& bench, const QString& path, FrameRange frames,
                           const Entity& options, const std::function<void(const ExportJob&)>& work)
{
    const Document& document = bench.document();
    const Destination output{path, inputsOf(document.scene(), document.path())};
    ExportJob job{document.scene(), bench.player().bakes(), frames, options, output, {}};
    job.knownFrames = bench.player().log().framesOf(job.scene);
    job.archives = bench.player().archives();
    auto* row = new BackgroundJob(bench, std::move(job), work);
    static_cast<JobQueue*>(bench.findChild<QScrollArea*>("jobs"))->add(row);
    return row;
}

} // namespace tw
