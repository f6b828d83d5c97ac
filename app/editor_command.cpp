#include "app/commands.h"
#include "app/windowed.h"
#include "core/base/input_error.h"
#include "core/base/wording.h"
#include "core/runtime/catalogue.h"
#include "editor/shell/main_window.h"

#include <QFileInfo>

namespace tw {

void runEditor(Launch launch)
{
    // A bare word that is no file was probably meant as a command.
    const QString first = launch.argc > 1 ? QString::fromLocal8Bit(launch.argv[1]) : QString();
    if (!first.isEmpty() && !first.contains('.') && !first.contains('/')
        && !QFileInfo::exists(first)) {
        std::vector<std::string> names{"--help", "--version"};
        for (const Command& command : commands())
            names.emplace_back(command.name);
        throw InputError("unknown command " + inQuotes(first.toStdString())
                         + suggestion(first.toStdString(), names));
    }
    if (launch.argc > 2)
        throw InputError("the editor takes one file; see tidewright --help");

    const WindowedApplication application(launch);
    auto window = std::make_unique<MainWindow>(catalogue());
    if (!first.isEmpty())
        window->file().open(first);
    window->player().setPlaying(true);
    window->setAttribute(Qt::WA_DeleteOnClose); // Other windows may outlive it.
    window->show();
    window.release()->activateWindow(); // Without a window manager, nobody else does.
    QApplication::exec();
}

} // namespace tw
