#pragma once

#include "core/render/frame_view.h"

namespace tw::render {

/// Copies of the colour and the depth of a host's picture, and the steps that join ours with them.
class HostLayers : Pinned {
public:
    HostLayers();
    ~HostLayers() { glDeleteFramebuffers(1, &m_copy); }

    /// Returns the framebuffer that our finished picture is to go to.
    GLuint take(GLuint hosts, const FrameView& shown);
    /// Gives the target in use the host's depth.
    void drawDepth(const FrameView& shown, const Quad& quad);
    /// Fills in what the target in use leaves clear.
    void drawColorUnder(const Quad& quad);
    void compose(GLuint hosts, const FrameView& shown, const Texture& ourDepth, const Quad& quad);

private:
    GLuint m_copy = 0;
    Texture m_color, m_depth;
    std::array<GLint, 4> m_layout{}; ///< Width, height, and the formats of those two.
    bool m_hasDepth = false;
    Target m_ours;
    Program m_depths{"host_depth"}, m_colors{"copy"};
};

} // namespace tw::render
