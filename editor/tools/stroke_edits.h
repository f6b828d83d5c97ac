#pragma once

#include "editor/document/edit.h"

namespace tw {

/// A stroke in the tank's frame.
struct PaintStroke {
    BrushPath path;
    GridBox grid; ///< Of the domain that it is painted in.
    Vec3 direction; ///< Of unit length.
    double start = 0;
    std::string work{}; ///< What it does to the ground, if it is an earthwork.
    Instant instant{}; ///< When the objects that it joins or rubs are seen.
};

/// Adds the stroke to a painted object of that type among `candidates`, or else makes a new one.
/// A force or an inflow has one direction and an earthwork builds on the last, so each of their
/// strokes is an object. Returns its name.
std::string addPaint(Edit& edit, const ObjectType& type, const PaintStroke& stroke,
                     const std::vector<EntityPtr>& candidates);

/// Rubs out along the stroke, in every unlocked painted object that it touches.
void erasePaint(Edit& edit, const PaintStroke& stroke);

} // namespace tw
