#include "editor/io/export/baking.h"

#include "core/scene/solver_type.h"
#include "core/scene/validation.h"
#include "core/surface/colored_mesh.h"

namespace tw {

namespace {

const Format& formatOf(const ExportJob& job)
{
    return static_cast<const Format&>(*job.options.kind);
}

// By columns, as glTF and three.js have it.
Json matrixOf(const Pose& pose)
{
    Json numbers;
    for (const Vec3& column : {pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.position}) {
        for (const double number : toTriple(column))
            numbers.push_back(number);
        numbers.push_back(numbers.size() == 15 ? 1 : 0);
    }
    return numbers;
}

// The m³ that are poured by the middle of the job, going by boxes.
double volumeOf(const ExportJob& job, const GridBox& box)
{
    const double middle = job.scene.timing().timeOf(job.frames.first + job.frames.last) / 2;
    const std::vector<Lowered> objects = Evaluator(job.scene, job.bakes).objectsAtTheirStart();
    const Bounds tank = box.bounds();
    double volume = 0;
    for (size_t i = 0; i < objects.size(); ++i) {
        const Entity& entity = *job.scene.objects[i];
        const double seconds
            = std::min(middle, entity.get<double>("stop")) - entity.get<double>("start");
        const Bounds own = objects[i].prop.region.bounds();
        if (seconds < 0 || !own.overlaps(tank))
            continue;
        const Vec3 shared = min(own.high, tank.high) - max(own.low, tank.low);
        volume += objects[i].fill ? shared.x * shared.y * (box.isSlice() ? box.thickness : shared.z)
                                  : 0;
        volume += objects[i].source ? objects[i].source->flow * seconds : 0;
    }
    return volume;
}

Census censusOf(const ExportJob& job, const Entity& domain)
{
    Census census{domainOf(domain)};
    const Vec3 cells = census.box.cells.toVec3();
    const auto all = double(census.box.cells.product());
    census.wetCells = std::min(volumeOf(job, census.box) / census.box.cellVolume(), 0.7 * all);
    if (census.box.isTank()) {
        census.particles = 8 * census.wetCells;
        // A layer over the floor, meshed at up to twice the grid's fineness.
        const double floor = std::min(double(cells.x * cells.z), 2 * census.wetCells);
        const double fineness = std::min(2.0, std::cbrt(9e5 / all));
        census.surfaceVertices
            = fineness * fineness
              * (2.6 * floor + 2 * (cells.x + cells.z) * census.wetCells / std::max(floor, 1.0));
    } else if (census.box.has(Capability::Particles)) {
        census.particles = 4 * census.wetCells;
        census.surfaceVertices = 2 * census.wetCells + 40 * std::sqrt(census.wetCells);
    } else {
        census.wetCells = all / 3;
        census.surfaceVertices = census.box.has(Capability::Bed)
                                     ? std::min(all, std::pow(WaterMesher::mostPondNodes, 2))
                                     : 0;
    }
    return census;
}

} // namespace

Sampling::Sampling(const ExportJob& job, double wantedFps, int mostFrames)
    : first(job.frames.first)
{
    const double rate = job.scene.timing().rate;
    const int span = job.frames.last - first;
    every = std::max(int(std::lround(rate / wantedFps)), span / mostFrames + 1);
    count = span / every + 1;
    fps = rate / every;
}

void forEachMoment(const ExportJob& job, const Sampling& sampling, double share, double cost,
                   FunctionRef<void(const Moment&)> visit)
{
    const double work = sampling.first + sampling.count * (sampling.every + cost);
    double done = 0;
    FrameSource source = job.source([&](int) { return report(job, share * ++done / work), true; });
    for (int i = 0; i < sampling.count; ++i) {
        const FramePtr frame = source.frame(sampling.first + i * sampling.every);
        const Scenery scenery = source.evaluator().scenery(*frame);
        visit({source, *frame, scenery});
        report(job, share * (done += cost) / work);
    }
    source.requireFinite();
}

Json manifestOf(const ExportJob& job, const Sampling& sampling, const Bounds& bounds)
{
    const SceneSettings timing = job.scene.timing();
    return {{"format", "tidewright-" + job.options.kind->name},
            {"version", 1},
            {"scene", timing.name},
            {"units", "metres, seconds"},
            {"axes", "right-handed, +y up"},
            {"bounds", {{"low", toTriple(bounds.low)}, {"size", toTriple(bounds.size())}}},
            {"start", timing.timeOf(sampling.first)},
            {"fps", sampling.fps},
            {"frames", sampling.count}};
}

std::string manifestText(const Json& manifest)
{
    std::string text;
    for (const auto& entry : manifest.items())
        text += (text.empty() ? "{\n  " : ",\n  ") + inlineJson(entry.key()) + ": "
                + inlineJson(entry.value());
    return text + "\n}\n";
}

QStringList DomainOutput::frameNames(const char* extension) const
{
    QStringList names;
    for (int frame = 0; frame < sampling.count; ++frame)
        names << frameFileName(frame, extension);
    return names;
}

void bakeDomains(const ExportJob& job, double fps, double finishing,
                 FunctionRef<std::unique_ptr<DomainBaker>(DomainOutput)> make)
{
    const Format& format = formatOf(job);
    const Sampling sampling(job, fps);
    const QString manifestName = QString::fromStdString(format.name) + ".json";
    // Frames are numbered from the first of the range, so those of another range do not join up.
    OutputFolder folder(job, format.name,
                        Hasher().add(sampling.first, sampling.every, sampling.count).value());
    std::vector<size_t> taken;
    for (size_t i = 0; i < job.scene.domains.size(); ++i)
        if (format.takes(*job.scene.domains[i]))
            taken.push_back(i);
        else
            job.warn(placeOf(*job.scene.domains[i]) + " is left out, since " + format.name
                     + " does not fit its solver");

    std::vector<DomainOutput> outputs;
    std::vector<std::unique_ptr<DomainBaker>> bakers;
    QStringList names;
    for (const size_t i : taken) {
        const auto tell = [&, before = double(bakers.size())](double share) {
            report(job, 1 - finishing + finishing * (before + share) / double(taken.size()));
        };
        const Entity& domain = *job.scene.domains[i];
        outputs.push_back({job, sampling, i, domain, domainOf(domain), folder,
                           taken.size() > 1 ? QString("domain_%1/").arg(i + 1) : QString(), tell});
        bakers.push_back(make(outputs.back()));
        for (const QString& name : bakers.back()->fileNames() + QStringList{manifestName})
            names << outputs.back().subfolder + name;
    }
    folder.checkNames(names);

    Json tank;
    bool tankMoves = false;
    forEachMoment(job, sampling, 1 - finishing, 2, [&](const Moment& moment) {
        tank.push_back(matrixOf(moment.frame.tank));
        tankMoves |= tank.back() != matrixOf({});
        for (const auto& baker : bakers)
            baker->add(moment);
    });

    for (size_t i = 0; i < bakers.size(); ++i) {
        Json manifest = manifestOf(job, sampling, outputs[i].box.bounds());
        manifest["domain"] = outputs[i].domain.name;
        manifest["cell"] = outputs[i].domain.get<double>("cell");
        bakers[i]->finish(manifest);
        if (tankMoves)
            manifest["tank"] = tank;
        outputs[i].write(manifestName, manifestText(manifest));
    }
    report(job, 1);
    folder.commit();
}

double sumOverDomains(const ExportJob& job, FunctionRef<double(const Census&)> bytes)
{
    double sum = 0;
    for (const EntityPtr& domain : job.scene.domains)
        sum += formatOf(job).takes(*domain) ? bytes(censusOf(job, *domain)) : 0;
    return sum;
}

} // namespace tw
