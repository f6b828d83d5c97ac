#include "core/render/renderer.h"

#include "core/render/passes/diagnostic_pass.h"
#include "core/render/passes/overlay_pass.h"
#include "core/render/passes/pond_pass.h"
#include "core/render/passes/setting_pass.h"
#include "core/render/passes/slice_pass.h"
#include "core/render/passes/solid_pass.h"

#include <stdexcept>

namespace tw {
namespace {

// Qt paints over the picture between two of ours. A game's context needs api::BorrowedContext too.
void claimState()
{
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_STENCIL_TEST);
    glDepthFunc(GL_LEQUAL);
    glColorMask(true, true, true, true);
    glActiveTexture(GL_TEXTURE0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void restoreDefaults()
{
    render::setState(render::Depth::Ignore, render::Blend::Replace);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
    glUseProgram(0);
    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glBindTexture(GL_TEXTURE_2D, 0);
}

} // namespace

struct Renderer::Passes {
    render::ViewBlock block;
    render::SharedResources shared;
    render::WaterPass water;
    render::SolidPass solids;
    render::SlicePass slices;
    render::PondPass ponds;
    render::SettingPass setting;
    render::DiagnosticPass diagnostic;
    render::LensPass lens;
    render::OverlayPass overlay;
};

void Renderer::requireContext()
{
    GLint major = 0;
    glGetIntegerv(GL_MAJOR_VERSION, &major);
    if (major < 3)
        throw std::runtime_error("drawing needs OpenGL 3.3 or OpenGL ES 3.0");
}

Renderer::Renderer()
{
    requireContext();
    claimState();
    m_passes = std::make_unique<Passes>();
    m_passes->shared.lines.check();
    restoreDefaults();
}

Renderer::~Renderer() = default;

void Renderer::draw(Scenery scenery, const Frame& frame, const View& view)
{
    if (view.width <= 0 || view.height <= 0)
        return;
    scenery.placeBodies(frame);
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    claimState();
    Passes& passes = *m_passes;
    render::SharedResources& shared = passes.shared;
    const render::FrameView shown(scenery, frame, view);
    passes.block.upload(shown);

    // A flat scene has no table, no glass and no depth.
    const bool staged = !scenery.isFlat();
    if (staged) {
        passes.water.prepare(shown);
        passes.setting.castShadows(shown, shared, passes.water);
    }

    shared.scene.use(shown.width, shown.height);
    render::clear(staged || view.transparent ? render::Vec4{}
                                             : render::Vec4{{0.075f, 0.082f, 0.095f}, 1});
    if (staged)
        passes.solids.draw(shown, shared, passes.water);
    if (scenery.isOutdoors())
        passes.ponds.drawGround(shown, shared);
    else if (staged && !view.transparent)
        passes.setting.drawBackdrop(shown, shared);
    passes.slices.draw(shown, shared);
    if (staged && render::DiagnosticPass::keepsWater(view.diagnostic)) {
        passes.water.draw(shown, shared);
        if (scenery.isOutdoors())
            passes.ponds.drawWater(shown, shared, passes.water);
    }
    passes.diagnostic.drawBodies(shown, shared);
    passes.setting.drawLights(shown, shared);
    if (staged)
        passes.setting.drawPanes(shown, shared);

    passes.lens.draw(shown, shared, GLuint(framebuffer));
    passes.setting.drawEdges(shown, shared);
    passes.diagnostic.drawLines(shown, shared);
    passes.overlay.draw(shown, shared, GLuint(framebuffer));
    shared.meshes.dropUnused();
    restoreDefaults();
}

} // namespace tw
