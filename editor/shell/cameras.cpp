#include "core/base/exact_math.h"
#include "core/render/viewpoint.h"
#include "editor/dialogs/render_dialog.h"
#include "editor/document/edit.h"
#include "editor/document/text.h"
#include "editor/shell/features.h"

namespace tw {
namespace {

// The selected camera, or else the first. Null if the scene has none.
EntityPtr chosenCamera(const Document& document)
{
    for (const std::vector<EntityPtr>& group : {document.selected(), document.scene().objects})
        for (const EntityPtr& entity : group)
            if (entity->is(Trait::Camera))
                return entity;
    return nullptr;
}

// While the view is a camera's it follows that. Navigating leaves it or, if it is locked, moves it.
class Cameras final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Cameras)

public:
    explicit Cameras(Workbench& bench)
        : QObject(&bench)
        , m_bench(bench)
        , m_look(bench.addToggle(Menu::View, "look-through-camera", tr("Look through the camera"),
                                 Qt::Key_0, [this](bool looks) { looks ? enter() : leave(); }))
        , m_lock(bench.addToggle(Menu::View, "lock-camera", tr("Lock the camera to the view"),
                                 Qt::ALT | Qt::Key_0, [this](bool locks) {
                                     ++m_mergeId;
                                     m_look->setChecked(m_look->isChecked() || locks);
                                     follow();
                                 }))
    {
        bench.addCommand(Menu::View, "camera-to-view", tr("Move the camera to the view"),
                         Qt::CTRL | Qt::Key_0, [this] { moveToView(-1); });
        const auto enable = [this] {
            const bool hasCamera = chosenCamera(m_bench.document()) != nullptr;
            m_look->setEnabled(hasCamera);
            m_lock->setEnabled(hasCamera);
        };
        enable();
        connect(&bench.document(), &Document::sceneChanged, this, enable);
        connect(&bench.document(), &Document::wasReset, this,
                [this] { m_look->setChecked(false); });
        connect(&bench.player(), &Player::frameShown, this, &Cameras::follow);
        connect(&bench.viewport(), &Viewport::resized, this, &Cameras::follow);
        connect(&bench.viewport(), &SceneView::cameraChanged, this, [this] {
            if (!m_look->isChecked() || m_bench.viewport().camera() == m_followed)
                return;
            if (m_lock->isChecked())
                return moveToView(m_mergeId);
            m_free = upright(m_bench.viewport().camera());
            m_look->setChecked(false);
        });
    }

private:
    static Camera upright(Camera camera)
    {
        camera.roll = 0;
        return camera;
    }

    EntityPtr viewed() const
    {
        for (const EntityPtr& object : m_bench.document().scene().objects)
            if (object->is(Trait::Camera) && object->identity() == m_identity)
                return object;
        return nullptr;
    }

    void enter()
    {
        const EntityPtr camera = chosenCamera(m_bench.document());
        m_identity = camera ? camera->identity() : 0;
        m_free = m_bench.viewport().camera();
        follow();
    }

    void leave()
    {
        m_lock->setChecked(false);
        m_bench.viewport().setOutputFrame({});
        m_bench.viewport().setCamera(m_free);
    }

    // The view is made wider than the camera's, so that all of its picture shows.
    void follow()
    {
        if (!m_look->isChecked() || !m_bench.player().evaluator())
            return;
        const EntityPtr entity = viewed();
        if (!entity)
            return m_look->setChecked(false);
        const std::optional<Viewpoint> viewpoint
            = m_bench.player().evaluator()->viewpoint(m_bench.player().frame(), entity->name);
        if (!viewpoint)
            return;
        const auto* dialog
            = m_bench.findChild<RenderDialog*>(QString(), Qt::FindDirectChildrenOnly);
        const QSize pixels = dialog ? dialog->options({}).size : RenderOptions{}.size;
        Viewport& viewport = m_bench.viewport();
        m_followed = cameraAt(*viewpoint);
        const Vec3 own = m_followed.spread(float(pixels.width()) / float(pixels.height())),
                   seen = m_followed.spread(viewport.projection().aspect());
        const float wider = 1.06f * std::max(own.x / seen.x, own.y / seen.y);
        m_followed.fieldOfView
            = float(2 * std::atan(wider * std::min(seen.x, seen.y)) / radiansPerDegree);
        const QString caption = QString("%1  ·  %2 × %3")
                                    .arg(toQString(entity->name), QString::number(pixels.width()),
                                         QString::number(pixels.height()));
        viewport.setOutputFrame(QSizeF(own.x / seen.x, own.y / seen.y) / wider,
                                m_lock->isChecked() ? caption + "  ·  " + tr("locked to the view")
                                                    : caption);
        if (viewport.camera() != m_followed)
            viewport.setCamera(m_followed);
    }

    void moveToView(int mergeId)
    {
        Document& document = m_bench.document();
        Edit edit(document, tr("Move the camera to the view"), mergeId);
        const EntityPtr camera = m_look->isChecked() ? viewed() : chosenCamera(document);
        const std::string name = camera ? camera->name
                                        : edit.add({document.catalogue().objectType("camera"),
                                                    tr("Camera").toStdString()});
        const Hierarchy hierarchy(edit.scene());
        const size_t index = hierarchy.indexOf(name);
        const Pose frame = (hierarchy.ridesInTank(index) ? m_bench.player().frame().tank : Pose{})
                           * hierarchy.parentFrameOf(index, document.instant());
        const Camera view = m_bench.viewport().camera();
        edit.set(name, "position", toTriple(frame.toLocal(view.pose().position)));
        edit.set(name, "look_at", toTriple(frame.toLocal(view.target)));
        if (!m_look->isChecked())
            edit.set(name, "field_of_view", tidy(view.fieldOfView));
        edit.commit();
    }

    Workbench& m_bench;
    QAction *m_look, *m_lock;
    uint64_t m_identity = 0;
    Camera m_free, m_followed; // The view to go back to, and the camera's as it was last shown.
    int m_mergeId = 1 << 24; // Apart from those of recorded moves.
};

} // namespace

void installCameras(Workbench& bench)
{
    new Cameras(bench);
}

} // namespace tw
