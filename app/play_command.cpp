#include "app/arguments.h"
#include "app/windowed.h"
#include "core/runtime/catalogue.h"
#include "editor/io/scene_source.h"
#include "editor/shell/play_window.h"

namespace tw {

void runPlay(const Command& command, Launch launch)
{
    // Bad input is reported as such, even where there is no display.
    BakeCache bakes;
    Pack source;
    {
        const QCoreApplication parsing(launch.argc, launch.argv);
        source = loadSceneOrPack(Arguments(command, {}).file(), catalogue(), bakes);
    }

    const WindowedApplication application(launch);
    PlayWindow window(source.scene, bakes);
    window.show();
    window.activateWindow(); // Without a window manager, nobody else does.
    QApplication::exec();
    if (!window.failure().isEmpty())
        throw std::runtime_error(window.failure().toStdString());
}

} // namespace tw
