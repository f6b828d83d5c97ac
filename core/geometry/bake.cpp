#include "core/geometry/bake.h"

#include "core/base/parallel.h"
#include "core/geometry/contour.h"
#include "core/geometry/deforming_mesh.h"
#include "core/geometry/mesh_finishing.h"

namespace tw {
namespace {

constexpr int blockCells = 4;

// Samples the shape at every node of a block near its surface, and interpolates in the others.
void fillBlock(DistanceField& field, const DistanceField& coarse, const ShapeFunction& shape,
               Int3 block)
{
    float nearest = std::numeric_limits<float>::max();
    for (int corner = 0; corner < 8; ++corner)
        nearest = std::min(nearest, std::abs(coarse.at(block + Int3::corner(corner))));
    const Int3 low{block.x * blockCells, block.y * blockCells, block.z * blockCells};
    forEachIn(low, low + Int3::all(blockCells), [&](Int3 node) {
        if (!field.nodes.contains(node))
            return;
        const Vec3 point = field.position(node);
        field.values[field.nodes.offsetOf(node)]
            = nearest > 1.2f * coarse.cell ? coarse.distance(point) : shape(point).distance;
    });
}

} // namespace

size_t Bake::bytes() const
{
    size_t stored = deforming ? deforming->bytes() : 0;
    if (excerpt)
        stored
            += (excerpt->points.size() + excerpt->triangles.size() + excerpt->coat.corners.size())
               * sizeof(Vec3);
    for (const std::string& state : states)
        stored += state.size();
    return stored + field.values.size() * sizeof(float) + mesh.vertices.size() * sizeof(Vertex)
           + mesh.triangles.size() * sizeof(Triangle) + detail.bytes();
}

DistanceField sampleField(const ShapeFunction& shape, const Bounds& bounds, int resolution)
{
    DistanceField field, coarse;
    field.cell = largest(bounds.size()) / float(resolution);
    for (int axis = 0; axis < 3; ++axis) {
        field.nodes[axis] = int(bounds.size()[axis] / field.cell + 0.5f) + 6;
        field.nodes[axis] |= 1; // So that nodes lie in the middle planes, and catch a thin shape.
        coarse.nodes[axis] = (field.nodes[axis] - 1) / blockCells + 2;
    }
    field.origin = coarse.origin
        = bounds.middle() - (field.nodes - Int3::all(1)).toVec3() * (field.cell / 2);
    coarse.cell = field.cell * blockCells;
    field.values.resize(field.nodes.product());
    forEachIn({}, coarse.nodes,
              [&](Int3 node) { coarse.values.push_back(shape(coarse.position(node)).distance); });

    const Int3 blocks = coarse.nodes - Int3::all(1);
    parallelFor(blocks.z, [&](int z) {
        forEachIn({0, 0, z}, {blocks.x, blocks.y, z + 1},
                  [&](Int3 block) { fillBlock(field, coarse, shape, block); });
    });
    return field;
}

Bake bake(const ShapeFunction& shape, const Bounds& bounds, int resolution)
{
    DistanceField field = sampleField(shape, bounds, resolution);
    Surface surface = contour(field, shape);
    for (Vec3& point : surface.points)
        point = clamp(point, bounds.low, bounds.high);
    simplify(surface, 0.3f * field.cell);
    return {std::move(field), shade(surface)};
}

} // namespace tw
