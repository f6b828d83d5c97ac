#pragma once

#include "core/geometry/mesh_field.h"
#include "core/scene/object_type.h"

namespace tw {

/// What regions and plain solids have.
struct Shaped : Placed {
    Vec3 size{0.2f, 0.2f, 0.2f};
    Shape::Kind shape = Shape::Kind::Box; ///< A field stands for a mesh.
    std::string file{};
    MeshFill fill = MeshFill::Auto;
    std::vector<Stroke> strokes{};

    /// Its region and its mesh, with nothing acting on the water yet.
    Lowered lower(Role role, const LoweringContext& context) const;
};

Condition shapeUsesFile();
Condition shapeHasSize();

template <class Settings>
Property& addSize(Table<Settings>& table, Vec3 Settings::*size)
{
    return table.add("size", size, "Size", "The box that it fills.")
        .in("m")
        .range(1e-4, 1e4)
        .under("Placement");
}

template <class Settings, class Owner>
void addFill(Table<Settings>& table, MeshFill Owner::*fill)
{
    table.addChoice("fill", fill, {"auto", "solid", "shell"}, "Fill",
                    "What is inside a mesh: whatever it seals but for small gaps, all that it "
                    "wraps round, or nothing.");
}

template <class Settings>
void addShape(Table<Settings>& table)
{
    addPlacement(table);
    addSize<Settings>(table, &Shaped::size).animated();
    table.addChoice("shape", &Shaped::shape, {"box", "sphere", "cylinder", "painted", "mesh"},
                    "Shape",
                    "A cylinder stands along y. A painted shape is made of its strokes, and of its "
                    "picture if it has one.");
    table
        .add("file", &Shaped::file, "File",
             "A glTF, GLB, FBX, OBJ, STL or PLY mesh, or a picture whose black is the first coat "
             "of a "
             "painted shape. It is fitted to the size.")
        .path();
    addFill(table, &Shaped::fill);
    table.onlyIf(shapeUsesFile(), {"file"});
    table.onlyIf(whenKeyIs("shape", {"mesh"}, "Only a mesh has an inside to fill."), {"fill"});
    table.onlyIf(shapeHasSize(), {"size"});
}

template <class Settings>
void addFinish(Table<Settings>& table)
{
    table
        .addChoice("finish", &Settings::finish, {"paint", "matte", "glass", "ice", "metal"},
                   "Finish",
                   "What its surface looks like. Glass and ice take only the hue of its colour.")
        .lookOnly()
        .onlyIf(needs(Capability::Depth, "A flat scene shows only the outline of each solid."));
}

template <class Settings>
void addSolidity(Table<Settings>& table)
{
    table.add("solid", &Settings::solid, "Solid",
              "Otherwise it is only scenery, which water and bodies pass through.");
}

/// Gives a prop a colour and a finish. A model keeps its own colours while `color` is the usual
/// one.
inline void paint(Prop& prop, Color color, Finish::Kind finish, const Entity& entity)
{
    prop.finish.color = color;
    prop.finish.kind = finish;
    prop.wearsCoat = prop.model && !prop.model->coat.corners.empty()
                     && entity.get("color") == entity.fallback("color");
}

/// The frame that a region's vector is given in.
enum class Axes { Tank, Own };

template <class Settings>
void addAxes(Table<Settings>& table)
{
    table.addChoice("axes", &Settings::axes, {"tank", "own"}, "Axes",
                    "In its own axes, its direction turns with it.");
}

template <class Settings>
Vec3 inTank(const Settings& region, Vec3 vector)
{
    return region.axes == Axes::Own ? region.pose().rotation * vector : vector;
}

/// These go last in a table, since they are long or rarely wanted.
template <class Settings>
void addLifetimeAndStrokes(Table<Settings>& table)
{
    addLifetime(table);
    table
        .add("strokes", &Shaped::strokes, "Strokes",
             "The paint of a painted shape, in metres from the object's position.")
        .onlyIf(whenKeyIs("shape", {"painted"}, "Only a painted shape has strokes."));
}

/// A mesh of any shape, which is only drawn.
std::shared_ptr<const Mesh> drawnMesh(const Shape& shape, const LoweringContext& context);

/// Of the strokes that exist at that time.
Shape paintedShape(const std::vector<Stroke>& strokes, double time,
                   const Shape* undercoat = nullptr);

/// The blasts that have gone off so far within reach of a box, in its frame. They are added to
/// `key`.
std::vector<Blast> blastsAgainst(Lowered& lowered, Hasher& key, const Pose& pose, Vec3 halfSize,
                                 const LoweringContext& context);

/// A mesh that is only drawn, kept among the bakes. `key` must differ whenever `make` would.
std::shared_ptr<const Mesh> keptMesh(uint64_t key, FunctionRef<std::shared_ptr<const Mesh>()> make,
                                     const LoweringContext& context);

/// Triangles that are stretched to fill a box.
struct FittedMesh {
    std::shared_ptr<const Import> file;
    Vec3 size;
    Pose pose;
    MeshFill fill;
    float resolution = meshResolution;
};

/// With nothing acting on the water yet. A gauge is not baked finely.
Lowered lowerMesh(const FittedMesh& mesh, Role role, const LoweringContext& context);

enum class FileUse { Mesh, Model, Paint, Heights };

/// What a file holds, or null after noting in `lowered` why it is of no use.
const Import* importOf(const std::string& file, FileUse use, Lowered& lowered,
                       const LoweringContext& context);

/// A solid whose mesh and field are baked together. `key` must differ whenever `make` would.
Lowered lowerBaked(const Placed& placed, uint64_t key, FunctionRef<Bake()> make,
                   const Finish& finish, const LoweringContext& context);

} // namespace tw
