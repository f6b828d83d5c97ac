#pragma once

#include "editor/io/import/raw_mesh.h"

#include <QImage>

// For the readers of meshes, as they fill a coat.

namespace tw {

/// From linear light.
Coat::Rgba coatColor(Vec3 light);

/// Returns its index, or -1 after a caveat if the picture is null. It is reduced to 2048 pixels a
/// side.
int32_t addTexture(RawMesh& mesh, const QImage& picture, const QString& name);

} // namespace tw
