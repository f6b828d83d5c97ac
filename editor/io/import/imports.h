#pragma once

#include "core/scene/scene.h"
#include "editor/io/import/read_watch.h"

#include <QDir>

namespace tw {

/// Reads a mesh or a picture of heights, by its extension, or a panorama. A failure is told in the
/// result. Files that have not changed are read only once.
std::shared_ptr<const Import> importFile(const QString& path, bool asPanorama = false);
/// The same, unless the watch cancels it: then it is null.
std::shared_ptr<const Import> importFile(const QString& path, bool asPanorama, ReadWatch& watch);
/// Null unless it has been read as it is now, and something still holds it. This never waits.
std::shared_ptr<const Import> knownImport(const QString& path, bool asPanorama);

/// For file dialogs.
constexpr const char *meshPatterns = "*.gltf *.glb *.fbx *.obj *.stl *.ply",
                     *heightPatterns = "*.png *.exr *.tif *.tiff *.raw *.r16";

bool isMeshFile(const QString& path);
bool isHeightFile(const QString& path);

/// Whether it is a painted shape with a picture as its first coat.
bool hasPicture(const Entity& object);

/// Where a path that a scene gives leads. One that was typed on Windows has backslashes.
QString pathFrom(const QDir& folder, const std::string& file);

/// With the files that it names read afresh. Relative paths start from `folder`.
Scene withImports(Scene scene, const QDir& folder);

/// The files that it names and uses.
std::vector<std::string> filesOf(const Scene& scene);

} // namespace tw
