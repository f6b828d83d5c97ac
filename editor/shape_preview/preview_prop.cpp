#include "editor/shape_preview/preview_prop.h"

namespace tw {
namespace {

Vec3 toVector(Color color)
{
    return Vec3{float(color.rgb >> 16), float((color.rgb >> 8) & 255), float(color.rgb & 255)}
           / 255;
}

} // namespace

Lowered lowerAlone(const Entity& object, BakeCache& bakes)
{
    return typeOf(object).lower(
        object, {0, [&](uint64_t key, FunctionRef<Bake()> make) { return bakes.get(key, make); }});
}

Vec3 previewColor(const Vertex& vertex, const Finish& finish)
{
    const Vec3 own = toVector(finish.color), weathering = toVector(finish.weathering);
    switch (vertex.material) {
    case Material::Rock:
        return mix(own, weathering,
                   saturate(2 * finish.weathered) * saturate(4 * vertex.normal.y - 2.6f));
    case Material::Deck:
        return toVector({0x9c8566});
    case Material::Cabin:
        return toVector({0xe4e0d2});
    case Material::Roof:
        return own * 0.65f;
    case Material::Window:
        return toVector({0x1c2a33});
    case Material::Iron:
        return weathering * 0.8f;
    default:
        return mix(own, weathering, finish.weathered * saturate(-1.2f * vertex.normal.y));
    }
}

} // namespace tw
