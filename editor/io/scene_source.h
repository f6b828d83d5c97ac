#pragma once

#include "core/pack/pack.h"

#include <QString>

namespace tw {

/// Reads a scene, a pack or the scene of a bake. Throws InputError, naming the file, the place in
/// it and the cause.
Pack loadSceneOrPack(const QString& path, const Catalogue& catalogue, BakeCache& bakes);

/// Reads no more of a huge file than it takes to refuse it.
QByteArray readSceneText(const QString& path);

} // namespace tw
