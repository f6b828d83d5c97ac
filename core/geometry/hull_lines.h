#pragma once

#include "core/geometry/loft.h"

namespace tw {

/// A hull's bare skin, in metres from under its stern: a loft whose bow has been raked.
struct HullLines {
    HullLines(const std::vector<Section>& sections, float hullLength, float hullHalfBeam,
              float hullDepth, float rakeDegrees);

    float length, halfBeam, depth;
    float overhang; ///< Of the top of the stem beyond its foot.
    Loft loft;

    /// Raking draws the forefoot back, and leaves the stern alone. This gives the x on the loft of
    /// a point on the hull, and `rakedX` the reverse.
    float loftX(float x, float y) const;
    float rakedX(float xOnLoft, float y) const;

    /// 0 where there is no hull.
    float halfBreadthAt(float x, float y) const;
    /// The m³ below a level waterline.
    double displacement(float draft) const;
};

} // namespace tw
