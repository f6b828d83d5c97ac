#pragma once

#include "core/geometry/animation.h"
#include "editor/io/import/raw_mesh.h"

#include <ImathMatrix.h>
#include <set>

namespace tw {

/// Gathers what a reader finds: first all nodes and clips, and then the primitives. All of it may
/// throw InputError.
class ModelBuilder {
public:
    using Matrix = Imath::M44d; ///< It takes a point on its left.

    /// In its node's frame.
    struct Primitive {
        std::vector<Imath::V3d> points{};
        std::vector<Triangle> triangles{};
        std::vector<Coat::Corner> corners{}; ///< One for each point.
        int32_t texture = -1;
        Model::Deformer rig{}; ///< Only its morphs and its skin.
    };

    static Affine affineOf(const Matrix& matrix);

    /// `local` is the node's own transform, in full precision. Returns its index.
    int addNode(const Model::Node& node, const std::string& name, const Matrix& local);
    /// Channels that only hold a node at rest are left out.
    void addClip(Model::Clip clip);
    void addPrimitive(int node, const Primitive& primitive,
                      const std::vector<Matrix>& instances = {Matrix()});

    RawMesh mesh;

private:
    /// Whether a clip may do more to it than carry and turn it.
    bool stretches(int node) const;

    std::vector<Matrix> m_worlds;
    std::set<std::string> m_nodeNames, m_clipNames;
    std::set<int> m_scaled, m_turned;
    Posture m_rest;
};

} // namespace tw
