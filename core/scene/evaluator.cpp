#include "core/scene/evaluator.h"

#include "core/scene/solver_type.h"

namespace tw {
namespace {

// A spline may overshoot its keys, but not the property's limits.
Value withinLimits(Value value, const Property& property)
{
    if (auto* number = std::get_if<double>(&value))
        *number = std::clamp(*number, property.low, property.high);
    else
        for (double& component : std::get<Triple>(value))
            component = std::clamp(component, property.low, property.high);
    return value;
}

template <class T>
void append(std::vector<T>& list, const std::optional<T>& item)
{
    if (item)
        list.push_back(*item);
}

} // namespace

Evaluator::Evaluator(Scene scene, BakeCache& bakes)
    : Evaluator(std::move(scene),
                [&bakes](uint64_t key, FunctionRef<Bake()> make) { return bakes.get(key, make); })
{
}

Evaluator::Evaluator(Scene scene, BakeSource bakes)
    : m_scene(std::move(scene))
    , m_timing(m_scene.timing())
    , m_tank(m_scene)
    , m_bakes(std::move(bakes))
{
    std::map<std::string_view, std::vector<size_t>> tracks;
    for (size_t i = 0; i < m_scene.tracks.size(); ++i)
        tracks[m_scene.tracks[i].target].push_back(i);
    m_objects.reserve(m_scene.objects.size());
    uint32_t liquids = 0;
    for (const EntityPtr& entity : m_scene.objects) {
        Object object{entity,
                      tracks[entity->name],
                      entity->get<double>("start"),
                      entity->get<double>("stop"),
                      {},
                      liquids};
        object.atStart = lower(object, object.start);
        liquids += object.atStart.fill || object.atStart.source ? 1 : 0;
        m_objects.push_back(std::move(object));
    }
}

Lowered Evaluator::lower(const Object& object, double time, Limit limit) const
{
    std::optional<Entity> animated;
    if (!object.tracks.empty())
        animated = *object.entity;
    for (const size_t i : object.tracks) {
        const Track& track = m_scene.tracks[i];
        animated->values[track.property]
            = withinLimits(track.valueAt(time, limit), *animated->kind->find(track.property));
    }
    Lowered lowered
        = typeOf(*object.entity).lower(animated ? *animated : *object.entity, {time, m_bakes});
    lowered.prop.name = object.entity->name;
    if (lowered.fill)
        lowered.fill->liquid.tint = object.tint;
    if (lowered.source)
        lowered.source->liquid.tint = object.tint;
    return lowered;
}

StepInputs Evaluator::inputs(int frame) const
{
    const double from = m_timing.timeOf(std::max(frame - 1, 0)), to = m_timing.timeOf(frame);
    const double middle = (from + to) / 2;
    StepInputs inputs;
    if (frame > 0) {
        inputs.seconds = float(1 / m_timing.rate);
        m_tank.findForces(inputs, from, to);
    }
    for (const Object& object : m_objects) {
        if (object.atStart.fill && object.start < object.stop
            && m_timing.frameAt(object.start) == frame)
            inputs.fills.push_back(*object.atStart.fill);
        if (!object.exists(middle))
            continue;
        const std::optional<Lowered> changed
            = object.changes() ? std::optional(lower(object, middle)) : std::nullopt;
        const Lowered& now = changed ? *changed : object.atStart;
        append(inputs.solids, now.solid);
        append(inputs.stirs, now.stir);
        if ((now.solid || now.stir) && !object.tracks.empty() && frame > 0) {
            // Sampled just inside the frame, so that a step key moves a solid without throwing it.
            const Lowered first = lower(object, from, Limit::After),
                          last = lower(object, to, Limit::Before);

            const bool jumps
                = std::any_of(object.tracks.begin(), object.tracks.end(), [&](size_t i) {
                      const Track& track = m_scene.tracks[i];
                      return track.motionAt(middle).rate == Triple{}
                             && track.valueAt(from) != track.valueAt(to, Limit::Before);
                  });
            if (!jumps && now.solid) {
                inputs.solids.back().start = first.prop.region;
                inputs.solids.back().end = last.prop.region;
            } else if (!jumps) {
                inputs.stirs.back().from = first.prop.region.pose.position;
                inputs.stirs.back().to = last.prop.region.pose.position;
            }
        }
        append(inputs.sources, now.source);
        append(inputs.drains, now.drain);
        append(inputs.pushes, now.push);
        append(inputs.pulls, now.pull);
        append(inputs.dyes, now.dye);
    }
    return inputs;
}

std::vector<Evaluator::NamedProbe> Evaluator::probes(int frame) const
{
    const double time = m_timing.timeOf(frame);
    std::vector<NamedProbe> probes;
    for (const Object& object : m_objects)
        if (object.atStart.probe)
            if (const std::optional<Probe> probe = lower(object, time).probe)
                probes.push_back({object.entity->name, *probe, object.exists(time)});
    return probes;
}

Scenery Evaluator::scenery(double time) const
{
    Scenery scenery;
    scenery.look = static_cast<const Look&>(m_timing);
    for (const EntityPtr& domain : m_scene.domains)
        scenery.domains.push_back(gridOf(*domain));
    for (const Object& object : m_objects)
        if (object.exists(time) && !object.entity->get<bool>("hidden"))
            scenery.props.push_back(object.changes() ? lower(object, time).prop
                                                     : object.atStart.prop);
    for (const Object& object : m_objects)
        if (object.atStart.fill || object.atStart.source)
            scenery.liquids.push_back(object.atStart.liquidColor);
    return scenery;
}

std::optional<Viewpoint> Evaluator::viewpoint(double time, std::string_view name) const
{
    for (const Object& object : m_objects)
        if (object.atStart.prop.viewpoint
            && (name.empty() ? object.exists(time) : name == object.entity->name))
            return lower(object, time).prop.viewpoint;
    return std::nullopt;
}

std::vector<Lowered> Evaluator::objectsAtTheirStart() const
{
    std::vector<Lowered> all;
    all.reserve(m_objects.size());
    for (const Object& object : m_objects)
        all.push_back(object.atStart);
    return all;
}

} // namespace tw
