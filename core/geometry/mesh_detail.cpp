#include "core/geometry/mesh_detail.h"

#include "core/base/disjoint_sets.h"
#include "core/base/parallel.h"
#include "core/geometry/mesh_distance.h"

#include <map>

namespace tw {
namespace {

constexpr int brickCells = SparseField::brickCells;
constexpr Int3 brickNodes = SparseField::brickNodes;
constexpr size_t brickSize = brickNodes.product();
constexpr float band = 3; // Cells from a triangle within which distances are exact.
constexpr double mostBricks = 60000, mostBlocks = 4e6; // About 200 MB.

Bounds shared(const Bounds& a, const Bounds& b)
{
    return a.overlaps(b) ? Bounds{max(a.low, b.low), min(a.high, b.high)} : Bounds{};
}

// Whether a ray along an axis crosses more triangles one way than the other.
bool windsRound(const Surface& surface, Vec3 from, int axis, float sign)
{
    const int s = (axis + 1) % 3, t = (axis + 2) % 3;
    int winding = 0;
    for (const Triangle& triangle : surface.triangles) {
        const Vec3 a = surface.points[triangle[0]] - from, b = surface.points[triangle[1]] - from,
                   c = surface.points[triangle[2]] - from;
        const auto area = [&](Vec3 p, Vec3 q) { return double(p[s]) * q[t] - double(p[t]) * q[s]; };
        const double u = area(b, c), v = area(c, a), w = area(a, b);
        if (const int facing = u > 0 && v > 0 && w > 0   ? 1
                               : u < 0 && v < 0 && w < 0 ? -1
                                                         : 0;
            (u * a[axis] + v * b[axis] + w * c[axis]) * facing * sign > 0)
            winding += facing;
    }
    return winding != 0;
}

class DetailBaker {
public:
    DetailBaker(const Surface& surface, const DetailPlan& plan)
        : m_surface(surface)
        , m_cell(plan.cell)
    {
        DistanceField& coarse = m_field.coarse;
        coarse.origin = plan.area.low;
        coarse.cell = brickCells * m_cell;
        m_blocks = Int3::floorWithin(plan.area.size() / coarse.cell + Vec3::all(1), Int3::all(1),
                                     Int3::all(1 << 20));
        coarse.nodes = m_blocks + Int3::all(1);
        measureDistances(coarse, surface);
        for (float& value : coarse.values)
            value = std::min(value, largest(plan.area.size()));

        const std::vector<std::vector<uint32_t>> triangles = findBricks();
        m_field.bricks.resize(m_places.size() * brickSize);
        m_labels.resize(m_field.bricks.size());
        m_firstLabels.resize(m_places.size() + 1);
        parallelFor(int(m_places.size()), [&](int brick) {
            measure(size_t(brick), triangles[size_t(brick)]);
            m_firstLabels[size_t(brick) + 1] = label(size_t(brick));
        });
        // Each block without a brick has its own number as its label.
        m_firstLabels[0] = int(m_blocks.product());
        std::partial_sum(m_firstLabels.begin(), m_firstLabels.end(), m_firstLabels.begin());
    }

    SparseField finish(MeshFill fill, const DistanceField& whole, const Bounds& mesh)
    {
        m_isInside.resize(size_t(m_firstLabels.back()));
        if (fill != MeshFill::Shell)
            findInside(whole, mesh);
        std::vector<float> signedBricks(m_field.bricks.size());
        parallelFor(int(m_places.size()), [&](int brick) {
            float* next = &signedBricks[size_t(brick) * brickSize];
            forEachIn({}, brickNodes, [&](Int3 at) {
                *next++ = signedAt(firstNodeOf(m_places[size_t(brick)]) + at, fill, whole);
            });
        });
        DistanceField& coarse = m_field.coarse;
        std::vector<float> signedNodes;
        forEachIn({}, coarse.nodes, [&](Int3 node) {
            const float near = signedAt(firstNodeOf(node), fill, whole);
            signedNodes.push_back(std::copysign(std::max(coarse.at(node), band * m_cell), near));
        });
        coarse.values = std::move(signedNodes);
        m_field.bricks = std::move(signedBricks);
        return std::move(m_field);
    }

private:
    struct Node {
        float distance;
        int label;
    };

