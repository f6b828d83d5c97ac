#include "core/geometry/hull_shape.h"

#include "core/base/exact_math.h"
#include "core/base/random.h"
#include "core/geometry/distances.h"

namespace tw {
namespace {

constexpr int hullResolution = 152;

void join(ShapeSample& whole, float distance, Material material)
{
    if (distance < whole.distance)
        whole = {distance, material};
}

struct Rod {
    Vec3 from, to;
    float radius;
};

// Rods that are near each other, so that most points can skip them all.
struct Bundle {
    Material material;
    std::vector<Rod> rods{};
    Bounds bounds{};

    void add(Vec3 from, Vec3 to, float radius)
    {
        rods.push_back({from, to, radius});
        bounds = bounds.joined(Bounds{from, from}.joined(to).grown(radius));
    }
};

struct Cabin {
    Bounds walls;
    int windowsAlong, windowsAcross;
    float windowY, windowHeight; ///< As shares of the wall's height.
    bool hasLifebuoy = false;
};

// The origin is under the stern, on the centre line.
class Boat {
public:
    Boat(Vec3 size, const std::vector<Section>& sections, const HullFittings& fittings)
        : m_size(size)
        , m_fittings(fittings)
        , m_grain(largest(size) / hullResolution)
        , m_depth((size.y - m_grain) / heightInDepths(sections, fittings))
        , m_lines(sections, size.x - m_grain, std::max(size.z / 2 - m_grain, size.z / 4), m_depth,
                  fittings.rake)
    {
        addCabins();
        if (fittings.mast > 0)
            addMast();
        if (fittings.railing > 0)
            for (const float side : {-1.0f, 1.0f})
                addRailing(side);
    }

    const HullLines& lines() const { return m_lines; }

    ShapeSample sample(Vec3 point) const
    {
        ShapeSample whole = hull(point);
        for (const Cabin& cabin : m_cabins)
            joinCabin(whole, cabin, point);
        for (const Bundle& bundle : m_bundles)
            if (bundle.bounds.distanceTo(point) <= std::max(whole.distance, 0.0f))
                for (const Rod& rod : bundle.rods)
                    join(whole, segmentDistance(point, rod.from, rod.to) - rod.radius,
                         bundle.material);
        return whole;
    }

private:
    static constexpr float houseAt = 0.33f, mastAt = 0.66f; // Along the length.

    static float heightInDepths(const std::vector<Section>& sections, const HullFittings& f)
    {
        const Loft unit(sections, 1, 1, 1);
        const auto deck = [&](float x) { return unit.stationAt(x).back().y - f.bulwark; };
        const float house = deck(houseAt) + std::max(1.3f * f.deckhouse, f.wheelhouse + 0.05f);
        return std::max(
            {1 + f.railing, house, deck(mastAt) + f.mast * float(cosDegrees(f.mastLean))});
    }

    float deckY(float along) const
    {
        return m_lines.loft.stationAt(along * m_size.x).back().y - m_fittings.bulwark * m_depth;
    }

    ShapeSample hull(Vec3 point) const
    {
        const float x = m_lines.loftX(point.x, point.y);
        const float z = std::abs(point.z), bowX = m_size.x - m_grain;
        const Loft::Sample skin = m_lines.loft.sample(x, point.y, z);
        const float ends = std::max(m_grain - point.x, (x - bowX) * 0.85f);
        const float outside = std::max(skin.distance, ends);

        ShapeSample whole{std::max(outside, point.y - skin.sheer.y), Material::Planking};
        const float plank = 2 * m_grain;
        const float deck
            = std::max(skin.sheer.y - m_fittings.bulwark * m_depth, skin.keelY + plank);
        const float well = std::min(-outside - plank, point.y - deck);
        if (well > whole.distance)
            whole = {well, well == point.y - deck ? Material::Deck : Material::Cabin};

        // The cap rail runs round the sheer, and the keel down the stem and along the bottom.
        const float rail = boxDistance({outside + 0.6f * m_grain, point.y - skin.sheer.y, 0},
                                       {1.6f * m_grain, m_grain, m_size.x});
        join(whole, rail, Material::Roof);
        const float profile
            = std::max({skin.keelY - point.y, ends - 0.8f * m_grain, point.y - deck});
        join(whole, std::max(profile, z - m_grain), Material::Planking);
        return whole;
    }

    void addCabins()
    {
        const float floor = deckY(houseAt),
                    beam = m_lines.loft.stationAt(houseAt * m_size.x).back().z;
        const auto walls = [&](float from, float to, float width, float height) {
            return Bounds{{from * m_size.x, floor - 0.04f * m_depth, -width * beam},
                          {to * m_size.x, floor + height * m_depth, width * beam}};
        };
        if (m_fittings.deckhouse > 0) {
            m_cabins.push_back(
                {walls(0.15f, 0.35f, 0.56f, m_fittings.deckhouse), 3, 1, 0.68f, 0.24f});
            Bundle& funnel = m_bundles.emplace_back(Bundle{Material::Iron});
            const Vec3 foot{0.24f * m_size.x, floor + 0.5f * m_fittings.deckhouse * m_depth, 0};
            funnel.add(foot, foot + Vec3{-0.1f, 0.75f, 0} * (m_fittings.deckhouse * m_depth),
                       0.13f * beam);
        }
        if (m_fittings.wheelhouse > 0)
            m_cabins.push_back(
                {walls(0.33f, 0.5f, 0.5f, m_fittings.wheelhouse), 2, 3, 0.78f, 0.22f, true});
    }

