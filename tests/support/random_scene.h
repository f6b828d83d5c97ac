#pragma once

#include "core/scene/scene.h"

namespace tw::test {

enum class Temper {
    Mild, ///< Still solids in a tank of water: its measured volume must hold.
    Wild, ///< Every type of object, with any key anywhere within its limits.
};

/// A small valid scene of one domain, which depends only on the arguments.
Scene randomScene(const std::string& solver, uint64_t seed, Temper temper);

} // namespace tw::test
