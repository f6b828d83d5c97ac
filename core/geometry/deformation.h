#pragma once

#include "core/geometry/mesh_field.h"

#include <mutex>

namespace tw {

/// A surface that changes its shape, at the end of a frame and with the way that it came there. Its
/// signed distance field is made when it is first asked for, by any thread.
class Deformation {
public:
    /// `before` are the same points a frame earlier. `cell` is the field's, if that is not too
    /// fine.
    Deformation(Surface surface, std::vector<Vec3> before, float cell, MeshFill fill);

    uint64_t digest() const { return m_digest; }
    float cell() const { return m_cell; }
    /// Metres that its fastest point has come.
    float travel() const { return m_travel; }

    // `ago` is a share of the frame, back from its end.
    Bounds bounds(float ago) const { return ago == 0 ? m_bounds : m_bounds.joined(m_boundsBefore); }
    /// By semi-Lagrangian advection of the field.
    float distance(Vec3 point, float ago) const
    {
        const DistanceField& field = fields().distance;
        return field.distance(ago == 0 ? point : point + displacementAt(point) * ago);
    }
    /// Over the frame, of the nearest point of the surface.
    Vec3 displacementAt(Vec3 point) const;

private:
    struct Fields {
        DistanceField distance;
        std::vector<uint32_t> nearest; ///< For each node, its place among those.
        std::vector<Vec3> displacements; ///< Of some points of the surface.
    };

    const Fields& fields() const
    {
        std::call_once(m_once, [this] { makeFields(); });
        return m_fields;
    }
    void makeFields() const;

    Surface m_surface;
    std::vector<Vec3> m_before;
    MeshFill m_fill;
    Bounds m_bounds, m_boundsBefore;
    float m_cell, m_travel = 0;
    uint64_t m_digest;
    mutable std::once_flag m_once;
    mutable Fields m_fields;
};

} // namespace tw
