#pragma once

#include "core/sim/primitives.h"

namespace tw {

/// Scales each source's flow to the share that one of the domains gets. A source that reaches
/// several gives its flow once, by how much of it lies in each.
void takeShareOfFlow(std::vector<Source>& sources, const std::vector<Domain>& domains,
                     size_t taker);

} // namespace tw
