#include "editor/shape_preview/preview_prop.h"

namespace tw {

Lowered lowerAlone(const Entity& object, BakeCache& bakes)
{
    return typeOf(object).lower(
        object,
        {.gravity = standardGravity,
         .bake = [&](uint64_t key, FunctionRef<Bake()> make) { return bakes.get(key, make); },
         .imports = {},
         .domains = {},
         .blasts = {}});
}

Vec3 previewColor(const Vertex& vertex, const Finish& finish)
{
    const Vec3 own = channelsOf(finish.color), weathering = channelsOf(finish.weathering);
    switch (vertex.material) {
    case Material::Rock:
        return mix(own, weathering,
                   saturate(2 * finish.weathered) * saturate(4 * vertex.normal.y - 2.6f));
    case Material::Deck:
        return channelsOf({0x9c8566});
    case Material::Cabin:
        return channelsOf({0xe4e0d2});
    case Material::Roof:
        return own * 0.65f;
    case Material::Window:
        return channelsOf({0x1c2a33});
    case Material::Iron:
        return weathering * 0.8f;
    default:
        return mix(own, weathering, finish.weathered * saturate(-1.2f * vertex.normal.y));
    }
}

} // namespace tw
