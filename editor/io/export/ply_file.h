#pragma once

#include "editor/io/export/baking.h"
#include "editor/io/export/particles.h"

namespace tw {

// Binary PLY, as docs/exports.md describes it. Velocities are multiplied by `speed`.
std::string plyOf(const ColoredMesh& mesh, UpAxis axis, double speed);
std::string plyOf(const std::vector<Particle>& particles, bool withKinds, UpAxis axis,
                  double speed);

} // namespace tw
