#pragma once

#include "core/bodies/contact_mesh.h"
#include "core/sim/primitives.h"

namespace tw {

/// What a body's shape comes to, in its own frame.
struct BodyModel {
    explicit BodyModel(const Body& body);

    struct Piece {
        Vec3 middle; ///< From the centre of mass.
        float volume;
    };

    /// kg
    float massOf(const Body& body) const;

    std::vector<Piece> pieces; ///< Equal boxes that share out what keeps water out.
    Vec3 pieceSize;
    ContactMesh skin;
    Vec3 centre; ///< Of mass.
    Vec3 size;
    float radius = 0; ///< Of a ball about that centre which holds it.
    float volume = 0; ///< m³ of the pieces.
    Piece solid{}; ///< The shape itself, which for an open boat is much less.
    Mat3 inertia; ///< The whole tensor, in m² for each kg.
};

/// A body's cut through a 2D domain, drawn out to that domain's thickness.
struct BodySlice {
    BodySlice(const Body& body, const BodyModel& model, const GridBox& domain);

    /// Its volume over the body's own. Masses and forces are scaled by it, so that it floats as the
    /// body would. It is 1 if the plane misses the body.
    float scale = 1;
    BodyModel::Piece solid{};
    float width = 0; ///< Metres across the cut, or 0 if there is none.
};

} // namespace tw
