#pragma once

#include "core/render/flat_liquid.h"
#include "core/render/shared_resources.h"

namespace tw::render {

/// Draws the 2D domains, each in the plane through its middle: ink or liquid, then the cuts of the
/// solids.
class SlicePass {
public:
    SlicePass();

    void draw(const FrameView& shown, SharedResources& shared);

private:
    /// A solid's distance field in one plane.
    struct Cut {
        Texture distances;
        Bounds area; ///< That its texels cover.
        bool used = true;
    };

    void drawInk(const FrameView& shown, SharedResources& shared, const GridBox& box,
                 const DomainFrame& water);
    void drawSparkles(const FrameView& shown, const GridBox& box, const PointLayer& points);
    void drawLiquid(const FrameView& shown, SharedResources& shared, const GridBox& box,
                    const DomainFrame& water);
    void drawSolids(const FrameView& shown, SharedResources& shared, const GridBox& box);
    const Cut& cutOf(const Region& region, const GridBox& box);

    Texture m_dye, m_body, m_relief;
    std::map<uint64_t, Cut> m_cuts;
    MarkGeometry m_marks;
    Program m_backdrop{"slice", "BACKDROP"}, m_ink{"slice", "INK"}, m_field{"slice", "FIELD"},
        m_liquid{"slice", "LIQUID"}, m_solid{"slice", "SOLID"};
    Program m_strokes{"mark", "STROKE"}, m_sparkles{"mark", "SPARKLE"};
};

} // namespace tw::render
