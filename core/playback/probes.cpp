#include "core/playback/probes.h"

namespace tw {
namespace {

bool isVector(Measure measure)
{
    return measure == Measure::Velocity || measure >= Measure::Position;
}

// Nothing for a point that is over a domain.
template <class Pointer>
std::optional<LocalWater> seaAt(const std::vector<Pointer>& domains,
                                const std::optional<OpenSea>& sea, Vec3 point)
{
    return sea
                   && std::none_of(domains.begin(), domains.end(),
                                   [&](const Pointer& fields) { return fields->spans(point); })
               ? std::optional(sea->waves.at(point, sea->time))
               : std::nullopt;
}

WaterSample sampleOf(const LocalWater& water, const Waves& waves, Vec3 point)
{
    const float level = point.y + water.depth;
    return {level, level - waves.sea.level + waves.depth, water.velocity};
}

double numberOf(const Probe& probe, const std::vector<FieldsPtr>& domains,
                const std::optional<OpenSea>& sea)
{
    const Vec3 point = probe.region.pose.position;
    const Bounds box = probe.region.bounds();
    if (const std::optional<LocalWater> water = seaAt(domains, sea, point)) {
        const Waves& waves = sea->waves;
        if (probe.measure == Measure::Level)
            return sampleOf(*water, waves, point).level;
        if (probe.measure == Measure::Depth)
            return sampleOf(*water, waves, point).depth;
        if (probe.measure == Measure::Pressure)
            return std::max(water->depth, 0.0f) * waterDensity * waves.sea.gravity;
    }
    double sum = 0, highest = -never;
    for (const FieldsPtr& fields : domains) {
        if (probe.measure == Measure::Depth && fields->spans(point))
            sum += fields->columnAt(point).depth;
        else if (probe.measure == Measure::Level && fields->spans(point))
            highest = std::max(highest, fields->columnAt(point).level);
        else if (probe.measure == Measure::Volume)
            sum += fields->volumeIn(probe.region);
        else if (probe.measure == Measure::Front)
            highest = std::max(highest,
                               std::clamp<double>(fields->frontIn(probe.region),
                                                  std::min(box.low.x, box.high.x), box.high.x));
        else if (probe.measure == Measure::Pressure && fields->holds(point))
            sum = fields->pressureAt(point);
        else if ((probe.measure == Measure::Dye || probe.measure == Measure::Damp)
                 && fields->holds(point))
            sum = std::max(sum,
                           fields->scalarAt(probe.measure == Measure::Dye ? "dye" : "damp", point));
    }
    return highest > -never ? highest : sum;
}

Vec3 vectorOf(const Probe& probe, const ProbeSubjects& subjects)
{
    Vec3 vector;
    if (probe.measure == Measure::Velocity) {
        vector = seaAt(subjects.domains, subjects.sea, probe.region.pose.position)
                     .value_or(LocalWater{})
                     .velocity;
        for (const FieldsPtr& fields : subjects.domains)
            if (fields->holds(probe.region.pose.position))
                vector = fields->velocityAt(probe.region.pose.position);
    } else if (probe.measure == Measure::Force) {
        for (const Impulse& impulse : subjects.impulses)
            if (impulse.collider - probe.target < probe.pieces)
                vector += impulse.linear / float(subjects.dt);
    } else {
        vector = Vec3::all(NAN);
        for (const BodyPose& body : subjects.bodies)
            if (body.key == probe.target)
                vector = probe.measure == Measure::Position ? body.pose.position
                                                            : body.pose.rotation.angles();
    }
    return vector;
}

} // namespace

WaterSample sampleWater(const std::vector<ViewPtr>& domains, const std::optional<OpenSea>& sea,
                        Vec3 point)
{
    if (const std::optional<LocalWater> water = seaAt(domains, sea, point))
        return sampleOf(*water, sea->waves, point);
    // Of domains that stand one over another, the nearest.
    const WaterView* nearest = nullptr;
    for (const ViewPtr& fields : domains)
        if (fields->spans(point)
            && (!nearest
                || fields->box.bounds().distanceTo(point)
                       < nearest->box.bounds().distanceTo(point)))
            nearest = fields.get();
    if (!nearest)
        return {};
    const WaterColumn column = nearest->columnAt(point);
    // Above the water it is that at the surface, which is what carries a floating thing.
    const Vec3 wet{point.x, std::min(point.y, float(column.level) - nearest->box.cell / 2),
                   point.z};
    return {float(column.level), float(column.depth), nearest->velocityAt(wet)};
}

std::vector<std::string> probeColumns(const std::vector<Evaluator::NamedProbe>& probes)
{
    std::vector<std::string> columns;
    for (const Evaluator::NamedProbe& named : probes) {
        if (isVector(named.probe.measure))
            columns.insert(columns.end(),
                           {named.name + ".x", named.name + ".y", named.name + ".z"});
        else
            columns.push_back(named.name);
    }
    return columns;
}

std::vector<double> readProbes(const std::vector<Evaluator::NamedProbe>& probes,
                               const ProbeSubjects& subjects)
{
    std::vector<double> values;
    for (const Evaluator::NamedProbe& named : probes) {
        if (isVector(named.probe.measure)) {
            const Vec3 vector = named.exists ? vectorOf(named.probe, subjects) : Vec3::all(NAN);
            values.insert(values.end(), {vector.x, vector.y, vector.z});
        } else {
            values.push_back(named.exists ? numberOf(named.probe, subjects.domains, subjects.sea)
                                          : NAN);
        }
    }
    return values;
}

bool fires(const Probe& probe, const ProbeSubjects& subjects)
{
    const double value = !isVector(probe.measure) ? numberOf(probe, subjects.domains, subjects.sea)
                         : probe.measure == Measure::Position ? vectorOf(probe, subjects).y
                                                              : length(vectorOf(probe, subjects));
    return probe.firesBelow ? value < probe.threshold : value > probe.threshold;
}

} // namespace tw
