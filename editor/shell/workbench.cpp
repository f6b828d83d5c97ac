#include "editor/shell/workbench.h"

#include "editor/widgets/icons.h"

#include <QFile>
#include <QMenu>

namespace tw {

QAction* Workbench::addCommand(Menu where, const QString& id, const QString& text,
                               const QKeySequence& shortcut, const std::function<void()>& run)
{
    QAction* action = menu(where).addAction(text, shortcut);
    action->setObjectName(id);
    if (QFile::exists(":/icons/" + id + ".svg"))
        action->setIcon(icon(id));
    if (!shortcut.isEmpty())
        action->setToolTip(action->toolTip() + "  (" + shortcut.toString(QKeySequence::NativeText)
                           + ')');
    if (run)
        connect(action, &QAction::triggered, this, run);
    return action;
}

QAction* Workbench::addToggle(Menu where, const QString& id, const QString& text,
                              const QKeySequence& shortcut, const std::function<void(bool)>& set)
{
    QAction* action = addCommand(where, id, text, shortcut, {});
    action->setCheckable(true);
    connect(action, &QAction::toggled, this, set);
    return action;
}

bool Workbench::attempt(const QString& whatFailed, const std::function<void()>& work)
{
    try {
        work();
        banner().withdraw("failure");
        return true;
    } catch (const std::runtime_error& error) {
        banner().post("failure", whatFailed + ' ' + QString::fromUtf8(error.what()));
        return false;
    }
}

} // namespace tw
