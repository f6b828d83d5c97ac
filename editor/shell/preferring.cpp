#include "editor/dialogs/preferences_dialog.h"
#include "editor/shell/features.h"
#include "editor/widgets/theme.h"

#include <QApplication>
#include <QMenu>

namespace tw {
namespace {

class Preferring {
    Q_DECLARE_TR_FUNCTIONS(Preferring)
};

constexpr const char* usualKeys = "usualKeys"; // A property of each action.

// The commands of a window, with the keys that they were made with.
QList<ShortcutTable::Command> commandsOf(Workbench& bench)
{
    QList<ShortcutTable::Command> commands;
    for (const auto& [path, action] : bench.commands())
        if (!action->objectName().isEmpty())
            commands.push_back({action->objectName(), path,
                                action->property(usualKeys).value<QList<QKeySequence>>().value(0)});
    return commands;
}

void applyShortcuts(Workbench& bench, const QMap<QString, QKeySequence>& changed)
{
    const QList<QKeySequence> taken = changed.values();
    for (const auto& entry : bench.commands()) {
        QAction& action = *entry.second;
        if (!action.property(usualKeys).isValid())
            action.setProperty(usualKeys, QVariant::fromValue(action.shortcuts()));
        auto keys = action.property(usualKeys).value<QList<QKeySequence>>();
        keys.removeIf([&](const QKeySequence& key) { return taken.contains(key); });
        if (changed.contains(action.objectName()))
            keys = {changed[action.objectName()]};
        if (keys != action.shortcuts())
            Workbench::giveKeys(action, keys);
    }
}

void applyEverywhere(const Preferences& preferences)
{
    applyTheme(preferences.lightTheme ? Theme::Light : Theme::Dark);
    for (QWidget* window : QApplication::topLevelWidgets())
        if (auto* bench = qobject_cast<Workbench*>(window))
            applyShortcuts(*bench, preferences.shortcuts);
}

} // namespace

void installPreferences(Workbench& bench)
{
    bench.menu(Menu::Edit).addSeparator();
    bench.addCommand(Menu::Edit, "preferences", Preferring::tr("Preferences…"),
                     Qt::CTRL | Qt::Key_Comma, [&bench] {
                         auto* dialog = new PreferencesDialog(Preferences::load(),
                                                              commandsOf(bench), &bench);
                         dialog->setAttribute(Qt::WA_DeleteOnClose);
                         QObject::connect(dialog, &QDialog::accepted, &bench, [dialog] {
                             dialog->chosen().save();
                             applyEverywhere(dialog->chosen());
                         });
                         dialog->open();
                     });
    applyEverywhere(Preferences::load());
}

} // namespace tw
