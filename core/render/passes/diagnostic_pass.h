#pragma once

#include "core/render/shared_resources.h"

namespace tw::render {

/// Draws the view's diagnostic, in the colours of its legend.
class DiagnosticPass {
public:
    /// Whether the water is drawn as usual under it.
    static bool keepsWater(Diagnostic diagnostic)
    {
        return diagnostic == Diagnostic::None || diagnostic == Diagnostic::Grid;
    }

    /// Particles and cells, into the scene.
    void drawBodies(const FrameView& shown, SharedResources& shared);
    /// Arrows and the grid, over the finished picture.
    void drawLines(const FrameView& shown, SharedResources& shared);

private:
    Program m_cells{"cells"};
    Geometry m_faces{{3}, {4, GL_UNSIGNED_BYTE}, {1}};
};

} // namespace tw::render
