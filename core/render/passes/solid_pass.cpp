#include "core/render/passes/solid_pass.h"

namespace tw::render {
namespace {

constexpr Color sand{0xc9ab78}, plinth{0x2a2522}, paintedWall{0x101012};

const WaterPass::Body& nearestBody(const WaterPass& water, Vec3 point)
{
    return *std::min_element(water.bodies().begin(), water.bodies().end(),
                             [&](const auto& a, const auto& b) {
                                 return a.bounds.distanceTo(point) < b.bounds.distanceTo(point);
                             });
}

std::string wordsFor(const Finish& finish, const FrameView& shown)
{
    return finish.landscape                     ? "TERRAIN"
           : finish.kind == Finish::Kind::Matte ? "MATTE"
           : finish.kind == Finish::Kind::Metal ? "METAL " + shown.surroundings
                                                : "";
}

Program& loaded(Program& program, SharedResources& shared, const WaterPass::Body& body,
                const Finish& finish, Vec3 extent)
{
    program.set("canvas", shared.canvas)
        .set("sunDepth", shared.sunDepth.depth)
        .set("volume", body.texture);
    program.set("domainLow", body.bounds.low)
        .set("domainHigh", body.bounds.high)
        .set("volumeStep", body.volume.grid().box.cell * 0.6f);
    program.set("landscape", termsOf(finish.landscape.value_or(Landscape{})));
    program.set("paint", Vec4{linear(finish.color), finish.seed}).set("extent", extent);
    return program.set("weathering", Vec4{linear(finish.weathering), finish.weathered});
}

} // namespace

void SolidPass::draw(const FrameView& shown, SharedResources& shared, const WaterPass& water)
{
    setState(Depth::Write, Blend::Replace, Faces::Front);
    for (const Prop& prop : shown.scenery.props) {
        if (prop.role != Role::Solid || !prop.mesh || prop.finish.isTransparent()
            || shown.view.diagnostic == Diagnostic::Solids)
            continue;
        const Bounds placed = prop.region.bounds();
        const WaterPass::Body& body = nearestBody(water, placed.middle());
        const Bounds& domain = body.bounds;
        const bool sunken = domain.overlaps(placed) && placed.low.y < shown.plinth(domain).low.y;
        const Finish finish
            = shown.view.showHelpers && isPaintedWall(prop) ? Finish{paintedWall, {}} : prop.finish;
        const std::string words = wordsFor(finish, shown)
                                      .append(sunken ? " SUNKEN" : "")
                                      .append(prop.wearsCoat ? " COAT" : "");
        Program& program
            = loaded(m_program.use(words), shared, body, finish, prop.region.shape.bounds().size());
        program.set("floorY", domain.low.y - 0.004f * shown.size);
        if (prop.wearsCoat)
            shared.meshes.drawCoated(program, prop);
        else
            shared.meshes.draw(program, prop);
    }

    for (size_t i = 0; i < shown.scenery.domains.size(); ++i) {
        const Bounds box = shown.scenery.domains[i].bounds();
        // For an eye that has gone under the table, the floor would hide everything.
        if (shown.scenery.domains[i].has(Capability::Bed)
            || (!shown.scenery.look.tankFloor && !shown.scenery.domains[i].isOutdoors())
            || (shown.view.camera.elevation < 0 && shown.towardEye(box.low).y < 0))
            continue;
        // A sheet just inside the glass, so that no edge of it shows under the water.
        Bounds bed = box.grown(-0.002f * shown.size);
        bed.high.y = box.low.y - 0.0004f * shown.size;
        bed.low.y = bed.high.y - 0.0001f * shown.size;
        const WaterPass::Body& body = water.bodies()[i];
        shared.meshes.drawBox(
            loaded(m_program.use(), shared, body,
                   {shown.view.diagnostic == Diagnostic::None ? sand : plinth, {}}, box.size()),
            bed);
        shared.meshes.drawBox(loaded(m_program.use(), shared, body, {plinth, {}}, box.size()),
                              shown.plinth(box));
    }
}

} // namespace tw::render
