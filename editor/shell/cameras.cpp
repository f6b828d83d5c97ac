#include "core/render/viewpoint.h"
#include "editor/document/edit.h"
#include "editor/shell/features.h"

namespace tw {
namespace {

class Cameras {
    Q_DECLARE_TR_FUNCTIONS(Cameras)
};

// The selected camera, or else the first. Null if the scene has none.
EntityPtr chosenCamera(const Document& document)
{
    for (const std::vector<EntityPtr>& group : {document.selected(), document.scene().objects})
        for (const EntityPtr& entity : group)
            if (entity->is(Trait::Camera))
                return entity;
    return nullptr;
}

void lookThroughCamera(Workbench& bench)
{
    const EntityPtr camera = chosenCamera(bench.document());
    const Player& player = bench.player();
    if (camera && player.evaluator())
        if (const auto viewpoint = player.evaluator()->viewpoint(player.time(), camera->name))
            bench.viewport().setCamera(cameraAt(*viewpoint));
}

void moveCameraToView(Workbench& bench)
{
    Document& document = bench.document();
    Edit edit(document, Cameras::tr("Move the camera to the view"));
    const EntityPtr camera = chosenCamera(document);
    const std::string name = camera ? camera->name
                                    : edit.add({document.catalogue().objectType("camera"),
                                                Cameras::tr("Camera").toStdString()});
    const Camera& view = bench.viewport().camera();
    edit.set(name, "position", toTriple(view.pose().position));
    edit.set(name, "look_at", toTriple(view.target));
    edit.set(name, "field_of_view", tidy(view.fieldOfView));
    edit.commit();
}

} // namespace

void installCameras(Workbench& bench)
{
    QAction* look = bench.addCommand(Menu::View, "look-through-camera",
                                     Cameras::tr("Look through the camera"), Qt::Key_0,
                                     [&bench] { lookThroughCamera(bench); });
    bench.addCommand(Menu::View, "camera-to-view", Cameras::tr("Move the camera to the view"),
                     Qt::CTRL | Qt::Key_0, [&bench] { moveCameraToView(bench); });
    const auto enable
        = [&bench, look] { look->setEnabled(chosenCamera(bench.document()) != nullptr); };
    QObject::connect(&bench.document(), &Document::sceneChanged, look, enable);
    enable();
}

} // namespace tw
