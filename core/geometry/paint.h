#pragma once

#include "core/geometry/shape.h"

namespace tw {

/// The distance to brush paths, in a time that grows with the logarithm of their segments.
class Paint {
public:
    static constexpr float farAway = 1e6f; ///< Metres, to nothing at all.

    explicit Paint(const std::vector<BrushPath>& paths);

    /// `undercoat` is the distance to what they are painted over.
    float distance(Vec3 point, float undercoat) const;

    // These are public for `distancesAt`, which is compiled for each instruction set.
    struct Capsule {
        Vec3 from, to;
        float radius;
    };
    /// Holds the capsules from `begin` to `end`. Unless it is a leaf, its halves are the next node
    /// and `second`.
    struct Node {
        Bounds bounds;
        int begin, end, second;
    };
    /// Paths in a row that all paint or all erase, and so may be taken in any order.
    struct Coat {
        int root;
        bool erase;
    };

    const std::vector<Capsule>& capsules() const { return m_capsules; }
    const std::vector<Node>& nodes() const { return m_nodes; }
    const std::vector<Coat>& coats() const { return m_coats; }

private:
    int grow(int begin, int end);
    float nearer(const Node& node, Vec3 point, float nearest) const;

    std::vector<Capsule> m_capsules;
    std::vector<Node> m_nodes;
    std::vector<Coat> m_coats;
};

} // namespace tw
