#pragma once

#include "core/surface/colored_mesh.h"

namespace tw {

struct Particle {
    Vec3 position, velocity;
    Vec3 color; ///< Linear.
    uint32_t id;
    WhitewaterLayer::Kind kind{};
    float strength = 1; ///< As in WhitewaterLayer.
};

/// A liquid's particles, or a pond's spray, in the order of their ids.
std::vector<Particle> particlesOf(const Scenery& scenery, const Frame& frame, size_t domain);
/// The same for its whitewater.
std::vector<Particle> whitewaterOf(const Scenery& scenery, const Frame& frame, size_t domain);

} // namespace tw
