#pragma once

#include "core/render/gl/gl.h"
#include "core/sim/scenery.h"

namespace tw::render {

/// What lights a scene. Colours are linear, and are what a white surface that faces them shows.
struct Daylight {
    Vec3 sun, sky, bounce, backdrop;
    float lamps = 1;
    Vec3 toSun{}; ///< In the world.
};

/// Keeps a scenery's panorama on the graphics card, with the light that it gives.
class Sky {
public:
    /// Leaves any panorama bound to its unit.
    Daylight update(const Scenery& scenery);

private:
    std::shared_ptr<const Import> m_shown;
    Texture m_texture;
    Daylight m_light;
};

} // namespace tw::render
