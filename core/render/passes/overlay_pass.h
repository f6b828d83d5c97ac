#pragma once

#include "core/render/shared_resources.h"

namespace tw::render {

/// What only an author sees: regions, arrows, cameras and outlines. It comes after the lens and at
/// the framebuffer's own size, so it stays sharp.
class OverlayPass {
public:
    /// `framebuffer` is in use before and after.
    void draw(const FrameView& shown, SharedResources& shared, GLuint framebuffer);

private:
    void drawHelpers(const FrameView& shown, SharedResources& shared);
    void drawOutlines(const FrameView& shown, SharedResources& shared, GLuint framebuffer);

    Target m_mask;
    Program m_region{"region"}, m_caster{"caster"}, m_outline{"outline"};
};

} // namespace tw::render
