#include "core/objects/object_types.h"
#include "core/objects/shaped.h"

namespace tw {
namespace {

struct Wall : Shaped {
    Vec3 surfaceVelocity{};
    bool solid = true;
    Color color{0x8d8a82};
    Finish::Kind finish = Finish::Kind::Paint;
};

Lowered lowerWall(const Entity& entity, const LoweringContext& context)
{
    const auto wall = entity.read<Wall>();
    Lowered lowered = wall.lower(Role::Solid, context);
    if (wall.solid)
        lowered.solid = Collider{{lowered.acting(), lowered.acting()}, wall.surfaceVelocity};
    paint(lowered.prop, wall.color, wall.finish, entity);
    return lowered;
}

} // namespace

const ObjectType& wallType()
{
    static const ObjectType type = [] {
        Table<Wall> table;
        addShape(table);
        addSolidity(table);
        table
            .add("surface_velocity", &Wall::surfaceVelocity, "Surface velocity",
                 "The surface slides like a belt, and drags a viscous liquid along.")
            .in("m/s")
            .range(-1000, 1000)
            .animated()
            .onlyIf(wallsCanDrag());
        table.add("color", &Wall::color, "Colour", "The colour of its surface.").lookOnly();
        addFinish(table);
        addLifetimeAndStrokes(table);
        return ObjectType{
            {"wall",
             "Wall",
             "A solid. It holds water however thin it is, and pushes it when it moves.",
             table.rows(),
             {Trait::Object, Trait::Solid, Trait::Sized, Trait::Shaped, Trait::Paintable}},
            lowerWall};
    }();
    return type;
}

} // namespace tw
