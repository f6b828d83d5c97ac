#pragma once

#include "core/geometry/bake_cache.h"
#include "core/geometry/import.h"
#include "core/scene/applicability.h"
#include "core/scene/model_instance.h"
#include "core/sim/primitives.h"
#include "core/sim/probe.h"
#include "core/sim/scenery.h"

#include <optional>

namespace tw {

/// What an object comes to at one moment. Solvers, picking and drawing see only this.
struct Lowered {
    /// The prop's region as water and bodies meet it.
    Region acting() const { return {fineShape.value_or(prop.region.shape), prop.region.pose}; }

    Prop prop{};
    std::optional<Shape> fineShape{}; ///< Where a domain resolves more than the prop's own has.
    std::optional<Collider> solid{}; ///< Standing still.
    std::optional<Fill> fill{};
    std::optional<Source> source{};
    std::optional<Region> drain{};
    std::optional<Push> push{};
    std::optional<Pull> pull{};
    std::optional<Dye> dye{};
    std::optional<Stir> stir{}; ///< Standing still.
    std::optional<Earthwork> earthwork{};
    bool laysGround = false; ///< Its earthwork comes before those that dig.
    bool followsGround
        = false; ///< It needs the context's `land`, and its earthwork comes after that.
    std::optional<Sea> sea{};
    std::optional<Blast> blast{};
    std::optional<Body> body{};
    std::optional<Joint> joint{}; ///< Without its bodies.
    std::optional<Probe> probe{};
    std::optional<Color> liquidColor{}; ///< Of its fill or source, unless the palette decides.
    bool changesByItself = false; ///< Even without tracks.
    bool movesByItself = false; ///< It is a piece of a model that the model's animation moves.
    // The evaluator tells these.
    bool roams = false; ///< It may come to be elsewhere than its keys say.
    bool isRetimed = false; ///< A probe or a group has a say in when it exists.
    std::string failure{}; ///< Why a file that it names is of no use.
    const char* failedKey = "file";
    std::vector<std::string> caveats{}; ///< What may be wrong with the files that it could use.
};

/// The ground of the ponds, and the water that stands on it, as the other objects leave them.
struct Land {
    std::vector<Earthwork> earthworks{};
    std::vector<Fill> fills{};
    std::optional<Sea> sea{};
};

struct LoweringContext {
    double time = 0;
    bool moves = false; ///< It is a body, or follows a track.
    float gravity = 0; ///< As in StepInputs.
    /// Finds or makes the bake with this digest.
    std::function<BakePtr(uint64_t key, FunctionRef<Bake()> make)> bake;
    const Imports& imports;
    const std::vector<Domain>& domains;
    /// Every blast of the scene, with the time at which it goes off.
    const std::vector<std::pair<double, Blast>>& blasts;
    const Land* land = nullptr; ///< Once all others have been lowered, for one that follows it.
    float frameSeconds = 0;
    bool isDrawn = true; ///< Otherwise the prop needs no mesh.
    Pose parentFrame{}; ///< The entity's position and rotation have been taken from it to the tank.
    // For a model, and for an object whose shape is a part of one.
    const ModelInstance* model = nullptr;
    int node = -1;
    const ModelInstance::Piece* piece
        = nullptr; ///< Each is lowered by itself. Null if it has none.
};

struct ObjectType : Kind {
    /// The entity's tracks, parents and pivot have been applied already.
    Lowered (*lower)(const Entity&, const LoweringContext&) = nullptr;
};

inline const ObjectType& typeOf(const Entity& object)
{
    return static_cast<const ObjectType&>(*object.kind);
}

/// Whether its shape is made of strokes.
inline bool isPainted(const Entity& entity)
{
    return entity.is(Trait::Shaped) && entity.get<std::string>("shape") == "painted";
}

/// What every object has.
struct Placed {
    Vec3 position{}, rotation{}, pivot{};
    std::string parent{}, part{}, startWhen{}, stopWhen{}, playWhen{};
    double start = 0, stop = never;
    bool hidden = false, locked = false;

    Pose pose() const { return {position, Mat3::fromAngles(rotation)}; }
};

template <class Settings>
void addPlacement(Table<Settings>& table)
{
    table.beginSection("Placement");
    table
        .add("position", &Placed::position, "Position",
             "Of its middle or its pivot, in the tank or in its parent.")
        .in("m")
        .range(-1e5, 1e5)
        .animated();
    table.add("rotation", &Placed::rotation, "Rotation", "About fixed x, then y, then z.")
        .in("°")
        .animated();
    table
        .add("pivot", &Placed::pivot, "Pivot",
             "The point that it turns about and that lies at its position, from its middle and in "
             "its own axes.")
        .in("m")
        .range(-1e5, 1e5);
    table
        .add("parent", &Placed::parent, "Parent",
             "The object that carries it, in whose frame its position and rotation are.")
        .namesObject();
    table
        .add("part", &Placed::part, "Part",
             "The part of its parent that carries it. A mesh without a file takes that part over.")
        .onlyIf(isUnderModel());
    table.beginSection(nullptr);
}

/// For what is seen only in the ground that it shapes. It follows `addLifetime`.
template <class Settings>
void showAsGround(Table<Settings>& table)
{
    table.onlyIf({"A pond always draws its ground.",
                  [](const Entity&, const Surroundings& surroundings) {
                      return !surroundings.has(Capability::Bed);
                  }},
                 {"hidden"});
}

/// For what is the same from every side, or is aimed in another way.
template <class Settings>
void ignoreRotation(Table<Settings>& table)
{
    table.onlyIf(nowhere("Turning an object of this type changes nothing."), {"rotation"});
    table.remove("pivot");
}

template <class Settings>
void addLifetime(Table<Settings>& table)
{
    table.beginSection("Presence");
    table.add("start", &Placed::start, "Start", "When it appears.").in("s").range(0, 1e6);
    table.add("stop", &Placed::stop, "Stop", "When it goes.").in("s").range(0, 1e9);
    table
        .add("start_when", &Placed::startWhen, "Starts when",
             "A probe. Its start then counts from when that passes its threshold.")
        .namesObject()
        .onlyIf(namesProbe("start_when"));
    table
        .add("stop_when", &Placed::stopWhen, "Stops when",
             "A probe. It goes when that passes its threshold.")
        .namesObject()
        .onlyIf(namesProbe("stop_when"));
    table
        .add("play_when", &Placed::playWhen, "Plays when",
             "A probe. Its keys and its clip then count from when that passes its threshold.")
        .namesObject()
        .onlyIf(namesProbe("play_when"))
        .onlyIf(hasSomethingToPlay());
    table.add("hidden", &Placed::hidden, "Hidden", "It is not drawn, but still acts on the water.")
        .lookOnly();
    table.add("locked", &Placed::locked, "Locked", "It cannot be picked or moved in the viewport.")
        .lookOnly();
    table.beginSection(nullptr);
}

} // namespace tw
