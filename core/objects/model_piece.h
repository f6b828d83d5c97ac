#pragma once

#include "core/objects/shaped.h"

namespace tw {

/// The context's piece of a model, for an object that stands at `pose`, with nothing acting on the
/// water yet. Its region is empty if there is no piece.
Lowered lowerPiece(const Pose& pose, Role role, MeshFill fill, const LoweringContext& context);

} // namespace tw
