#pragma once

#include "core/sim/frame.h"
#include "core/sim/water_fields.h"

namespace tw {

/// A domain's water on its grid, as well as a frame tells: without pressure or scalars, and blind
/// to thin walls. Exports use it, so that they need no run.
FieldsPtr fieldsOf(const DomainFrame& water, const GridBox& box);

} // namespace tw
