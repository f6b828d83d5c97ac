#pragma once

#include "core/solvers/pond/basin.h"

namespace tw::pond {

constexpr uint32_t ofFall
    = 1U << 31; ///< The ids of the drops that have gone over a brink have this.

/// Launches the drops that sources with a spray throw during a frame.
void throwSpray(Basin basin, const std::vector<Source>& sources, float dt);

/// Moves the spray on, and gives each drop that lands back to its column.
void flySpray(Basin basin, const StepInputs& inputs);

} // namespace tw::pond
