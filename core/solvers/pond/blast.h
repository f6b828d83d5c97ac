#pragma once

#include "core/solvers/pond/basin.h"

namespace tw::pond {

/// Moves the water of a cavity into a ring that runs outward, and throws some of it up as spray.
void setOff(Basin basin, const Blast& blast);

} // namespace tw::pond