    static Int3 firstNodeOf(Int3 block)
    {
        return {block.x * brickCells, block.y * brickCells, block.z * brickCells};
    }
    Vec3 positionOf(Int3 node) const { return m_field.coarse.origin + node.toVec3() * m_cell; }
    float distanceTo(const Triangle& t, Vec3 point) const
    {
        return triangleDistance(point, m_surface.points[t[0]], m_surface.points[t[1]],
                                m_surface.points[t[2]]);
    }

    // `at` is counted from the block's first node.
    Node nodeIn(Int3 block, Int3 at) const
    {
        const int32_t slot = m_field.brickOf[size_t(m_blocks.offsetOf(block))];
        if (slot < 0)
            return {band * m_cell, m_blocks.offsetOf(block)};
        const size_t i = size_t(slot) * brickSize + size_t(brickNodes.offsetOf(at));
        return {m_field.bricks[i], m_firstLabels[size_t(slot)] + m_labels[i]};
    }
    Node nodeAt(Int3 node) const
    {
        Int3 block;
        for (int axis = 0; axis < 3; ++axis) {
            node[axis] = std::clamp(node[axis], 0, m_blocks[axis] * brickCells);
            block[axis] = std::min(node[axis] / brickCells, m_blocks[axis] - 1);
        }
        return nodeIn(block, node - firstNodeOf(block));
    }

    // Returns the triangles that are near each.
    std::vector<std::vector<uint32_t>> findBricks()
    {
        std::vector<std::vector<uint32_t>> triangles;
        m_field.brickOf.assign(m_blocks.product(), -1);
        const DistanceField& coarse = m_field.coarse;
        const auto blockAt = [&](Vec3 point, float more) {
            return Int3::floorWithin((point - coarse.origin) / coarse.cell + Vec3::all(more), {},
                                     m_blocks);
        };
        for (uint32_t k = 0; k < m_surface.triangles.size(); ++k) {
            const Triangle& triangle = m_surface.triangles[k];
            const Bounds box = boundsOf(m_surface, triangle).grown(band * m_cell);
            const Vec3 normal = normalized(m_surface.areaNormal(triangle));
            const float reach = (band + dot(abs(normal), Vec3::all(brickCells / 2.0f))) * m_cell;
            forEachIn(blockAt(box.low, 0), blockAt(box.high, 1), [&](Int3 block) {
                const Vec3 middle = coarse.position(block) + Vec3::all(coarse.cell / 2);
                if (std::abs(dot(middle - m_surface.points[triangle[0]], normal)) > reach
                    || distanceTo(triangle, middle) > 0.87f * coarse.cell + band * m_cell)
                    return;
                int32_t& slot = m_field.brickOf[size_t(m_blocks.offsetOf(block))];
                if (slot < 0) {
                    slot = int32_t(m_places.size());
                    m_places.push_back(block);
                    triangles.emplace_back();
                }
                triangles[size_t(slot)].push_back(k);
            });
        }
        return triangles;
    }

    void measure(size_t brick, const std::vector<uint32_t>& triangles)
    {
        float* values = &m_field.bricks[brick * brickSize];
        const Int3 first = firstNodeOf(m_places[brick]);
        const float far = band * m_cell;
        std::fill_n(values, brickSize, far);
        for (const uint32_t k : triangles) {
            const Triangle& triangle = m_surface.triangles[k];
            const Bounds box = boundsOf(m_surface, triangle);
            const Vec3 normal = normalized(m_surface.areaNormal(triangle)),
                       low = (box.low - positionOf(first)) / m_cell;
            forEachIn(
                Int3::floorWithin(low - Vec3::all(band - 1), {}, brickNodes),
                Int3::floorWithin(low + box.size() / m_cell + Vec3::all(band + 1), {}, brickNodes),
                [&](Int3 at) {
                    const Vec3 point = positionOf(first + at),
                               off = point - clamp(point, box.low, box.high);
                    float& value = values[brickNodes.offsetOf(at)];
                    if (dot(off, off) < value * value
                        && std::abs(dot(point - m_surface.points[triangle[0]], normal)) < value)
                        value = std::min(value, distanceTo(triangle, point));
                });
        }
        forEachIn({}, brickNodes, [&](Int3 at) {
            if (float& value = values[brickNodes.offsetOf(at)]; value == far)
                value = std::max(far, m_field.coarse.distance(positionOf(first + at)));
        });
    }

