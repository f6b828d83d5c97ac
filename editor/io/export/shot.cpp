#include "editor/io/export/shot.h"

namespace tw {
namespace {

void append(ColoredMesh& all, ColoredMesh more)
{
    if (all.vertices.empty()) {
        all = std::move(more);
        return;
    }
    const auto first = uint32_t(all.vertices.size());
    all.vertices.insert(all.vertices.end(), more.vertices.begin(), more.vertices.end());
    all.velocities.insert(all.velocities.end(), more.velocities.begin(), more.velocities.end());
    all.triangles.reserve(all.triangles.size() + more.triangles.size());
    for (const Triangle& t : more.triangles)
        all.triangles.push_back({first + t[0], first + t[1], first + t[2]});
}

std::vector<ColoredMesh> deformingMeshesOf(const Scenery& scenery)
{
    std::vector<ColoredMesh> meshes;
    for (const Prop& prop : scenery.props)
        if (prop.role == Role::Solid && prop.mesh && prop.region.shape.deformation())
            for (ColoredMesh::Vertex& vertex : meshes.emplace_back(meshOfProp(prop)).vertices) {
                vertex.position = prop.region.pose.toParent(vertex.position);
                vertex.normal = prop.region.pose.rotation * vertex.normal;
            }
    return meshes;
}

// Their velocities come from where they are a moment later.
ColoredMesh figuresOf(const Moment& moment)
{
    std::vector<ColoredMesh> now = deformingMeshesOf(moment.scenery);
    if (now.empty())
        return {};
    const double seconds = 0.1 / moment.evaluator.timing().rate;
    Frame later = moment.frame;
    later.time += seconds;
    const std::vector<ColoredMesh> then = deformingMeshesOf(moment.evaluator.scenery(later));
    ColoredMesh all;
    for (size_t i = 0; i < now.size(); ++i) {
        ColoredMesh& mesh = now[i];
        mesh.velocities.resize(mesh.vertices.size());
        for (size_t k = 0;
             then.size() == now.size() && then[i].vertices.size() == mesh.vertices.size()
             && k < mesh.vertices.size();
             ++k)
            mesh.velocities[k]
                = (then[i].vertices[k].position - mesh.vertices[k].position) / float(seconds);
        append(all, std::move(mesh));
    }
    return all;
}

} // namespace

void exportShot(const ExportJob& job, Pace pace, const ShotWriter& writer)
{
    const Sampling sampling(job, pace);
    const std::string& format = job.options.kind->name;
    const QString manifestName = QString::fromStdString(format) + ".json";
    OutputFolder folder(job, format, Series::variantOf(job, sampling));
    const Series series(job, sampling, folder);
    QStringList names = writer.stageNames + QStringList{manifestName};
    for (int number = series.own.first; number <= series.own.last(); ++number)
        names += writer.frameNames(number);
    folder.checkNames(names);

    const std::vector<size_t> domains = domainsTaken(job);
    std::vector<WaterMesher> meshers(domains.size());
    Staging staging(job, true, writer.stageAxis);
    Bounds bounds;
    try {
        forEachMoment(
            job, series.whole.value_or(series.own), 0, 0.98, 2, [&](const Moment& moment) {
                bounds = moment.scenery.bounds();
                if (series.whole)
                    staging.add(moment, moment.number);
                if (moment.number < series.own.first || moment.number > series.own.last())
                    return;
                ShotFrame shot{{}, figuresOf(moment), {}};
                for (size_t i = 0; i < domains.size(); ++i) {
                    ColoredMesh water = meshers[i].mesh(moment.scenery, moment.frame, domains[i]);
                    append(shot.water,
                           water.grid.x > 0 ? withoutLooseVertices(water) : std::move(water));
                    const std::vector<Particle> flecks
                        = whitewaterOf(moment.scenery, moment.frame, domains[i]);
                    shot.whitewater.insert(shot.whitewater.end(), flecks.begin(), flecks.end());
                }
                writer.writeFrame(folder, moment.number, shot);
            });
    } catch (const Cancelled&) {
        folder.keepFinished();
        throw;
    }
    if (series.whole) {
        staging.finish();
        Json manifest = manifestOf(job, *series.whole, bounds, writer.stageAxis);
        writer.writeStage(folder, *series.whole, staging, manifest);
        folder.write(manifestName, manifestText(manifest));
    }
    report(job, 1);
    folder.commit();
}

double fleckRadiusOf(const Scene& scene)
{
    double radius = HUGE_VAL;
    for (const EntityPtr& entity : scene.domains) {
        const Domain domain = domainOf(*entity);
        radius = std::min(radius, domain.cell * (domain.has(Capability::Bed) ? 0.3 : 0.12));
    }
    return tidy(radius);
}

double estimateShot(const ExportJob& job, Pace pace, double vertexBytes)
{
    return 2e5 + Sampling(job, pace).count * sumOverDomains(job, [&](const Census& census) {
                     return 1000
                            + vertexBytes
                                  * (census.surfaceVertices
                                         * (census.box.has(Capability::Bed) ? 0.25 : 1)
                                     + census.particles / 20);
                 });
}

} // namespace tw
