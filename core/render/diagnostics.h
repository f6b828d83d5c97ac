#pragma once

#include "core/render/renderer.h"

namespace tw {

/// In the order of the enumeration.
inline constexpr std::array diagnosticNames{"water",    "speed", "pressure", "density",
                                            "velocity", "grid",  "solids"};

/// What the colours of a diagnostic view stand for.
struct Legend {
    const char* unit = "";
    float low = 0, high = 1; ///< At the two ends of `legendColor`.
};

/// Scales come from the size of the scene, not from the frame, so that frames can be compared.
/// For the grid, they are the smallest and the largest cell.
Legend legendOf(Diagnostic diagnostic, const Scenery& scenery);

/// From 0 to 1. It grows steadily lighter, so it reads without colour vision too.
Color legendColor(float share);

} // namespace tw
