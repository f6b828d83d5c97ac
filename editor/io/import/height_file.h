#pragma once

#include "core/geometry/import.h"

#include <QString>

namespace tw {

/// The lightness of a PNG of 8 or 16 bits, the metres of Terrain-RGB, the first of Y, R and Z in an
/// EXR, the first band of a TIFF, or a square RAW. Pixels that are clear or have no data are not
/// dark, and take the heights round them. Throws InputError with the cause.
Import readHeightFile(const QString& path);

} // namespace tw
