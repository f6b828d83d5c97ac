#pragma once

#include "core/base/function_ref.h"
#include "core/scene/json_values.h"

#include <QStringList>

namespace tw {

/// Writes what plays a format in three.js and in Godot 4: the shaders of resources/engines, a
/// material for Godot, and its import settings for each of `assets`. `parameters` are the shader's
/// uniforms: flags, numbers, vectors, and the names of textures among the assets.
void writeEngineFiles(const std::string& format, const QStringList& assets, const Json& parameters,
                      FunctionRef<void(const QString& name, std::string_view bytes)> write);

/// The names of those files, and of the assets.
QStringList withEngineFiles(const std::string& format, const QStringList& assets);

/// Of a file in resources/engines.
std::string_view engineText(std::string_view name);

} // namespace tw
