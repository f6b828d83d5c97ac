#pragma once

#include "core/render/stage.h"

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
void addArrow(Lines& lines, const Stage& stage, const Line& arrow);

class LinePass {
public:
    /// Throws if the context cannot compile shaders of this kind.
    void check() { m_program.use(); }
    /// Into a target of this size. Lines that write depth have hard edges.
    void draw(const Lines& lines, int width, int height, Depth depth);

private:
    Program m_program{"line"};
    Geometry m_geometry{{3}, {3}, {4, GL_UNSIGNED_BYTE}, {2}};
};

} // namespace tw::render
