#pragma once

#include "core/geometry/import.h"

#include <QString>

namespace tw {

/// An EXR of longitude and latitude, reduced to at most 4096 pixels across. Throws InputError with
/// the cause.
Import readPanoramaFile(const QString& path);

} // namespace tw
