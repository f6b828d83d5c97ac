#pragma once

#include "core/scene/object_type.h"

namespace tw {

/// What regions and plain solids have.
struct Shaped : Placed {
    Vec3 size{0.2f, 0.2f, 0.2f};
    Shape::Kind shape = Shape::Kind::Box;
    std::vector<Stroke> strokes{};

    /// Its region and its mesh, with nothing acting on the water yet.
    Lowered lower(Role role, const LoweringContext& context) const;
};

template <class Settings>
Property& addSize(Table<Settings>& table, Vec3 Settings::*size)
{
    return table.add("size", size, "Size", "The box that it fills.").in("m").range(1e-4, 1e4);
}

template <class Settings>
void addShape(Table<Settings>& table)
{
    addPlacement(table);
    addSize<Settings>(table, &Shaped::size).animated();
    table.addChoice(
        "shape", &Shaped::shape, {"box", "sphere", "cylinder", "painted"}, "Shape",
        "A cylinder stands along y. A painted shape is made of its strokes, and ignores the size.");
}

/// These go last in a table, since they are long or rarely wanted.
template <class Settings>
void addLifetimeAndStrokes(Table<Settings>& table)
{
    addLifetime(table);
    table.add("strokes", &Shaped::strokes, "Strokes",
              "The paint of a painted shape, in metres from the object's position.");
}

/// A solid whose mesh and field are baked together. `key` must differ whenever `make` would.
Lowered lowerBaked(const Placed& placed, uint64_t key, FunctionRef<Bake()> make,
                   const Finish& finish, const LoweringContext& context);

} // namespace tw
