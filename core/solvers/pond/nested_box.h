#pragma once

#include "core/solvers/pond/basin.h"

namespace tw::pond {

/// A pond runs on under a 3D box that lies within it. The box follows the pond along its sides, and
/// this draws the pond toward the box further in (after Chentanez, Müller and Kim 2014). What the
/// two disagree on is paid back along the sides, so that their total volume holds.
void followBox(Basin basin, const InnerWater& inner, NestAccount& account, float dt);

} // namespace tw::pond
