#pragma once

#include "editor/io/import/height_pixels.h"

#include <QString>

namespace tw {

/// The first band of a TIFF, with the no-data value and the pixel size of a GeoTIFF. Throws
/// InputError with the cause.
Pixels readTiff(const QString& path);

} // namespace tw
