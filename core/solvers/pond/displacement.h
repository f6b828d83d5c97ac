#pragma once

#include "core/solvers/pond/basin.h"

namespace tw::pond {

/// Brings the state's pockets up to date with the bed's solids. What those have taken from the
/// water in dt goes to the nearest open column, and what they have left comes from there.
void displace(Basin basin, float dt);

/// Call after pouring, which fills a column under a solid as if that were not there.
void discountRoofed(Basin basin);

} // namespace tw::pond
