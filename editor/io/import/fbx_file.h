#pragma once

#include "editor/io/import/raw_mesh.h"
#include "editor/io/import/read_watch.h"

#include <QString>

namespace tw {

/// In metres with y up, whatever the file has. Throws InputError with the cause.
RawMesh readFbxFile(const QString& path, ReadWatch& watch);

} // namespace tw
