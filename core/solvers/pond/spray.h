#pragma once

#include "core/solvers/pond/basin.h"

namespace tw::pond {

/// Launches the drops that sources with a spray throw during a frame.
void throwSpray(Basin basin, const std::vector<Source>& sources, float dt);

/// Moves the spray on, and gives each drop that lands back to its column.
void flySpray(Basin basin, const StepInputs& inputs);

} // namespace tw::pond
