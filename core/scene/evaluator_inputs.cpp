// What the evaluator gives to a run.
#include "core/scene/evaluator.h"
#include "core/scene/scene_file.h"

namespace tw {
namespace {

template <class T>
void append(std::vector<T>& list, const std::optional<T>& item)
{
    if (item)
        list.push_back(*item);
}

} // namespace

bool Evaluator::jumps(const Object& object, double from, double to) const
{
    const int anchor = object.atStart.movesByItself
                           ? object.model->piecesOf(object.node)[object.piece].anchor
                           : -1;
    return m_hierarchy.jumps(object.index, from, to)
           || (anchor >= 0 && object.model->jumps(anchor, from, to));
}

Drifts Evaluator::driftsOf(const std::vector<Ride>& rides, float fraction) const
{
    std::vector<BodyPose> bodies;
    bodies.reserve(rides.size());
    for (const Ride& ride : rides)
        bodies.push_back({ride.key, fraction == 0   ? ride.from
                                    : fraction == 1 ? ride.to
                                                    : Pose::between(ride.from, ride.to, fraction)});
    return driftsOf(bodies);
}

StepInputs Evaluator::inputs(int frame, const History& history) const
{
    StepInputs inputs;
    inputs.gravity = m_timing.throwingGravity();
    inputs.time = m_timing.timeOf(std::max(frame - 1, 0));
    if (frame > 0) {
        inputs.dt = float(1 / m_timing.rate);
        m_tank.findForces(inputs, inputs.time, m_timing.timeOf(frame));
    }
    if (history.firings == m_firings)
        addObjects(inputs, frame, history.rides);
    else
        after(history.firings)->addObjects(inputs, frame, history.rides);
    return inputs;
}

void Evaluator::addObjects(StepInputs& inputs, int frame, const std::vector<Ride>& rides) const
{
    const double from = inputs.time, to = m_timing.timeOf(frame), middle = (from + to) / 2;
    const Drifts atFrom = driftsOf(rides, 0), atMiddle = driftsOf(rides, 0.5f),
                 atTo = driftsOf(rides, 1);
    for (const auto& blast : m_blasts)
        if (m_timing.frameAt(blast.first) <= frame)
            inputs.blasts.push_back(blast.second);
    std::vector<int> stages;
    for (const Object& object : m_objects) {
        if (object.atStart.fill && object.start < object.stop
            && m_timing.frameAt(object.start) == frame)
            inputs.fills.push_back(
                rides.empty() || !object.moves
                    ? *object.atStart.fill
                    : *lower(object, {object.start, Limit::After, &atTo}, false).fill);
        if (!object.exists(middle))
            continue;
        const std::optional<Lowered> changed
            = object.changes()
                  ? std::optional(lower(object, {middle, Limit::After, &atMiddle}, false))
                  : std::nullopt;
        const Lowered& now = changed ? *changed : object.atStart;
        append(inputs.colliders, now.solid);
        append(inputs.stirs, now.stir);
        const bool flows = now.source && (now.source->spray.dropWidth == 0 || now.source->flow > 0);
        if (flows)
            inputs.sources.push_back(*now.source);
        if ((now.solid || now.stir || flows) && (object.moves || now.movesByItself) && frame > 0
            && !jumps(object, from, to)) {
            // Sampled just inside the frame, so that a step key moves a solid without throwing it.
            const Lowered first = lower(object, {from, Limit::After, &atFrom}, false),
                          last = lower(object, {to, Limit::Before, &atTo}, false);
            if (now.solid)
                static_cast<MovingRegion&>(inputs.colliders.back())
                    = {first.acting(), last.acting()};
            if (flows)
                inputs.sources.back().path = {first.source->region, last.source->region};
            if (now.stir) {
                inputs.stirs.back().from = first.prop.region.pose.position;
                inputs.stirs.back().to = last.prop.region.pose.position;
            }
        }
        append(inputs.drains, now.drain);
        append(inputs.pushes, now.push);
        append(inputs.pulls, now.pull);
        append(inputs.dyes, now.dye);
        append(inputs.bodies, now.body);
        append(inputs.joints, now.joint);
        addEarthwork(inputs.earthworks, stages, object, now);
        if (now.sea && !inputs.sea) {
            inputs.sea = now.sea;
            inputs.floods
                = frame == 0 || !object.exists(frame == 1 ? 0 : middle - 1 / m_timing.rate);
        }
    }
}

uint64_t Evaluator::ridersDigest() const
{
    Hasher hasher;
    for (size_t i = 0; i < m_scene.objects.size() && !m_carriers.empty(); ++i)
        if (const size_t carrier = m_hierarchy.carrierOf(i);
            carrier != Hierarchy::none && !m_objects[i].atStart.prop.viewpoint)
            hasher.add(m_scene.objects[i]->identity(), m_scene.objects[carrier]->identity());
    return hasher.value();
}

StepInputs Evaluator::prerollInputs(int before) const
{
    StepInputs all = inputs(0);
    all.blasts.clear();
    all.time = m_timing.timeOf(-std::min(before + 1, prerollFrames()));
    if (before == prerollFrames())
        return all;
    all.fills.clear();
    all.floods = false;
    all.dt = float(1 / m_timing.rate);
    m_tank.findForces(all, m_timing.timeOf(-3), m_timing.timeOf(-2));
    return all;
}

uint64_t Evaluator::prerollDigest() const
{
    Hasher hasher;
    hasher.addBytes("preroll").add(prerollFrames(), m_timing.throwingGravity(), inputs(0).digest(),
                                   prerollInputs(0).digest());
    for (const EntityPtr& domain : m_scene.domains)
        for (const Property& property : domain->kind->properties)
            hasher.addBytes(valueText(domain->get(property.key)));
    return hasher.value();
}

std::vector<Evaluator::NamedProbe> Evaluator::probes(int frame, const History& history) const
{
    if (history.firings != m_firings)
        return after(history.firings)->probes(frame, history);
    const double time = m_timing.timeOf(frame);
    const Drifts drifts = driftsOf(history.rides, 1);
    std::vector<NamedProbe> probes;
    for (const Object& object : m_objects) {
        if (!object.atStart.probe)
            continue;
        Probe probe = *lower(object, {time, Limit::After, &drifts}, false).probe;
        if (const size_t i = m_hierarchy.indexOf(object.entity->text("target"));
            probe.hasTarget() && i != Hierarchy::none) {
            probe.target = probe.measure == Measure::Force ? m_objects[i].entity->identity()
                                                           : m_objects[i].atStart.prop.body;
            probe.pieces = m_objects[i].pieces;
        }
        probes.push_back({object.entity->name, probe, object.exists(time),
                          object.entity->identity(), object.isAwaited});
    }
    return probes;
}

} // namespace tw
