#pragma once

#include "core/render/frame_view.h"

namespace tw::render {

/// A smooth line with round ends, or a dot if they are in the same place.
struct Line {
    Vec3 from, to;
    Rgba color;
    float pixels; ///< Its width, to which `metres` is added.
    float metres = 0;
};

using Lines = std::vector<Line>;

/// Copies of `pen` along the twelve edges.
void addBox(Lines& lines, const Bounds& box, const Pose& pose, Line pen);
/// `arrow` with a head at its end that lies open to the eye.
void addArrow(Lines& lines, const FrameView& shown, const Line& arrow);

/// Pixels across a fine line.
inline float lineWidth(const View& view)
{
    return std::max(1.3f, float(std::min(view.width, view.height)) / 600);
}

class LinePass {
public:
    /// Throws if the context cannot compile shaders of this kind.
    void check() { m_over.use(); }

    /// As solid things with hard edges, into the scene's target.
    void drawInScene(const Lines& lines, const FrameView& shown);
    /// Smoothly, over the finished picture. Where the scene hides them they keep `hidden` of their
    /// opacity.
    void drawOver(const Lines& lines, const FrameView& shown, const Texture& sceneDepth,
                  float hidden);

private:
    Program m_over{"line"}, m_solid{"line", "SOLID"};
    Geometry m_geometry{{3}, {3}, {4, GL_UNSIGNED_BYTE}, {2}};
};

} // namespace tw::render
