#include "editor/tools/movable.h"

#include "core/base/exact_math.h"
#include "editor/io/import/imports.h"

namespace tw {
namespace {

Bounds paintBounds(const std::vector<Stroke>& strokes)
{
    Bounds bounds;
    for (const Stroke& stroke : strokes)
        for (const Triple& point : stroke.points)
            if (!stroke.erase)
                bounds = bounds.joined(Bounds{}.joined(toVec3(point)).grown(float(stroke.radius)));
    return bounds;
}

// Of all the angles that give this rotation, those nearest to `near`, so that keys do not jump.
Vec3 anglesOf(const Mat3& m, Vec3 near)
{
    Vec3 first = m.angles();
    if (length(m.x.x, m.x.y) < 1e-4f) { // Then x and z turn about the same line: leave z as it is.
        const Mat3 rest = Mat3::fromAngles({0, 0, -near.z}) * m;
        first = {float(atan2Degrees(-rest.z.y, rest.y.y)), first.y, near.z};
    }
    const auto unwound = [&](Vec3 angles) {
        for (int axis = 0; axis < 3; ++axis)
            angles[axis] = roundTo(angles[axis] + roundTo(near[axis] - angles[axis], 360), 0.01f);
        return angles;
    };
    const Vec3 a = unwound(first), b = unwound({first.x + 180, 180 - first.y, first.z + 180});
    return length(a - near) <= length(b - near) ? a : b;
}

// Single precision has about seven digits, and the rest would be noise in the file.
Triple rounded(Vec3 vector)
{
    Triple triple{};
    for (int axis = 0; axis < 3; ++axis)
        triple[size_t(axis)] = tidy(QByteArray::number(vector[axis], 'g', 6).toDouble());
    return triple;
}

} // namespace

void Movable::moveTo(Edit& edit, Vec3 newPosition) const
{
    if (start)
        newPosition += start->position - position;
    edit.set(entity->name, isDomain ? "origin" : "position",
             rounded(isDomain ? newPosition + box.low : newPosition));
}

void Movable::turnAbout(Edit& edit, Vec3 pivot, const Mat3& turn) const
{
    if (isDomain)
        return;
    edit.set(entity->name, "rotation",
             rounded(anglesOf(turn * start.value_or(pose()).rotation, angles)));
    if (length(position - pivot) > 1e-5f)
        moveTo(edit, pivot + turn * (position - pivot));
}

void Movable::fitTo(Edit& edit, const Bounds& newBox) const
{
    if (isDomain) {
        edit.set(entity->name, "origin", rounded(position + newBox.low));
        edit.set(entity->name, "size", rounded(newBox.size()));
        return;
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
        moveTo(edit, pose().toParent(newBox.middle()));
        edit.set(entity->name, "size", rounded(newBox.size()));
    }
}

std::vector<Movable> selectedMovables(const Document& document, const Player& player)
{
    std::vector<Movable> movables;
    for (const EntityPtr& entity : document.selected()) {
        const auto vector = [&](const char* key) {
            return toVec3(std::get<Triple>(document.valueOf(*entity, key)));
        };
        if (entity->is(Trait::Domain)) {
            const Bounds bounds = gridOf(*entity).bounds();
            movables.push_back(
                {entity, true, bounds.middle(), {}, {bounds.size() * -0.5f, bounds.size() * 0.5f}});
        } else if (entity->is(Trait::Object) && !entity->get<bool>("locked")) {
            Movable& movable = movables.emplace_back(
                Movable{entity, false, vector("position"), vector("rotation"), {}});
            if (isPainted(*entity) && !hasPicture(*entity))
                movable.box = paintBounds(entity->get<std::vector<Stroke>>("strokes"));
            else if (entity->is(Trait::Sized))
                movable.box = {vector("size") * -0.5f, vector("size") * 0.5f};
            for (const Prop& prop : player.scenery().props)
                if (prop.body != 0 && prop.name == entity->name && player.playhead() > 0) {
                    movable.start
                        = player.isPlaying() ? std::nullopt : std::optional(movable.pose());
                    movable.position = prop.region.pose.position;
                    movable.angles = anglesOf(prop.region.pose.rotation, movable.angles);
                }
        }
    }
    return movables;
}

Bounds boundsOf(const std::vector<Movable>& movables)
{
    Bounds bounds;
    for (const Movable& movable : movables)
        bounds = movable.box.empty() ? bounds.joined(movable.position)
                                     : bounds.joined(movable.pose().toParent(movable.box));
    return bounds;
}

} // namespace tw
