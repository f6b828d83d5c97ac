#include "core/render/passes/slice_pass.h"

#include "core/render/diagnostics.h"

#include "core/colliders/region_field.h"

namespace tw::render {
namespace {

// `layer` lifts it toward the eye, so that it is drawn over those before it.
Program& placed(Program& program, const GridBox& box, const Bounds& area, float layer)
{
    const Bounds plane = box.reach();
    program.use()
        .set("domainLow", plane.low)
        .set("domainHigh", plane.high)
        .set("lift", layer * 4e-4f);
    return program.set("areaLow", area.low).set("areaHigh", area.high);
}

// Whether a slice has no wall of its own behind it.
bool isSeeThrough(const FrameView& shown)
{
    return shown.view.transparent
           || (shown.scenery.isFlat() && shown.scenery.setting() != Look::Setting::Auto);
}

// The speed or the pressure of each cell, in the colours of the legend.
std::vector<Rgba> diagnosticTexels(const FrameView& shown, const CellLayer& cells)
{
    const Legend legend = legendOf(shown.view.diagnostic, shown.scenery);
    std::vector<Rgba> texels(cells.flow.size());
    for (size_t i = 0; i < texels.size(); ++i) {
        const float value = shown.view.diagnostic == Diagnostic::Speed ? length(cells.velocityAt(i))
                                                                       : cells.pressureAt(i);
        texels[i] = toRgba(channelsOf(legendColor(value / legend.high)), 1);
    }
    return texels;
}

} // namespace

SlicePass::SlicePass()
{
    m_dye.set(GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
}

void SlicePass::draw(const FrameView& shown, SharedResources& shared)
{
    const Diagnostic diagnostic = shown.view.diagnostic;
    const bool plain = diagnostic == Diagnostic::None || diagnostic == Diagnostic::Grid;
    for (size_t i = 0; i < shown.scenery.domains.size(); ++i) {
        const GridBox& box = shown.scenery.domains[i];
        if (!box.isSlice())
            continue;
        const DomainFrame& water = shown.water(i);
        const bool inky = bool(DyeLayer(water));
        if (!isSeeThrough(shown) && !(inky && plain)) {
            setState(Depth::Write, Blend::Replace);
            placed(m_backdrop, box, box.bounds(), -4).set("pattern", shared.canvas);
            shared.quad.draw();
        }
        setState(Depth::Test, Blend::Over);
        if (inky && plain) {
            drawInk(shown, shared, box, water);
        } else if (inky
                   && (diagnostic == Diagnostic::Speed || diagnostic == Diagnostic::Pressure)) {
            const CellLayer cells(water);
            m_body.upload(diagnosticTexels(shown, cells).data(), cells.box.cells.x,
                          cells.box.cells.y);
            placed(m_field, box, box.bounds(), 0).set("body", m_body);
            shared.quad.draw();
        } else if (plain && PointLayer(water)) {
            drawLiquid(shown, shared, box, water);
        }
        if (diagnostic != Diagnostic::Solids)
            drawSolids(shown, shared, box);
    }
    std::erase_if(m_cuts, [](const auto& item) { return !item.second.used; });
    for (auto& item : m_cuts)
        item.second.used = false;
}

void SlicePass::drawInk(const FrameView& shown, SharedResources& shared, const GridBox& box,
                        const DomainFrame& water)
{
    const DyeLayer dye(water);
    const Int3 cells = dye.box.cells;
    const bool glows = shown.scenery.look.ink == Look::Ink::Glow;
    m_dye.upload(dye.texels.data(), cells.x, cells.y);
    glGenerateMipmap(GL_TEXTURE_2D);
    setState(Depth::Write, Blend::Over);
    placed(m_ink, box, box.bounds(), 0)
        .set("body", m_dye)
        .set("glows", glows ? 1.0f : 0.0f)
        .set("seeThrough", isSeeThrough(shown) ? 1.0f : 0.0f);
    shared.quad.draw();
    if (glows && shown.scenery.look.sparkle > 0)
        drawSparkles(shown, box, PointLayer(water, PointLayer::sparkles));
}

void SlicePass::drawSparkles(const FrameView& shown, const GridBox& box, const PointLayer& points)
{
    std::vector<Mark> marks;
    marks.reserve(points.points.size());
    for (const PointLayer::Point& point : points.points) {
        const uint64_t bits = scramble(point.id);
        const auto share = [bits](int byte) { return float(uint8_t(bits >> (8 * byte))) / 255; };
        const float twinkle
            = 0.5f
              + 0.5f * std::sin(float(shown.frame.time) * (4 + 7 * share(0)) + 6.3f * share(1));
        const float size = shown.size * (0.004f + 0.008f * share(2) * share(2) * share(2));
        marks.push_back(
            {points.position(point),
             {size, 0, 0},
             {0, size, 0},
             toRgba(Vec3::all(1), (0.25f + 0.75f * twinkle * twinkle) * shown.scenery.look.sparkle),
             {}});
    }
    setState(Depth::Test, Blend::Screen);
    placed(m_sparkles, box, box.bounds(), 1).set("body", m_dye);
    m_marks.setQuads(marks);
    m_marks.draw();
}

void SlicePass::drawLiquid(const FrameView& shown, SharedResources& shared, const GridBox& box,
                           const DomainFrame& water)
{
    const FlatLiquid liquid(shown, box, water);
    const bool painted = shown.scenery.look.style == Look::Style::Painted;
    m_body.upload(liquid.body().data(), box.cells.x, box.cells.y);
    m_relief.upload(liquid.relief().data(), box.cells.x, box.cells.y);
    placed(m_liquid, box, box.bounds(), 0)
        .set("body", m_body)
        .set("relief", m_relief)
        .set("gloss", painted ? 0.3f : 1.0f);
    shared.quad.draw();
    placed(m_strokes, box, box.bounds(), 1).set("body", m_body).set("brushes", shared.brushes);
    m_marks.setQuads(liquid.marks());
    m_marks.draw();
}

const SlicePass::Cut& SlicePass::cutOf(const Region& region, const GridBox& box)
{
    const auto [found, added] = m_cuts.try_emplace(Hasher().add(region.digest(), box).value());
    Cut& cut = found->second;
    cut.used = true;
    if (!added)
        return cut;
    const Vec3 size = box.bounds().size();
    const float step = std::max(size.x, size.y) / 320;
    const Lattice lattice{box.reach().low, step, int(size.x / step) + 2, int(size.y / step) + 2};
    const RegionField slice(region, lattice, 1.5f);
    const Window& window = slice.window();
    if (window.empty())
        return cut;
    std::vector<Rgba> texels;
    for (const float distance : slice.distances())
        texels.push_back({toByte(0.5f + distance / (2 * RegionField::reach))});
    cut.distances.upload(texels.data(), window.high.x - window.low.x, window.high.y - window.low.y);
    cut.area = {lattice.toMetres(float(window.low.x) - 0.5f, float(window.low.y) - 0.5f),
                lattice.toMetres(float(window.high.x) - 0.5f, float(window.high.y) - 0.5f)};
    return cut;
}

void SlicePass::drawSolids(const FrameView& shown, SharedResources& shared, const GridBox& box)
{
    setState(Depth::Test, Blend::Over);
    // All outlines go under all insides, so that solids which touch look like one.
    for (const float outline : {1.0f, 0.0f}) {
        for (const Prop& prop : shown.scenery.props) {
            if (prop.role != Role::Solid)
                continue;
            const Cut& cut = cutOf(prop.region, box);
            if (cut.area.empty())
                continue;
            placed(m_solid, box, cut.area, 2)
                .set("body", cut.distances)
                .set("pattern", shared.canvas);
            m_solid.set("paint", Vec4{channelsOf(prop.finish.color), prop.finish.seed})
                .set("outline", outline);
            m_solid.set("anchor", matrixOf(prop.region.pose));
            shared.quad.draw();
        }
    }
}

} // namespace tw::render
