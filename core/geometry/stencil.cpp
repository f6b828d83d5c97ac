#include "core/geometry/stencil.h"

namespace tw {

namespace {

constexpr int stencilResolution = 512, margin = 2; // Nodes.

// A node is dark if any pixel under it is, so that no thin line is lost.
std::vector<uint8_t> darkNodes(const HeightMap& picture, Int3 inner, Int3 nodes)
{
    const auto span = [](int node, int count, int pixels) {
        const int first
            = pixels < count ? (2 * node + 1) * pixels / (2 * count) : node * pixels / count;
        return std::pair(first, std::max((node + 1) * pixels / count, first + 1));
    };
    std::vector<uint8_t> dark(size_t(nodes.x) * size_t(nodes.y));
    forEachIn({}, inner, [&](Int3 node) {
        const auto across = span(node.x, inner.x, picture.width),
                   down = span(inner.y - 1 - node.y, inner.y, picture.depth);
        forEachIn({across.first, down.first, 0}, {across.second, down.second, 1}, [&](Int3 pixel) {
            dark[nodes.offsetOf(node + Int3{margin, margin, 0})]
                |= picture.dark[pixel.x + picture.width * pixel.y];
        });
    });
    return dark;
}

// Nodes to the nearest one of the other shade: first within each row, then among the rows.
std::vector<float> distancesAcross(const std::vector<uint8_t>& dark, uint8_t shade, Int3 nodes)
{
    std::vector<float> inRow(dark.size()), nearest(dark.size());
    for (int y = 0; y < nodes.y; ++y) {
        float run = 2 * stencilResolution;
        const int first = y * nodes.x;
        for (int i = first; i < first + nodes.x; ++i)
            inRow[i] = run = dark[i] == shade ? run + 1 : 0;
        for (int i = first + nodes.x - 1; i >= first; --i)
            inRow[i] = run = std::min(inRow[i], run + 1);
    }
    forEachIn({}, {nodes.x, nodes.y, 1}, [&](Int3 node) {
        const int i = nodes.offsetOf(node);
        float square = inRow[i] * inRow[i];
        for (int rows = 1; float(rows * rows) < square && rows < nodes.y; ++rows)
            for (const int y : {node.y - rows, node.y + rows})
                if (y >= 0 && y < nodes.y) {
                    const float along = inRow[node.x + nodes.x * y];
                    square = std::min(square, along * along + float(rows * rows));
                }
        nearest[i] = std::sqrt(square);
    });
    return nearest;
}

} // namespace

Bake bakeStencil(const HeightMap& picture, Vec3 size)
{
    DistanceField field;
    field.cell = std::max(size.x, size.y) / stencilResolution;
    const Int3 inner{std::max(int(size.x / field.cell + 0.5f), 1),
                     std::max(int(size.y / field.cell + 0.5f), 1), 1};
    field.nodes = inner + Int3{2 * margin, 2 * margin, 1};
    field.origin = (field.nodes - Int3::all(1)).toVec3() * (-field.cell / 2);

    const std::vector<uint8_t> dark = darkNodes(picture, inner, field.nodes);
    const std::vector<float> outside = distancesAcross(dark, 0, field.nodes),
                             inside = distancesAcross(dark, 1, field.nodes);
    for (int layer = 0; layer < 2; ++layer)
        for (size_t i = 0; i < dark.size(); ++i)
            field.values.push_back((dark[i] ? 0.5f - inside[i] : outside[i] - 0.5f) * field.cell);
    return {std::move(field), {}};
}

Shape stencilShape(const std::shared_ptr<const DistanceField>& field, Vec3 size, uint64_t identity)
{
    const auto distance = [field, half = size.z / 2](Vec3 point) {
        const float flat = field->distance({point.x, point.y, 0}), deep = std::abs(point.z) - half;
        return flat > 0 && deep > 0 ? length(flat, deep) : std::max(flat, deep);
    };
    return {distance, {size * -0.5f, size * 0.5f}, std::min(2 * field->cell, size.z), identity};
}

} // namespace tw
