#pragma once

#include "core/render/shared_resources.h"

namespace tw::render {

/// Draws solids of glass and ice. Each face tints and adds its reflection, in any order, and then
/// the nearest face bends what is seen through it.
class GlassPass {
public:
    static bool isNeeded(const FrameView& shown);

    /// The faces that lie behind the water's surface, before the water is drawn.
    void drawUnder(const FrameView& shown, SharedResources& shared, const Texture& surfaceDepth);
    /// The rest, after it.
    void draw(const FrameView& shown, SharedResources& shared);

private:
    void drawEach(const FrameView& shown, SharedResources& shared, const std::string& words,
                  Blend blend, const Texture& depth);

    Program m_program{"glass"};
};

} // namespace tw::render
