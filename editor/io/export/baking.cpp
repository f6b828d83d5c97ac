#include "editor/io/export/baking.h"

#include "core/base/parallel.h"
#include "core/scene/scene_file.h"
#include "core/scene/solver_type.h"
#include "core/scene/validation.h"
#include "core/surface/colored_mesh.h"
#include "editor/io/bake/frame_folder.h"

#include <future>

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

// Null if it never leaves its place.
Json tankPath(const Scene& scene, const Sampling& sampling, UpAxis axis)
{
    const TankMotion tank(scene);
    Json path;
    bool moves = false;
    for (int number = sampling.first; number <= sampling.last(); ++number) {
        path.push_back(matrixOf(axis.turned(tank.poseAt(sampling.timeOf(number)))));
        moves |= path.back() != matrixOf({});
    }
    return moves ? path : Json();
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

} // namespace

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

void forEachMoment(const ExportJob& job, const Sampling& sampling, double from, double until,
                   double cost, FunctionRef<void(const Moment&)> visit)
{
    const double rate = job.scene.timing().rate, steps = sampling.timeOf(sampling.last()) * rate,
                 work = steps + sampling.count * cost + 1;
    double visits = 0, reached = 0;
    std::mutex telling;
    const auto tell = [&](double step, int more = 0) {
        const std::lock_guard lock(telling);
        reached = std::min(std::max(reached, step), steps);
        report(job, from + (until - from) * (reached + (visits += more) * cost) / work);
        return true;
    };
    FrameSource source = job.source(tell);
    // Much of a visit is on one thread, so the next frame is made meanwhile.
    Workers workers(threadCount());
    const auto fetch = [&](int number) {
        return std::async(threadCount() > 1 ? std::launch::async : std::launch::deferred,
                          [&, number] {
                              FramePtr frame;
                              if (number <= sampling.last())
                                  workers.run([&] { frame = source.at(sampling.timeOf(number)); });
                              return frame;
                          });
    };
    std::future<FramePtr> next = fetch(sampling.first);
    for (int number = sampling.first; const FramePtr frame = next.get(); ++number) {
        next = fetch(number + 1);
        const Scenery scenery = source.evaluator().scenery(*frame);
        visit({source.evaluator(), *frame, scenery, number});
        tell(frame->index, 1);
    }
    source.requireFinite();
}

Series::Series(const ExportJob& job, const Sampling& sampling, const OutputFolder& folder)
    : own(job.share ? sampling.over(job.share->numbers.value_or(FrameRange{0, -1})) : sampling)
{
    if (!job.share || !job.share->numbers)
        whole = sampling.over(folder.joinedWith({sampling.first, sampling.last()}));
}

uint64_t Series::variantOf(const ExportJob& job, const Sampling& sampling)
{
    Hasher hasher(solverDigest());
    for (const Property& option : job.options.kind->properties)
        hasher.addBytes(valueText(job.options.get(option.key)));
    return (formatOf(job).isSeries ? hasher.add(sampling.offset)
                                   : hasher.add(sampling.first, sampling.count))
        .value();
}

Json manifestOf(const ExportJob& job, const Sampling& sampling, const Bounds& bounds, UpAxis axis)
{
    const Bounds turned = Pose{{}, axis.turn()}.toParent(bounds);
    return {{"format", "tidewright-" + job.options.kind->name},
            {"version", 1},
            {"scene", job.scene.timing().name},
            {"units", "metres, seconds"},
            {"axes", axis.up == UpAxis::Up::Z ? "right-handed, +z up" : "right-handed, +y up"},
            {"bounds", {{"low", toTriple(turned.low)}, {"size", toTriple(turned.size())}}},
            {"start", sampling.timeOf(sampling.first)},
            {"fps", sampling.fps},
            {"speed", sampling.speed},
            {"first", sampling.first},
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
    for (int frame = sampling.first; frame <= sampling.last(); ++frame)
        names << frameFileName(frame, extension);
    return names;
}

std::vector<size_t> domainsTaken(const ExportJob& job)
{
    const Format& format = formatOf(job);
    std::vector<size_t> taken;
    for (size_t i = 0; i < job.scene.domains.size(); ++i)
        if (format.takes(*job.scene.domains[i]))
            taken.push_back(i);
        else
            job.warn(placeOf(*job.scene.domains[i]) + " is left out, since " + format.name
                     + " does not fit its solver");
    return taken;
}

void bakeDomains(const ExportJob& job, const Sampling& sampling, double finishing,
                 FunctionRef<std::unique_ptr<DomainBaker>(DomainOutput)> make, UpAxis axis)
{
    const Format& format = formatOf(job);
    const QString manifestName = QString::fromStdString(format.name) + ".json";
    OutputFolder folder(job, format.name, Series::variantOf(job, sampling));
    const Series series(job, sampling, folder);
    const std::vector<size_t> taken = domainsTaken(job);

    std::vector<DomainOutput> outputs;
    std::vector<std::unique_ptr<DomainBaker>> bakers;
    QStringList names;
    for (const size_t i : taken) {
        const auto tell = [&, before = double(bakers.size())](double share) {
            report(job, 1 - finishing + finishing * (before + share) / double(taken.size()));
        };
        const Entity& domain = *job.scene.domains[i];
        outputs.push_back({job, series.own, i, domain, domainOf(domain), folder,
                           taken.size() > 1 ? QString("domain_%1/").arg(i + 1) : QString(), tell});
        bakers.push_back(make(outputs.back()));
        for (const QString& name : bakers.back()->fileNames() + QStringList{manifestName})
            names << outputs.back().subfolder + name;
    }
    folder.checkNames(names);

    try {
        forEachMoment(job, series.own, 0, 1 - finishing, 2, [&](const Moment& moment) {
            for (const auto& baker : bakers)
                baker->add(moment);
        });
    } catch (const Cancelled&) {
        folder.keepFinished();
        throw;
    }

    for (size_t i = 0; i < bakers.size() && series.whole; ++i) {
        const Sampling& whole = format.isSeries ? *series.whole : sampling;
        Json manifest = manifestOf(job, whole, outputs[i].box.bounds(), axis);
        manifest["domain"] = outputs[i].domain.name;
        manifest["cell"] = outputs[i].domain.get<double>("cell");
        bakers[i]->finish(manifest);
        if (const Json tank = tankPath(job.scene, whole, axis); !tank.is_null())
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
