#include "core/render/passes/surface_pass.h"

#include "core/render/passes/whitewater_pass.h"

#include <utility>

namespace tw::render {
namespace {

// Metres across the tile of ripples, and how steep wind and motion make them. Tuned by eye.
Vec3 ripplingOf(const FrameView& shown, bool isTank)
{
    const bool isWindy = !isTank || shown.scenery.setting() == Look::Setting::Sky;
    const float large = smoothStep(0.3f, 6, shown.size);
    return {std::min(0.6f * shown.size, 6.0f), isWindy ? 0.5f * large : 0,
            isTank ? 0.12f + 0.3f * smoothStep(0.3f, 1, shown.size) : 0.3f};
}

// As much round what the camera looks at as it can make out. It moves in whole steps of the net,
// so that the caustics do not crawl.
Bounds areaOfCaustics(const FrameView& shown, int netSide)
{
    const Camera& camera = shown.view.camera;
    const float seen = std::max(3.5f * camera.distance * shown.spread.y, 0.1f * shown.size);
    if (seen > 0.6f * shown.size)
        return shown.bounds.grown(0.06f * shown.size);
    const float side = std::exp2(std::ceil(std::log2(seen))), step = side / float(netSide);
    const Vec3 target
        = clamp(shown.frame.tank.toLocal(camera.target), shown.bounds.low, shown.bounds.high);
    const Vec3 middle{step * std::round(target.x / step), shown.bounds.middle().y,
                      step * std::round(target.z / step)},
        half{side / 2, shown.bounds.size().y / 2, side / 2};
    return {middle - half, middle + half};
}

} // namespace

void SurfacePass::clear()
{
    m_sheets.clear();
    m_overhead.reset();
}

void SurfacePass::placeEye(float overhead, const DensityField::Sample& liquid)
{
    if (m_overhead)
        return;
    m_overhead = overhead;
    m_liquid = {liquid.color, liquid.tinted};
}

Program& SurfacePass::loaded(Program& program, const std::string& words, const Sheet& sheet,
                             const FrameView& shown, SharedResources& shared) const
{
    return program.use(words + (sheet.isTank ? " TANK" : ""))
        .set("cell", sheet.cell)
        .set("rippling", ripplingOf(shown, sheet.isTank))
        .set("causticsFromTank", m_causticsFromTank)
        .set("ripples", shared.ripples());
}

void SurfacePass::drawFaces(Target& target, const FrameView& shown, Faces faces)
{
    target.use(shown.width, shown.height);
    render::clear({});
    setState(Depth::Write, Blend::Replace, faces);
    m_maps.use("TANK").set("mirrors", shown.scenery.look.tankGlass ? 1.0f : 0.3f);
    for (const Sheet& sheet : m_sheets)
        if (sheet.isTank || faces == Faces::Front)
            sheet.geometry->draw();
}

const Texture& SurfacePass::findFronts(const FrameView& shown)
{
    drawFaces(m_fronts, shown, Faces::Front);
    return m_fronts.depth;
}

void SurfacePass::castCaustics(const FrameView& shown, SharedResources& shared)
{
    const int side = shown.isHurried()            ? 80
                     : shown.view.renderScale > 1 ? 400
                                                  : 256,
              pixels = 2 * side;
    if (std::exchange(m_netSide, side) != side) {
        std::vector<std::array<float, 2>> points;
        std::vector<Triangle> triangles;
        forEachIn({}, {side + 1, side + 1, 1}, [&](Int3 at) {
            if (const auto own = uint32_t(points.size()), next = own + uint32_t(side) + 1;
                at.x < side && at.y < side)
                triangles.insert(triangles.end(),
                                 {{own, own + 1, next + 1}, {own, next + 1, next}});
            points.push_back(
                {2 * float(at.x) / float(side) - 1, 2 * float(at.y) / float(side) - 1});
        });
        m_net.set(points, triangles);
    }
    m_causticsFromTank = shown.fromAbove(areaOfCaustics(shown, side));
    m_relief.use(side, side, shown.isHighRange);
    render::clear({{0.5f, 0.5f, 0}, 0});
    setState(Depth::Write, Blend::Replace, Faces::Front);
    for (const Sheet& sheet : m_sheets) {
        loaded(m_maps, "RELIEF", sheet, shown, shared);
        sheet.geometry->draw();
    }
    m_caustics.use(pixels, pixels);
    render::clear({});
    setState(Depth::Ignore, Blend::Add);
    m_rays.use().set("relief", m_relief.color).set("pixels", float(pixels));
    m_net.draw();
}

void SurfacePass::draw(const FrameView& shown, SharedResources& shared,
                       const WhitewaterPass& whitewater)
{
    // Within this of the surface, the near plane is partly above it and partly under it.
    const float band = shown.nearPlane * length({shown.spread.x, shown.spread.y, 1});
    const bool isUnder = m_overhead > -band && !shown.view.camera.orthographic,
               isClear = shown.scenery.look.style == Look::Style::Clear || isUnder,
               hasTank = std::any_of(m_sheets.begin(), m_sheets.end(),
                                     [](const Sheet& sheet) { return sheet.isTank; });
    if (m_sheets.empty())
        return shared.scene.use();
    if (isClear)
        castCaustics(shown, shared);
    if (isClear && hasTank)
        drawFaces(m_exits, shown, Faces::Back);
    if (isUnder && hasTank)
        findFronts(shown);
    shared.copySceneBehind(shown);
    const auto drawSide = [&](bool below) {
        setState(Depth::Write, Blend::Replace, below ? Faces::Back : Faces::Front);
        for (const Sheet& sheet : m_sheets) {
            if (sheet.isTank && !isClear)
                continue;
            const char* kind = below                                             ? " BELOW"
                               : isClear && (sheet.isTank || !shown.isHurried()) ? " MIRROR"
                                                                                 : "";
            Program& program = loaded(isClear ? m_clear : m_painted, shown.surroundings + kind,
                                      sheet, shown, shared);
            program.set("behindColor", shared.behind.color)
                .set("behindDepth", shared.behind.depth)
                .set("sunDepth", shared.sunDepth.depth)
                .set("hazy", shown.scenery.coast() ? 1.0f : 0.0f);
            whitewater.lendMap(program);
            if (isClear)
                program.set("foamPattern", shared.foam())
                    .set("caustics", m_caustics.color)
                    .set("exitColor", m_exits.color)
                    .set("exitDepth", m_exits.depth);
            else
                program.set("canvas", shared.canvas);
            sheet.geometry->draw();
        }
    };
    drawSide(false);
    if (isUnder) {
        drawSide(true);
        submerge(shared, hasTank);
    }
}

void SurfacePass::submerge(SharedResources& shared, bool inTank)
{
    m_sunken.copyFrom(shared.scene);
    setState(Depth::Ignore, Blend::Replace);
    m_submerged.use(inTank ? "TANK" : "")
        .set("exitDepth", m_exits.depth)
        .set("frontDepth", m_fronts.depth)
        .set("behindColor", m_sunken.color)
        .set("behindDepth", m_sunken.depth)
        .set("sunDepth", shared.sunDepth.depth)
        .set("caustics", m_caustics.color)
        .set("causticsFromTank", m_causticsFromTank)
        .set("liquid", m_liquid)
        .set("overhead", m_overhead.value_or(0));
    shared.quad.draw();
}

} // namespace tw::render
