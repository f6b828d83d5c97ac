#include "core/objects/object_types.h"
#include "core/objects/shaped.h"

namespace tw {
namespace {

struct Sculpting : Shaped {
    enum class Mode { Raise, Lower, Smooth, Flatten };

    Mode mode = Mode::Raise;
    float height = 0.5f;
};

Lowered lowerEarthwork(const Entity& entity, const LoweringContext& context)
{
    const auto work = entity.read<Sculpting>();
    Lowered lowered = work.lower(Role::Water, context);
    // Paint is laid flat, so that it works on the ground whatever height that has.
    Sculpting flat = work;
    for (Stroke& stroke : flat.strokes)
        for (Triple& point : stroke.points)
            point[1] = 0;
    const bool painted = work.shape == Shape::Kind::Painted,
               pictured = painted && context.imports.contains(work.file);
    const Region outline = painted && !pictured
                               ? Region{paintedShape(flat.strokes, context.time), work.pose()}
                               : lowered.prop.region;
    if (outline.shape.bounds().empty())
        return lowered;
    const float edge = pictured  ? 0.02f * largest(work.size)
                       : painted ? float(work.strokes.front().radius)
                                 : 0.5f * smallest(work.size);
    const auto reshape = [outline, edge, mode = work.mode, height = work.height](Vec3 point,
                                                                                 float mean) {
        const float level = outline.pose.position.y,
                    weight = smoothStep(0, -edge, outline.distance({point.x, level, point.z}));
        const float wanted
            = std::array{point.y + height, point.y - height, mean, level}[size_t(mode)];
        return mix(point.y, wanted,
                   mode == Sculpting::Mode::Flatten ? std::min(2 * weight, 1.0f) : weight);
    };
    lowered.earthwork
        = {outline.bounds(), Hasher().add(outline.digest(), work.mode, work.height, edge).value(),
           reshape, work.mode == Sculpting::Mode::Smooth ? edge / 2 : 0};
    lowered.prop.mesh = nullptr; // What it does to the ground shows it well enough.
    return lowered;
}

} // namespace

const ObjectType& earthworkType()
{
    static const ObjectType type = [] {
        Table<Sculpting> table;
        addShape(table);
        table.addChoice("mode", &Sculpting::mode, {"raise", "lower", "smooth", "flatten"}, "Mode",
                        "What it does to the ground under it. Flattening brings that to the height "
                        "of its position.");
        table.add("height", &Sculpting::height, "Height", "By how much it raises or lowers.")
            .in("m")
            .range(0, 1e4)
            .animated()
            .onlyIf(
                whenKeyIs("mode", {"raise", "lower"}, "Only raising and lowering go by a height."));
        addLifetimeAndStrokes(table);
        showAsGround(table);
        return ObjectType{
            {"earthwork",
             "Earthwork",
             "Raises, lowers, smooths or flattens the ground of a pond.",
             table.rows(),
             {Trait::Object, Trait::Sized, Trait::Shaped, Trait::Paintable, Trait::Earthwork}},
            lowerEarthwork};
    }();
    return type;
}

} // namespace tw
