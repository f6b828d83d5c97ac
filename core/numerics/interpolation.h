#pragma once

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
        for (int corner = 0; corner < 8; ++corner)
            visit(m_first + (corner & 1) + (corner >> 1 & 1) * m_stride.y
                      + (corner >> 2) * m_stride.z,
                  cornerWeight(corner, m_t));
    }

private:
    Trilinear(Int3 stride, int origin, Vec3 among)
        : m_stride(stride)
        , m_first(origin + int(among.x) + int(among.y) * stride.y + int(among.z) * stride.z)
        , m_t(among - Int3{int(among.x), int(among.y), int(among.z)}.toVec3())
    {
    }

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
