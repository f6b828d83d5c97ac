#pragma once

#include "core/base/platform.h"
#include "core/scene/evaluator.h"

namespace tw {

/// At most the domain's cells: those that are poured, and that inflows fill in `seconds`.
double cellsOfFluid(const Entity& domain, const std::vector<Lowered>& objects, double seconds);

/// Throws InputError, and says what to change, if the scene's baked shapes and its water would need
/// more than `available` bytes. It bakes nothing and makes no grid. What inflows add counts for the
/// whole duration, unless it can drain away.
void requireMemory(const Scene& scene, uint64_t available = usableMemory());
/// The same without the water, for a scene that will only be drawn.
void requireMemoryForShapes(const Scene& scene, uint64_t available = usableMemory());

} // namespace tw