    // Two nodes whose distances add up to more than a cell have no triangle between them. Returns
    // the number of the brick's regions.
    int label(size_t brick)
    {
        const float* values = &m_field.bricks[brick * brickSize];
        DisjointSets regions(brickSize);
        forEachIn({}, brickNodes, [&](Int3 at) {
            const int i = brickNodes.offsetOf(at);
            for (int axis = 0; axis < 3; ++axis)
                if (const int other = i - brickNodes.offsetOf(Int3::unit(axis));
                    at[axis] > 0 && values[i] + values[other] > 1.002f * m_cell
                    && std::min(values[i], values[other]) > 1e-3f * m_cell)
                    regions.join(i, other);
        });
        uint16_t *labels = &m_labels[brick * brickSize], count = 0;
        for (int i = 0; i < int(brickSize); ++i)
            labels[i] = regions.of(i) == i ? count++ : labels[regions.of(i)];
        return count;
    }

    void findInside(const DistanceField& whole, const Bounds& mesh)
    {
        DisjointSets regions(m_isInside.size());
        forEachIn({}, m_blocks, [&](Int3 block) {
            for (int axis = 0; axis < 3; ++axis) {
                if (block[axis] == 0)
                    continue;
                const Int3 other = block - Int3::unit(axis);
                Int3 face = Int3::all(std::max(m_field.brickOf[size_t(m_blocks.offsetOf(block))],
                                               m_field.brickOf[size_t(m_blocks.offsetOf(other))])
                                              < 0
                                          ? 1
                                          : brickCells + 1);
                face[axis] = 1;
                forEachIn({}, face, [&](Int3 at) {
                    regions.join(nodeIn(block, at).label,
                                 nodeIn(other, at + firstNodeOf(Int3::unit(axis))).label);
                });
            }
        });

        // Every other node stands for its region. One that has none is too small to be a room.
        struct Space {
            Vec3 deepest;
            float distance = 0;
            bool isOpen = false;
        };
        std::map<int, Space> spaces;
        const Bounds inner = m_field.coarse.bounds().grown(-2.5f * m_cell);
        forEachIn({}, m_blocks, [&](Int3 block) {
            const int count
                = m_field.brickOf[size_t(m_blocks.offsetOf(block))] < 0 ? 1 : brickCells / 2;
            forEachIn({}, Int3::all(count), [&](Int3 half) {
                const Node node = nodeIn(block, half + half);
                if (node.distance < m_cell)
                    return;
                Space& space = spaces[regions.of(node.label)];
                const Vec3 point = positionOf(firstNodeOf(block) + half + half);
                space.isOpen = space.isOpen || !mesh.contains(point)
                               || (!inner.contains(point) && whole.distance(point) > whole.cell);
                if (node.distance > space.distance)
                    space = {point, node.distance, space.isOpen};
            });
        });
        std::vector<std::pair<int, Space>> list(spaces.begin(), spaces.end());
        // The roomiest are judged first, and there is a limit to the triangles that are tried.
        std::stable_sort(list.begin(), list.end(), [](const auto& a, const auto& b) {
            return a.second.distance > b.second.distance;
        });
        parallelFor(int(std::min<size_t>(list.size(), 8 + 50000000 / m_surface.triangles.size())),
                    [&](int k) {
                        Space& space = list[size_t(k)].second;
                        int enclosed = 0;
                        for (int ray = 0; ray < 6 && !space.isOpen;
                             ++ray) // Off the lattice, where edges often lie.
                            enclosed += int(windsRound(
                                m_surface, space.deepest + Vec3{0.137f, 0.291f, 0.373f} * m_cell,
                                ray / 2, ray % 2 == 0 ? 1 : -1));
                        space.isOpen = enclosed < 5;
                    });
        std::vector<uint8_t> isOpen(m_isInside.size());
        for (const auto& entry : list)
            isOpen[size_t(entry.first)] = entry.second.isOpen;
        for (size_t label = 0; label < m_isInside.size(); ++label)
            m_isInside[label] = isOpen[size_t(regions.of(int(label)))] == 0;
    }

