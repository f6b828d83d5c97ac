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
    render::StageBlock block;
    render::Studio studio;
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
    m_passes->studio.lines.check();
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
    render::Studio& studio = passes.studio;
    const render::Stage stage(scenery, frame, view);
    passes.block.upload(stage);

    // A flat scene has no table, no glass and no depth.
    const bool staged = !scenery.isFlat();
    if (staged) {
        passes.water.prepare(stage);
        passes.setting.castShadows(stage, studio, passes.water);
    }

    studio.scene.use(stage.width, stage.height);
    render::clear(staged || view.transparent ? render::Vec4{}
                                             : render::Vec4{{0.075f, 0.082f, 0.095f}, 1});
    if (staged)
        passes.solids.draw(stage, studio, passes.water);
    if (scenery.isOutdoors())
        passes.ponds.drawGround(stage, studio);
    else if (staged && !view.transparent)
        passes.setting.drawRoom(stage, studio);
    passes.slices.draw(stage, studio);
    if (staged && render::DiagnosticPass::keepsWater(view.diagnostic)) {
        passes.water.draw(stage, studio);
        if (scenery.isOutdoors())
            passes.ponds.drawWater(stage, studio);
    }
    passes.diagnostic.drawBodies(stage, studio);
    passes.setting.drawLights(stage, studio);
    if (staged)
        passes.setting.drawPanes(stage, studio);

    passes.lens.draw(stage, studio, GLuint(framebuffer));
    passes.setting.drawEdges(stage, studio);
    passes.diagnostic.drawLines(stage, studio);
    passes.overlay.draw(stage, studio, GLuint(framebuffer));
    studio.meshes.dropUnused();
    restoreDefaults();
}

} // namespace tw
