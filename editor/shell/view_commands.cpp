#include "editor/shell/features.h"
#include "editor/tools/movable.h"

#include <QMenu>

namespace tw {
namespace {

class ViewCommands {
    Q_DECLARE_TR_FUNCTIONS(ViewCommands)
};

void frame(Workbench& bench, Camera camera, Bounds bounds)
{
    if (bounds.empty() || largest(bounds.size()) == 0) {
        if (bench.player().scenery().isFlat())
            return bench.viewport().frameEverything();
        bounds = bench.player().scenery().bounds();
    }
    if (!bounds.empty())
        bench.viewport().setCamera(camera.framing(bench.player().frame().tank.toParent(bounds)));
}

} // namespace

void installViewCommands(Workbench& bench)
{
    Viewport& viewport = bench.viewport();
    bench.addCommand(Menu::View, "frame", ViewCommands::tr("Frame the selection"), Qt::Key_F,
                     [&bench] {
                         frame(bench, bench.viewport().camera(),
                               boundsOf(selectedMovables(bench.document(), bench.player())));
                     });
    const auto addView = [&](const char* id, const QString& text, Qt::Key key,
                             const Camera& camera) {
        bench.addCommand(Menu::View, id, text, key, [&bench, camera] { frame(bench, camera, {}); });
    };
    addView("view-front", ViewCommands::tr("Front"), Qt::Key_1,
            {.heading = 0, .elevation = 0, .orthographic = true});
    addView("view-side", ViewCommands::tr("Side"), Qt::Key_3,
            {.heading = 90, .elevation = 0, .orthographic = true});
    addView("view-top", ViewCommands::tr("Top"), Qt::Key_7,
            {.heading = 0, .elevation = 90, .orthographic = true});
    addView("view-perspective", ViewCommands::tr("Perspective"), Qt::Key_5, {});

    bench.menu(Menu::View).addSeparator();
    const auto addStep = [&](const char* id, const QString& text, const QKeySequence& key,
                             float heading, float elevation, float zoom) {
        bench.addCommand(Menu::View, id, text, key, [=, &bench, &viewport] {
            Camera camera = viewport.camera();
            if (bench.player().scenery().isFlat()) { // There is nothing to orbit, so these pan.
                camera.target += Vec3{heading, elevation, 0} * (0.003f * camera.distance);
            } else {
                camera.heading += heading;
                camera.elevation = std::clamp(camera.elevation + elevation, -90.0f, 90.0f);
            }
            camera.distance *= zoom;
            viewport.setCamera(camera);
        });
    };
    addStep("orbit-left", ViewCommands::tr("Orbit left"), Qt::Key_4, -15, 0, 1);
    addStep("orbit-right", ViewCommands::tr("Orbit right"), Qt::Key_6, 15, 0, 1);
    addStep("orbit-up", ViewCommands::tr("Orbit up"), Qt::Key_8, 0, 15, 1);
    addStep("orbit-down", ViewCommands::tr("Orbit down"), Qt::Key_2, 0, -15, 1);
    addStep("zoom-in", ViewCommands::tr("Zoom in"), Qt::CTRL | Qt::Key_Plus, 0, 0, 0.8f);
    addStep("zoom-out", ViewCommands::tr("Zoom out"), Qt::CTRL | Qt::Key_Minus, 0, 0, 1.25f);

    bench.menu(Menu::View).addSeparator();
    bench.addToggle(Menu::View, "grid", ViewCommands::tr("Grid"), Qt::SHIFT | Qt::Key_G,
                    [&viewport](bool shown) { viewport.setGridShown(shown); });
    bench
        .addToggle(Menu::View, "paths", ViewCommands::tr("Motion paths"), {},
                   [&viewport](bool shown) { viewport.setPathsShown(shown); })
        ->setChecked(true);
    bench
        .addToggle(Menu::View, "helpers", ViewCommands::tr("Regions and probes"),
                   Qt::SHIFT | Qt::Key_H,
                   [&viewport](bool shown) {
                       viewport.changeView([&](View& view) { view.showHelpers = shown; });
                   })
        ->setChecked(true);

    QObject::connect(
        &viewport, &SceneView::failed, &bench,
        [&bench](const QString& reason) {
            bench.banner().post("renderer",
                                ViewCommands::tr("The viewport cannot draw with this OpenGL.") + ' '
                                    + reason);
        },
        Qt::QueuedConnection);
}

} // namespace tw
