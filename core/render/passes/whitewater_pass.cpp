#include "core/render/passes/whitewater_pass.h"

namespace tw::render {
namespace {

struct FleckVertex {
    Vec3 place;
    float cell;
    Rgba character;
};

// A drop whose life is below 0 is mist, and its age is how dense that is.
SprayDrop dropOf(const WhitewaterLayer& flecks, size_t index, float cell)
{
    const PointLayer::Point& point = flecks.points[index];
    const float chance = float(scramble(point.id) >> 56) / 255;
    const bool isMist = cell > 0.03f && point.id % 3 != 0;
    return {flecks.position(point),
            flecks.velocity(point),
            0,
            isMist ? cell * (0.8f + 1.6f * chance)
                   : std::max(0.0008f, 0.04f * cell) * (0.5f + chance),
            flecks.strengthOf(index),
            isMist ? -1.0f : 0,
            point.id};
}

// The particles of a liquid that are too sparse for its surface.
void addAirborne(std::vector<SprayDrop>& spray, const PointLayer& points, const WaterVolume& volume,
                 bool asMist)
{
    const FieldGrid& grid = volume.grid();
    const float perRipple = 1 / std::sqrt(standardGravity * grid.box.cell);
    for (const PointLayer::Point& point : points.points) {
        const Vec3 place = volume.placeOf(point);
        if (volume.fill[grid.indexOfCell({int(place.x), int(place.y), int(place.z)})] > 0.6f)
            continue;
        const Vec3 velocity = points.velocity(point);
        if (const float loose = smoothStep(0.36f, 0.2f, grid.at(place).of(volume.fill))
                                * smoothStep(0.3f, 0.8f, length(velocity) * perRipple);
            loose > 0)
            spray.push_back({points.position(point), velocity, 0,
                             grid.box.cell * (asMist ? 1.5f : 0.4f * loose), loose,
                             asMist ? -1.0f : 0, point.id});
    }
}

// Puffs go from the furthest to the nearest. All else is as white, and needs no order.
std::vector<Mark> marksOf(const FrameView& shown, const std::vector<SprayDrop>& spray)
{
    const Camera& camera = shown.view.camera;
    std::vector<std::pair<float, Mark>> puffs;
    std::vector<Mark> marks;
    marks.reserve(spray.size());
    for (const SprayDrop& drop : spray) {
        const bool puff = drop.life > 0, mist = drop.life < 0;
        const Vec3 toEye = shown.towardEye(drop.position);
        const float distance = length(shown.eye.position - drop.position);
        // It never quite stops leaning upright, so that it does not spin round at the top of its
        // flight.
        const Vec3 flight = drop.velocity - toEye * dot(drop.velocity, toEye);
        const float speed = length(flight);
        const Vec3 axis = normalized(
            flight + shown.eye.rotation.y * (dot(flight, shown.eye.rotation.y) < 0 ? -0.3f : 0.3f));
        const float stretch = puff || mist ? 1.35f + 0.09f * std::min(speed, 12.0f)
                                           : std::min(2 + 0.55f * speed, 12.0f);
        const float width
            = puff ? drop.width * (0.55f + 0.6f * smoothStep(0, 0.5f, drop.age)) : drop.width;
        // One too fine for the pixels is drawn wider and fainter.
        const float pixel = 2 * shown.spread.y * (camera.orthographic ? camera.distance : distance)
                            / float(shown.height);
        const float drawn = std::max(width, 1.6f * pixel);
        const uint64_t bits = scramble(drop.id);
        const Mark mark{drop.position,
                        axis * (0.5f * std::max(width * stretch, drawn)),
                        cross(toEye, axis) * (0.5f * drawn),
                        toRgba(Vec3::all(1), width / drawn),
                        {uint8_t(bits), uint8_t(bits >> 8), toByte(mist ? 0.5f : float(puff)),
                         toByte(puff ? drop.age / drop.life : drop.age)}};
        if (puff)
            puffs.emplace_back(-distance, mark);
        else
            marks.push_back(mark);
    }
    for (const Mark& puff : inOrder(std::move(puffs)))
        marks.push_back(puff);
    return marks;
}

} // namespace

void WhitewaterPass::prepare(const FrameView& shown, const WaterPass& water)
{
    const bool isClear = shown.scenery.look.style == Look::Style::Clear;
    std::vector<FleckVertex> bubbles, foam;
    std::vector<SprayDrop> spray;
    Bounds area;
    float finest = HUGE_VALF;
    for (size_t i = 0; i < shown.scenery.domains.size(); ++i) {
        const Domain& domain = shown.scenery.domains[i];
        const std::span<const SprayDrop> drops = sprayOf(shown.water(i));
        if (domain.has(Capability::Bed))
            spray.insert(spray.end(), drops.begin(), drops.end());
        if (const WaterPass::Drops thin = WaterPass::dropsOf(shown, i);
            thin >= WaterPass::Drops::Sprites && water.bodies()[i].isTank
            && water.bodies()[i].volume.wetNodes.product() > 0)
            addAirborne(spray, shown.particlesIn3d(i), water.bodies()[i].volume,
                        thin == WaterPass::Drops::Mist);
        const WhitewaterLayer flecks(shown.water(i));
        if (!water.bodies()[i].isTank || flecks.points.empty())
            continue;
        area = area.joined(domain.bounds());
        finest = std::min(finest, domain.cell);
        for (size_t k = 0; k < flecks.points.size(); ++k) {
            const WhitewaterLayer::Kind kind = flecks.kindOf(k);
            const bool isBubble = kind == WhitewaterLayer::Kind::Bubble;
            if (!isBubble && !isClear && !domain.isOutdoors())
                continue;
            if (kind == WhitewaterLayer::Kind::Spray) {
                spray.push_back(dropOf(flecks, k, domain.cell));
                continue;
            }
            // None lies beyond a sea side, so it thins out toward one.
            const Vec3 place = flecks.position(flecks.points[k]);
            const float strength
                = flecks.strengthOf(k) * saturate(domain.distanceToSea(place) / (8 * domain.cell));
            const uint64_t bits = scramble(flecks.points[k].id);
            (isBubble ? bubbles : foam)
                .push_back(
                    {place,
                     domain.cell,
                     {toByte(isBubble), toByte(strength), uint8_t(bits), uint8_t(bits >> 8)}});
        }
    }
    m_bubbleCount = bubbles.size();
    bubbles.insert(bubbles.end(), foam.begin(), foam.end());
    m_fleckCount = bubbles.size();
    m_flecks.set(bubbles, {});
    m_foamFromTank = shown.fromAbove(area.empty() ? shown.bounds : area);
    m_cellsAcross = 2 / (length(m_foamFromTank[0].xyz) * finest);
    m_dropCount = spray.size();
    m_drops.setQuads(marksOf(shown, spray));
}

void WhitewaterPass::drawMap(const FrameView& shown, SharedResources& shared)
{
    const bool isRead
        = m_fleckCount > 0
          && (shown.scenery.look.style == Look::Style::Clear || shown.scenery.isOutdoors());
    const int pixels
        = isRead ? int(std::min(m_cellsAcross * (shown.isHurried() ? 3.0f : 10.0f), 2048.0f)) + 1
                 : 1,
        fewer = isRead ? int(std::min(2 * m_cellsAcross, 2048.0f)) + 1 : 1;
    for (const auto& [map, side] : {std::pair(&m_map, pixels), {&m_veil, fewer}}) {
        map->use(side, side);
        clear({});
        if (!isRead)
            continue;
        setState(Depth::Ignore, Blend::Add);
        m_mapping.use(map == &m_veil ? "VEIL" : "")
            .set("foamFromTank", m_foamFromTank)
            .set("pixels", float(side))
            .set("pattern", shared.ripples());
        m_flecks.drawPoints(m_fleckCount);
    }
}

void WhitewaterPass::lendMap(Program& program) const
{
    program.set("foamMap", m_map.color)
        .set("foamVeil", m_veil.color)
        .set("foamFromTank", m_foamFromTank);
}

void WhitewaterPass::draw(const FrameView& shown, SharedResources& shared)
{
    if (m_bubbleCount > 0) {
        m_surface.copyFrom(shared.scene);
        setState(Depth::Ignore, Blend::Over);
        m_bubbles.use()
            .set("pixels", float(shown.height))
            .set("behindDepth", shared.behind.depth)
            .set("surfaceDepth", m_surface.depth);
        m_flecks.drawPoints(m_bubbleCount);
    }
    if (m_dropCount > 0) {
        setState(Depth::Test, Blend::Over);
        m_spray.use().set("ripples", shared.ripples()).set("foamPattern", shared.foam());
        m_drops.draw();
    }
}

} // namespace tw::render
