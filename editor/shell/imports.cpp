#include "editor/io/import/imports.h"
#include "core/geometry/animation.h"
#include "core/scene/solver_type.h"
#include "editor/document/edit.h"
#include "editor/document/text.h"
#include "editor/shell/features.h"
#include "editor/widgets/icons.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QStatusBar>
#include <QTimer>
#include <QToolButton>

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
void placePicture(Entity& object, const Import& file, const GridBox& domain)
{
    const HeightMap& picture = file.map;
    const Bounds tank = domain.bounds();
    const bool isTerrain = object.is(Trait::Terrain), upright = domain.isSlice() && !isTerrain;
    const Vec3 span = tank.size(), pixels{float(picture.width), float(picture.depth), 0};
    const bool isSurveyed = isTerrain && smallest(file.size) > 0;
    const float shrink = isSurveyed ? std::max(span.x / file.size.x, span.z / file.size.z) : 1;
    const float height = isSurveyed ? std::min(file.size.y * shrink, 0.9f * span.y) : span.y / 2,
                scale = std::min(span.x / pixels.x, (upright ? span.y : span.z) / pixels.y);
    object.values["position"]
        = toTriple(upright ? tank.middle() : tank.middle() - Vec3{0, (span.y - height) / 2, 0});
    object.values["size"] = toTriple(
        isSurveyed  ? Vec3{file.size.x * shrink, std::max(height, 1e-4f), file.size.z * shrink}
        : isTerrain ? Vec3{span.x, height, span.z}
                    : pixels * scale + Vec3{0, 0, upright ? span.z : height});
    if (!isTerrain)
        object.values["shape"] = std::string("painted");
    if (!isTerrain && !upright)
        object.values["rotation"] = Triple{-90, 0, 0};
}

// Each looks as far as the model's middle, about which a view through it then orbits.
void addCameras(Edit& edit, const std::string& model, const Import& file,
                const Catalogue& catalogue)
{
    const Animation rest(file.model);
    for (size_t i = 0; i < file.model.nodes.size(); ++i)
        if (const float angle = file.model.nodes[i].fieldOfView; angle > 0) {
            const float distance
                = std::clamp(length(rest.placeOf(int(i), 0).offset - file.middle), 0.1f, 1e4f);
            edit.add({catalogue.objectType("camera"),
                      file.model.names[i],
                      {{"parent", model},
                       {"part", file.model.names[i]},
                       {"look_at", toTriple({0, 0, -distance})},
                       {"field_of_view", std::round(angle * 100.0) / 100}}});
        }
}

void add(Document& document, const QString& path, const Import& import, const ObjectType& type,
         const GridBox& domain)
{
    const QFileInfo file(path);
    Edit edit(document, Importing::tr("Import %1").arg(file.fileName()));
    Entity object{&type,
                  file.completeBaseName().toStdString(),
                  {{"file", file.absoluteFilePath().toStdString()}}};

    const Bounds tank = domain.bounds();
    if (type.is(Trait::Model))
        object.values["position"] = toTriple({tank.middle().x, tank.low.y, tank.middle().z});
    else if (isMeshFile(path))
        placeMesh(object, import, domain);
    else
        placePicture(object, import, domain);
    if (type.is(Trait::Inflow) || type.is(Trait::Force))
        object.values["axes"] = std::string("own");
    const std::string name = edit.add(std::move(object));
    if (type.is(Trait::Model))
        addCameras(edit, name, import, document.catalogue());
    edit.select({name});
    edit.commit();
}

// Asks what it is to be.
void offer(Workbench& bench, const QString& path, const std::shared_ptr<const Import>& import)
{
    const QString failed = Importing::tr("The file could not be imported.");

    if (!import->failure.empty())
        return bench.banner().post("failure", failed + ' ' + toQString(import->failure));

    auto* menu = new QMenu(&bench);
    menu->setObjectName("import-as");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Importing::tr("Add %1 as").arg(QFileInfo(path).fileName().replace('&', "&&")))
        ->setEnabled(false);
    for (const char* name :
         {"model", "terrain", "wall", "body", "water", "inflow", "opening", "force", "ink"}) {
        const ObjectType* type = bench.document().catalogue().objectType(name);
        if (type->is(isMeshFile(path) ? Trait::Terrain : Trait::Model))
            continue;
        QAction* choice = menu->addAction(icon(name),
                                          type->is(Trait::Model)
                                              ? Importing::tr("Model, with its parts and animation")
                                              : translated(type->label),
                                          &bench, [=, &bench] {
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

void importLater(Workbench& bench, const QString& path)
{
    FileReader& reader = bench.document().reader();
    reader.forgetCancelled();
    if (const std::shared_ptr<const Import> import = reader.read(path))
        return offer(bench, path, import);
    auto* waiting = new QObject(&bench);
    QObject::connect(
        &reader, &FileReader::finished, waiting,
        [&bench, path, waiting](const QString& read, const std::shared_ptr<const Import>& import) {
            if (read != path)
                return;
            bench.document().reader().disconnect(waiting);
            waiting->deleteLater();
            if (import)
                offer(bench, path, import);
        });
}

// In the status bar, for any file that takes a while.
void addProgress(Workbench& bench)
{
    FileReader& reader = bench.document().reader();
    auto* strip = new QWidget;
    auto* name = new QLabel;
    auto* bar = new QProgressBar;
    auto* cancel = new QToolButton;
    strip->setObjectName("reading");
    name->setTextFormat(Qt::PlainText);
    bar->setFixedSize(120, 12);
    bar->setTextVisible(false);
    cancel->setObjectName("cancel-reading");
    cancel->setText(Importing::tr("Cancel"));
    auto* layout = new QHBoxLayout(strip);
    layout->setContentsMargins(0, 0, 0, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{name, bar, cancel})
        layout->addWidget(part);
    bench.statusBar()->addPermanentWidget(strip);
    strip->hide();

    auto* poll = new QTimer(strip);
    poll->setInterval(100);
    QObject::connect(&reader, &FileReader::started, poll, qOverload<>(&QTimer::start));
    QObject::connect(cancel, &QToolButton::clicked, &reader, &FileReader::cancel);
    QObject::connect(poll, &QTimer::timeout, strip, [&reader, strip, name, bar, poll] {
        strip->setVisible(reader.isBusy());
        if (!reader.isBusy())
            return poll->stop();
        name->setText(Importing::tr("Reading %1").arg(QFileInfo(reader.path()).fileName()));
        bar->setValue(int(100 * reader.progress()));
    });
}

} // namespace

void installImports(Workbench& bench)
{
    QAction* command = bench.addCommand(
        Menu::File, "import", Importing::tr("Import a model or a picture…"), Qt::CTRL | Qt::Key_I,
        [&bench] {
            const QString path = QFileDialog::getOpenFileName(
                &bench, {}, QFileInfo(bench.document().path()).path(),
                QString("%1 (%2 %3)")
                    .arg(Importing::tr("Meshes and pictures"), meshPatterns, heightPatterns));
            if (!path.isEmpty())
                importLater(bench, path);
        });
    bench.menu(Menu::File).insertAction(bench.menu(Menu::Export).menuAction(), command);
    QObject::connect(&bench, &Workbench::fileDropped, &bench, [&bench](const QString& path) {
        if (isMeshFile(path) || isHeightFile(path))
            importLater(bench, path);
    });
    addProgress(bench);
}

} // namespace tw
