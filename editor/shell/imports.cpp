#include "editor/io/import/imports.h"
#include "core/scene/solver_type.h"
#include "editor/document/edit.h"
#include "editor/document/text.h"
#include "editor/shell/features.h"
#include "editor/widgets/icons.h"

#include <QFileDialog>
#include <QMenu>

namespace tw {

namespace {

class Importing {
    Q_DECLARE_TR_FUNCTIONS(Importing)
};

// A mesh stands on the floor, at its own size if that suits the domain: files come in any unit.
void placeMesh(Entity& object, const Import& mesh, const GridBox& domain)
{
    const Bounds tank = domain.bounds();
    const float share = largest(mesh.size) / largest(tank.size());
    const Vec3 size
        = max(mesh.size * (share > 0.02f && share < 0.9f ? 1 : 0.35f / share), Vec3::all(1e-4f));
    object.values["shape"] = std::string("mesh");
    object.values["size"] = toTriple(size);
    object.values["position"]
        = toTriple({tank.middle().x, tank.low.y + size.y / 2, tank.middle().z});
}

// A picture keeps its proportions. It faces the front of a slice, and lies on any other floor.
void placePicture(Entity& object, const HeightMap& picture, const GridBox& domain)
{
    const Bounds tank = domain.bounds();
    const bool isTerrain = object.is(Trait::Terrain), upright = domain.isSlice() && !isTerrain;
    const Vec3 span = tank.size(), pixels{float(picture.width), float(picture.depth), 0};
    const float height = span.y / 2,
                scale = std::min(span.x / pixels.x, (upright ? span.y : span.z) / pixels.y);
    object.values["position"]
        = toTriple(upright ? tank.middle() : tank.middle() - Vec3{0, height / 2, 0});
    object.values["size"]
        = toTriple(isTerrain ? Vec3{span.x, height, span.z}
                             : pixels * scale + Vec3{0, 0, upright ? span.z : height});
    if (!isTerrain)
        object.values["shape"] = std::string("painted");
    if (!isTerrain && !upright)
        object.values["rotation"] = Triple{-90, 0, 0};
}

void add(Document& document, const QString& path, const Import& import, const ObjectType& type,
         const GridBox& domain)
{
    const QFileInfo file(path);
    Edit edit(document, Importing::tr("Import %1").arg(file.fileName()));
    Entity object{&type,
                  file.completeBaseName().toStdString(),
                  {{"file", file.absoluteFilePath().toStdString()}}};

    if (isMeshFile(path))
        placeMesh(object, import, domain);
    else
        placePicture(object, import.map, domain);
    edit.select({edit.add(std::move(object))});
    edit.commit();
}

// Asks what it is to be.
void offer(Workbench& bench, const QString& path)
{
    const QString failed = Importing::tr("The file could not be imported.");
    const std::shared_ptr<const Import> import = importFile(path);
    if (!import->failure.empty())
        return bench.banner().post("failure", failed + ' ' + toQString(import->failure));

    auto* menu = new QMenu(&bench);
    menu->setObjectName("import-as");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Importing::tr("Add %1 as").arg(QFileInfo(path).fileName().replace('&', "&&")))
        ->setEnabled(false);
    for (const char* name :
         {"terrain", "wall", "body", "water", "inflow", "opening", "force", "ink"}) {
        const ObjectType* type = bench.document().catalogue().objectType(name);
        if (isMeshFile(path) && !type->is(Trait::Shaped))
            continue;
        QAction* choice = menu->addAction(icon(name), translated(type->label), &bench, [=, &bench] {
            bench.attempt(failed, [&] {
                add(bench.document(), path, *import, *type,
                    bench.viewport().toolContext().domain());
            });
        });
        choice->setObjectName(QString("import-as-") + name);
    }
    const QRect window = bench.geometry();
    menu->popup(window.contains(QCursor::pos()) ? QCursor::pos() : window.center());
}

} // namespace

void installImports(Workbench& bench)
{
    QAction* command
        = bench.addCommand(Menu::File, "import", Importing::tr("Import a mesh or a picture…"),
                           Qt::CTRL | Qt::Key_I, [&bench] {
                               const QString path = QFileDialog::getOpenFileName(
                                   &bench, {}, QFileInfo(bench.document().path()).path(),
                                   Importing::tr("Meshes and pictures")
                                       + " (*.gltf *.glb *.obj *.stl *.ply *.png *.exr)");
                               if (!path.isEmpty())
                                   offer(bench, path);
                           });
    bench.menu(Menu::File).insertAction(bench.menu(Menu::Export).menuAction(), command);
    QObject::connect(&bench, &Workbench::fileDropped, &bench, [&bench](const QString& path) {
        if (isMeshFile(path) || isHeightFile(path))
            offer(bench, path);
    });
}

} // namespace tw
