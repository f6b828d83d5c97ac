#include "editor/document/object_commands.h"
#include "editor/document/text.h"
#include "editor/io/files.h"
#include "editor/panels/library_panel.h"
#include "editor/shell/features.h"
#include "editor/tools/picking.h"

#include <QDockWidget>
#include <QDragEnterEvent>
#include <QMimeData>

namespace tw {
namespace {

Look plainLook()
{
    Look look;
    look.setting = Look::Setting::Studio;
    look.lens = Look::Lens::Plain;
    look.tankGlass = look.tankFloor = false;
    return look;
}

// Takes things into the library and out of it.
class Shelving final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Shelving)

public:
    explicit Shelving(Workbench& bench)
        : QObject(&bench)
        , m_bench(bench)
        , m_panel(new LibraryPanel(bench.document()))
    {
        QDockWidget& dock = bench.addDock("library", tr("Library"), m_panel, Place::Bottom);
        QAction* command = bench.addCommand(
            Menu::Edit, "keep", tr("Keep in the library"), Qt::CTRL | Qt::Key_L, [this, &dock] {
                dock.show();
                dock.raise();
                m_bench.attempt(tr("It could not be kept in the library."), [this] { keep(); });
            });
        connect(m_panel, &LibraryPanel::keepWanted, command, &QAction::trigger);
        connect(m_panel, &LibraryPanel::itemChosen, this,
                [this](const QString& path) { add(path, {}); });
        bench.viewport().setAcceptDrops(true);
        bench.viewport().installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*viewport*/, QEvent* event) override
    {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove
            && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        drop->setAccepted(drop->mimeData()->hasFormat(LibraryPanel::itemType));
        if (drop->isAccepted() && event->type() == QEvent::Drop)
            add(QString::fromUtf8(drop->mimeData()->data(LibraryPanel::itemType)),
                m_bench.viewport().projection().rayAt(drop->position()));
        return drop->isAccepted();
    }

private:
    void keep()
    {
        Document& document = m_bench.document();
        document.endEdit();
        if (!m_bench.player().evaluator())
            return;
        const Scene part = ObjectCommands(document).selectedPart();
        Scenery scenery = m_bench.player().scenery();
        Scene item{.domains = part.domains};
        QString name = nameOfSelection(document.selection());
        std::optional<Camera> camera;
        if (part.objects.empty()) {
            item = withLookOf(item, document.scene());
            name = tr("Look of %1").arg(toQString(document.scene().timing().name));
        } else {
            // As they start, and alone.
            scenery = m_bench.player().evaluator()->scenery(document.time());
            std::erase_if(scenery.props, [&](const Prop& prop) { return !part.find(prop.name); });
            Bounds bounds, solids;
            for (const Prop& prop : scenery.props) {
                Bounds own; // Its region has a margin.
                for (size_t i = 0; prop.mesh && i < prop.mesh->vertices.size(); ++i)
                    own = own.joined(prop.region.pose.toParent(prop.mesh->vertices[i].position
                                                               * prop.meshScale));
                bounds = bounds.joined(own);
                solids = prop.viewpoint ? solids : solids.joined(own);
            }
            bounds = solids.empty() ? bounds : solids;
            item = standing(part, bounds);
            if (!bounds.empty())
                camera = Camera{}.framing(bounds);
            if (!scenery.isFlat())
                scenery.look = plainLook();
        }
        const QString path = m_panel->library().keep(name, item);
        const QImage picture
            = m_bench.viewport().snapshot(scenery, camera ? Frame{} : m_bench.player().frame(),
                                          2 * LibraryPanel::pictureSize, camera);
        if (!picture.isNull())
            writeFile(Library::pictureOf(path), encodePng(picture));
        m_panel->refresh(path);
    }

    // A scene of nothing else, with them on the middle of its floor.
    Scene standing(const Scene& part, const Bounds& bounds) const
    {
        Document item(m_bench.document().catalogue(), Scene{.domains = part.domains});
        ObjectCommands(item).addCopies(
            part, {},
            bounds.empty()
                ? Vec3{}
                : footOf(part) - Vec3{bounds.middle().x, bounds.low.y, bounds.middle().z});
        return item.scene();
    }

    // Where the ray meets the ground, or else in the middle.
    void add(const QString& path, const std::optional<Ray>& ray)
    {
        m_bench.attempt(tr("It could not be taken from the library."), [&] {
            Document& document = m_bench.document();
            const Scene item = Library::read(path, document.catalogue());
            const QString step = tr("Add %1").arg(QFileInfo(path).completeBaseName());
            if (item.objects.empty()) {
                applyEdit(document, step,
                          [&](const Scene& scene) { return withLookOf(scene, item); });
                return;
            }
            const Scenery& scenery = m_bench.player().scenery();
            Vec3 foot = footOf(document.scene());
            foot.y = scenery.isOutdoors() ? scenery.groundUnder(foot) : foot.y;
            if (const std::optional<GroundHit> hit = ray ? findGround(scenery, *ray) : std::nullopt)
                foot = m_bench.viewport().toolContext().rounded(hit->point);
            ObjectCommands(document).addCopies(item, step, foot - footOf(item));
        });
    }

    Workbench& m_bench;
    LibraryPanel* m_panel;
};

} // namespace

void installLibrary(Workbench& bench)
{
    new Shelving(bench);
}

} // namespace tw
