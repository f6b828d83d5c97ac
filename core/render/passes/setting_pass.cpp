#include "core/render/passes/setting_pass.h"

namespace tw::render {
namespace {

constexpr int sunPixels = 768, outdoorSunPixels = 1536, tablePixels = 128;
constexpr float tableRadius = 1.75f; // In sizes of the stage.
constexpr float tableLightReach = 1.7f; // From the tank's middle, in sizes of the stage.

// The point of the world under the tank's middle, on the level of its lowest corner.
Vec3 footOf(const Stage& stage)
{
    const Bounds placed
        = stage.frame.tank.toParent(stage.bounds.joined(stage.plinth(stage.bounds)));
    return {placed.middle().x, placed.low.y, placed.middle().z};
}

// Flattens the tank on to the table's light along a direction in the world. Clip z is the height.
Matrix4 flattening(const Stage& stage, Vec3 toward)
{
    Pose fromFoot = stage.frame.tank;
    fromFoot.position -= footOf(stage);
    const Matrix4 world = matrixOf(fromFoot);
    const float scale = 1 / (tableLightReach * stage.size);
    return {(world[0] + world[1] * (-toward.x / toward.y)) * scale,
            (world[2] + world[1] * (-toward.z / toward.y)) * scale, world[1] * (0.25f / stage.size),
            world[3]};
}

// It has to be cast afresh for every frame, which a hurried picture cannot afford.
bool hasWaterShadow(const Stage& stage)
{
    return stage.view.renderScale >= 0.7f;
}

Bounds glassOf(const Stage& stage, const GridBox& domain)
{
    return domain.bounds().grown(0.004f * stage.size);
}

void drawSolids(Program& program, const Stage& stage, Studio& studio)
{
    for (const Prop& prop : stage.scenery.props)
        if (prop.role == Role::Solid && prop.mesh)
            studio.meshes.draw(program, prop);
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

void SettingPass::castShadows(const Stage& stage, Studio& studio, const WaterPass& water)
{
    Hasher digest;
    digest.add(stage.frame.tank.rotation, stage.shadow, stage.view.transparent,
               hasWaterShadow(stage), stage.scenery.isOutdoors());
    for (const GridBox& domain : stage.scenery.domains)
        digest.add(domain);
    for (const Prop& prop : stage.scenery.props)
        if (prop.role == Role::Solid)
            digest.add(prop.region.digest());
    const bool changed = digest.value() != m_shadowDigest;
    if (changed)
        castOnSolids(stage, studio);
    if (!stage.view.transparent && !stage.scenery.isOutdoors()
        && (changed || hasWaterShadow(stage)))
        castOnTable(stage, studio, water, changed);
    m_shadowDigest = digest.value();
}

void SettingPass::castOnSolids(const Stage& stage, Studio& studio)
{
    const int pixels = stage.scenery.isOutdoors() && stage.view.renderScale >= 0.7f
                           ? outdoorSunPixels
                           : sunPixels;
    studio.sunDepth.use(pixels, pixels);
    clear({});
    setState(Depth::Write, Blend::Replace, Faces::Front);
    drawSolids(m_caster.use().set("projection", stage.shadow), stage, studio);
}

void SettingPass::castOnTable(const Stage& stage, Studio& studio, const WaterPass& water,
                              bool withSolids)
{
    const Matrix4 bySun = flattening(stage, stage.frame.tank.rotation * stage.sun);
    m_tableLight.use(tablePixels, tablePixels);
    glColorMask(withSolids, true, withSolids, true);
    clear({{1, 1, 1}, 1});
    glColorMask(true, true, true, true);
    setState(Depth::Ignore, Blend::Darkest, Faces::Front);
    m_caster.use().set("projection", bySun).set("shade", Vec4{{1, 0, 1}, 0});
    m_caster.set("placement", matrixOf({})).set("stretch", Vec3::all(1));
    for (const WaterPass::Body& body : water.bodies())
        if (hasWaterShadow(stage))
            body.surface.draw();
    if (withSolids) {
        drawSolids(m_caster.set("shade", Vec4{{0, 1, 1}, 1.2f}), stage, studio);
        for (const GridBox& domain : stage.scenery.domains) {
            const Bounds box = domain.bounds();
            studio.meshes.drawBox(
                m_caster.set("projection", bySun).set("shade", Vec4{{0.78f, 1, 1}, 0.5f}), box);
            studio.meshes.drawBox(m_caster.set("shade", Vec4{{0, 1, 1}, 0}), stage.plinth(box));
            m_caster.set("projection", flattening(stage, {0, 1, 0}))
                .set("shade", Vec4{{1, 1, 0}, 7});
            studio.meshes.drawBox(m_caster, stage.plinth(box).grown(0.012f * stage.size));
        }
    }
    constexpr float softness = 1.2f / tablePixels;
    m_spare.use(tablePixels, tablePixels);
    m_blur.draw(m_tableLight.color, studio.quad, softness, 0);
    m_softTableLight.use(tablePixels, tablePixels);
    m_blur.draw(m_spare.color, studio.quad, 0, softness);
}

void SettingPass::drawRoom(const Stage& stage, Studio& studio)
{
    const Vec3 middle = stage.bounds.middle();
    const Vec3 origin{middle.x, stage.plinth(stage.bounds).low.y, middle.z};
    const Mat3& turn = stage.frame.tank.rotation;
    const Pose table{stage.frame.tank.toLocal(origin), {turn.row(0), turn.row(1), turn.row(2)}};
    if (dot(stage.towardEye(table.position), stage.up) > 0) {
        setState(Depth::Write, Blend::Replace, Faces::Front);
        m_table.use().set("room", studio.room).set("tableLight", m_softTableLight.color);
        m_table.set("tankFromTable", matrixOf(table, Vec3::all(stage.size)));
        m_table.set("foot", Vec4{(footOf(stage) - origin) / stage.size, 0.5f / tableLightReach});
        m_tableMesh.draw();
    }
    const Camera& camera = stage.view.camera;
    setState(Depth::Test, Blend::Replace);
    m_room.use().set("room", studio.room).set("spread", stage.spread);
    m_room.set("turned", Vec3{camera.heading / 60, camera.elevation / 60, 0});
    studio.quad.draw();
}

void SettingPass::drawLights(const Stage& stage, Studio& studio)
{
    setState(Depth::Test, Blend::Screen);
    for (const Prop& prop : stage.scenery.props) {
        if (prop.role != Role::Light)
            continue;
        const float radius = prop.meshScale.x / 2;
        m_glow.use()
            .set("middle", prop.region.pose.position)
            .set("tint", channelsOf(prop.finish.color));
        m_glow.set("rightward", stage.eye.rotation.x * radius)
            .set("upward", stage.eye.rotation.y * radius);
        studio.quad.draw();
    }
}

void SettingPass::drawPanes(const Stage& stage, Studio& studio)
{
    setState(Depth::Test, Blend::Over, Faces::Front);
    for (const GridBox& domain : stage.scenery.domains)
        if (!domain.isPond())
            studio.meshes.drawBox(m_glass.use(), glassOf(stage, domain));
}

void SettingPass::drawEdges(const Stage& stage, Studio& studio)
{
    const float light = stage.scenery.look.sun == Look::Sun::Night ? 0.45f : 1;
    Lines edges;
    for (const GridBox& domain : stage.scenery.domains) {
        if (domain.isPond())
            continue;
        if (stage.scenery.isFlat()) {
            if (!stage.view.transparent)
                addBox(edges, domain.reach(), {},
                       {{}, {}, toRgba({0.42f, 0.47f, 0.53f}, 1), lineWidth(stage.view)});
            continue;
        }
        const Bounds glass = glassOf(stage, domain);
        addBox(edges, glass, {},
               {{}, {}, toRgba({0.3f, 0.64f, 0.61f}, 0.3f * light), 0, 0.009f * stage.size});
        addBox(edges, glass.grown(0.003f * stage.size), {},
               {{}, {}, toRgba({0.9f, 1, 0.98f}, 0.6f * light), 0, 0.002f * stage.size});
    }
    studio.lines.drawOver(edges, stage, studio.scene.depth, stage.scenery.isFlat() ? 1 : 0);
}

} // namespace tw::render
