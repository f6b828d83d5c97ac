#pragma once

#include "core/render/marks.h"
#include "core/render/passes/water_pass.h"

namespace tw::render {

/// Draws spray and bubbles, and maps the foam for the surface to show. In a painted tank, foam and
/// spray are strokes instead.
class WhitewaterPass {
public:
    void prepare(const FrameView& shown, const WaterPass& water);
    /// It leaves another target in use.
    void drawMap(const FrameView& shown, SharedResources& shared);
    /// Sets `foamMap`, `foamVeil` and `foamFromTank` in a program that is in use.
    void lendMap(Program& program) const;
    /// After the water.
    void draw(const FrameView& shown, SharedResources& shared);

private:
    Matrix4 m_foamFromTank{};
    size_t m_fleckCount = 0, m_bubbleCount = 0, m_dropCount = 0; ///< The bubbles come first.
    float m_cellsAcross = 0; ///< Of the map.
    Target m_map, m_veil, m_surface{Target::Holds::Both};
    Geometry m_flecks{{4}, {4, GL_UNSIGNED_BYTE}};
    MarkGeometry m_drops;
    Program m_mapping{"flecks", "MAP"}, m_bubbles{"flecks"}, m_spray{"spray"};
};

} // namespace tw::render
