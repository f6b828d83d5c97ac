#include "core/objects/object_types.h"
#include "core/objects/shaped.h"

namespace tw {
namespace {

struct Gauge : Shaped {
    Measure measure = Measure::Depth;
    std::string target{};
};

Lowered lowerProbe(const Entity& entity, const LoweringContext& context)
{
    auto probe = entity.read<Gauge>();
    Lowered lowered = probe.lower(Role::Gauge, context);
    lowered.probe = {probe.measure, lowered.prop.region};
    // The others measure at a point, so their box would only mislead.
    if (probe.measure != Measure::Volume && probe.measure != Measure::Front) {
        probe.shape = Shape::Kind::Sphere;
        probe.size = probe.size * 0.15f;
        lowered.prop = probe.lower(Role::Gauge, context).prop;
    }
    return lowered;
}

} // namespace

const ObjectType& probeType()
{
    static const ObjectType type = [] {
        Table<Gauge> table;
        addShape(table);
        table.addChoice("measure", &Gauge::measure,
                        {"depth", "level", "volume", "front", "velocity", "pressure", "dye", "damp",
                         "position", "force", "rotation"},
                        "Measure",
                        "Depth and level are along the vertical through it, volume and front "
                        "within its shape, and the others at its position.");
        table
            .add("target", &Gauge::target, "Target",
                 "The body whose position or rotation it measures, or the solid or body on which "
                 "it measures the water's force.")
            .namesObject()
            .onlyIf(whenKeyIs("measure", {"position", "force", "rotation"},
                              "Only probes of position, rotation and force have a target."));
        addLifetimeAndStrokes(table);
        table.onlyIf(whenKeyIs("measure", {"volume", "front"},
                               "Only probes of volume and of the front measure within a shape."),
                     {"rotation", "shape", "file", "fill", "strokes"});
        return ObjectType{{"probe",
                           "Probe",
                           "Measures the water in every frame.",
                           table.rows(),
                           {Trait::Object, Trait::Sized, Trait::Shaped, Trait::HasTarget}},
                          lowerProbe};
    }();
    return type;
}

} // namespace tw