    // A sheet with no inside behind it is given a thickness, or it would slip between the nodes.
    float signedAt(Int3 at, MeshFill fill, const DistanceField& whole) const
    {
        const Node node = nodeAt(at);
        bool backed = node.distance >= band * m_cell;
        for (int reach = 0; reach <= 5 && !backed; ++reach)
            for (int way = 0; way < 6 && !backed; ++way) {
                Int3 other = at;
                other[way / 2] += way % 2 == 0 ? reach : -reach;
                const Node behind = nodeAt(other);
                backed = m_isInside[size_t(behind.label)] != 0 && behind.distance > 0.45f * m_cell;
            }
        const bool isInside
            = m_isInside[size_t(node.label)] != 0
              || (fill == MeshFill::Solid && whole.distance(positionOf(at)) < -whole.cell);
        return (isInside ? -node.distance : node.distance) - (backed ? 0 : 0.9f * m_cell);
    }

    const Surface& m_surface;
    float m_cell;
    Int3 m_blocks;
    SparseField m_field; // Unsigned, until the end.
    std::vector<Int3> m_places; // The block of each brick.
    std::vector<uint16_t> m_labels; // For each node of a brick, its region among that brick's.
    std::vector<int> m_firstLabels;
    std::vector<uint8_t> m_isInside; // By label.
};

} // namespace

DetailPlan planDetail(const Import& mesh, Vec3 size, const Bounds& wanted, float cell)
{
    // From a sample of the triangles, since this is asked whenever the scene changes.
    const size_t stride = mesh.triangles.size() / 2000 + 1;
    const auto fits = [&](const Bounds& area, double share = 1) {
        const double side = double(brickCells) * cell;
        double surface = 0;
        for (size_t k = 0; k < mesh.triangles.size(); k += stride) {
            const Triangle& t = mesh.triangles[k];
            const Vec3 a = mesh.points[t[0]] * size, b = mesh.points[t[1]] * size,
                       c = mesh.points[t[2]] * size;
            if (const Bounds part = shared(Bounds{a, a}.joined(b).joined(c), area); !part.empty())
                surface += std::min(length(cross(b - a, c - a)) / 2,
                                    length(part.size()
                                           * Vec3{part.size().y, part.size().z, part.size().x}))
                           * double(stride);
        }
        const Vec3 blocks = area.size() / float(side) + Vec3::all(2);
        return 2.2 * surface < share * mostBricks * side * side
               && double(blocks.x) * blocks.y * blocks.z < share * mostBlocks;
    };
    // Where it is cheap, half of that lets a wall of half a domain's cell keep its true thickness.
    if (const Bounds all = Bounds{size * -0.5f, size * 0.5f}.grown(3.25f * cell); fits(all, 0.04))
        return {all, cell / 2};
    for (; cell < largest(size) / meshResolution; cell *= 1.25f) {
        // Half a cell off, so that faces at round coordinates lie between nodes.
        const Bounds all = Bounds{size * -0.5f, size * 0.5f}.grown(6.5f * cell);
        if (fits(all))
            return {all, cell};
        const float step = 8 * brickCells * cell;
        const auto rounded = [&](Vec3 point, float more) {
            return all.low
                   + Int3::floorWithin((point - all.low) / step + Vec3::all(more), {},
                                       Int3::all(1 << 20))
                             .toVec3()
                         * step;
        };
        const Bounds part = shared(all, {rounded(wanted.low, -0.2f), rounded(wanted.high, 1.2f)});
        if (!wanted.overlaps(all) || fits(part))
            return {wanted.overlaps(all) ? part : Bounds{}, cell};
    }
    return {{}, cell};
}

SparseField bakeDetail(const Import& mesh, Vec3 size, MeshFill fill, const DistanceField& whole,
                       const DetailPlan& plan)
{
    const Surface surface = fitted(mesh, size);
    return DetailBaker(surface, plan).finish(fill, whole, {size * -0.5f, size * 0.5f});
}

} // namespace tw
