#include "core/scene/parenting.h"

#include "core/base/input_error.h"
#include "core/scene/edits.h"
#include "core/scene/validation.h"

namespace tw {
namespace {

// A point of the object, and its keys, go into another frame.
void carry(Entity& object, const char* key, Scene& scene, const std::vector<size_t>& tracks,
           const Pose& change)
{
    if (change == Pose{})
        return;
    const auto moved = [&](const Value& point) {
        return toTriple(change.toParent(toVec3(std::get<Triple>(point))));
    };
    object.values[key] = moved(object.get(key));
    for (const size_t i : tracks)
        for (size_t k = 0; scene.tracks[i].property == key && k < scene.tracks[i].keys.size();
             ++k) {
            Key& each = scene.tracks[i].keys[k];
            each.value = moved(each.value);
            for (std::optional<Triple>* tangent : {&each.in, &each.out})
                if (*tangent)
                    *tangent = toTriple(change.rotation * toVec3(**tangent));
        }
}

// Each key keeps near the way that led to it, so that a whole turn stays one.
void turn(Entity& object, Scene& scene, const std::vector<size_t>& tracks, const Mat3& change)
{
    const auto turned = [&](Vec3 angles, Vec3 near) {
        return (change * Mat3::fromAngles(angles)).anglesNear(near);
    };
    const auto written = [](Vec3 angles) {
        Triple triple = toTriple(angles);
        for (double& angle : triple)
            angle = std::round(angle * 1e3) / 1e3 + 0.0;
        return triple;
    };
    const Vec3 own = toVec3(object.get<Triple>("rotation"));
    object.values["rotation"] = written(turned(own, own));
    for (const size_t i : tracks) {
        if (scene.tracks[i].property != "rotation")
            continue;
        Vec3 before = toVec3(std::get<Triple>(scene.tracks[i].keys.front().value)), last = before;
        for (Key& key : scene.tracks[i].keys) {
            const Vec3 angles = toVec3(std::get<Triple>(key.value));
            const int steps = int(largest(abs(angles - before)) / 30) + 1;
            for (int step = 1; step <= steps; ++step)
                last = turned(mix(before, angles, float(step) / float(steps)), last);
            key.value = written(last);
            before = angles;
        }
    }
}

} // namespace

Scene withParent(const Scene& scene, const std::vector<std::string>& names,
                 const std::string& parent, const Instant& instant)
{
    const Hierarchy old(scene);
    const size_t target = old.indexOf(parent);
    Scene result = scene;
    for (const size_t i : old.outermostOf(names)) {
        const Entity& object = *scene.objects[i];
        if (old.parentOf(i) == target)
            continue;
        if (isPart(object))
            throw InputError(Wording::tr("%1 is a part of its model, and cannot leave it",
                                         {inQuotes(object.name)}));
        for (size_t over = target; over != Hierarchy::none; over = old.parentOf(over))
            if (over == i)
                throw InputError(Wording::tr("%1 would be under itself", {inQuotes(object.name)}));

        // What is let go takes its place only as it starts.
        const Instant then = isBody(object) || object.is(Trait::Water)
                                 ? Instant{object.get<double>("start")}
                                 : instant;
        const Pose change
            = (target == Hierarchy::none ? Pose{} : old.frameOf(target, then).inverse())
              * old.parentFrameOf(i, then);
        const auto moved = std::make_shared<Entity>(object);
        moved->values.erase("part");
        moved->values["parent"] = parent;
        if (parent.empty())
            moved->values.erase("parent");
        result.objects[i] = moved;
        carry(*moved, "position", result, old.tracksOf(i), change);
        if (object.is(Trait::Camera))
            carry(*moved, "look_at", result, old.tracksOf(i), change);
        if (!object.is(Trait::IgnoresRotation) && change.rotation != Mat3{})
            turn(*moved, result, old.tracksOf(i), change.rotation);
    }
    return result;
}

Scene withPivot(const Scene& scene, const std::string& name, Vec3 pivot, double time)
{
    const Hierarchy hierarchy(scene);
    const size_t i = hierarchy.indexOf(name);
    const auto moved = std::make_shared<Entity>(*scene.objects[i]);
    const Mat3 rotation
        = Mat3::fromAngles(toVec3(std::get<Triple>(scene.valueAt(*moved, "rotation", time))));
    Scene result = scene;
    carry(*moved, "position", result, hierarchy.tracksOf(i),
          {rotation * (pivot - toVec3(moved->get<Triple>("pivot")))});
    result.objects[i] = moved;
    return withValue(std::move(result), name, "pivot", toTriple(pivot));
}

Bounds paintBounds(const Entity& object)
{
    Bounds bounds;
    for (const Stroke& stroke : object.get<std::vector<Stroke>>("strokes"))
        for (const Triple& point : stroke.points)
            if (!stroke.erase)
                bounds = bounds.joined(Bounds{}.joined(toVec3(point)).grown(float(stroke.radius)));
    return bounds;
}

} // namespace tw
