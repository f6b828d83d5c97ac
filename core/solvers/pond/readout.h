#pragma once

#include "core/sim/water_fields.h"
#include "core/solvers/pond/bed.h"

namespace tw::pond {

LayerPtr packSurface(const State& state, const Columns& columns, const Bed& bed);

/// Of the columns under `area`.
FieldsPtr measureFields(const State& state, const Columns& columns, const Bed& bed, Bounds area,
                        float gravity, const std::vector<HeightFields::Box>& boxes);

/// It refers to its first three arguments.
ViewPtr viewInPlace(const Water& water, const Columns& columns, const Bed& bed,
                    const std::vector<HeightFields::Box>& boxes);

} // namespace tw::pond
