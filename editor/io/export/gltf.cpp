#include "core/base/wording.h"
#include "editor/io/export/staged_glb.h"

#include <QImage>

namespace tw {

namespace {

// Ink has no surface, so it is a glowing picture of its dye.
void addInk(StagedGlb& glb, const std::string& name, const DyeLayer& cells, const Look& look)
{
    const GridBox& box = cells.box;
    QImage picture(box.cells.x, box.cells.y, QImage::Format_RGB32);
    forEachIn({}, box.cells, [&](Int3 cell) {
        const std::array<uint8_t, 4>& dye = cells.texels[box.cells.offsetOf(cell)];
        const auto shown = [&](size_t channel) {
            const float root
                = float(look.ink == Look::Ink::Grey ? std::max({dye[0], dye[1], dye[2]})
                                                    : dye[channel])
                  / 255;
            return int(255 * std::sqrt(1 - std::exp(-1.6f * DyeLayer::mostDye * root * root)));
        };
        picture.setPixel(cell.x, cell.y, qRgb(shown(0), shown(1), shown(2)));
    });
    const int material = glb.addMaterial(name, 1), texture = glb.addPngTexture(encodePng(picture));
    tinygltf::Material& glow = glb.model.materials.back();
    glow.pbrMetallicRoughness.baseColorFactor = {0, 0, 0, 1};
    glow.emissiveFactor = {1, 1, 1};
    glow.emissiveTexture.index = texture;
    glow.doubleSided = true;
    std::vector<float> corners;
    for (int corner = 0; corner < 4; ++corner)
        append(corners, box.reach().corner(corner));
    const std::map<std::string, int> attributes{
        {"POSITION", glb.addFloats(corners, 3, true)},
        {"TEXCOORD_0", glb.addFloats({0, 0, 1, 0, 0, 1, 1, 1}, 2, true)}};
    glb.addNode(name + " ink", glb.tank,
                glb.addMesh(name, {{0, 1, 3}, {0, 3, 2}}, attributes, material));
}

void addWater(StagedGlb& glb, const Moment& moment)
{
    const auto addStill
        = [&](const std::string& name, const ColoredMesh& mesh, double roughness, double opacity) {
              if (!mesh.triangles.empty())
                  glb.addNode(name, glb.tank,
                              glb.addMesh(name, mesh, glb.addMaterial(name, roughness, opacity)));
          };
    for (size_t i = 0; i < moment.scenery.domains.size(); ++i) {
        const Domain& box = moment.scenery.domains[i];
        const Entity& domain = *moment.evaluator.scene().domains[i];
        if (box.has(Capability::Bed))
            addStill(domain.name + " ground", meshOfGround(moment.scenery, box), 1, 1);
        if (const DyeLayer dye{moment.frame.domains[i]})
            addInk(glb, domain.name, dye, moment.scenery.look);
        else
            addStill(domain.name + " water", WaterMesher().mesh(moment.scenery, moment.frame, i),
                     0.1, 0.85);
    }
}

// The user did not name this file, so it may replace only an earlier one of its kind.
QString sidecarPath(const Destination& output)
{
    QString path = checkedPath({output.path + ".json", output.inputs});
    if (const QFileInfo old(path);
        old.isFile() && !output.force && !readFile(path, 100).contains("tidewright-gltf"))
        throw ForeignFiles(old.path(), {old.fileName()});
    return path;
}

void exportGltf(const ExportJob& job)
{
    OutputFile file(checkedPath(job.output)), sidecar(sidecarPath(job.output));
    const Sampling sampling(job, job.options.read<Pace>());
    const double start = sampling.timeOf(sampling.first),
                 end = std::max(job.scene.timing().timeOf(job.frames.last),
                                sampling.timeOf(sampling.last()));
    Staging staging(job, false);
    FrameSource source = job.source(
        [&](int index) { return report(job, 0.97 * index / (job.frames.last + 1)), true; });
    FramePtr frame;
    Scenery scenery;
    // The end has a key too, however the others fall.
    for (int number = sampling.first; !frame || frame->time < end - 1e-6; ++number) {
        frame = source.at(std::min(sampling.timeOf(number), end));
        scenery = source.evaluator().scenery(*frame);
        staging.add({source.evaluator(), *frame, scenery, number},
                    (frame->time - start) / sampling.speed);
        report(job, 0.97 * frame->index / (job.frames.last + 1));
    }
    source.requireFinite();
    staging.finish();
    for (const Staging::Lens& lens : staging.cameras)
        if (const std::vector<float>& views = lens.fieldsOfView;
            !std::equal(views.begin() + 1, views.end(), views.begin()))
            job.warn("the field of view of " + inQuotes(lens.name)
                     + " is animated, which glTF cannot hold; it stays at "
                     + numberText(std::round(views.front() * 100.0) / 100) + "°");
    StagedGlb glb(job.scene.timing().name, staging);
    addWater(glb, {source.evaluator(), *frame, scenery, sampling.last()});
    Json manifest = manifestOf(job, sampling, scenery.bounds());
    manifest["water_time"] = frame->time;
    file.write(glb.bytes());
    sidecar.write(manifestText(manifest));
    report(job, 1);
    file.commit();
    sidecar.commit();
}

double estimateGltf(const ExportJob& job)
{
    constexpr double perVertex = 60;
    const int frames = Sampling(job, job.options.read<Pace>()).count;
    double sum = 2000;
    for (const Lowered& object : Evaluator(job.scene, job.bakes).objectsAtTheirStart())
        if (object.prop.role == Role::Solid && object.prop.mesh)
            sum += 700 + perVertex * double(object.prop.mesh->vertices.size())
                   + (object.body ? 28 * frames : 0);
    return sum + sumOverDomains(job, [](const Census& census) {
               return census.box.has(Capability::Dye)
                          ? 2 * census.wetCells
                          : perVertex * census.surfaceVertices
                                * (census.box.has(Capability::Bed) ? 1.3 : 1);
           });
}

} // namespace

const Format& gltfFormat()
{
    static const Format format = [] {
        Table<Pace> table;
        addPace(table);
        return Format{{"gltf", "glTF scene",
                       "Solids, ground, cameras and bodies with their animation, and the water as "
                       "it is at the end.",
                       table.rows()},
                      "glb",
                      exportGltf,
                      estimateGltf};
    }();
    return format;
}

} // namespace tw
