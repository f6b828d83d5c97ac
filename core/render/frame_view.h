#pragma once

#include "core/render/daylight.h"
#include "core/render/gl/gl.h"
#include "core/render/renderer.h"
#include "core/sim/standard_layers.h"
#include "core/surface/palette.h"

namespace tw::render {

Matrix4 matrixOf(const Pose& pose, Vec3 scale = {1, 1, 1});

/// As landscape.glsl takes it.
inline Vec3 termsOf(const Landscape& landscape)
{
    return {landscape.sandLine, landscape.snowLine,
            landscape.rockSlope < 90 ? Mat3::fromAngles({landscape.rockSlope, 0, 0}).y.y : -1};
}

/// What all passes share for one picture. Everything is drawn in the tank's frame, into which the
/// eye, the sun and the table are brought.
struct FrameView {
    FrameView(const Scenery& shownScenery, const Frame& shownFrame, const View& shownView,
              const Daylight& light, bool mayBeHighRange);

    /// A unit vector.
    Vec3 towardEye(Vec3 point) const
    {
        return view.camera.orthographic ? eye.rotation.z : normalized(eye.position - point);
    }
    /// The water of domain `index`. It has no layers if the frame has none for it.
    const DomainFrame& water(size_t index) const;
    /// Its particles, if they fill space in three dimensions.
    PointLayer particlesIn3d(size_t index) const
    {
        return index < scenery.domains.size() && scenery.domains[index].isTank()
                   ? PointLayer(water(index))
                   : PointLayer();
    }
    /// Whether quality is to be given up for speed.
    bool isHurried() const { return view.renderScale < 0.7f; }
    /// Seen along the world's down, with a box filling the target.
    Matrix4 fromAbove(const Bounds& box) const;
    /// The slab under a domain. Where there is none it is as thin as a skin.
    Bounds plinth(const Bounds& domain) const;

    const Scenery& scenery;
    const Frame& frame;
    const View& view;
    int width, height; ///< Pixels at the render scale.
    Bounds bounds; ///< Of the domains.
    float size; ///< Their longest side, which scales all that has no size of its own.
    Pose eye;
    Vec3 spread, up, sun;
    Matrix4 clip{}, shadow{}; ///< To the picture, and to the sun's view.
    Vec4 depthTerms{}; ///< Clip z and w are x and z times the depth, plus y and w.
    float nearPlane; ///< Metres ahead of the eye.
    float blur, saturation, vignette;
    Daylight daylight;
    bool isHighRange; ///< The scene's target keeps light beyond white.
    std::string surroundings; ///< The words that surroundings.glsl needs.
};

/// The uniform block of common.glsl.
class ViewBlock : Pinned {
public:
    ViewBlock() { glGenBuffers(1, &m_id); }
    ~ViewBlock() { glDeleteBuffers(1, &m_id); }

    void upload(const FrameView& shown) const;

private:
    GLuint m_id = 0;
};

} // namespace tw::render
