#pragma once

#include "core/base/float4.h"
#include "core/numerics/layout.h"

namespace tw {

/// Trilinear interpolation at one place, or bilinear on a flat layout, for passes that are too rare
/// to be worth eight lanes.
class Trilinear {
public:
    /// Among the cells' centres.
    Trilinear(const Layout& layout, Vec3 place)
        : Trilinear(layout.stride, layout.index({}), layout.amongCentres(place))
    {
    }
    /// Among the faces across an axis.
    Trilinear(const Layout& layout, Vec3 place, int axis)
        : Trilinear(layout.stride, layout.index({}), amongFaces(layout, place, axis))
    {
    }

    /// Among the nodes of any grid, whose first is at `origin`. No part of `among` is negative.
    Trilinear(Int3 stride, int origin, Vec3 among)
        : m_stride(stride)
        , m_first(origin + int(among.x) + int(among.y) * stride.y + int(among.z) * stride.z)
        , m_t(among - Int3{int(among.x), int(among.y), int(among.z)}.toVec3())
    {
    }

    struct Sample {
        float value;
        Vec3 gradient; ///< For each cell.
    };

    /// `read` gives the value at a node.
    template <class Read>
    Sample sample(Read read) const
    {
        float rows[4], rises[4];
        for (int row = 0; row < 4; ++row) {
            const int node = m_first + (row & 1) * m_stride.y + (row >> 1) * m_stride.z;
            const float low = read(node);
            rises[row] = read(node + 1) - low;
            rows[row] = low + rises[row] * m_t.x;
        }
        const float near = mix(rows[0], rows[1], m_t.y), far = mix(rows[2], rows[3], m_t.y);
        return {mix(near, far, m_t.z),
                {mix(mix(rises[0], rises[1], m_t.y), mix(rises[2], rises[3], m_t.y), m_t.z),
                 mix(rows[1] - rows[0], rows[3] - rows[2], m_t.z), far - near}};
    }
    float of(const Floats& field) const
    {
        return sample([&](int node) { return field[node]; }).value;
    }

    /// Calls visit(node, weight) for the eight corners.
    template <class Visit>
    void forCorners(Visit visit) const
    {
        for (int row = 0; row < 4; ++row) {
            const int node = m_first + (row & 1) * m_stride.y + (row >> 1) * m_stride.z;
            const float weight
                = ((row & 1) != 0 ? m_t.y : 1 - m_t.y) * (row > 1 ? m_t.z : 1 - m_t.z);
            visit(node, weight - weight * m_t.x);
            visit(node + 1, weight * m_t.x);
        }
    }

    /// For a field of four values at each node.
    Float4 ofFours(const Floats& field) const
    {
        const float* first = field.data() + 4 * ptrdiff_t(m_first);
        const auto row = [&](int offset) {
            const Float4 low = loadFour(first + 4 * ptrdiff_t(offset));
            return low + (loadFour(first + 4 * ptrdiff_t(offset) + 4) - low) * m_t.x;
        };
        const auto plane = [&](int offset) {
            return row(offset) * (1 - m_t.y) + row(offset + m_stride.y) * m_t.y;
        };
        return plane(0) * (1 - m_t.z) + plane(m_stride.z) * m_t.z;
    }
    /// The reverse.
    void addToFours(Floats& field, Float4 values) const
    {
        float* first = field.data() + 4 * ptrdiff_t(m_first);
        const auto row = [first, t = m_t.x](int offset, Float4 share) {
            float* low = first + 4 * ptrdiff_t(offset);
            storeFour(low, loadFour(low) + share * (1 - t));
            storeFour(low + 4, loadFour(low + 4) + share * t);
        };
        const Float4 near = values * (1 - m_t.z), far = values * m_t.z;
        const int y = m_stride.y, z = m_stride.z;
        const float up = m_t.y;
        row(0, near * (1 - up));
        row(y, near * up);
        row(z, far * (1 - up));
        row(y + z, far * up);
    }

private:
    static Vec3 amongFaces(const Layout& layout, Vec3 place, int axis)
    {
        Vec3 among = layout.amongCentres(place);
        among[axis] = std::clamp(place[axis], 0.0f, float(layout.cells[axis]) - 1e-3f);
        return among;
    }

    Int3 m_stride;
    int m_first;
    Vec3 m_t;
};

/// A staggered field's vector at a place.
inline Vec3 interpolateFaces(const Layout& layout, const FaceField& field, Vec3 place)
{
    return {Trilinear(layout, place, 0).of(field[0]), Trilinear(layout, place, 1).of(field[1]),
            layout.isFlat() ? 0 : Trilinear(layout, place, 2).of(field[2])};
}

} // namespace tw
