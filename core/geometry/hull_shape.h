#pragma once

#include "core/geometry/bake.h"
#include "core/geometry/hull_lines.h"

namespace tw {

/// Heights are in depths of the hull, which is made as deep as lets the boat fill its box.
struct HullFittings {
    float rake; ///< Degrees that the bow overhangs.
    float bulwark; ///< How far below the sheer the deck lies.
    float deckhouse, wheelhouse, mast; ///< Heights; 0 for none.
    float mastLean; ///< Degrees, astern.
    float railing; ///< Height; 0 for none.
    float missingPosts; ///< 0 to 1.
    int seed;
};

/// A boat in its box about the origin, bow toward +x.
Bake bakeHull(Vec3 size, const std::vector<Section>& sections, const HullFittings& fittings);
/// The skin of the same boat.
HullLines hullLines(Vec3 size, const std::vector<Section>& sections, const HullFittings& fittings);

} // namespace tw
