#include "core/render/solid_pass.h"

namespace tw::render {
namespace {

constexpr Color sand{0xc9ab78}, plinth{0x2a2522}, paintedWall{0x101012};

const WaterPass::Body& nearestBody(const WaterPass& water, Vec3 point)
{
    return *std::min_element(
        water.bodies().begin(), water.bodies().end(), [&](const auto& a, const auto& b) {
            return a.volume.bounds.distanceTo(point) < b.volume.bounds.distanceTo(point);
        });
}

} // namespace

void SolidPass::shadeBy(const WaterPass::Body& body, Studio& studio)
{
    const WaterVolume& volume = body.volume;
    m_program.use()
        .set("canvas", studio.canvas)
        .set("sunDepth", studio.sunDepth.depth)
        .set("volume", body.texture);
    m_program.set("domainLow", volume.bounds.low)
        .set("domainHigh", volume.bounds.high)
        .set("volumeStep", largest(volume.step));
}

void SolidPass::setFinish(const Finish& finish)
{
    m_program.set("paint", Vec4{linear(finish.color), finish.seed})
        .set("weathering", Vec4{linear(finish.weathering), finish.weathered});
}

void SolidPass::draw(const Stage& stage, Studio& studio, const WaterPass& water)
{
    setState(Depth::Write, Blend::Replace, Faces::Front);
    const WaterPass::Body* bound = nullptr;
    for (const Prop& prop : stage.scenery.props) {
        if (prop.role != Role::Solid || !prop.mesh || stage.view.diagnostic == Diagnostic::Solids)
            continue;
        const Bounds& box = prop.region.shape.bounds();
        const WaterPass::Body& body = nearestBody(water, prop.region.pose.toParent(box.middle()));
        if (&body != bound)
            shadeBy(*(bound = &body), studio);
        setFinish(stage.view.showHelpers && isPaintedWall(prop) ? Finish{paintedWall, {}}
                                                                : prop.finish);
        // Rocks are often sunk into the floor, and must not show under the plinth.
        const bool standsInside = body.volume.bounds.overlaps(prop.region.bounds());
        m_program.set("extent", box.size())
            .set("floorY", standsInside ? body.volume.bounds.low.y - 0.004f * stage.size : -1e30f);
        studio.meshes.draw(m_program, prop);
    }

    for (size_t i = 0; i < stage.scenery.domains.size(); ++i) {
        const Bounds box = stage.scenery.domains[i].bounds();
        if (stage.towardEye(box.low).y < 0) // From below, the floor would hide everything.
            continue;
        shadeBy(water.bodies()[i], studio);
        m_program.set("extent", box.size()).set("floorY", -1e30f);
        setFinish({sand, {}});
        studio.meshes.drawBox(m_program, {box.low - Vec3{0, 0.002f * stage.size, 0},
                                          {box.high.x, box.low.y, box.high.z}});
        setFinish({plinth, {}});
        studio.meshes.drawBox(m_program, stage.plinth(box));
    }
}

} // namespace tw::render
