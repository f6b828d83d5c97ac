#include "core/objects/model_piece.h"
#include "core/objects/object_types.h"

namespace tw {
namespace {

// A ModelInstance reads those that say how it stands and plays.
struct ModelSettings : Placed {
    enum class Up { Auto, X, Y, Z };

    std::string file{}, clip{};
    double scale = 1, speed = 1, delay = 0;
    Up up = Up::Auto;
    bool solid = true, loops = false;
    MeshFill fill = MeshFill::Auto;
    Color color{0x8d8a82};
    Finish::Kind finish = Finish::Kind::Paint;
};

Lowered lowerModel(const Entity& entity, const LoweringContext& context)
{
    const auto model = entity.read<ModelSettings>();
    Lowered lowered = lowerPiece(model.pose(), Role::Solid, model.fill, context);
    if (const Import* file = importOf(model.file, FileUse::Model, lowered, context)) {
        std::vector<std::string> clips;
        clips.reserve(file->model.clips.size());
        for (const Model::Clip& clip : file->model.clips)
            clips.push_back(clip.name);
        if (!model.clip.empty()
            && std::find(clips.begin(), clips.end(), model.clip) == clips.end()) {
            lowered.failedKey = "clip";
            lowered.failure = Wording::tr("the model has no clip named %1", {inQuotes(model.clip)})
                              + suggestion(model.clip, clips);
        }
    }
    if (model.solid && context.piece)
        lowered.solid = Collider{{lowered.acting(), lowered.acting()}};
    paint(lowered.prop, model.color, model.finish, entity);
    return lowered;
}

} // namespace

const ObjectType& modelType()
{
    static const ObjectType type = [] {
        Table<ModelSettings> table;
        addPlacement(table);
        table
            .add("scale", &ModelSettings::scale, "Scale",
                 "Multiplies the file's lengths, which are metres unless it says otherwise.")
            .range(1e-6, 1e6)
            .under("Placement");
        table
            .addChoice(
                "up", &ModelSettings::up, {"auto", "x", "y", "z"}, "Up",
                "The file's axis that points up. By itself it is what the file says, or else y.")
            .under("Placement");
        table.add("file", &ModelSettings::file, "File", "A glTF, GLB, FBX, OBJ, STL or PLY scene.")
            .path();
        addSolidity(table);
        addFill(table, &ModelSettings::fill);
        table.beginSection("Animation");
        table.add(
            "clip", &ModelSettings::clip, "Clip",
            "The animation that plays. Without one, each object in the file plays its first.");
        table.add("speed", &ModelSettings::speed, "Speed", "Multiplies the pace of the clip.")
            .range(0, 1000);
        table
            .add("delay", &ModelSettings::delay, "Delay",
                 "How long after its start the clip begins.")
            .in("s")
            .range(0, 1e6);
        table.add("loop", &ModelSettings::loops, "Loop", "The clip starts again when it ends.");
        table.onlyIf({"Its file has no animation.",
                      [](const Entity& model, const Surroundings& surroundings) {
                          const auto found = surroundings.scene.imports.find(model.text("file"));
                          return found != surroundings.scene.imports.end()
                                 && !found->second->model.clips.empty();
                      }},
                     {"clip", "speed", "delay", "loop"});
        table.beginSection(nullptr);
        table
            .add("color", &ModelSettings::color, "Colour", "It paints over the file's own colours.")
            .lookOnly();
        addFinish(table);
        addLifetime(table);
        return ObjectType{
            {"model",
             "Model",
             "An imported scene at its own origin and size, whose animation pushes the water.",
             table.rows(),
             {Trait::Object, Trait::Solid, Trait::Model}},
            lowerModel};
    }();
    return type;
}

} // namespace tw
