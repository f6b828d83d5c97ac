#include "editor/document/property_edits.h"

#include "core/geometry/hull_shape.h"
#include "core/scene/parenting.h"
#include "editor/io/import/imports.h"

namespace tw {
namespace {

// A hull is made as deep as lets it fill its box, so the box must follow its fittings.
void keepDepth(Edit& edit, const Entity& before, double time)
{
    Entity hull = *edit.scene().find(before.name);
    const Vec3 old = toVec3(before.get<Triple>("size"));
    Vec3 size = old;
    for (int attempt = 0; attempt < 4; ++attempt) {
        size.y *= linesOf(before).depth / linesOf(hull).depth;
        hull.values["size"] = toTriple(size);
    }
    const auto vector = [&](const char* key) {
        return toVec3(std::get<Triple>(edit.scene().valueAt(hull, key, time)));
    };
    edit.set(hull.name, "position",
             toTriple(vector("position")
                      + Mat3::fromAngles(vector("rotation")).y * ((size.y - old.y) / 2)));
    edit.set(hull.name, "size", hull.get("size"));
}

} // namespace

HullLines linesOf(const Entity& hull)
{
    const auto number = [&](const char* key) { return float(hull.get<double>(key)); };
    HullFittings fittings{};
    fittings.rake = number("rake");
    fittings.bulwark = number("bulwark");
    fittings.deckhouse = number("deckhouse");
    fittings.wheelhouse = number("wheelhouse");
    fittings.mast = number("mast");
    fittings.mastLean = number("mast_lean");
    fittings.railing = number("railing");
    return hullLines(toVec3(hull.get<Triple>("size")), hull.get<std::vector<Section>>("sections"),
                     fittings);
}

Scene withPaintCentred(const Scene& scene, const std::string& name)
{
    const EntityPtr object = scene.find(name);
    if (!isPainted(*object) || hasPicture(*object) || object->values.contains("pivot")
        || scene.trackOf(name, "rotation") || paintBounds(*object).empty())
        return scene;
    return withPivot(scene, name, paintBounds(*object).middle(), 0);
}

void applyProperty(Edit& edit, const std::string& name, const std::string& key, const Value& value,
                   const Instant& instant)
{
    const EntityPtr before = edit.scene().find(name);
    if (!before)
        return;
    if (key == "parent")
        return edit.replace(
            withParent(edit.scene(), {name}, std::get<std::string>(value), instant));
    if (key == "pivot")
        return edit.replace(
            withPivot(edit.scene(), name, toVec3(std::get<Triple>(value)), instant.time));
    if (key == "rotation" && isPainted(*before))
        edit.replace(withPaintCentred(edit.scene(), name));
    edit.set(name, key, value);
    if (before->is(Trait::Hull)
        && QStringList{"bulwark", "deckhouse", "wheelhouse", "mast", "mast_lean", "railing"}
               .contains(key.c_str())) {
        before->kind->find(key)->check(value);
        keepDepth(edit, *before, instant.time);
    }
}

} // namespace tw
