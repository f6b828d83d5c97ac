#pragma once

#include "core/geometry/model.h"

#include <map>

namespace tw {

/// A model at one moment.
struct Posture {
    std::vector<Affine> nodes; ///< From each one's frame to the model's.
    std::map<int, std::vector<float>> weights{}; ///< Of morph targets, for nodes that animate them.
};

/// Morphs the points, and then skins them linearly, into the model's frame. They are appended.
void deform(const Model::Deformer& mesh, const Posture& posture, std::vector<Vec3>& points);

/// Some clips of a model, playing together. The model must outlive it.
class Animation {
public:
    /// At rest.
    explicit Animation(const Model& model);
    /// The clip of that name. Without one, each clip in turn that moves nothing which an earlier
    /// one moves, since Blender writes a clip for each object.
    Animation(const Model& model, std::string_view clip);

    /// Seconds of its first and last keys.
    float first() const { return m_first; }
    float last() const { return m_last; }
    /// Whether it ends as it began.
    bool isCyclic() const;

    bool drives(int node) const;
    bool morphs(int node) const { return m_channels[size_t(node)].back() != nullptr; }
    Affine placeOf(int node, float time) const;
    Posture at(float time) const;
    /// Whether a step between the times moves the node or one over it. -1 stands for all nodes.
    bool steps(int node, float from, float to) const;

private:
    Affine localOf(int node, float time) const;

    const Model* m_model;
    std::vector<std::array<const Model::Channel*, 4>> m_channels; ///< By node and path.
    float m_first = 0, m_last = 0;
};

} // namespace tw
