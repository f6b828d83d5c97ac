#include "core/render/flat_liquid.h"

namespace tw::render {

FlatLiquid::FlatLiquid(const FrameView& shown, const GridBox& box, const DomainFrame& water)
    : m_shown(shown)
    , m_box(box)
    , m_points(water)
    , m_density(box.cells.product())
    , m_pace(m_density)
    , m_depth(m_density)
    , m_color{m_density, m_density, m_density}
{
    for (const std::optional<Color>& own : shown.scenery.liquids)
        m_colors.push_back(channelsOf(own.value_or(paletteOf(shown.scenery.look).shallow)));
    m_colors.push_back(channelsOf(paletteOf(shown.scenery.look).shallow));

    const Int3 last = box.cells - Int3::all(1);
    const float perSpeed = 1 / foamSpeed(box.bounds());
    for (size_t p = 0; p < m_points.points.size(); ++p) {
        const Vec3 place
            = clamp(box.toCells(m_points.position(m_points.points[p])) - Vec3::all(0.5f), {},
                    last.toVec3());
        const Vec3 color = colorOf(p);
        const float pace = length(m_points.velocity(m_points.points[p])) * perSpeed;
        const Int3 low{int(place.x), int(place.y), 0};
        for (int corner = 0; corner < 4; ++corner) {
            const float weight = 0.25f * cornerWeight(corner, place - low.toVec3());
            const int i = box.cells.offsetOf(
                {std::min(low.x + (corner & 1), last.x), std::min(low.y + corner / 2, last.y), 0});
            m_density[i] += weight;
            m_pace[i] += weight * pace;
            for (int channel = 0; channel < 3; ++channel)
                m_color[channel][i] += weight * color[channel];
        }
    }
    Field open(m_density.size(), 1);
    const CellLayer cells(water);
    for (size_t i = 0; cells.box == box && i < cells.solid.size(); ++i)
        open[i] -= float(cells.solid[i]) / 255;
    for (Field* field : {&m_density, &m_pace, &m_color[0], &m_color[1], &m_color[2], &open})
        blur(*field, 1);

    for (size_t i = m_density.size(); i-- > 0;) {
        const float share = 1 / std::max(m_density[i], 1e-6f);
        for (Field* field : {&m_pace, &m_color[0], &m_color[1], &m_color[2]})
            (*field)[i] *= share;
        // Against the space that there is, or the surface would dip toward every solid.
        m_density[i] = std::min(m_density[i] / std::max(open[i], 0.3f), 1.2f);
        const size_t above = i + size_t(box.cells.x);
        if (above < m_depth.size())
            m_depth[i] = m_depth[above] * (0.9f + 0.1f * std::min(m_density[i], 1.0f))
                         + m_density[i] * box.cell / shown.size;
    }
    blur(m_depth, 3);
}

// A binomial filter that mirrors the field in the domain's sides.
void FlatLiquid::blur(Field& field, int times) const
{
    const int width = m_box.cells.x, height = m_box.cells.y;
    Field spare(field.size());
    for (int pass = 0; pass < times; ++pass) {
        for (int y = 0; y < height; ++y) {
            const float *row = &field[y * width], *below = row - (y > 0 ? width : 0),
                        *above = row + (y + 1 < height ? width : 0);
            for (int x = 0; x < width; ++x)
                spare[y * width + x] = 0.5f * row[x] + 0.25f * (below[x] + above[x]);
        }
        for (int y = 0; y < height; ++y) {
            const float* row = &spare[y * width];
            for (int x = 1; x < width - 1; ++x)
                field[y * width + x] = 0.5f * row[x] + 0.25f * (row[x - 1] + row[x + 1]);
            field[y * width] = mix(row[0], row[std::min(1, width - 1)], 0.25f);
            field[y * width + width - 1] = mix(row[width - 1], row[std::max(width - 2, 0)], 0.25f);
        }
    }
}

Vec3 FlatLiquid::colorOf(size_t point) const
{
    return m_colors[point < m_points.tints.size()
                        ? std::min(size_t(m_points.tints[point]), m_colors.size() - 1)
                        : m_colors.size() - 1];
}

size_t FlatLiquid::cellAt(Vec3 point) const
{
    return size_t(m_box.cells.offsetOf(m_box.cellAt(point)));
}

std::vector<Rgba> FlatLiquid::body() const
{
    std::vector<Rgba> texels(m_density.size());
    for (size_t i = 0; i < texels.size(); ++i)
        texels[i] = toRgba({m_color[0][i], m_color[1][i], m_color[2][i]}, 0.5f * m_density[i]);
    return texels;
}

std::vector<Rgba> FlatLiquid::relief() const
{
    Field height = m_density;
    for (float& value : height)
        value = std::min(value, 0.8f);
    blur(height, 4);
    std::vector<Rgba> texels(height.size());
    const Int3 cells = m_box.cells;
    forEachIn({}, cells, [&](Int3 cell) {
        const int i = cells.offsetOf(cell);
        const float x = height[i - (cell.x > 0)] - height[i + (cell.x + 1 < cells.x)];
        const float y = height[i - (cell.y > 0 ? cells.x : 0)]
                        - height[i + (cell.y + 1 < cells.y ? cells.x : 0)];
        texels[i] = toRgba({0.5f + 1.2f * x, 0.5f + 1.2f * y, m_pace[i] / 2}, 2 * m_depth[i]);
    });
    return texels;
}

std::vector<Mark> FlatLiquid::marks() const
{
    const Look& look = m_shown.scenery.look;
    const bool painted = look.style == Look::Style::Painted;
    const float size = std::max(m_points.spacing, 0.0062f * m_shown.size) * look.strokeSize;
    const float kept = painted ? 0.8f * m_points.spacing * m_points.spacing / (size * size) : 0;
    const float perSpeed = 1 / foamSpeed(m_box.bounds());
    const Vec3 foam = channelsOf(paletteOf(look).foam);
    std::vector<std::pair<uint64_t, Mark>> marks;
    for (size_t p = 0; p < m_points.points.size(); ++p) {
        const PointLayer::Point& point = m_points.points[p];
        const uint64_t bits = scramble(point.id + 1);
        const auto share = [bits](int byte) { return float(uint8_t(bits >> (8 * byte))) / 255; };
        const Vec3 place = m_points.position(point);
        const size_t cell = cellAt(place);
        const float airborne = smoothStep(0.5f, 0.25f, m_density[cell]);
        const bool stroke = float(bits & 0xffff) < kept * 65536;
        if (!stroke && airborne == 0)
            continue;

        // At rest a stroke lies roughly level, as a painter's would. Any flow soon overrules that.
        const Vec3 flow = m_points.velocity(point) * perSpeed;
        const Vec3 lie
            = flow + Vec3{1, 0.4f * share(2) - 0.2f, 0} * ((bits >> 63) != 0 ? 0.04f : -0.04f);
        const Vec3 axis = normalized(lie);
        const float pace = length(flow), tone = share(3) - 0.5f;
        const float breadth
            = mix(stroke ? size * (0.7f + 0.7f * share(4)) : 0, 0.9f * m_points.spacing, airborne);
        const float reach
            = breadth
              * mix(1.2f + 1.3f * smoothStep(0, 0.04f, length(lie)) + std::min(pace, 1.5f),
                    1 + 0.5f * pace, airborne);
        const float light
            = (0.92f + 0.3f * std::min(pace, 1.0f) + 0.36f * tone) / (1 + 2.2f * m_depth[cell]);
        // Each stroke breaks into foam at a speed of its own, and only near the air.
        const float froth = smoothStep(0.7f, 1.7f, pace * look.foam * (1 + tone))
                            * smoothStep(0.03f, 0, m_depth[cell]);
        const Vec3 color = mix(
            colorOf(p) * Vec3{1 + 0.3f * (share(5) - 0.5f), 1 - 0.2f * m_depth[cell], 1} * light,
            foam, 0.6f * froth + 0.1f * airborne);
        marks.push_back({scramble(bits),
                         {place, axis * reach, Vec3{-axis.y, axis.x, 0} * breadth, toRgba(color, 1),
                          toRgba({share(6), airborne, 0}, 0)}});
    }
    return inOrder(std::move(marks));
}

} // namespace tw::render
