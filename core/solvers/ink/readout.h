#pragma once

#include "core/sim/water_fields.h"
#include "core/solvers/ink/boundaries.h"
#include "core/solvers/ink/ink_state.h"

namespace tw::ink {

/// Where the kernel of `writeLayers` puts each cell.
struct Packing {
    const Floats& levelled; ///< The pressure, with a mean of zero in sealed chambers.
    float topPressure;
    std::span<uint8_t> pressure;
    std::span<CellLayer::Flow> flow;
    std::span<DyeLayer::Texel> dye;
};

std::vector<LayerPtr> writeLayers(const State& state, const Boundaries& boundaries);
FieldsPtr measureFields(const State& state, const Boundaries& boundaries);

} // namespace tw::ink
