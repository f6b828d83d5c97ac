#include "core/scene/hierarchy.h"

namespace tw {
namespace {

bool places(const Track& track)
{
    return track.property == "position" || track.property == "rotation";
}

// A spline may overshoot its keys, and a loop go on for ever, but not beyond the property's limits.
Value valueOf(const Track& track, const Entity& object, const Instant& instant)
{
    const Property& property = *object.kind->find(track.property);
    Triple value = track.motionAt(instant.time, instant.limit).value;
    for (double& component : value)
        component = std::clamp(
            track.loops && track.property == "rotation" ? std::fmod(component, 360) : component,
            property.low, property.high);
    return valueLike(property.fallback, value);
}

} // namespace

bool isBody(const Entity& object)
{
    return object.is(Trait::Body) || (object.is(Trait::Hull) && object.get<bool>("afloat"));
}

bool isPart(const Entity& object)
{
    return object.is(Trait::Shaped) && !object.text("part").empty() && object.text("file").empty()
           && object.get<std::string>("shape") == "mesh";
}

Hierarchy::Hierarchy(Scene scene)
    : m_scene(std::move(scene))
    , m_links(m_scene.objects.size())
{
    m_indices.reserve(m_links.size());
    for (size_t i = 0; i < m_links.size(); ++i)
        m_indices.emplace(m_scene.objects[i]->name, i);
    for (size_t i = 0; i < m_links.size(); ++i)
        if (const size_t parent = indexOf(m_scene.objects[i]->text("parent")); parent != none) {
            m_links[i].parent = parent;
            m_links[parent].children.push_back(i);
        }
    for (size_t i = 0; i < m_scene.tracks.size(); ++i)
        if (const size_t target = indexOf(m_scene.tracks[i].target); target != none)
            m_links[target].tracks.push_back(i);
    for (size_t i = 0; i < m_links.size(); ++i)
        if (m_scene.objects[i]->is(Trait::Model))
            setUpModel(i);
}

void Hierarchy::setUpModel(size_t object)
{
    const auto file = m_scene.imports.find(m_scene.objects[object]->text("file"));
    if (file == m_scene.imports.end() || file->second->model.primitives.empty())
        return;
    std::vector<ModelInstance::Claim> claims;
    for (const size_t child : childrenOf(object)) {
        const Entity& entity = *m_scene.objects[child];
        m_links[child].node = file->second->model.nodeNamed(entity.text("part"));
        if (nodeOf(child) >= 0 && isPart(entity))
            claims.push_back({nodeOf(child), !entity.is(Trait::Solid)});
    }
    m_links[object].model
        = std::make_shared<ModelInstance>(*m_scene.objects[object], file->second, claims);
}

size_t Hierarchy::indexOf(std::string_view name) const
{
    const auto found = name.empty() ? m_indices.end() : m_indices.find(name);
    return found == m_indices.end() ? none : found->second;
}

std::vector<size_t> Hierarchy::familyOf(size_t object) const
{
    std::vector<size_t> family{object};
    for (size_t next = 0; next < family.size(); ++next) {
        const std::vector<size_t>& children = childrenOf(family[next]);
        family.insert(family.end(), children.begin(), children.end());
    }
    return family;
}

std::vector<size_t> Hierarchy::outermostOf(const std::vector<std::string>& names) const
{
    std::vector<bool> isNamed(m_links.size());
    for (const std::string& name : names)
        if (const size_t object = indexOf(name); object != none)
            isNamed[object] = true;
    std::vector<size_t> outermost;
    for (size_t i = 0; i < m_links.size(); ++i) {
        size_t over = isNamed[i] ? parentOf(i) : i;
        while (isNamed[i] && over != none && !isNamed[over])
            over = parentOf(over);
        if (over == none)
            outermost.push_back(i);
    }
    return outermost;
}

size_t Hierarchy::carrierOf(size_t object) const
{
    size_t over = parentOf(object);
    while (over != none && !isBody(*m_scene.objects[over]))
        over = parentOf(over);
    return over;
}

bool Hierarchy::ridesInTank(size_t object) const
{
    const size_t over = parentOf(object);
    return over != none && (!m_scene.objects[over]->is(Trait::Group) || ridesInTank(over));
}

bool Hierarchy::inherits(size_t object, const char* flag) const
{
    for (size_t over = object; over != none; over = parentOf(over))
        if (const Entity& entity = *m_scene.objects[over];
            (over == object || entity.is(Trait::Group)) && entity.get<bool>(flag))
            return true;
    return false;
}

Entity Hierarchy::animated(size_t object, const Instant& instant) const
{
    Entity entity = *m_scene.objects[object];
    for (const size_t i : tracksOf(object))
        entity.values[m_scene.tracks[i].property] = valueOf(m_scene.tracks[i], entity, instant);
    return entity;
}

bool Hierarchy::isCarried(size_t object) const
{
    const size_t parent = parentOf(object);
    if (parent == none)
        return false;
    return isBody(*m_scene.objects[parent])
           || (nodeOf(object) >= 0 && modelOf(parent)->moves(nodeOf(object)))
           || std::any_of(tracksOf(parent).begin(), tracksOf(parent).end(),
                          [&](size_t i) { return places(m_scene.tracks[i]); })
           || isCarried(parent);
}

bool Hierarchy::isFixedTo(size_t object, size_t ancestor) const
{
    for (; object != ancestor; object = parentOf(object))
        if (!tracksOf(object).empty()
            || (nodeOf(object) >= 0 && modelOf(parentOf(object))->moves(nodeOf(object))))
            return false;
    return true;
}

bool Hierarchy::jumps(size_t object, double from, double to) const
{
    for (size_t over = object; over != none; over = parentOf(over)) {
        for (const size_t i : tracksOf(over))
            if (const Track& track = m_scene.tracks[i];
                (over == object || places(track))
                && track.motionAt((from + to) / 2).rate == Triple{}
                && track.valueAt(from) != track.valueAt(to, Limit::Before))
                return true;
        if (nodeOf(over) >= 0 && modelOf(parentOf(over))->jumps(nodeOf(over), from, to))
            return true;
    }
    return false;
}

Pose Hierarchy::parentFrameOf(size_t object, const Instant& instant) const
{
    const size_t parent = parentOf(object);
    if (parent == none)
        return {};
    const Entity& entity = *m_scene.objects[object];
    const Instant then = isBody(entity) ? Instant{entity.get<double>("start")} : instant;
    const Pose frame = frameOf(parent, then);
    return nodeOf(object) < 0 ? frame : frame * modelOf(parent)->frameOf(nodeOf(object), then.time);
}

Pose Hierarchy::frameOf(size_t object, const Instant& instant) const
{
    const Entity& entity = *m_scene.objects[object];
    const bool drifts = isBody(entity);
    const auto vector = [&](const char* key) {
        for (const size_t i : tracksOf(object))
            if (m_scene.tracks[i].property == key)
                return toVec3(std::get<Triple>(
                    valueOf(m_scene.tracks[i], entity,
                            drifts ? Instant{entity.get<double>("start")} : instant)));
        return toVec3(entity.get<Triple>(key));
    };
    Pose frame{vector("position"), Mat3::fromAngles(vector("rotation"))};
    if (const auto pivot = entity.values.find("pivot"); pivot != entity.values.end())
        frame.position = frame.toParent(-toVec3(std::get<Triple>(pivot->second)));
    if (parentOf(object) != none)
        frame = parentFrameOf(object, instant) * frame;
    return drifts && instant.drifts && instant.drifts->contains(entity.name)
               ? instant.drifts->at(entity.name) * frame
               : frame;
}

} // namespace tw
