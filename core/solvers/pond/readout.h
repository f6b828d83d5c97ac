#pragma once

#include "core/solvers/pond/bed.h"

namespace tw::pond {

SurfaceLayer packSurface(const State& state, const Columns& columns, const Bed& bed);

/// Of the columns under `area`.
WaterFields measureFields(const State& state, const Columns& columns, const Bed& bed, Bounds area,
                          float gravity);

} // namespace tw::pond
