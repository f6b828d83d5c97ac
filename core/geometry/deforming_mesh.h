#pragma once

#include "core/geometry/animation.h"
#include "core/geometry/deformation.h"
#include "core/geometry/shape.h"

#include <deque>
#include <span>

namespace tw {

/// Primitives of a model that are skinned or morphed together, in the model's frame. Any thread may
/// use it.
class DeformingMesh {
public:
    /// `cell` is in metres, which `scale` turns the model's lengths into.
    DeformingMesh(std::shared_ptr<const Import> file, std::span<const uint32_t> primitives,
                  float scale, float cell, MeshFill fill);

    /// What the water meets. It has only as many triangles as its cell can tell apart.
    Shape shapeAt(const Posture& now, const Posture& frameBefore) const;
    /// What is drawn, laid out as `forCoatedCorners` takes it.
    std::shared_ptr<const Mesh> meshAt(const Posture& posture) const;
    const Import& coat() const { return m_coat; }
    size_t bytes() const;

private:
    std::shared_ptr<const Import> m_file;
    std::vector<const Model::Deformer*> m_drawn;
    std::vector<Model::Deformer> m_coarse;
    Import m_coat;
    float m_scale, m_cell;
    MeshFill m_fill;

    // A step, its probes and its picture all ask for the same moment.
    mutable std::mutex m_mutex;
    mutable std::deque<std::shared_ptr<const Deformation>> m_recent;
    mutable std::pair<std::vector<Vec3>, std::shared_ptr<const Mesh>> m_lastDrawn;
};

} // namespace tw
