#include "editor/dialogs/render_dialog.h"
#include "editor/shell/background_job.h"
#include "editor/shell/features.h"
#include "editor/shell/file_dialogs.h"

#include <QFileInfo>

namespace tw {
namespace {

class Rendering {
    Q_DECLARE_TR_FUNCTIONS(Rendering)
};

QString askForOutput(Workbench& bench, const RenderOptions& options)
{
    const RenderOptions::Output output = options.output;
    const QString title = Rendering::tr("Render");
    if (output == RenderOptions::Output::Sequence)
        return askForFolder(bench, title);
    const bool isStill = output == RenderOptions::Output::Still;
    const QString extension = !isStill ? "mp4" : options.linear ? "exr" : "png";
    QString path = askWhereToWrite(
        bench, title, isStill ? Rendering::tr("Picture") : Rendering::tr("Movie"), extension);
    if (path.isEmpty() || path.endsWith('.' + extension, Qt::CaseInsensitive))
        return path;
    path += '.' + extension;
    return !QFileInfo::exists(path) || askToReplace(bench, {QFileInfo(path).fileName()})
               ? path
               : QString();
}

void render(Workbench& bench, const RenderDialog& dialog)
{
    const RenderOptions options = dialog.options(bench.viewport().view());
    const QString path = askForOutput(bench, options);
    if (path.isEmpty())
        return;
    writeInBackground(bench, path, dialog.frames(), {},
                      [options](const ExportJob& job) { renderScene(job, options); });
}

} // namespace

void installRendering(Workbench& bench)
{
    bench.addCommand(Menu::Export, "render", Rendering::tr("Render…"), Qt::Key_F12, [&bench] {
        Player& player = bench.player();
        if (!player.evaluator())
            return;
        bench.document().endEdit();
        // Back to the exact frame, which is the one that would be rendered.
        player.setPlaying(false);
        player.seek(player.playhead());
        auto* dialog = bench.findChild<RenderDialog*>();
        if (!dialog) {
            dialog = new RenderDialog(&bench);
            QObject::connect(dialog, &QDialog::accepted, &bench,
                             [&bench, dialog] { render(bench, *dialog); });
        }
        dialog->offer(*player.evaluator(), player.playhead(), player.settings().range);
        dialog->open();
    });
}

} // namespace tw
