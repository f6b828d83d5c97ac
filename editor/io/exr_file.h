#pragma once

#include "core/base/function_ref.h"
#include "editor/io/files.h"

#include <array>
#include <vector>

namespace tw {

/// Red, green, blue and alpha.
using Texel = std::array<float, 4>;

/// RGBA in 16 or 32 bits, compressed without loss. `fillRow` is asked for each row from the top.
void writeExr(const QString& path, int width, int height, bool halves,
              FunctionRef<void(int y, std::vector<Texel>& row)> fillRow);
/// The same, for the caller to commit.
void writeExr(OutputFile& file, int width, int height, bool halves,
              FunctionRef<void(int y, std::vector<Texel>& row)> fillRow);

} // namespace tw
