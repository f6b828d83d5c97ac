#include "core/render/passes/slice_pass.h"

#include "core/render/diagnostics.h"

#include "core/sim/slice.h"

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

// The speed or the pressure of each cell, in the colours of the legend.
std::vector<Rgba> diagnosticTexels(const Stage& stage, const CellLayer& cells)
{
    const Legend legend = legendOf(stage.view.diagnostic, stage.scenery);
    std::vector<Rgba> texels(cells.flow.size());
    for (size_t i = 0; i < texels.size(); ++i) {
        const float value = stage.view.diagnostic == Diagnostic::Speed
                                ? length(cells.flow[i][0], cells.flow[i][1]) * cells.topSpeed / 127
                                : float(cells.pressure[i]) * cells.topPressure / 255;
        texels[i] = toRgba(channelsOf(legendColor(value / legend.high)), 1);
    }
    return texels;
}

} // namespace

SlicePass::SlicePass()
{
    m_dye.set(GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
}

void SlicePass::draw(const Stage& stage, Studio& studio)
{
    const Diagnostic diagnostic = stage.view.diagnostic;
    const bool plain = diagnostic == Diagnostic::None || diagnostic == Diagnostic::Grid;
    for (size_t i = 0; i < stage.scenery.domains.size(); ++i) {
        const GridBox& box = stage.scenery.domains[i];
        if (!box.isSlice())
            continue;
        const DomainFrame* water = stage.water(i);
        const bool inky = water && water->cells && !water->cells->dye.empty();
        if (!stage.view.transparent && !(inky && plain)) {
            setState(Depth::Write, Blend::Replace);
            placed(m_backdrop, box, box.bounds(), -4).set("pattern", studio.canvas);
            studio.quad.draw();
        }
        setState(Depth::Test, Blend::Over);
        if (inky && plain) {
            drawInk(stage, studio, box, *water);
        } else if (inky
                   && (diagnostic == Diagnostic::Speed || diagnostic == Diagnostic::Pressure)) {
            m_body.upload(diagnosticTexels(stage, *water->cells).data(), water->cells->box.cells.x,
                          water->cells->box.cells.y);
            placed(m_field, box, box.bounds(), 0).set("body", m_body);
            studio.quad.draw();
        } else if (water && plain && !water->points->tints.empty()) {
            drawLiquid(stage, studio, box, *water);
        }
        if (diagnostic != Diagnostic::Solids)
            drawSolids(stage, studio, box);
    }
    std::erase_if(m_cuts, [](const auto& item) { return !item.second.used; });
    for (auto& item : m_cuts)
        item.second.used = false;
}

void SlicePass::drawInk(const Stage& stage, Studio& studio, const GridBox& box,
                        const DomainFrame& water)
{
    const Int3 cells = water.cells->box.cells;
    const bool glows = stage.scenery.look.ink == Look::Ink::Glow;
    m_dye.upload(water.cells->dye.data(), cells.x, cells.y);
    glGenerateMipmap(GL_TEXTURE_2D);
    setState(Depth::Write, Blend::Over);
    placed(m_ink, box, box.bounds(), 0).set("body", m_dye).set("glows", glows ? 1.0f : 0.0f);
    studio.quad.draw();
    if (glows && stage.scenery.look.sparkle > 0)
        drawSparkles(stage, box, *water.points);
}

void SlicePass::drawSparkles(const Stage& stage, const GridBox& box, const PointLayer& points)
{
    std::vector<Mark> marks;
    marks.reserve(points.points.size());
    for (const PointLayer::Point& point : points.points) {
        const uint64_t bits = scramble(point.id);
        const auto share = [bits](int byte) { return float(uint8_t(bits >> (8 * byte))) / 255; };
        const float twinkle
            = 0.5f
              + 0.5f * std::sin(float(stage.frame.time) * (4 + 7 * share(0)) + 6.3f * share(1));
        const float size = stage.size * (0.004f + 0.008f * share(2) * share(2) * share(2));
        marks.push_back(
            {points.position(point),
             {size, 0, 0},
             {0, size, 0},
             toRgba(Vec3::all(1), (0.25f + 0.75f * twinkle * twinkle) * stage.scenery.look.sparkle),
             {}});
    }
    setState(Depth::Test, Blend::Screen);
    placed(m_sparkles, box, box.bounds(), 1).set("body", m_dye);
    m_marks.setQuads(marks);
    m_marks.draw();
}

void SlicePass::drawLiquid(const Stage& stage, Studio& studio, const GridBox& box,
                           const DomainFrame& water)
{
    const FlatLiquid liquid(stage, box, water);
    const bool painted = stage.scenery.look.style == Look::Style::Painted;
    m_body.upload(liquid.body().data(), box.cells.x, box.cells.y);
    m_relief.upload(liquid.relief().data(), box.cells.x, box.cells.y);
    placed(m_liquid, box, box.bounds(), 0)
        .set("body", m_body)
        .set("relief", m_relief)
        .set("gloss", painted ? 0.3f : 1.0f);
    studio.quad.draw();
    placed(m_strokes, box, box.bounds(), 1).set("body", m_body).set("brushes", studio.brushes);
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
    const Slice slice(region, lattice, 1.5f);
    const Window& window = slice.window();
    if (window.empty())
        return cut;
    std::vector<Rgba> texels;
    for (const float distance : slice.distances())
        texels.push_back({toByte(0.5f + distance / (2 * Slice::reach))});
    cut.distances.upload(texels.data(), window.high.x - window.low.x, window.high.y - window.low.y);
    cut.area = {lattice.toMetres(float(window.low.x) - 0.5f, float(window.low.y) - 0.5f),
                lattice.toMetres(float(window.high.x) - 0.5f, float(window.high.y) - 0.5f)};
    return cut;
}

void SlicePass::drawSolids(const Stage& stage, Studio& studio, const GridBox& box)
{
    setState(Depth::Test, Blend::Over);
    // All outlines go under all insides, so that solids which touch look like one.
    for (const float outline : {1.0f, 0.0f}) {
        for (const Prop& prop : stage.scenery.props) {
            if (prop.role != Role::Solid)
                continue;
            const Cut& cut = cutOf(prop.region, box);
            if (cut.area.empty())
                continue;
            placed(m_solid, box, cut.area, 2)
                .set("body", cut.distances)
                .set("pattern", studio.canvas);
            m_solid.set("paint", Vec4{channelsOf(prop.finish.color), prop.finish.seed})
                .set("outline", outline);
            m_solid.set("anchor", matrixOf(prop.region.pose));
            studio.quad.draw();
        }
    }
}

} // namespace tw::render
