#include "editor/tools/stroke_edits.h"

#include "core/base/exact_math.h"
#include "core/geometry/distances.h"
#include "core/scene/edits.h"
#include "core/scene/solver_type.h"
#include "editor/document/text.h"
#include "editor/io/import/imports.h"
#include "editor/tools/tool.h"

namespace tw {
namespace {

constexpr float paintedSpeed = 1.2f, paintedAcceleration = 12;

bool takesPaint(const Entity& entity)
{
    return isPainted(entity) && !entity.get<bool>("locked");
}

Pose frameOf(const Hierarchy& hierarchy, const Entity& object, const PaintStroke& stroke)
{
    return hierarchy.frameOf(hierarchy.indexOf(object.name), stroke.instant);
}

Stroke inFrame(const Pose& pose, const PaintStroke& stroke)
{
    Stroke local{{}, tidy(stroke.path.radius), stroke.path.erase, stroke.start};
    for (const Vec3& point : stroke.path.points)
        local.points.push_back(toTriple(pose.toLocal(point)));
    return local;
}

void append(Edit& edit, const Entity& object, const Stroke& stroke)
{
    auto strokes = object.get<std::vector<Stroke>>("strokes");
    strokes.push_back(stroke);
    edit.set(object.name, "strokes", strokes);
}

bool touches(const Stroke& eraser, const Stroke& paint)
{
    for (const Triple& point : eraser.points)
        for (size_t i = 0; i < paint.points.size() && !paint.erase; ++i)
            if (segmentDistance(toVec3(point), toVec3(paint.points[i > 0 ? i - 1 : 0]),
                                toVec3(paint.points[i]))
                < eraser.radius + paint.radius)
                return true;
    return false;
}

} // namespace

std::string addPaint(Edit& edit, const ObjectType& type, const PaintStroke& stroke,
                     const std::vector<EntityPtr>& candidates)
{
    const bool standsAlone
        = type.is(Trait::Inflow) || type.is(Trait::Force) || type.is(Trait::Earthwork);
    for (const EntityPtr& candidate : candidates) {
        if (candidate->kind != &type || !takesPaint(*candidate) || standsAlone)
            continue;
        // Water is poured when its object starts, so water for another time needs another object.
        if (!type.is(Trait::Water) || stroke.start == candidate->get<double>("start")) {
            append(edit, *candidate,
                   inFrame(frameOf(Hierarchy(edit.scene()), *candidate, stroke), stroke));
            return candidate->name;
        }
    }

    Entity object{
        &type,
        {},
        {{"shape", std::string("painted")}, {"position", toTriple(stroke.path.points.front())}}};
    Stroke first = inFrame({toVec3(object.get<Triple>("position"))}, stroke);
    first.start = 0;
    object.name = translated(type.label).toStdString();
    object.values["strokes"] = std::vector<Stroke>{first};
    if (type.is(Trait::Earthwork)) {
        object.values["mode"] = stroke.work;
        object.values["height"] = tidy(0.25 * first.radius);
    }
    if (type.is(Trait::Inflow) || type.is(Trait::Force))
        object.values["axes"] = std::string("own");
    if (type.is(Trait::Force))
        object.values["acceleration"]
            = toTriple(roundEachTo(stroke.direction * paintedAcceleration, 0.01f));
    if (type.is(Trait::Inflow)) { // As much as fills its cross-section at that speed.
        object.values["velocity"] = toTriple(roundEachTo(stroke.direction * paintedSpeed, 0.01f));
        const GridBox& box = stroke.grid;
        object.values["flow"] = tidy((box.isSlice() ? 2 * box.thickness : pi * first.radius)
                                     * first.radius * paintedSpeed);
    }
    std::string name = edit.add(withoutUnusedKeys(std::move(object), edit.scene()));
    edit.replace(withValue(edit.scene(), name, "start", stroke.start));
    return name;
}

void erasePaint(Edit& edit, const PaintStroke& stroke)
{
    const Hierarchy hierarchy(edit.original());
    for (const EntityPtr& object : edit.original().objects) {
        if (!takesPaint(*object))
            continue;
        const Stroke eraser = inFrame(frameOf(hierarchy, *object, stroke), stroke);
        const auto& strokes = object->get<std::vector<Stroke>>("strokes");
        const auto overPicture = [&](const Triple& point) {
            return boxDistance(toVec3(point), toVec3(object->get<Triple>("size")) / 2)
                   < eraser.radius;
        };
        if ((hasPicture(*object)
             && std::any_of(eraser.points.begin(), eraser.points.end(), overPicture))
            || std::any_of(strokes.begin(), strokes.end(),
                           [&](const Stroke& paint) { return touches(eraser, paint); }))
            append(edit, *object, eraser);
    }
}

} // namespace tw
