#include "core/geometry/kit.h"
#include "core/objects/object_types.h"
#include "core/objects/rigid.h"
#include "core/objects/shaped.h"

namespace tw {
namespace {

struct Floater : Shaped, Rigid {
    enum class Model { Plain, Crate, Car };

    Model model = Model::Plain;
    Color color{0xc8553d};
    Finish::Kind finish = Finish::Kind::Paint;
};

// Both fill the cube from -0.5 to 0.5.
std::shared_ptr<const Mesh> crateMesh()
{
    Kit kit;
    kit.box({}, Vec3::all(0.94f), Material::Deck);
    for (int edge = 0; edge < 12; ++edge) {
        const int axis = edge / 4;
        const Vec3 middle = Vec3::unit((axis + 1) % 3) * (edge % 2 ? 0.44f : -0.44f)
                            + Vec3::unit((axis + 2) % 3) * (edge & 2 ? 0.44f : -0.44f);
        kit.box(middle, Vec3::all(0.12f - 0.002f * float(axis)) + Vec3::unit(axis) * 0.88f,
                Material::Plain);
    }
    return kit.finish();
}

std::shared_ptr<const Mesh> carMesh()
{
    using Kind = Shape::Kind;
    Kit kit;
    kit.add(Kind::Box, {0, -0.13f, 0}, {1, 0.42f, 0.98f}, Material::Plain, {}, {0.97f, 1, 0.95f})
        .add(Kind::Box, {-0.05f, 0.27f, 0}, {0.6f, 0.38f, 0.88f}, Material::Window, {},
             {0.6f, 1, 0.82f})
        .box({-0.05f, 0.475f, 0}, {0.37f, 0.05f, 0.75f}, Material::Plain)
        .add(Kind::Box, {-0.05f, 0.27f, 0}, {0.025f, 0.38f, 0.9f}, Material::Plain, {},
             {1, 1, 0.82f})
        .box({0, -0.27f, 0}, {1.02f, 0.09f, 0.9f}, Material::Iron);
    for (const float z : {-1.0f, 1.0f}) {
        kit.box({0.49f, -0.06f, 0.33f * z}, {0.02f, 0.1f, 0.18f}, Material::Cabin);
        for (const float x : {-0.3f, 0.31f})
            kit.add(Kind::Cylinder, {x, -0.27f, 0.44f * z}, {0.145f, 0.13f, 0.46f},
                    Material::Window, {90, 0, 0})
                .add(Kind::Cylinder, {x, -0.27f, 0.45f * z}, {0.08f, 0.13f, 0.25f}, Material::Cabin,
                     {90, 0, 0});
    }
    return kit.finish();
}

Lowered lowerBody(const Entity& entity, const LoweringContext& context)
{
    const auto body = entity.read<Floater>();
    Lowered lowered = body.lower(Role::Solid, context);
    if (body.shape == Shape::Kind::Box && body.model != Floater::Model::Plain) {
        static const auto crate = crateMesh(), car = carMesh();
        lowered.prop.mesh = body.model == Floater::Model::Car ? car : crate;
    }
    paint(lowered.prop, body.color, body.finish, entity);
    if (!lowered.prop.region.shape.bounds().empty())
        lowered.body = body.bodyOf(lowered.acting());
    return lowered;
}

} // namespace

const ObjectType& bodyType()
{
    static const ObjectType type = [] {
        Table<Floater> table;
        addShape(table);
        table
            .addChoice("model", &Floater::model, {"plain", "crate", "car"}, "Model",
                       "What a box is drawn as. A car faces +x.")
            .lookOnly()
            .onlyIf(whenKeyIs("shape", {"box"}, "Only a box can be drawn as a model."))
            .onlyIf(needs(Capability::Depth, "A flat scene shows only the outline of each solid."));
        table.holdStill();
        addBodyRows(table);
        table.add("color", &Floater::color, "Colour", "The colour of its surface.").lookOnly();
        addFinish(table);
        addLifetimeAndStrokes(table);
        return ObjectType{{"body",
                           "Body",
                           "A rigid body that floats, drifts or sinks.",
                           table.rows(),
                           {Trait::Object, Trait::Sized, Trait::Shaped, Trait::Body}},
                          lowerBody};
    }();
    return type;
}

} // namespace tw
