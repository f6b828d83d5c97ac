#pragma once

#include "core/pack/pack.h"

#include <QString>

namespace tw {

/// Reads a scene or a pack. Throws InputError, naming the file, the place in it and the cause.
Pack loadSceneOrPack(const QString& path, const Catalogue& catalogue, BakeCache& bakes);

} // namespace tw
