#include "core/base/noise.h"
#include "core/geometry/distances.h"
#include "core/objects/object_types.h"
#include "core/objects/shaped.h"

namespace tw {
namespace {

struct Terrain : Placed, Landscape {
    Vec3 size{60, 5, 60};
    std::string file{};
    float hills = 0, hillWidth = 25;
    int seed = 1;
    Color color{0x5c8034};
};

// From 0 to 1: broad hills with finer ones on them.
float hillsAt(const Terrain& terrain, Vec3 point)
{
    constexpr int period = 512;
    const float u = 0.5f + point.x / (terrain.hillWidth * period),
                v = 0.5f + point.z / (terrain.hillWidth * period);
    float sum = 0;
    for (int octave = 0; octave < 4; ++octave) {
        const float turned = octave % 2 ? 0.8f * u + 0.6f * v : u,
                    other = octave % 2 ? 1 + 0.8f * v - 0.6f * u : v;
        sum += noise(std::abs(turned), std::abs(other), period << octave, period << octave,
                     terrain.seed % 100000 * 4 + octave)
               * std::array{0.62f, 0.25f, 0.09f, 0.04f}[octave];
    }
    return sum;
}

// The same from a table, since particles ask for it often. Null if that would be too large.
BakePtr tabulateHills(const Terrain& terrain, const LoweringContext& context)
{
    const float step = terrain.hillWidth / 96;
    if (terrain.hills == 0 || std::max(terrain.size.x, terrain.size.z) > 1000 * step)
        return nullptr;
    const uint64_t key
        = Hasher().addBytes("hills").add(terrain.size, terrain.hillWidth, terrain.seed).value();
    const BakePtr baked = context.bake(key, [&] {
        DistanceField table{terrain.size * Vec3{-0.5f, 0, -0.5f},
                            step,
                            {int(terrain.size.x / step) + 2, 1, int(terrain.size.z / step) + 2},
                            {}};
        forEachIn({}, table.nodes, [&](Int3 node) {
            table.values.push_back(hillsAt(terrain, table.position(node)));
        });
        return Bake{.field = std::move(table), .mesh = {}, .goesInPacks = false};
    });
    return baked->goesInPacks ? nullptr : baked; // An estimate of memory gives a stand-in.
}

// The value as y, and its slopes as x and z.
Vec3 lookUp(const DistanceField& table, Vec3 point)
{
    const float inverse = 1 / table.cell;
    const float x
        = std::clamp((point.x - table.origin.x) * inverse, 0.0f, float(table.nodes.x) - 1.001f),
        z = std::clamp((point.z - table.origin.z) * inverse, 0.0f, float(table.nodes.z) - 1.001f);
    const float *near = &table.values[size_t(table.nodes.offsetOf({int(x), 0, int(z)}))],
                *far = near + table.nodes.x;
    const float s = x - float(int(x)), t = z - float(int(z)), first = mix(near[0], near[1], s),
                second = mix(far[0], far[1], s);
    return {mix(near[1] - near[0], far[1] - far[0], t) * inverse, mix(first, second, t),
            (second - first) * inverse};
}

Lowered lowerTerrain(const Entity& entity, const LoweringContext& context)
{
    const auto terrain = entity.read<Terrain>();
    Lowered lowered;
    lowered.prop.region = {Shape(std::vector<BrushPath>{}), terrain.pose()};
    std::shared_ptr<const Import> picture;
    if (!terrain.file.empty()) {
        if (!importOf(terrain.file, FileUse::Heights, lowered, context))
            return lowered;
        picture = context.imports.at(terrain.file);
    }
    // In its own frame.
    const auto topAt = [terrain, picture](Vec3 point) {
        const float base = picture ? picture->map.at(0.5f + point.x / terrain.size.x,
                                                     0.5f + point.z / terrain.size.z)
                                   : 1;
        const float dip = terrain.hills == 0 ? 0 : terrain.hills * hillsAt(terrain, point);
        return (std::max(base - dip, 0.0f) - 0.5f) * terrain.size.y;
    };
    const auto distance
        = [topAt, half = terrain.size / 2, depth = terrain.hills * terrain.size.y,
           table = picture ? nullptr : tabulateHills(terrain, context)](Vec3 point) {
              if (table) {
                  const Vec3 dip = lookUp(table->field, point) * depth;
                  return std::max(boxDistance(point, half),
                                  (point.y - half.y + dip.y) / length({dip.x, 1, dip.z}));
              }
              const float top = topAt(point), step = largest(half) / 100,
                          toBox = boxDistance(point, half);
              if (toBox >= std::max(point.y - top, 0.0f))
                  return toBox;
              const float slope = length(topAt(point + Vec3{step, 0, 0}) - top,
                                         topAt(point + Vec3{0, 0, step}) - top)
                                  / step;
              return std::max(toBox, (point.y - top) / length(1, slope));
          };
    const Bounds box{terrain.size * -0.5f, terrain.size * 0.5f};
    const uint64_t key = Hasher()
                             .addBytes("terrain")
                             .add(terrain.size, terrain.hills, terrain.hillWidth, terrain.seed,
                                  picture ? picture->digest : 0)
                             .value();
    const Pose pose = terrain.pose();
    const Region region = lowered.prop.region
        = {picture || terrain.hills > 0 ? Shape(distance, box, smallest(terrain.size) / 4, key)
                                        : Shape(Shape::Kind::Box, terrain.size),
           pose};
    const BakePtr baked = context.bake(key, [&] {
        return bake(
            [&](Vec3 point) {
                return ShapeSample{distance(point), Material::Plain};
            },
            box, 48);
    });
    lowered.prop.role = Role::Ground;
    lowered.prop.mesh = {baked, &baked->mesh};
    lowered.prop.finish.color = terrain.color;
    lowered.prop.finish.landscape = static_cast<const Landscape&>(terrain);
    lowered.solid = Collider{{region, region}, {}, false};
    lowered.laysGround = true;

    // The point of its top over a place, found by going up and down to it, as it may be tilted.
    const auto over = [pose, topAt, box](Vec3 point) -> std::optional<float> {
        for (int attempt = 0; attempt < (pose.rotation.y.y == 1 ? 1 : 4); ++attempt) {
            const Vec3 local = pose.toLocal(point);
            point.y += (topAt(local) - local.y) / std::max(pose.rotation.y.y, 0.2f);
        }
        const Vec3 local = pose.toLocal(point);
        return box.contains({local.x, 0, local.z}) ? std::optional(point.y) : std::nullopt;
    };
    lowered.earthwork
        = {region.bounds(),
           region.digest(),
           [over](Vec3 point, float) { return std::max(point.y, over(point).value_or(point.y)); },
           0,
           [color = channelsOf(terrain.color)](Vec3, Cover& cover) { cover.color = color; },
           terrain.color};
    return lowered;
}

} // namespace

const ObjectType& terrainType()
{
    static const ObjectType type = [] {
        Table<Terrain> table;
        addPlacement(table);
        addSize(table, &Terrain::size);
        table
            .add("file", &Terrain::file, "File",
                 "A PNG or EXR of heights, from the box's bottom at black to its top at white. "
                 "Its top edge is toward -z.")
            .path();
        table
            .add("hills", &Terrain::hills, "Hills",
                 "The share of its height that valleys may take away. At 0 it is flat.")
            .range(0, 1);
        table
            .add("hill_width", &Terrain::hillWidth, "Hill width",
                 "From one hill to the next valley.")
            .in("m")
            .range(0.01, 1e4);
        table.add("seed", &Terrain::seed, "Seed", "Each number makes different hills.")
            .range(0, 2e9);
        table.onlyIf({"Flat ground has no hills to shape.",
                      [](const Entity& terrain, const Surroundings&) {
                          return terrain.get<double>("hills") > 0;
                      }},
                     {"hill_width", "seed"});
        table.add("color", &Terrain::color, "Colour", "The colour of the grass.").lookOnly();
        table
            .add("sand_line", &Landscape::sandLine, "Sand line",
                 "The y below which it is sand. A sea's bed and shore always are.")
            .in("m")
            .range(-1e5, 1e5)
            .lookOnly();
        table.add("snow_line", &Landscape::snowLine, "Snow line", "The y above which snow lies.")
            .in("m")
            .range(-1e5, 1e5)
            .lookOnly();
        table
            .add("rock_slope", &Landscape::rockSlope, "Rock slope",
                 "Where it is steeper than this, it is bare rock.")
            .in("°")
            .range(0, 90)
            .lookOnly();
        table.onlyIf(needs(Capability::Depth, "A flat scene shows only the outline of each solid."),
                     {"sand_line", "snow_line", "rock_slope"});
        addLifetime(table);
        showAsGround(table);
        return ObjectType{{"terrain",
                           "Terrain",
                           "Ground: flat, hilly, or from a picture of heights.",
                           table.rows(),
                           {Trait::Object, Trait::Sized, Trait::Seeded, Trait::Terrain}},
                          lowerTerrain};
    }();
    return type;
}

} // namespace tw
