#pragma once

#include "core/geometry/animation.h"
#include "core/geometry/import.h"
#include "core/scene/entity.h"

namespace tw {

/// A model's file as one object has set it up. Nodes are known by their index, and -1 is the model.
class ModelInstance {
public:
    /// Primitives that move together.
    struct Piece {
        int anchor = -1; ///< The node whose frame they keep, unless they deform.
        bool deforms = false;
        std::vector<uint32_t> primitives{};
        uint64_t digest = 0;
    };

    /// What is under a node that another object has taken over.
    struct Claim {
        int node;
        bool isRigid; ///< It makes one piece, whatever moves within it.
    };

    ModelInstance(const Entity& object, std::shared_ptr<const Import> file,
                  const std::vector<Claim>& claims);

    const std::shared_ptr<const Import>& file() const { return m_file; }
    float scale() const { return m_scale; }
    /// Of the model itself, or of a claim, without what deeper claims take.
    const std::vector<Piece>& piecesOf(int owner) const { return m_pieces.at(owner); }

    bool moves(int node) const { return node >= 0 && m_moves[size_t(node)]; }
    /// In the frame of the model's object, at a time of the scene.
    Pose frameOf(int node, double time) const;
    /// In the file's own frame and lengths.
    Pose restOf(int node) const;
    Posture postureAt(double time) const { return m_animation.at(clipTime(time)); }
    /// Whether it gets from one time to the other by a step, or by starting its clip again
    /// elsewhere. -1 stands for any node.
    bool jumps(int node, double from, double to) const;

private:
    double cyclesBy(double time) const;
    float clipTime(double time) const;
    void findPieces(const std::vector<Claim>& claims);

    std::shared_ptr<const Import> m_file;
    Animation m_animation, m_rest;
    std::vector<bool> m_moves; ///< By node.
    std::map<int, std::vector<Piece>> m_pieces;
    Mat3 m_upright;
    float m_scale;
    double m_start, m_speed;
    bool m_loops;
};

} // namespace tw
