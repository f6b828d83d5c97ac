// A boulder is a stack of tilted slabs. All are cut by the same facet planes, each by its own
// amount, which leaves ledges; wedges are then split out of the top. It is grown in a cube from -1
// to 1 and stretched to its box. Being all planes, it survives that with its facets flat.
#include "core/geometry/boulder_shape.h"

#include "core/base/exact_math.h"
#include "core/base/random.h"
#include "core/geometry/contour.h"
#include "core/geometry/distances.h"

namespace tw {
namespace {

constexpr int boulderResolution = 44;

struct Plane {
    Vec3 normal;
    float offset;

    float distance(Vec3 point) const { return dot(normal, point) - offset; }
};

using Convex = std::vector<Plane>;

// Gives up once the distance is known to exceed `enough`.
float distanceTo(const Convex& convex, Vec3 point, float enough)
{
    float distance = -1e9f;
    for (size_t i = 0; i < convex.size() && distance < enough; ++i)
        distance = std::max(distance, convex[i].distance(point));
    return distance;
}

struct Rock {
    std::vector<Convex> slabs, wedges;

    float distance(Vec3 point) const
    {
        float nearest = 1e9f;
        for (const Convex& slab : slabs)
            nearest = std::min(nearest, distanceTo(slab, point, nearest));
        for (const Convex& wedge : wedges)
            nearest = std::max(nearest, -distanceTo(wedge, point, -nearest));
        return nearest;
    }

    // Changes coordinates, where old = map * new + shift.
    void pullBack(const Mat3& map, Vec3 shift)
    {
        for (std::vector<Convex>* group : {&slabs, &wedges}) {
            for (Convex& convex : *group) {
                for (Plane& plane : convex) {
                    const Vec3 normal = map.transposeTimes(plane.normal);
                    plane = {normalized(normal), -plane.distance(shift) / length(normal)};
                }
            }
        }
    }
};

Vec3 heading(float degrees, float rise)
{
    const float level = std::sqrt(std::max(0.0f, 1 - rise * rise));
    return {level * float(cosDegrees(degrees)), rise, level * float(sinDegrees(degrees))};
}

// On a golden spiral, so that few facets still close the rock on all sides.
Convex facetPlanes(int count, Random random)
{
    Convex planes{{{0, -1, 0}, 0.85f}};
    const float firstHeading = random.between(0, 360);
    for (int i = 0; i < count; ++i) {
        const float rise = mix(-0.4f, 0.85f, (float(i) + random.between(0, 1)) / float(count));
        const Vec3 normal
            = heading(firstHeading + 137.5f * float(i) + random.between(-22, 22), rise);
        planes.push_back({normal, random.between(0.72f, 1.0f)});
    }
    return planes;
}

std::vector<Convex> stackSlabs(const BoulderRecipe& recipe, const Convex& facets, Random random)
{
    const float dipHeading = random.between(0, 360);
    const Vec3 bedding = heading(dipHeading, random.between(0.93f, 0.985f));
    const int count = recipe.ledges + 1;
    std::vector<Convex> slabs;
    // The core closes the seams between slabs, and stands for all of them deep inside.
    Convex core{{bedding, 0.75f}};
    for (const Plane& facet : facets)
        core.push_back({facet.normal, facet.offset - 0.42f * recipe.ledgeDepth});
    slabs.push_back(core);
    float bottom = -2;
    for (int layer = 0; layer < count; ++layer) {
        const float share = (float(layer + 1) + random.between(-0.3f, 0.3f)) / float(count);
        const float top = layer + 1 == count ? 0.8f : mix(-0.75f, 0.8f, share);
        Convex slab{{bedding, top}, {-bedding, 0.03f - bottom}, facets[0]};
        const float wholeInset = random.between(0, 0.2f) + (layer % 2 == 1 ? 0.25f : 0);
        for (size_t i = 1; i < facets.size(); ++i) {
            const float broken = random.between(0, 1);
            const float inset = 0.42f * recipe.ledgeDepth * (wholeInset + 0.55f * broken * broken);
            // Slate snaps square to its layers, so each slab's edge is steeper than the facet.
            const Vec3 edge = facets[i].normal
                              - bedding
                                    * (std::min(1.5f * recipe.ledgeDepth, 0.9f)
                                       * dot(facets[i].normal, bedding));
            const float middle = (std::max(bottom, -0.85f) + top) / 2;
            const float offset
                = facets[i].offset - inset - dot(facets[i].normal - edge, bedding) * middle;
            slab.push_back({normalized(edge), offset / length(edge)});
        }
        slabs.push_back(slab);
        bottom = top;
    }
    return slabs;
}

Convex wedge(Random random)
{
    const float degrees = random.between(0, 360);
    const Vec3 across = heading(degrees, random.between(-0.15f, 0.15f)),
               along = heading(degrees + 90, 0);
    const Vec3 opening = normalized(Vec3{0, 1, 0} + along * random.between(0.3f, 1.2f));
    const float height = random.between(-0.15f, 0.25f);
    const Vec3 root = across * random.between(-0.45f, 0.45f) + opening * height;
    const float spread = random.between(0.07f, 0.13f);
    Convex planes{{-opening, dot(-opening, root)}};
    for (const Vec3 side : {across, -across}) {
        const Vec3 normal = normalized(side - opening * spread);
        planes.push_back({normal, dot(normal, root) + 0.025f});
    }
    return planes;
}

ShapeFunction shapeOf(const Rock& rock, Vec3 halfSize)
{
    return [&rock, halfSize](Vec3 point) {
        return ShapeSample{std::max(rock.distance(point), boxDistance(point, halfSize)),
                           Material::Rock};
    };
}

} // namespace

Bake bakeBoulder(const BoulderRecipe& recipe)
{
    // Each feature has its own sequence, so changing one parameter leaves the others as they were.
    const auto sequence
        = [&](int feature) { return Random(Hasher().add(recipe.seed, feature).value()); };
    Rock rock{stackSlabs(recipe, facetPlanes(recipe.facets, sequence(0)), sequence(1)), {}};
    for (int i = 0; i < recipe.clefts; ++i)
        rock.wedges.push_back(wedge(sequence(3 + i)));
    const Vec3 tilt = heading(sequence(2).between(0, 360), 0)
                      * float(sinDegrees(recipe.lean) / cosDegrees(recipe.lean));
    rock.pullBack({{1, 0, 0}, Vec3{0, 1, 0} - tilt, {0, 0, 1}}, {});

    // A rough mesh tells how far it reaches. It is made a little too large and trimmed by its box.
    const Vec3 room{1.9f, 1.2f, 1.9f};
    const ShapeFunction rough = shapeOf(rock, room);
    Bounds extent;
    for (const Vec3& point : contour(sampleField(rough, {-room, room}, 28), rough).points)
        extent = extent.joined(point);
    const Vec3 scale = extent.size() * 0.96f / recipe.size;
    rock.pullBack({{scale.x, 0, 0}, {0, scale.y, 0}, {0, 0, scale.z}}, extent.middle());

    const Vec3 half = recipe.size * 0.5f;
    return bake(shapeOf(rock, half), {-half, half}, boulderResolution);
}

} // namespace tw
