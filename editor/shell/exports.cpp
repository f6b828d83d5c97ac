#include "core/scene/problems.h"
#include "editor/dialogs/export_dialog.h"
#include "editor/document/text.h"
#include "editor/io/files.h"
#include "editor/io/probe_table.h"
#include "editor/shell/background_job.h"
#include "editor/shell/features.h"
#include "editor/shell/file_dialogs.h"

#include <QFileInfo>
#include <QMenu>
#include <QPointer>

namespace tw {

namespace {

// All export from the document and not from the running water, so what is written is always exact.
class Exports : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Exports)

public:
    explicit Exports(Workbench& bench)
        : QObject(&bench)
        , m_bench(bench)
    {
        bench.addCommand(Menu::Export, "export", tr("Export…"), Qt::CTRL | Qt::Key_E,
                         [this] { ask(); });
        m_again = bench.addCommand(Menu::Export, "export-again", tr("Export again"),
                                   Qt::CTRL | Qt::SHIFT | Qt::Key_E, [this] { repeat(); });
        m_onSave = bench.addToggle(Menu::Export, "export-on-save", tr("Export again on each save"),
                                   {}, [](bool) {});
        bench.menu(Menu::Export).addSeparator();
        bench.addCommand(Menu::Export, "export-probes", tr("Probes as CSV…"), {},
                         [this] { exportProbes(); });
        connect(&bench.file(), &DocumentFile::saved, this, [this] {
            if (m_onSave->isChecked())
                repeat();
        });
        // Another scene must never be written over this one's export.
        connect(&bench.document(), &Document::wasReset, this, [this] { remember({}, false); });
        remember({}, false);
    }

private:
    struct Last {
        const Format* format;
        Entity options;
        double from, until; // Seconds. It is `never` if it went to the scene's end.
        QString path;
    };

    void remember(std::optional<Last> last, bool onSave)
    {
        m_last = std::move(last);
        m_again->setEnabled(m_last.has_value());
        m_onSave->setEnabled(m_last.has_value());
        m_onSave->setChecked(onSave);
    }

    void ask()
    {
        m_bench.document().endEdit();
        if (!m_dialog) {
            m_dialog = new ExportDialog(m_bench.player().bakes(), &m_bench);
            connect(m_dialog, &QDialog::accepted, this, &Exports::askWhere);
        }
        m_dialog->offer(m_bench.document().scene(), m_bench.player().settings().range,
                        m_onSave->isChecked());
        m_dialog->open();
    }

    void askWhere()
    {
        const Format& format = m_dialog->format();
        const QString path = *format.extension != 0 ? askWhereToWrite(
                                 m_bench, tr("Export"), translated(format.label), format.extension)
                                                    : askForFolder(m_bench, tr("Export"));
        if (path.isEmpty())
            return;
        const SceneSettings timing = m_bench.document().scene().timing();
        const FrameRange frames = m_dialog->frames();
        remember(Last{&format, m_dialog->options(), timing.timeOf(frames.first),
                      frames.last == timing.lastFrame() ? never : timing.timeOf(frames.last), path},
                 m_dialog->repeatsOnSave());
        repeat();
    }

    void repeat()
    {
        m_bench.document().endEdit();
        const SceneSettings timing = m_bench.document().scene().timing();
        const int last
            = m_last->until == never ? timing.lastFrame() : timing.frameAt(m_last->until);
        const FrameRange frames{std::min(timing.frameAt(m_last->from), last), last};
        if (m_runningPath == m_last->path)
            delete m_running; // It would finish with an older scene.
        m_runningPath = m_last->path;
        m_running = writeInBackground(
            m_bench, m_last->path, frames, m_last->options,
            [format = m_last->format](const ExportJob& job) { exportScene(*format, job); });
    }

    void exportProbes()
    {
        m_bench.document().endEdit();
        const QString path = askWhereToWrite(m_bench, tr("Export"), "CSV", "csv");
        if (path.isEmpty())
            return;
        const FrameRange frames{0, m_bench.document().scene().timing().lastFrame()};
        writeInBackground(m_bench, path, frames, {}, [](const ExportJob& job) {
            OutputFile file(checkedPath(job.output));
            FrameSource source = job.source(
                [&](int index) { return job.progress(double(index) / job.frames.last); });
            requireFiles(source.evaluator());
            if (writeProbes(source, job.frames, file, job.progress))
                file.commit();
        });
    }

    Workbench& m_bench;
    QAction *m_again, *m_onSave;
    QPointer<ExportDialog> m_dialog;
    QPointer<QObject> m_running;
    QString m_runningPath;
    std::optional<Last> m_last;
};

} // namespace

void installExports(Workbench& bench)
{
    new Exports(bench);
}

} // namespace tw
