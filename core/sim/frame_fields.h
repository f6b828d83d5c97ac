#pragma once

#include "core/sim/frame.h"
#include "core/sim/water_fields.h"

namespace tw {

/// A domain's water on its grid, as well as a frame tells: without pressure or scalars, and blind
/// to thin walls. Exports use it, so that they need no run.
FieldsPtr fieldsOf(const DomainFrame& water, const GridBox& box);

/// The cells within `margin` of its particles, or all where it is not made of particles.
CellBox cellsRoundWater(const DomainFrame& water, const GridBox& box, int margin);
/// For some cells that hold all of its water, of a domain that is no pond.
FieldsPtr fieldsIn(const DomainFrame& water, const GridBox& box, const CellBox& part);

} // namespace tw
