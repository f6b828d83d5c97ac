#pragma once

#include "core/render/shared_resources.h"

#include <deque>

namespace tw::render {

/// Softens a target along one direction for each call, with a Gaussian of five taps.
class Blur {
public:
    /// `x` and `y` are the standard deviation as shares of the picture's sides.
    void draw(const Texture& from, const Quad& quad, float x, float y);

private:
    Program m_program{"blur"};
};

/// The tilt-shift lens: each pixel chooses among the sharp scene and two blurred copies. It also
/// smooths edges, grades the colours and brings the picture to its final size.
class LensPass {
public:
    void draw(const FrameView& shown, SharedResources& shared, GLuint framebuffer);

private:
    void makeBlurredCopies(const FrameView& shown, SharedResources& shared);
    void shrink(const Target& from, Target& to, const Quad& quad);

    std::deque<Target> m_halves;
    Target m_spare, m_softer, m_graded;
    const Target* m_soft = nullptr;
    Blur m_blur;
    Program m_shrink{"shrink"}, m_lens{"lens"}, m_copy{"copy"};
};

} // namespace tw::render
