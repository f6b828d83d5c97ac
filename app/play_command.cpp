#include "app/arguments.h"
#include "app/windowed.h"
#include "core/runtime/catalogue.h"
#include "core/scene/edits.h"
#include "editor/io/scene_source.h"
#include "editor/shell/play_window.h"

namespace tw {

void runPlay(const Command& command, Launch launch)
{
    // Bad input is reported as such, even where there is no display.
    BakeCache bakes;
    Pack source;
    Archives archives;
    {
        const QCoreApplication parsing(launch.argc, launch.argv);
        const QString file = Arguments(command, {}).file();
        source = loadSceneOrPack(file, catalogue(), bakes);
        archives = archivesOf(file);
        if (const std::optional<BakeManifest> bake = BakeManifest::read(file);
            bake && bake->lastFrame > 0)
            source.scene = withValue(source.scene, source.scene.settings->name, "duration",
                                     source.scene.timing().timeOf(bake->lastFrame));
    }

    const WindowedApplication application(launch);
    PlayWindow window(source.scene, bakes, archives);
    window.show();
    window.activateWindow(); // Without a window manager, nobody else does.
    QApplication::exec();
    if (!window.failure().isEmpty())
        throw std::runtime_error(window.failure().toStdString());
}

} // namespace tw
