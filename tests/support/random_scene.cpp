#include "tests/support/random_scene.h"

#include "core/base/random.h"
#include "core/runtime/catalogue.h"
#include "core/scene/edits.h"
#include "core/scene/validation.h"
#include "tests/support/scene_run.h"

namespace tw::test {
namespace {

class Dice : public Random {
public:
    using Random::Random;

    bool chance(float share) { return between(0, 1) < share; }
    template <class List>
    auto oneOf(const List& list)
    {
        return list[size_t(between(0, float(std::size(list)) - 0.01f))];
    }
    Triple triple(float low, float high)
    {
        return {between(low, high), between(low, high), between(low, high)};
    }
};

double randomNumber(Dice& dice, const Property& property, double usual)
{
    const double value = dice.chance(0.15f)
                             ? dice.oneOf(std::array{property.low, property.high, 0.0})
                             : (usual == 0 ? 1 : usual) * dice.between(-1, 3);
    return std::clamp(property.whole ? std::floor(value) : value, property.low, property.high);
}

Value randomValue(Dice& dice, const Property& property)
{
    Value value = property.fallback;
    if (property.key == "position" && dice.chance(0.95f))
        return dice.triple(-0.05f, 0.65f);
    if (property.key == "size" && dice.chance(0.9f))
        return dice.triple(0.005f, 0.4f);
    if (property.key == "rotation")
        return dice.triple(-180, 180);
    if (property.key == "start" || property.key == "stop")
        return double(dice.between(0, 0.4f));
    if (auto* flag = std::get_if<bool>(&value))
        *flag = dice.chance(0.5f);
    else if (auto* number = std::get_if<double>(&value))
        *number = randomNumber(dice, property, *number);
    else if (auto* triple = std::get_if<Triple>(&value))
        for (double& component : *triple)
            component = randomNumber(dice, property, component);
    else if (auto* strokes = std::get_if<std::vector<Stroke>>(&value))
        strokes->push_back(
            {{dice.triple(-0.2f, 0.2f), dice.triple(-0.2f, 0.2f)}, dice.between(0.005f, 0.1f)});
    else if (!property.choices.empty())
        value = dice.oneOf(property.choices);
    return value == Value(std::string("mesh")) ? property.fallback : value;
}

Scene shaken(Scene scene, const Entity& entity, Dice& dice)
{
    const bool isDomain = entity.kind->find("cell") != nullptr;
    for (const Property& property : entity.kind->properties) {
        if ((isDomain && property.effect == Effect::Restart) || property.key == "duration")
            continue;
        const bool placesIt
            = entity.kind->find("start") && (property.key == "position" || property.key == "size");
        if (placesIt || dice.chance(0.25f))
            scene = withValue(scene, entity.name, property.key, randomValue(dice, property));
        for (int key = property.animates && dice.chance(0.15f) ? 0 : 3; key < 3; ++key)
            scene = withKey(scene, entity.name, property.key, 0.15 * key,
                            randomValue(dice, property));
    }
    return scene;
}

} // namespace

Scene randomScene(const std::string& solver, uint64_t seed, Temper temper)
{
    Dice dice(seed);
    Scene scene = sceneOf(R"("domains": [{"name": "Tank", "size": [0.6, 0.6, 0.6], "solver": ")"
                          + solver + R"("}],
        "objects": [{"type": "water", "name": "Water", "position": [0.2, 0.1, 0.3], "size": [0.6, 0.4, 0.6]}])");
    if (temper == Temper::Mild) {
        scene = withValue(scene, "Tank", "cell", solver == "flip" ? 0.04 : 0.015);
        scene = withValue(scene, "Water", "velocity", dice.triple(-0.5f, 0.5f));
        scene = withKey(withKey(scene, "tank", "rotation", 0, Triple{}), "tank", "rotation", 1,
                        dice.triple(-20, 20));
        for (int i = 0; i < 3; ++i)
            scene = withObject(
                scene,
                {catalogue().objectType("wall"),
                 {},
                 {{"position", dice.triple(0, 0.6f)},
                  {"size", dice.triple(0.02f, 0.25f)},
                  {"rotation", dice.triple(-90, 90)},
                  {"shape", std::string(dice.oneOf(std::array{"box", "sphere", "cylinder"}))}}});
    } else {
        const float extent = dice.chance(0.2f) ? 0.03f : 0.4f;
        scene = withValue(scene, "Tank", "size", dice.triple(extent, extent + 0.3f));
        for (int i = 0; i < 5; ++i)
            scene = withObject(scene, {dice.oneOf(catalogue().objects), {}});
        for (const EntityPtr& entity : scene.entities())
            if (entity->name != "Water")
                scene = shaken(scene, *entity, dice);
        scene = withValue(scene, "scene", "rate", dice.oneOf(std::array{20.0, 60.0, 60.0, 200.0}));
    }
    validate(scene);
    return scene;
}

} // namespace tw::test
