#include "editor/document/text.h"
#include "editor/exchange/files.h"
#include "editor/exchange/probe_table.h"
#include "editor/shell/background_job.h"
#include "editor/shell/features.h"
#include "editor/shell/file_dialogs.h"

namespace tw {
namespace {

class Exports {
    Q_DECLARE_TR_FUNCTIONS(Exports)
};

using Write = std::function<void(const ExportJob&)>;

// From the document and not from the running water, so what is written is always exact.
void exportAs(Workbench& bench, const Kind& format, const QString& label, const QString& extension,
              const Write& write)
{
    bench.document().endEdit();
    const QString path = askWhereToWrite(bench, Exports::tr("Export"), label, extension);
    if (path.isEmpty())
        return;
    writeInBackground(bench, path,
                      [=, &format, &bakes = bench.player().bakes(),
                       scene = bench.document().scene()](const Progress& progress) {
                          write({scene,
                                 bakes,
                                 {0, scene.timing().lastFrame()},
                                 {&format, format.name},
                                 path,
                                 progress});
                      });
}

void writeProbes(const ExportJob& job)
{
    OutputFile file(job.path);
    Run run(Evaluator(job.scene, job.bakes));
    if (runWithProbes(run, job.frames, &file, job.progress))
        file.commit();
}

} // namespace

void installExports(Workbench& bench)
{
    for (const Exporter* exporter : exporters()) {
        const QString label = translated(exporter->label);
        bench.addCommand(Menu::Export, "export-" + toQString(exporter->name), label + "…",
                         exporter == exporters().front() ? QKeySequence(Qt::CTRL | Qt::Key_E)
                                                         : QKeySequence(),
                         [&bench, exporter, label] {
                             exportAs(bench, *exporter, label, exporter->extension, exporter->run);
                         });
    }
    bench.addCommand(Menu::Export, "export-probes", Exports::tr("Probes as CSV…"), {}, [&bench] {
        static const Kind noOptions{"csv"};
        exportAs(bench, noOptions, "CSV", "csv", writeProbes);
    });
}

} // namespace tw