    void joinCabin(ShapeSample& whole, const Cabin& cabin, Vec3 point) const
    {
        if (cabin.walls.distanceTo(point) - 3 * m_grain > std::max(whole.distance, 0.0f))
            return;
        const Vec3 half = cabin.walls.size() * 0.5f, local = point - cabin.walls.middle();
        const float walls = boxDistance(local, half);
        const auto row = [&](float along, float reach, int count) {
            const float pitch = 1.8f * reach / float(count), first = -pitch * float(count - 1) / 2;
            const float nearest
                = std::clamp(std::floor((along - first) / pitch + 0.5f), 0.0f, float(count - 1));
            return std::abs(along - first - nearest * pitch)
                   - std::min(0.34f * pitch, 1.3f * cabin.windowHeight * half.y);
        };
        const float band
            = std::abs(local.y - (2 * cabin.windowY - 1) * half.y) - cabin.windowHeight * half.y;
        const bool onSide = std::abs(local.z) - half.z > std::abs(local.x) - half.x;
        const float frame = std::max(band, onSide ? row(local.x, half.x, cabin.windowsAlong)
                                                  : row(local.z, half.z, cabin.windowsAcross));
        const float recess = std::min(-frame, walls + 1.3f * m_grain);
        join(whole, std::max(walls, recess), recess > walls ? Material::Window : Material::Cabin);
        if (cabin.hasLifebuoy) {
            const float radius = 0.3f * std::min(half.x, half.y);
            const float ring = length(local.x + 0.25f * half.x, local.y + 0.12f * half.y) - radius;
            join(whole, length(ring, std::abs(local.z) - half.z - 0.5f * m_grain) - 1.2f * m_grain,
                 Material::Iron);
        }
        join(whole,
             boxDistance(local - Vec3{0, half.y, 0},
                         {half.x + 1.7f * m_grain, m_grain, half.z + 1.7f * m_grain}),
             Material::Roof);
    }

    void addMast()
    {
        const Vec3 foot{mastAt * m_size.x, deckY(mastAt), 0};
        const Mat3 lean = Mat3::fromAngles({0, 0, m_fittings.mastLean});
        const float height = m_fittings.mast * m_depth - m_grain;
        const auto at = [&](float x, float y, float z) {
            return foot + lean * Vec3{x * m_size.x, y * height, z * m_size.z};
        };
        Bundle& mast = m_bundles.emplace_back(Bundle{Material::Deck});
        mast.add(foot, at(0, 0.6f, 0), 1.6f * m_grain);
        mast.add(foot, at(0, 1, 0), 1.1f * m_grain);
        mast.add(at(-0.07f, 0.8f, 0.22f), at(0.07f, 0.77f, -0.22f), 0.9f * m_grain);
        mast.add(at(0, 0.2f, 0), at(0.22f, 0.42f, 0.1f), 1.1f * m_grain);
    }

    // A post that is missing takes its length of rail with it, or leaves it hanging.
    void addRailing(float side)
    {
        constexpr int posts = 14;
        Random random(Hasher().add(m_fittings.seed, side).value());
        const Vec3 up{0, m_fittings.railing * m_depth, 0};
        const float radius = 0.8f * m_grain;
        Vec3 lastTop;
        bool lastStands = false;
        for (int post = 0; post < posts; ++post) {
            const float x = mix(0.03f, 0.96f, float(post) / (posts - 1)) * m_size.x;
            const Loft::Point sheer = m_lines.loft.stationAt(x).back();
            const Vec3 foot{x, sheer.y, side * std::max(sheer.z - m_grain, 0.0f)};
            const bool stands = random.between(0, 1) >= m_fittings.missingPosts;
            const bool hangs = random.between(0, 1) < 0.5f;
            const Vec3 top = stands ? foot + up : foot;
            if (post % 3 == 0)
                m_bundles.push_back({Material::Iron});
            if (stands)
                m_bundles.back().add(foot, top, radius);
            if (lastStands && (stands || hangs))
                m_bundles.back().add(lastTop, top, radius);
            lastTop = top;
            lastStands = stands;
        }
    }

    Vec3 m_size;
    HullFittings m_fittings;
    float m_grain; // One field cell: nothing thinner would survive baking.
    float m_depth;
    HullLines m_lines;
    std::vector<Cabin> m_cabins;
    std::vector<Bundle> m_bundles;
};

} // namespace

HullLines hullLines(Vec3 size, const std::vector<Section>& sections, const HullFittings& fittings)
{
    return Boat(max(size, Vec3::all(4 * largest(size) / hullResolution)), sections, fittings)
        .lines();
}

Bake bakeHull(Vec3 size, const std::vector<Section>& sections, const HullFittings& fittings)
{
    const Boat boat(max(size, Vec3::all(4 * largest(size) / hullResolution)), sections, fittings);
    const Vec3 half = size * 0.5f;
    const ShapeFunction shape = [&](Vec3 point) {
        const ShapeSample sample = boat.sample(point + Vec3{half.x, half.y, 0});
        return ShapeSample{std::max(sample.distance, boxDistance(point, half)), sample.material};
    };
    return bake(shape, {-half, half}, hullResolution);
}

} // namespace tw
