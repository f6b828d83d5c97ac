#pragma once

#include "core/surface/colored_mesh.h"

namespace tw {

struct Particle {
    Vec3 position, velocity;
    Vec3 color; ///< Linear.
    uint32_t id;
};

/// A liquid's particles, or a pond's spray, in the order of their ids.
std::vector<Particle> particlesOf(const Scenery& scenery, const Frame& frame, size_t domain);

} // namespace tw
