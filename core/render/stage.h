#pragma once

#include "core/render/gl/gl.h"
#include "core/render/renderer.h"

namespace tw::render {

Matrix4 matrixOf(const Pose& pose, Vec3 scale = {1, 1, 1});

struct Palette {
    Color deep, shallow, foam;
};

Palette paletteOf(const Look& look);

/// m/s at which a domain's water is all foam: a fixed Froude number, so it suits any size.
float foamSpeed(const Bounds& domain);

/// What all passes share for one picture. Everything is drawn in the tank's frame, into which the
/// eye, the sun and the table are brought.
struct Stage {
    Stage(const Scenery& shownScenery, const Frame& shownFrame, const View& shownView);

    /// A unit vector.
    Vec3 towardEye(Vec3 point) const
    {
        return view.camera.orthographic ? eye.rotation.z : normalized(eye.position - point);
    }
    /// The water of domain `index`, or null if the frame has none for it.
    const DomainFrame* water(size_t index) const;
    /// The same, but also null for a domain of a 2D solver.
    const DomainFrame* waterIn3d(size_t index) const
    {
        return index < scenery.domains.size() && scenery.domains[index].flatAxis < 0 ? water(index)
                                                                                     : nullptr;
    }
    /// The slab under a domain.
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
    float blur, saturation, vignette;
};

/// The uniform block of common.glsl.
class StageBlock : Pinned {
public:
    StageBlock() { glGenBuffers(1, &m_id); }
    ~StageBlock() { glDeleteBuffers(1, &m_id); }

    void upload(const Stage& stage) const;

private:
    GLuint m_id = 0;
};

} // namespace tw::render
