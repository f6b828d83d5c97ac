#pragma once

#include "core/base/floats.h"
#include "core/base/function_ref.h"
#include "core/base/int3.h"

#include <array>
#include <cstdint>
#include <initializer_list>

namespace tw {

/// Where the nodes of a staggered (MAC) grid lie in memory. Node (x, y, z) stands for that cell and
/// for its three low faces. Rows are padded to whole blocks of eight, and a border of nodes that
/// stay zero lets stencils run without bounds checks.
struct Layout {
    Int3 cells;
    Int3 stride;

    explicit Layout(Int3 cellCount = {})
        : cells(cellCount)
    {
        const int pitch = (cells.x + 2 + 7) / 8 * 8;
        stride = {1, pitch, pitch * (cells.y + 3)};
    }

    /// For a 2D solver: a single layer, with no neighbours along z.
    static Layout flat(int width, int height)
    {
        Layout layout({width, height, 1});
        layout.stride.z = 0;
        return layout;
    }
    bool isFlat() const { return stride.z == 0; }
    int axes() const { return isFlat() ? 2 : 3; }
    /// With half as many cells along each axis, rounded up.
    Layout coarser() const
    {
        const Int3 half{(cells.x + 1) / 2, (cells.y + 1) / 2, (cells.z + 1) / 2};
        return isFlat() ? flat(half.x, half.y) : Layout(half);
    }

    size_t size() const
    {
        return size_t(stride.y) * size_t(cells.y + 3) * size_t(isFlat() ? 1 : cells.z + 3) + 32;
    }
    int index(int x, int y) const { return index({x, y, 0}); }
    int index(Int3 at) const { return 8 + at.x + stride.y * (at.y + 1) + stride.z * (at.z + 1); }
    /// The reverse.
    Int3 nodeAt(int index) const
    {
        if (isFlat())
            return {(index - 8) % stride.y, (index - 8) / stride.y - 1, 0};
        return {(index - 8) % stride.y, (index - 8) % stride.z / stride.y - 1,
                (index - 8) / stride.z - 1};
    }
    int cornerOffset(int bits) const
    {
        return (bits & 1) + ((bits >> 1) & 1) * stride.y + (bits >> 2) * stride.z;
    }
    Int3 cellOf(Vec3 point) const { return Int3::floorWithin(point, {}, cells - Int3::all(1)); }

    /// A point's place among the cell centres. Clamping it mirrors the water in the tank's sides.
    Vec3 amongCentres(Vec3 point) const
    {
        return clamp(point - Vec3::all(0.5f), {}, (cells - Int3::all(1)).toVec3());
    }
    /// A bin is the cube between eight cell centres, named by the lowest of them.
    Int3 binOf(Vec3 point) const
    {
        const Vec3 place = amongCentres(point);
        return {int(place.x), int(place.y), int(place.z)};
    }
};

inline Vec3 centreOf(Int3 cell)
{
    return cell.toVec3() + Vec3::all(0.5f);
}
inline Vec3 faceCentre(Int3 node, int axis)
{
    return centreOf(node) - Vec3::unit(axis) * 0.5f;
}

/// One value on each face, by the axis that the face is normal to.
using FaceField = std::array<Floats, 3>;

inline FaceField makeFaceField(const Layout& layout)
{
    const auto field = [&] { return untouchedZeros(layout.size()); };
    return {field(), field(), layout.isFlat() ? Floats() : field()};
}

/// Eight nodes along x.
struct Block {
    int index;
    Int3 at;
};

/// The blocks that hold something. Kernels visit only these, so empty space costs nothing. In
/// return a BlockField must be zero everywhere else, which the set sees to.
class BlockSet {
public:
    explicit BlockSet(const Layout& layout)
        : m_layout(layout)
        , m_member(layout.size() / 8 + 1)
    {
    }
    BlockSet(const BlockSet&) = delete;

    const std::vector<Block>& list() const { return m_blocks; }
    bool contains(int index) const { return m_member[size_t(index / 8)] != 0; }
    /// Round all of their nodes.
    CellBox bounds() const;

    /// Becomes the blocks that `choose` adds, and zeroes its fields in those that it has lost.
    void rebuild(FunctionRef<void()> choose);
    /// `at.x` is a multiple of eight. Adding a block twice is harmless.
    void add(Int3 at)
    {
        const int index = m_layout.index(at);
        if (!contains(index)) {
            m_member[size_t(index / 8)] = 1;
            m_blocks.push_back({index, at});
        }
    }
    /// For when its fields have been overwritten, and may be non-zero anywhere.
    void addAll();

private:
    friend struct BlockField;
    friend struct BlockFaces;

    Layout m_layout;
    std::vector<uint8_t> m_member;
    std::vector<Block> m_blocks, m_previous;
    std::vector<Floats*> m_fields;
    bool m_wasAll = false; ///< Since the last rebuild.
};

/// Calls visit(block) for each, on any threads.
void forEachBlock(const std::vector<Block>& blocks, FunctionRef<void(const Block&)> visit);

/// The same with visit(cell, index), for their cells that are in the grid.
template <class Visit>
void forCellsOf(const std::vector<Block>& blocks, const Layout& layout, Visit visit)
{
    forEachBlock(blocks, [&](const Block& block) {
        for (int x = 0; x < 8 && layout.cells.contains(block.at + Int3{x, 0, 0}); ++x)
            visit(block.at + Int3{x, 0, 0}, block.index + x);
    });
}

/// `width` values for each node, which are zero outside a set of blocks. It must live as long as
/// the set is rebuilt. One of width 0 may be resized later.
struct BlockField : Floats {
    explicit BlockField(BlockSet& set, size_t width = 1)
        : Floats(untouchedZeros(width * set.m_layout.size()))
    {
        set.m_fields.push_back(this);
    }
    BlockField(const BlockField&) = delete;
};

/// The same on the faces across each of the layout's axes.
struct BlockFaces : FaceField {
    explicit BlockFaces(BlockSet& set, size_t width = 1)
    {
        for (int axis = 0; axis < set.m_layout.axes(); ++axis)
            set.m_fields.push_back(&((*this)[axis] = untouchedZeros(width * set.m_layout.size())));
    }
    BlockFaces(const BlockFaces&) = delete;
};

} // namespace tw
