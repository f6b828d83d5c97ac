#include "editor/shape_preview/preview_prop.h"

#include "core/base/noise.h"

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

Vec3 previewColor(const Vertex& vertex, const Prop& prop)
{
    const Finish& finish = prop.finish;
    const Vec3 own = channelsOf(finish.color), weathering = channelsOf(finish.weathering);
    // The shares that flake are those of solid.glsl, though not its patches.
    const Vec3 place
        = vertex.position / (2 * largest(prop.region.shape.bounds().size())) + Vec3::all(0.5f);
    const float across = place.y + 0.6f * place.z,
                patches = 0.65f * noise(place.x, across, 22, 40, int(finish.seed))
                          + 0.35f * noise(place.x, across, 70, 110, 1);
    const auto rusted = [&](Vec3 paint, float share) {
        return mix(paint, weathering,
                   finish.weathered > 0
                       ? smoothStep(0, 0.06f, patches - 0.98f + 0.9f * share * finish.weathered)
                       : 0);
    };
    switch (vertex.material) {
    case Material::Planking:
        return rusted(own, 1);
    case Material::Rock:
        return mix(own, weathering,
                   saturate(2 * finish.weathered) * saturate(4 * vertex.normal.y - 2.6f));
    case Material::Deck:
        return rusted(channelsOf({0x9c8566}), 0.7f);
    case Material::Cabin:
        return rusted(channelsOf({0xe4e0d2}), 0.75f);
    case Material::Roof:
        return rusted(own * 0.65f, 0.95f);
    case Material::Window:
        return channelsOf({0x1c2a33});
    case Material::Iron:
        return weathering * 0.8f;
    default:
        return own;
    }
}

// By bisecting the longest edge.
Mesh previewMesh(const Prop& prop)
{
    Mesh mesh = *prop.mesh;
    const float longest = largest(prop.region.shape.bounds().size()) / 80;
    for (size_t i = 0; i < mesh.triangles.size();) {
        Triangle t = mesh.triangles[i];
        const auto side = [&](size_t from) {
            return length(mesh.vertices[t[from]].position
                          - mesh.vertices[t[(from + 1) % 3]].position);
        };
        while (side(0) < std::max(side(1), side(2)))
            t = {t[1], t[2], t[0]};
        const Vertex a = mesh.vertices[t[0]], b = mesh.vertices[t[1]];
        if (side(0) <= longest || a.material <= Material::Rock) {
            ++i;
            continue;
        }
        const auto middle = uint32_t(mesh.vertices.size());
        mesh.vertices.push_back(
            {mix(a.position, b.position, 0.5f), normalized(a.normal + b.normal), a.material});
        mesh.triangles[i] = {t[0], middle, t[2]};
        mesh.triangles.push_back({middle, t[1], t[2]});
    }
    return mesh;
}

} // namespace tw
