#include "core/objects/object_types.h"
#include "core/objects/shaped.h"
#include "core/scene/lifetimes.h"

namespace tw {
namespace {

struct Gauge : Shaped {
    Measure measure = Measure::Depth;
    std::string target{};
    enum class Side { Above, Below };
    double threshold = 0;
    Side fires = Side::Above;
};

Lowered lowerProbe(const Entity& entity, const LoweringContext& context)
{
    auto probe = entity.read<Gauge>();
    Lowered lowered = probe.lower(Role::Gauge, context);
    lowered.probe = {.measure = probe.measure,
                     .region = lowered.prop.region,
                     .threshold = probe.threshold,
                     .firesBelow = probe.fires == Gauge::Side::Below};
    // The others measure at a point, so their box would only mislead.
    if (probe.measure != Measure::Volume && probe.measure != Measure::Front && !context.model) {
        probe.shape = Shape::Kind::Sphere;
        probe.size = probe.size * 0.15f;
        lowered.prop = probe.lower(Role::Gauge, context).prop;
    }
    return lowered;
}

bool isAwaited(const Entity& probe, const Surroundings& surroundings)
{
    for (const EntityPtr& object : surroundings.scene.objects)
        for (const char* key : triggerKeys)
            if (object->text(key) == probe.name)
                return true;
    return false;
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
        table
            .add("threshold", &Gauge::threshold, "Threshold",
                 "In the unit of what it measures. A position counts by its y, and any other "
                 "vector by its length.")
            .range(-1e12, 1e12);
        table.addChoice(
            "fires", &Gauge::fires, {"above", "below"}, "Fires",
            "It fires once, in the first frame in which it is on this side of its threshold.");
        table.onlyIf({"Nothing waits for this probe.", isAwaited}, {"threshold", "fires"});
        addLifetimeAndStrokes(table);
        table.onlyIf(whenKeyIs("measure", {"volume", "front"},
                               "Only probes of volume and of the front measure within a shape."),
                     {"rotation", "shape", "file", "fill", "strokes"});
        return ObjectType{{"probe",
                           "Probe",
                           "Measures the water in every frame.",
                           table.rows(),
                           {Trait::Object, Trait::Sized, Trait::Shaped, Trait::Probe}},
                          lowerProbe};
    }();
    return type;
}

} // namespace tw
