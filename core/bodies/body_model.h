#pragma once

#include "core/sim/primitives.h"

namespace tw {

/// What a body's shape and mass come to, in its own frame.
struct BodyModel {
    explicit BodyModel(const Body& body);

    struct Piece {
        Vec3 middle; ///< From the centre of mass.
        float volume;
    };

    std::vector<Piece> pieces; ///< Equal boxes that share out what keeps water out.
    Vec3 pieceSize;
    std::vector<Vec3> skin; ///< Points of its surface, from the centre of mass.
    Vec3 centre; ///< Of mass.
    Vec3 size;
    float radius = 0; ///< Of a ball about that centre which holds it.
    float volume = 0, mass = 0;
    Mat3 inverseInertia; ///< Of the whole tensor, in its own axes.
    float greatestInertia = 0; ///< kg·m², about any of those axes.
};

} // namespace tw
