#include "editor/tools/movable.h"

#include "core/scene/parenting.h"
#include "editor/io/import/imports.h"

#include <unordered_set>

namespace tw {
namespace {

// Single precision has about seven digits, and the rest would be noise in the file.
Triple rounded(Vec3 vector)
{
    Triple triple{};
    for (int axis = 0; axis < 3; ++axis)
        triple[size_t(axis)] = tidy(QByteArray::number(vector[axis], 'g', 6).toDouble());
    return triple;
}

Bounds boxOf(const Document& document, size_t object, const Pose& pose, const Scenery& scenery)
{
    const Entity& entity = *document.scene().objects[object];
    if (entity.is(Trait::Group) || entity.is(Trait::Model) || isPart(entity)) {
        Bounds box;
        for (const Prop* prop : propsOf(document.hierarchy(), object, scenery))
            box = box.joined(
                (pose.inverse() * prop->region.pose).toParent(prop->region.shape.bounds()));
        return box;
    }
    if (isPainted(entity) && !hasPicture(entity))
        return paintBounds(entity);
    if (!entity.is(Trait::Sized))
        return {};
    const Vec3 size = toVec3(std::get<Triple>(document.valueOf(entity, "size")));
    return {size * -0.5f, size * 0.5f};
}

} // namespace

Vec3 Movable::hinge() const
{
    return isDomain || (isPainted(*entity) && !entity->values.contains("pivot")) || isPart(*entity)
               ? middle()
               : pose.toParent(pivot);
}

void Movable::moveTo(Edit& edit, Vec3 newPosition) const
{
    const Vec3 place = start.value_or(pose).toParent(pivot) + (newPosition - pose.position);
    edit.set(entity->name, isDomain ? "origin" : "position",
             rounded(isDomain ? newPosition + box.low : parent.toLocal(place)));
}

void Movable::turnAbout(Edit& edit, Vec3 centre, const Mat3& turn, Vec3 wholeTurns) const
{
    if (isDomain)
        return;
    const Mat3 own = parent.rotation.transposed() * turn * start.value_or(pose).rotation;
    edit.set(entity->name, "rotation",
             rounded(roundEachTo(own.anglesNear(angles + wholeTurns), 0.01f)));
    if (const Vec3 arm = pose.toParent(pivot) - centre; length(arm) > 1e-5f)
        moveTo(edit, pose.position + turn * arm - arm);
}

void Movable::fitTo(Edit& edit, const Bounds& newBox) const
{
    if (isDomain) {
        edit.set(entity->name, "origin", rounded(pose.position + newBox.low));
        edit.set(entity->name, "size", rounded(newBox.size()));
        return;
    }
    if (isPart(*entity))
        return;
    if (entity->is(Trait::Model)) { // It keeps its proportions, and stands where it stood.
        const Vec3 ratios = newBox.size() / box.size();
        const float ratio
            = largest(ratios) * smallest(ratios) > 1 ? largest(ratios) : smallest(ratios);
        edit.set(entity->name, "scale",
                 QByteArray::number(entity->get<double>("scale") * ratio, 'g', 4).toDouble());
        return moveTo(edit,
                      pose.toParent(Vec3{box.middle().x, box.low.y, box.middle().z} * (1 - ratio)));
    }
    // A picture fills its box about the object's position, which therefore moves, as a box's does.
    const bool fillsBox = !isPainted(*entity) || hasPicture(*entity);
    if (isPainted(*entity)) {
        auto strokes = entity->get<std::vector<Stroke>>("strokes");
        const Vec3 low = fillsBox ? newBox.low - newBox.middle() : newBox.low;
        const Vec3 scale = newBox.size() / box.size();
        for (Stroke& stroke : strokes) {
            stroke.radius = tidy(stroke.radius * smallest(scale));
            for (Triple& point : stroke.points)
                point = rounded(low + (toVec3(point) - box.low) * scale);
        }
        edit.set(entity->name, "strokes", strokes);
    }
    if (fillsBox) {
        moveTo(edit, pose.toParent(newBox.middle()));
        edit.set(entity->name, "size", rounded(newBox.size()));
    }
}

std::vector<const Prop*> propsOf(const Hierarchy& hierarchy, size_t object, const Scenery& scenery)
{
    std::unordered_set<std::string_view> family;
    for (const size_t member : hierarchy.familyOf(object))
        family.insert(hierarchy.scene().objects[member]->name);
    std::vector<const Prop*> props;
    for (const Prop& prop : scenery.props)
        if (family.contains(prop.name) && (!prop.viewpoint || family.size() == 1))
            props.push_back(&prop);
    return props;
}

std::vector<Movable> selectedMovables(const Document& document, const Player& player,
                                      bool opensGroups)
{
    std::vector<Movable> movables;
    for (const EntityPtr& domain : document.scene().domains)
        if (const Bounds bounds = gridOf(*domain).bounds(); document.isSelected(domain->name))
            movables.push_back(
                {domain, true, {bounds.middle()}, {bounds.size() * -0.5f, bounds.size() * 0.5f}});
    const Hierarchy& hierarchy = document.hierarchy();
    std::vector<size_t> objects = hierarchy.outermostOf(document.selection());
    for (size_t next = 0; next < objects.size(); ++next) {
        const size_t i = objects[next];
        const EntityPtr& entity = document.scene().objects[i];
        if (hierarchy.inherits(i, "locked"))
            continue;
        if (opensGroups && entity->is(Trait::Group)) {
            objects.insert(objects.end(), hierarchy.childrenOf(i).begin(),
                           hierarchy.childrenOf(i).end());
            continue;
        }
        const Pose pose = hierarchy.frameOf(i, document.instant());
        movables.push_back(
            {entity, false, pose, boxOf(document, i, pose, player.scenery()),
             hierarchy.parentFrameOf(i, document.instant()),
             toVec3(std::get<Triple>(document.valueOf(*entity, "rotation"))),
             entity->values.contains("pivot") ? toVec3(entity->get<Triple>("pivot")) : Vec3{},
             isBody(*entity) && !player.isPlaying() ? std::optional(hierarchy.frameOf(i, {}))
                                                    : std::nullopt});
    }
    return movables;
}

Bounds boundsOf(const std::vector<Movable>& movables)
{
    Bounds bounds;
    for (const Movable& movable : movables)
        bounds = movable.box.empty() ? bounds.joined(movable.pose.position)
                                     : bounds.joined(movable.pose.toParent(movable.box));
    return bounds;
}

} // namespace tw
