#pragma once

#include "core/render/shared_resources.h"
#include "core/render/water_volume.h"
#include "core/surface/surface_nets.h"

#include <deque>

namespace tw::render {

/// Draws water as a body through which the solids show, and then as strokes or spray over that.
class WaterPass {
public:
    /// What is kept of one domain for as long as its water stays as it is.
    struct Body {
        WaterVolume volume;
        Texture texture{GL_TEXTURE_3D};
        Geometry surface{{3}, {3}, {4}};
        WaterSurface skin; ///< Out of doors there is only this, which PondPass draws.
    };

    /// Comes before the other passes, since they shade by the water.
    void prepare(const FrameView& shown);
    /// One for each domain, and at least one.
    const std::deque<Body>& bodies() const { return m_bodies; }

    void draw(const FrameView& shown, SharedResources& shared);

private:
    std::deque<Body> m_bodies;
    Target m_behind{Target::Holds::Both};
    Program m_underpainting{"underpainting"}, m_clear{"clear_water"}, m_stroke{"stroke"};
    Geometry m_strokes{{3}, {3}, {3}, {4}, {4, GL_UNSIGNED_BYTE}, {4, GL_UNSIGNED_BYTE}};
};

} // namespace tw::render
