#include "tests/support/other_value.h"

#include "core/runtime/catalogue.h"
#include "core/scene/edits.h"
#include "tests/support/scene_run.h"

namespace tw::test {

Value otherValue(const Property& property, const Value& current)
{
    const auto nudge = [&](double value) {
        const double step = property.whole ? 1 : 0.0137;
        return value == never ? 7 : value + step <= property.high ? value + step : value - step;
    };
    Value value = current;
    if (auto* flag = std::get_if<bool>(&value))
        *flag = !*flag;
    else if (auto* number = std::get_if<double>(&value))
        *number = nudge(*number);
    else if (auto* triple = std::get_if<Triple>(&value))
        (*triple)[1] = nudge((*triple)[1]);
    else if (auto* color = std::get_if<Color>(&value))
        color->rgb ^= 0x0a1b2c;
    else if (auto* strokes = std::get_if<std::vector<Stroke>>(&value))
        strokes->push_back({{{0.1, 0.2, 0.3}, {0.4, 0.2, 0.3}}, 0.03, false, 0.5, 2});
    else if (auto* sections = std::get_if<std::vector<Section>>(&value))
        sections->front().points.back()[0] *= 0.9;
    else if (auto* points = std::get_if<std::vector<Triple>>(&value))
        (*points)[1][2] += 0.137;
    else if (auto* text = std::get_if<std::string>(&value))
        *text = property.choices.empty() ? *text + " \"Вода\" & 水"
                                         : property.choices[*text == property.choices[0] ? 1 : 0];
    return value;
}

Scene sceneWithEveryType()
{
    Scene scene = sceneOf(R"("domains": [{"solver": "flip", "size": [0.6, 0.5, 0.6]}],
        "objects": [{"type": "water", "name": "Pool", "position": [0.3, 0.1, 0.3], "size": [0.6, 0.2, 0.6]}])");
    for (const ObjectType* type : catalogue().objects)
        scene = withObject(
            scene, {type,
                    {},
                    {{"position", Triple{0.1 + 0.04 * double(scene.objects.size()), 0.2, 0.3}}}});
    return scene;
}

} // namespace tw::test
