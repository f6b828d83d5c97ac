#include "core/render/passes/setting_pass.h"

namespace tw::render {
namespace {

constexpr int sunPixels = 768, outdoorSunPixels = 1536;
constexpr float tableRadius = 1.75f; // In sizes of the stage.
constexpr float tableLightReach = 1.7f; // From the tank's middle, in sizes of the stage.

// The point of the world under the tank's middle, on the level of its lowest corner.
Vec3 footOf(const FrameView& shown)
{
    const Bounds placed
        = shown.frame.tank.toParent(shown.bounds.joined(shown.plinth(shown.bounds)));
    return {placed.middle().x, placed.low.y, placed.middle().z};
}

// Flattens the tank on to the table's light along a direction in the world. Clip z is the height.
Matrix4 flattening(const FrameView& shown, Vec3 toward)
{
    Pose fromFoot = shown.frame.tank;
    fromFoot.position -= footOf(shown);
    const Matrix4 world = matrixOf(fromFoot);
    const float scale = 1 / (tableLightReach * shown.size);
    return {(world[0] + world[1] * (-toward.x / toward.y)) * scale,
            (world[2] + world[1] * (-toward.z / toward.y)) * scale, world[1] * (0.25f / shown.size),
            world[3]};
}

// It has to be cast afresh for every frame, which a hurried picture cannot afford.
bool hasWaterShadow(const FrameView& shown)
{
    return !shown.isHurried();
}

// Under the sky, ground is its own floor.
bool hasFloor(const FrameView& shown)
{
    return !shown.view.transparent && !shown.scenery.isFlat()
           && !(shown.scenery.isOutdoors() && shown.scenery.setting() == Look::Setting::Sky);
}

bool hasGlass(const FrameView& shown, const Domain& domain)
{
    return shown.scenery.look.tankGlass && !domain.isOutdoors();
}

// What the water's shadow lets through.
Vec3 liquidColorOf(const FrameView& shown)
{
    const Look& look = shown.scenery.look;
    if (const auto& liquids = shown.scenery.liquids; !liquids.empty() && liquids.front())
        return linear(*liquids.front());
    const float depths = look.style == Look::Style::Clear && look.absorptionDepth > 0
                             ? 0.2f * shown.size / look.absorptionDepth
                             : 1;
    return mix(Vec3::all(1), linear(paletteOf(look).shallow), std::min(depths, 1.0f));
}

Bounds glassOf(const FrameView& shown, const GridBox& domain)
{
    return domain.bounds().grown(0.004f * shown.size);
}

void drawSolids(Program& program, const FrameView& shown, SharedResources& shared,
                bool transparent = false)
{
    for (const Prop& prop : shown.scenery.props)
        if (prop.role == Role::Solid && prop.mesh && prop.finish.isTransparent() == transparent)
            shared.meshes.draw(program, prop);
}

} // namespace

// Rings out from the middle, close enough for light to be worked out at their points, and a rim.
SettingPass::SettingPass()
{
    constexpr uint32_t rings = 12, spokes = 48;
    std::vector<Vec3> points;
    std::vector<Triangle> triangles;
    for (uint32_t ring = 0; ring <= rings + 1; ++ring) {
        for (uint32_t spoke = 0; spoke < spokes; ++spoke) {
            const Vec3 outward = Mat3::fromAngles({0, 360.0f * float(spoke) / spokes, 0}).z;
            points.push_back(outward * (tableRadius * float(std::min(ring, rings)) / rings)
                             - Vec3{0, ring > rings ? 0.07f : 0, 0});
            const uint32_t a = ring * spokes + spoke, b = ring * spokes + (spoke + 1) % spokes;
            if (ring <= rings)
                triangles.insert(triangles.end(),
                                 {{a, a + spokes, b + spokes}, {a, b + spokes, b}});
        }
    }
    m_tableMesh.set(points, triangles);
}

void SettingPass::castShadows(const FrameView& shown, SharedResources& shared,
                              const WaterPass& water)
{
    Hasher digest;
    digest.add(shown.frame.tank.rotation, shown.shadow, shown.view.transparent,
               hasWaterShadow(shown), shown.scenery.isOutdoors(), shown.scenery.setting(),
               shown.scenery.look.tankGlass, shown.scenery.look.tankFloor);
    for (const Domain& domain : shown.scenery.domains)
        digest.add(domain);
    for (const Prop& prop : shown.scenery.props)
        if (prop.role == Role::Solid)
            digest.add(prop.region.digest(), prop.finish.kind);
    const bool changed = digest.value() != m_shadowDigest;
    if (changed)
        castOnSolids(shown, shared);
    if (hasFloor(shown) && (changed || hasWaterShadow(shown)))
        castOnTable(shown, shared, water, changed);
    m_shadowDigest = digest.value();
}

void SettingPass::castOnSolids(const FrameView& shown, SharedResources& shared)
{
    const int pixels
        = shown.scenery.isOutdoors() && !shown.isHurried() ? outdoorSunPixels : sunPixels;
    shared.sunDepth.use(pixels, pixels);
    clear({});
    setState(Depth::Write, Blend::Replace, Faces::Front);
    drawSolids(m_caster.use().set("projection", shown.shadow), shown, shared);
}

void SettingPass::castOnTable(const FrameView& shown, SharedResources& shared,
                              const WaterPass& water, bool withSolids)
{
    const Matrix4 bySun = flattening(shown, shown.frame.tank.rotation * shown.sun);
    const int tablePixels = shown.scenery.setting() == Look::Setting::Table ? 128 : 384;
    m_tableLight.use(tablePixels, tablePixels);
    glColorMask(withSolids, true, withSolids, true);
    clear({{1, 1, 1}, 1});
    glColorMask(true, true, true, true);
    setState(Depth::Ignore, Blend::Darkest, Faces::Front);
    m_caster.use().set("projection", bySun).set("shade", Vec4{{1, 0, 1}, 0});
    m_caster.set("placement", matrixOf({})).set("stretch", Vec3::all(1));
    for (const WaterPass::Body& body : water.bodies())
        if (hasWaterShadow(shown) && body.isTank)
            body.surface.draw();
    if (withSolids) {
        drawSolids(m_caster.set("shade", Vec4{{0, 1, 1}, 1.2f}), shown, shared);
        drawSolids(m_caster.set("shade", Vec4{{0.62f, 1, 1}, 1.2f}), shown, shared, true);
        const Matrix4 fromAbove = flattening(shown, {0, 1, 0});
        for (const bool transparent : {false, true})
            drawSolids(m_caster.set("projection", fromAbove)
                           .set("shade", Vec4{{1, 1, transparent ? 0.82f : 0.2f}, 30}),
                       shown, shared, transparent);
        for (const Domain& domain : shown.scenery.domains) {
            const Bounds box = domain.bounds();
            m_caster.set("projection", bySun);
            if (hasGlass(shown, domain))
                shared.meshes.drawBox(m_caster.set("shade", Vec4{{0.78f, 1, 1}, 0.5f}), box);
            if (!shown.scenery.look.tankFloor && !domain.isOutdoors())
                continue;
            shared.meshes.drawBox(m_caster.set("shade", Vec4{{0, 1, 1}, 0}), shown.plinth(box));
            m_caster.set("projection", fromAbove).set("shade", Vec4{{1, 1, 0}, 7});
            shared.meshes.drawBox(m_caster, shown.plinth(box).grown(0.012f * shown.size));
        }
    }
    const float softness = 1.2f / float(tablePixels);
    m_spare.use(tablePixels, tablePixels);
    m_blur.draw(m_tableLight.color, shared.quad, softness, 0);
    m_softTableLight.use(tablePixels, tablePixels);
    m_blur.draw(m_spare.color, shared.quad, 0, softness);
}

void SettingPass::drawBackdrop(const FrameView& shown, SharedResources& shared)
{
    const Look::Setting setting = shown.scenery.setting();
    if (setting == Look::Setting::Table)
        return drawTable(shown, shared);
    if (setting == Look::Setting::Auto)
        return;
    const Texture& pattern = shared.ripples();
    setState(Depth::Test, Blend::Replace);
    m_backdrop.use(shown.surroundings + (hasFloor(shown) ? " FLOOR" : ""))
        .set("pattern", pattern)
        .set("tableLight", m_softTableLight.color);
    m_backdrop.set("foot", Vec4{shown.frame.tank.toLocal(footOf(shown)), 0.5f / tableLightReach})
        .set("floorEast", shown.frame.tank.rotation.row(0))
        .set("liquidColor", liquidColorOf(shown));
    shared.quad.draw();
}

void SettingPass::drawTable(const FrameView& shown, SharedResources& shared)
{
    const Vec3 middle = shown.bounds.middle();
    const Vec3 origin{middle.x, shown.plinth(shown.bounds).low.y, middle.z};
    const Mat3& turn = shown.frame.tank.rotation;
    const Pose table{shown.frame.tank.toLocal(origin), {turn.row(0), turn.row(1), turn.row(2)}};
    if (dot(shown.towardEye(table.position), shown.up) > (shown.scenery.isFlat() ? -1e-3f : 0)) {
        setState(Depth::Write, Blend::Replace, Faces::Front);
        m_table.use()
            .set("room", shared.backdrop)
            .set("tableLight", m_softTableLight.color)
            .set("liquidColor", liquidColorOf(shown));
        m_table.set("tankFromTable", matrixOf(table, Vec3::all(shown.size)));
        m_table.set("foot", Vec4{(footOf(shown) - origin) / shown.size, 0.5f / tableLightReach});
        m_tableMesh.draw();
    }
    const Camera& camera = shown.view.camera;
    setState(Depth::Test, Blend::Replace);
    m_room.use().set("room", shared.backdrop).set("spread", shown.spread);
    m_room.set("turned", Vec3{camera.heading / 60, camera.elevation / 60, 0});
    shared.quad.draw();
}

void SettingPass::drawLights(const FrameView& shown, SharedResources& shared)
{
    setState(Depth::Test, Blend::Screen);
    for (const Prop& prop : shown.scenery.props) {
        if (prop.role != Role::Light)
            continue;
        const float radius = prop.meshScale.x / 2;
        m_glow.use()
            .set("middle", prop.region.pose.position)
            .set("tint", channelsOf(prop.finish.color));
        m_glow.set("rightward", shown.eye.rotation.x * radius)
            .set("upward", shown.eye.rotation.y * radius);
        shared.quad.draw();
    }
}

void SettingPass::drawPanes(const FrameView& shown, SharedResources& shared)
{
    setState(Depth::Test, Blend::Over, Faces::Front);
    for (const Domain& domain : shown.scenery.domains)
        if (hasGlass(shown, domain))
            shared.meshes.drawBox(m_glass.use(), glassOf(shown, domain));
}

void SettingPass::drawEdges(const FrameView& shown, SharedResources& shared)
{
    const float light = shown.scenery.look.sun == Look::Sun::Night ? 0.45f : 1,
                dimmed = std::exp2(std::min(shown.scenery.look.exposure, 0.0f) / 2);
    Lines edges;
    for (const Domain& domain : shown.scenery.domains) {
        if (!hasGlass(shown, domain))
            continue;
        if (shown.scenery.isFlat()) {
            if (!shown.view.transparent)
                addBox(edges, domain.reach(), {},
                       {{}, {}, toRgba({0.42f, 0.47f, 0.53f}, 1), lineWidth(shown.view)});
            continue;
        }
        const Bounds glass = glassOf(shown, domain);
        addBox(
            edges, glass, {},
            {{}, {}, toRgba({0.3f, 0.64f, 0.61f}, 0.3f * light * dimmed), 0, 0.009f * shown.size});
        addBox(edges, glass.grown(0.003f * shown.size), {},
               {{}, {}, toRgba({0.9f, 1, 0.98f}, 0.6f * light * dimmed), 0, 0.002f * shown.size});
    }
    shared.lines.drawOver(edges, shown, shared.scene.depth, shown.scenery.isFlat() ? 1 : 0);
}

} // namespace tw::render
