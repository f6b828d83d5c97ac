#pragma once

#include "core/numerics/components.h"

namespace tw {

/// A cell is liquid when its `immersion` is above this.
constexpr float surfaceImmersion = 1;

/// The staggered (MAC) grid of a liquid in 2D or 3D, after Harlow and Welch (1965). It is scratch:
/// every substep fills it from the particles.
struct LiquidGrid {
    LiquidGrid(const Layout& gridLayout, bool materials)
        : layout(gridLayout)
        , faceMass(active, materials ? 1 : 0)
        , viscosity(active, materials ? 1 : 0)
    {
    }

    float particlesPerCell() const { return layout.isFlat() ? 4 : 8; }

    Layout layout;
    BlockSet active{layout};

    BlockField mass{active}; ///< Particles, shared among the cell centres.
    BlockField wetness{active}; ///< That over what would fit: 1 under liquid, 0.5 at the surface.
    /// The level set: 1 + the depth in cells below the surface, so that the far air is 0.
    BlockField immersion{active};

    BlockFaces weight{active}; ///< The same among the faces, in a unit that the solver chooses.
    BlockFaces before{active}; ///< m/s, as the particles gave it.
    BlockFaces velocity{active}; ///< m/s
    BlockFaces kick{active}; ///< What forces add in this substep, in m/s.
    /// The ghost-fluid 1/θ, where θ is the cells over which pressure falls across the face, over
    /// the relative density. It is 0 away from liquid.
    BlockFaces inverseTheta{active};
    BlockFaces shift{active}; ///< Cells by which the density projection moves particles.

    // These two are empty where all liquid is alike.
    BlockFaces faceMass; ///< The weight times the density, as a share of water's.
    BlockFaces viscosity; ///< That times m²/s.
};

/// What solids leave of a grid to the liquid.
struct Apertures {
    explicit Apertures(const Layout& gridLayout)
        : layout(gridLayout)
    {
    }
    virtual ~Apertures() = default;

    /// Empty space may be left unwritten, so that it takes no memory. Call this before reading any
    /// field in some cells or next to them, unless they are near a collider.
    virtual void provide(const CellBox& /*part*/) { }

    Layout layout;
    FaceField open = makeFaceField(layout); ///< The share of each face that liquid may pass.
    /// The solid's velocity times the rest of the face, in m/s.
    FaceField solidFlux = makeFaceField(layout);
    /// What a cell would weigh under liquid: 1 away from solids.
    Floats capacity = untouchedZeros(layout.size());
    /// Non-zero for the cells that are not wholly solid.
    Staggered<uint8_t> passable = untouchedZeros<uint8_t>(layout.size());
};

} // namespace tw
