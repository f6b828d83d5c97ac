#include "editor/document/object_commands.h"
#include "editor/shell/features.h"
#include "editor/tools/gizmo.h"
#include "editor/tools/picking.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace tw {
namespace {

class EditCommands {
    Q_DECLARE_TR_FUNCTIONS(EditCommands)
};

void addHistory(Workbench& bench)
{
    Document& document = bench.document();
    QAction* undo = bench.addCommand(Menu::Edit, "undo", EditCommands::tr("Undo"),
                                     QKeySequence::Undo, [&document] { document.undo(); });
    QAction* redo
        = bench.addCommand(Menu::Edit, "redo", EditCommands::tr("Redo"),
                           Qt::CTRL | Qt::SHIFT | Qt::Key_Z, [&document] { document.redo(); });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    const auto follow = [&document, undo, redo] {
        const QUndoStack& history = document.history();
        const auto named = [](const QString& pattern, QString step) {
            return pattern.arg(step.replace('&', "&&")).trimmed();
        };
        undo->setText(named(EditCommands::tr("Undo %1"), history.undoText()));
        redo->setText(named(EditCommands::tr("Redo %1"), history.redoText()));
        undo->setEnabled(history.canUndo() || document.isEditing());
        redo->setEnabled(history.canRedo());
    };
    QObject::connect(&document.history(), &QUndoStack::indexChanged, undo, follow);
    QObject::connect(&document, &Document::sceneChanged, undo, follow);
    QObject::connect(&document, &Document::editEnded, undo, follow);
    follow();
}

} // namespace

void installEditCommands(Workbench& bench)
{
    Document& document = bench.document();
    QMenu& menu = bench.menu(Menu::Edit);
    addHistory(bench);

    QList<QAction*> needSelection;
    const auto add = [&](const char* id, const QString& text, const QKeySequence& key,
                         const std::function<void(ObjectCommands)>& run) {
        return bench.addCommand(Menu::Edit, id, text, key,
                                [&document, run] { run(ObjectCommands(document)); });
    };
    const auto copy = [](ObjectCommands commands) {
        if (const QString text = commands.copy(); !text.isEmpty())
            QGuiApplication::clipboard()->setText(text);
    };
    menu.addSeparator();
    needSelection << add("cut", EditCommands::tr("Cut"), QKeySequence::Cut,
                         [copy](ObjectCommands commands) {
                             copy(commands);
                             commands.remove();
                         });
    needSelection << add("copy", EditCommands::tr("Copy"), QKeySequence::Copy, copy);
    add("paste", EditCommands::tr("Paste"), QKeySequence::Paste,
        [](ObjectCommands commands) { commands.paste(QGuiApplication::clipboard()->text()); });
    needSelection << add("duplicate", EditCommands::tr("Duplicate"), Qt::CTRL | Qt::Key_D,
                         &ObjectCommands::duplicate);
    needSelection << add("delete", EditCommands::tr("Delete"), Qt::Key_Delete,
                         &ObjectCommands::remove);
    menu.addSeparator();
    add("select-all", EditCommands::tr("Select all"), Qt::CTRL | Qt::Key_A,
        &ObjectCommands::selectAll);
    needSelection << bench.addCommand(Menu::Edit, "select-none", EditCommands::tr("Select nothing"),
                                      Qt::CTRL | Qt::SHIFT | Qt::Key_A,
                                      [&document] { document.select({}); });
    menu.addSeparator();
    needSelection << add("group", EditCommands::tr("Group"), Qt::CTRL | Qt::Key_G,
                         &ObjectCommands::group);
    needSelection << add("ungroup", EditCommands::tr("Ungroup"), Qt::CTRL | Qt::SHIFT | Qt::Key_G,
                         &ObjectCommands::ungroup);
    needSelection << bench.addCommand(Menu::Edit, "centre-pivot",
                                      EditCommands::tr("Centre the pivot"), Qt::SHIFT | Qt::Key_V,
                                      [&bench] { centrePivots(bench.viewport().toolContext()); });
    menu.addSeparator();
    needSelection << add("reroll", EditCommands::tr("Re-roll seed"), Qt::Key_N,
                         &ObjectCommands::reroll);
    needSelection << bench.addCommand(Menu::Edit, "drop", EditCommands::tr("Drop to surface"),
                                      Qt::Key_D,
                                      [&bench] { dropToSurface(bench.viewport().toolContext()); });
    needSelection << add("hidden", EditCommands::tr("Hide or show"), Qt::Key_H,
                         [](ObjectCommands commands) {
                             commands.toggle("hidden", EditCommands::tr("Hide or show"));
                         });
    needSelection << add("locked", EditCommands::tr("Lock or unlock"), Qt::Key_L,
                         [](ObjectCommands commands) {
                             commands.toggle("locked", EditCommands::tr("Lock or unlock"));
                         });
    for (const int step : {-1, 1}) {
        needSelection << add(step < 0 ? "move-up" : "move-down",
                             step < 0 ? EditCommands::tr("Move up the list")
                                      : EditCommands::tr("Move down the list"),
                             Qt::ALT | (step < 0 ? Qt::Key_Up : Qt::Key_Down),
                             [step](ObjectCommands commands) { commands.shiftInList(step); });
    }

    const auto follow = [&document, needSelection] {
        for (QAction* action : needSelection)
            action->setEnabled(!document.selection().empty());
    };
    QObject::connect(&document, &Document::selectionChanged, &menu, follow);
    follow();
}

} // namespace tw
