#include "editor/document/autosave.h"
#include "editor/shell/features.h"
#include "editor/shell/file_dialogs.h"

#include "editor/document/preferences.h"
#include <QLocale>
#include <QStandardPaths>

namespace tw {
namespace {

class Recovery {
    Q_DECLARE_TR_FUNCTIONS(Recovery)
};

// Closing the notice keeps the work for the next launch. Only Discard removes it.
void offer(Workbench& bench, Autosave& autosave, const Autosave::Orphan& orphan)
{
    const auto recover = [&bench, &autosave, orphan] {
        if (settleUnsavedWork(bench))
            bench.attempt(Recovery::tr("The work could not be recovered."),
                          [&] { autosave.recover(orphan); });
        else
            offer(bench, autosave, orphan);
    };
    const QString scene
        = orphan.originalPath.isEmpty() ? Recovery::tr("an untitled scene") : orphan.originalPath;
    bench.banner().post(orphan.file,
                        Recovery::tr("Tidewright stopped with unsaved work on %1, from %2.")
                            .arg(scene, QLocale().toString(orphan.written, QLocale::ShortFormat)),
                        {{Recovery::tr("Recover"), recover},
                         {Recovery::tr("Discard"), [orphan] { Autosave::discard(orphan); }}});
}

} // namespace

void installRecovery(Workbench& bench)
{
    auto* autosave = new Autosave(
        bench.document(),
        QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/autosave",
        std::chrono::seconds(Preferences::load().autosaveSeconds));
    autosave->setParent(&bench);
    QObject::connect(autosave, &Autosave::failed, &bench, [&bench](const QString& reason) {
        bench.banner().post("autosave",
                            Recovery::tr("Autosave is failing, so save your work yourself.") + ' '
                                + reason);
    });
    const std::vector<Autosave::Orphan> orphans = autosave->findOrphans();
    for (auto orphan = orphans.rbegin(); orphan != orphans.rend(); ++orphan)
        offer(bench, *autosave, *orphan);
}

} // namespace tw
