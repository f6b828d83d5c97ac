#include "core/render/passes/solid_pass.h"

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

Program& loaded(Program& program, SharedResources& shared, const WaterPass::Body& body,
                const Finish& finish, Vec3 extent)
{
    const WaterVolume& volume = body.volume;
    program.use()
        .set("canvas", shared.canvas)
        .set("sunDepth", shared.sunDepth.depth)
        .set("volume", body.texture);
    program.set("domainLow", volume.bounds.low)
        .set("domainHigh", volume.bounds.high)
        .set("volumeStep", largest(volume.step));
    program.set("paint", Vec4{linear(finish.color), finish.seed}).set("extent", extent);
    return program.set("weathering", Vec4{linear(finish.weathering), finish.weathered});
}

} // namespace

void SolidPass::draw(const FrameView& shown, SharedResources& shared, const WaterPass& water)
{
    setState(Depth::Write, Blend::Replace, Faces::Front);
    for (const Prop& prop : shown.scenery.props) {
        if (prop.role != Role::Solid || !prop.mesh || shown.view.diagnostic == Diagnostic::Solids)
            continue;
        const Bounds placed = prop.region.bounds();
        const WaterPass::Body& body = nearestBody(water, placed.middle());
        const Bounds& domain = body.volume.bounds;
        const bool sunken = domain.overlaps(placed) && placed.low.y < shown.plinth(domain).low.y;
        const Finish finish
            = shown.view.showHelpers && isPaintedWall(prop) ? Finish{paintedWall, {}} : prop.finish;
        Program& program = loaded(sunken ? m_sunken : m_program, shared, body, finish,
                                  prop.region.shape.bounds().size());
        shared.meshes.draw(program.set("floorY", domain.low.y - 0.004f * shown.size), prop);
    }

    for (size_t i = 0; i < shown.scenery.domains.size(); ++i) {
        const Bounds box = shown.scenery.domains[i].bounds();
        // For an eye that has gone under the table, the floor would hide everything.
        if (shown.scenery.domains[i].has(Capability::Bed)
            || (shown.view.camera.elevation < 0 && shown.towardEye(box.low).y < 0))
            continue;
        // A sheet just inside the glass, so that no edge of it shows under the water.
        Bounds bed = box.grown(-0.002f * shown.size);
        bed.high.y = box.low.y - 0.0004f * shown.size;
        bed.low.y = bed.high.y - 0.0001f * shown.size;
        const WaterPass::Body& body = water.bodies()[i];
        shared.meshes.drawBox(
            loaded(m_program, shared, body,
                   {shown.view.diagnostic == Diagnostic::None ? sand : plinth, {}}, box.size()),
            bed);
        shared.meshes.drawBox(loaded(m_program, shared, body, {plinth, {}}, box.size()),
                              shown.plinth(box));
    }
}

} // namespace tw::render
