#pragma once

#include "core/geometry/bake.h"

namespace tw {

struct BoulderRecipe {
    Vec3 size;
    int seed;
    int facets;
    int ledges; ///< Layers, less one.
    float ledgeDepth; ///< 0 to 1.
    int clefts;
    float lean; ///< Degrees.
};

/// A rock of split slate that touches all six sides of its box about the origin, and stays inside.
Bake bakeBoulder(const BoulderRecipe& recipe);

} // namespace tw
