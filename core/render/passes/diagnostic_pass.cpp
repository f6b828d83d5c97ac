#include "core/render/passes/diagnostic_pass.h"

#include "core/render/diagnostics.h"

namespace tw::render {
namespace {

constexpr float mostArrows = 6000;

struct CellCorner {
    Vec3 position;
    Rgba color;
    float light;
};

Rgba colorOf(float value, const Legend& legend, float alpha = 1)
{
    const float share
        = legend.high > legend.low ? (value - legend.low) / (legend.high - legend.low) : 1;
    return toRgba(channelsOf(legendColor(share)), alpha);
}

int cellOf(const GridBox& box, Vec3 point)
{
    return box.cells.offsetOf(box.cellAt(point));
}

void addParticles(Lines& dots, const GridBox& box, const DomainFrame& water, Diagnostic diagnostic,
                  const Legend& legend)
{
    const PointLayer points(water);
    const CellLayer cells(water);
    std::vector<float> inCell(box.cells.product());
    if (diagnostic == Diagnostic::Density)
        for (const PointLayer::Point& point : points.points)
            ++inCell[cellOf(box, points.position(point))];
    if (diagnostic == Diagnostic::Pressure && cells.box == box)
        for (size_t i = 0; i < inCell.size(); ++i)
            inCell[i] = cells.pressureAt(i);
    for (const PointLayer::Point& point : points.points) {
        const Vec3 place = points.position(point);
        const float value = diagnostic == Diagnostic::Speed ? length(points.velocity(point))
                                                            : inCell[cellOf(box, place)];
        dots.push_back({place, place, colorOf(value, legend), 0, 0.8f * points.spacing});
    }
}

void addSolidCells(std::vector<CellCorner>& corners, const CellLayer& cells, const Legend& legend)
{
    const GridBox& box = cells.box;
    const auto solid = [&](Int3 cell) {
        return box.cells.contains(cell) ? cells.solid[box.cells.offsetOf(cell)] : 0;
    };
    forEachIn({}, box.cells, [&](Int3 cell) {
        const float share = float(solid(cell)) / 255;
        // Each cube has the volume that the solver counts as solid.
        const float half = 0.48f * std::cbrt(share);
        for (int face = 0; face < 6 && share > 0; ++face) {
            const int axis = face / 2, sign = face % 2 * 2 - 1;
            Int3 beyond = cell;
            beyond[axis] += sign;
            if (share == 1 && solid(beyond) == 255)
                continue;
            for (int corner = 0; corner < 4; ++corner) {
                const Vec3 offset = Vec3::unit(axis) * float(sign)
                                    + Vec3::unit((axis + 1) % 3) * float(corner % 2 * 2 - 1)
                                    + Vec3::unit((axis + 2) % 3) * (corner < 2 ? -1.0f : 1.0f);
                corners.push_back({box.toMetres(cell.toVec3() + Vec3::all(0.5f) + offset * half),
                                   colorOf(100 * share, legend), Vec3{0.7f, 1, 0.85f}[axis]});
            }
        }
    });
}

// One for each block of cells, with the mean velocity there.
void addArrows(Lines& lines, const FrameView& shown, const Domain& box, const DomainFrame& water,
               const Legend& legend)
{
    const PointLayer points(water);
    const CellLayer cells(water);
    const float block = std::ceil(
        !box.isTank() ? largest(box.cells.toVec3()) / 48
                      : std::cbrt(std::max(float(points.points.size()) / 8 / mostArrows, 1.0f)));
    GridBox blocks = box;
    blocks.cells = Int3::floorWithin(box.cells.toVec3() / block + Vec3::all(0.999f), Int3::all(1),
                                     box.cells);
    blocks.cell *= block;
    std::vector<Vec4> sums(blocks.cells.product());
    const auto add = [&](Vec3 place, Vec3 velocity, float weight) {
        Vec4& sum = sums[cellOf(blocks, place)];
        sum = sum + Vec4{velocity, 1} * weight;
    };
    const SurfaceLayer surface(water);
    if (!cells.flow.empty()) {
        forEachIn({}, cells.box.cells, [&](Int3 cell) {
            add(cells.box.toMetres(cell.toVec3() + Vec3::all(0.5f)),
                cells.velocityAt(size_t(cells.box.cells.offsetOf(cell))), 2);
        });
    } else if (surface) {
        forEachIn({}, surface.box.cells, [&](Int3 cell) {
            const SurfaceLayer::Column& column = surface.columns[surface.box.cells.offsetOf(cell)];
            add(surface.box.toMetres(cell.toVec3() + Vec3::all(0.5f)), column.velocity(),
                2.0f * column.wet);
        });
    } else {
        for (const PointLayer::Point& point : points.points)
            add(points.position(point), points.velocity(point), 1);
    }
    forEachIn({}, blocks.cells, [&](Int3 at) {
        const Vec4& sum = sums[blocks.cells.offsetOf(at)];
        if (sum.w < 2)
            return;
        Vec3 middle = blocks.toMetres(at.toVec3() + Vec3::all(0.5f));
        if (surface)
            middle.y = surface.under(middle).level + 0.2f * blocks.cell;
        const float speed = length(sum.xyz) / sum.w;
        const Vec3 half
            = normalized(sum.xyz) * (blocks.cell * std::sqrt(saturate(speed / legend.high)) * 0.8f);
        addArrow(lines, shown,
                 {middle - half, middle + half, colorOf(speed, legend), lineWidth(shown.view)});
    });
}

// On the three sides that are furthest from the eye.
void addGrid(Lines& lines, const FrameView& shown, const GridBox& box, const Legend& legend)
{
    const Vec3 toEye = shown.towardEye(box.bounds().middle());
    for (int side = box.isSlice() ? 2 : 0; side < 3; ++side) {
        for (const int turn : {1, 2}) {
            const int across = (side + turn) % 3, along = 3 - side - across;
            for (int i = 0; i <= box.cells[across]; ++i) {
                const Vec3 from
                    = Vec3::unit(side)
                          * (box.isSlice() ? 0.51f : float(toEye[side] > 0 ? 0 : box.cells[side]))
                      + Vec3::unit(across) * float(i);
                lines.push_back({box.toMetres(from),
                                 box.toMetres(from + Vec3::unit(along) * float(box.cells[along])),
                                 colorOf(box.cell, legend, i % 5 == 0 ? 0.9f : 0.45f),
                                 0.8f * lineWidth(shown.view)});
            }
        }
    }
}

} // namespace

void DiagnosticPass::drawBodies(const FrameView& shown, SharedResources& shared)
{
    const Diagnostic diagnostic = shown.view.diagnostic;
    const Legend legend = legendOf(diagnostic, shown.scenery);
    Lines dots;
    std::vector<CellCorner> corners;
    for (size_t i = 0; i < shown.scenery.domains.size(); ++i) {
        const DomainFrame& water = shown.water(i);
        if (const CellLayer cells(water); diagnostic == Diagnostic::Solids && !cells.solid.empty())
            addSolidCells(corners, cells, legend);
        if (PointLayer(water) && diagnostic >= Diagnostic::Speed
            && diagnostic <= Diagnostic::Density)
            addParticles(dots, shown.scenery.domains[i], water, diagnostic, legend);
    }
    shared.lines.drawInScene(dots, shown);
    if (!corners.empty()) {
        setState(Depth::Write, Blend::Replace);
        m_cells.use();
        m_faces.set(corners, Geometry::quadTriangles(corners.size() / 4));
        m_faces.draw();
    }
}

void DiagnosticPass::drawLines(const FrameView& shown, SharedResources& shared)
{
    const Diagnostic diagnostic = shown.view.diagnostic;
    const Legend legend = legendOf(diagnostic, shown.scenery);
    Lines lines;
    for (size_t i = 0; i < shown.scenery.domains.size(); ++i) {
        const Domain& box = shown.scenery.domains[i];
        if (diagnostic == Diagnostic::Grid)
            addGrid(lines, shown, box, legend);
        if (diagnostic == Diagnostic::Velocity)
            addArrows(lines, shown, box, shown.water(i), legend);
    }
    shared.lines.drawOver(lines, shown, shared.scene.depth,
                          diagnostic == Diagnostic::Grid ? 0.25f : 0);
}

} // namespace tw::render
