#pragma once

#include "core/scene/catalogue.h"

namespace tw {

/// Every type of object and every solver. This is the only place that lists them.
const Catalogue& catalogue();

} // namespace tw
