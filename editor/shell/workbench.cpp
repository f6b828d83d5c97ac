#include "editor/shell/workbench.h"

#include "editor/widgets/icons.h"

#include <QFile>
#include <QMenu>
#include <QMenuBar>

namespace tw {

QAction* Workbench::addCommand(Menu where, const QString& id, const QString& text,
                               const QKeySequence& shortcut, const std::function<void()>& run)
{
    QAction* action = menu(where).addAction(text);
    action->setObjectName(id);
    if (QFile::exists(":/icons/" + id + ".svg"))
        action->setIcon(icon(id));
    if (!shortcut.isEmpty())
        giveKeys(*action, {shortcut});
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

QList<std::pair<QString, QAction*>> Workbench::commands()
{
    QList<std::pair<QString, QAction*>> found;
    const std::function<void(const QList<QAction*>&, const QString&)> collect
        = [&](const QList<QAction*>& actions, const QString& path) {
              for (QAction* action : actions) {
                  if (const QMenu* inner = QMenu::menuInAction(action))
                      collect(inner->actions(), path + action->iconText() + ": ");
                  else if (!action->isSeparator())
                      found.emplace_back(path + action->iconText(), action);
              }
          };
    collect(menuBar()->actions(), {});
    return found;
}

void Workbench::giveKeys(QAction& action, const QList<QKeySequence>& keys)
{
    action.setShortcuts(keys);
    const QString name = action.toolTip().section("  (", 0, 0),
                  key = keys.value(0).toString(QKeySequence::NativeText);
    action.setToolTip(key.isEmpty() ? name : name + "  (" + key + ')');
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
