#include "core/render/renderer.h"

#include "core/render/passes/diagnostic_pass.h"
#include "core/render/passes/glass_pass.h"
#include "core/render/passes/overlay_pass.h"
#include "core/render/passes/pond_pass.h"
#include "core/render/passes/setting_pass.h"
#include "core/render/passes/slice_pass.h"
#include "core/render/passes/solid_pass.h"
#include "core/render/passes/surface_pass.h"
#include "core/render/passes/whitewater_pass.h"

#include <chrono>
#include <stdexcept>

namespace tw {

using namespace render; // For its OpenGL.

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
    bool hasHighRange = render::hasHighRange();
    double preparationSeconds = 0;
    render::Sky sky;
    render::ViewBlock block;
    render::SharedResources shared;
    render::WaterPass water;
    render::SurfacePass surfaces;
    render::WhitewaterPass whitewater;
    render::GlassPass glass;
    render::SolidPass solids;
    render::SlicePass slices;
    render::PondPass ponds;
    render::SettingPass setting;
    render::DiagnosticPass diagnostic;
    render::LensPass lens;
    render::OverlayPass overlay;

    void prepareWater(const render::FrameView& shown);
    void drawWaterAndGlass(const render::FrameView& shown);
};

void Renderer::Passes::prepareWater(const render::FrameView& shown)
{
    const auto start = std::chrono::steady_clock::now();
    surfaces.clear();
    water.prepare(shown, surfaces);
    if (shown.scenery.isOutdoors())
        ponds.prepare(shown, water, surfaces);
    whitewater.prepare(shown, water);
    preparationSeconds
        = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// Glass is drawn in two goes, since water may be both in front of it and behind it.
void Renderer::Passes::drawWaterAndGlass(const render::FrameView& shown)
{
    const bool withWater = render::DiagnosticPass::keepsWater(shown.view.diagnostic),
               withGlass = render::GlassPass::isNeeded(shown);
    const render::Texture* surfaceDepth
        = withWater && withGlass ? &surfaces.findFronts(shown) : nullptr;
    if (surfaceDepth)
        glass.drawUnder(shown, shared, *surfaceDepth);
    if (withWater) {
        whitewater.drawMap(shown, shared);
        surfaces.draw(shown, shared, whitewater);
        water.drawPainted(shown, shared);
        whitewater.draw(shown, shared);
    }
    if (withGlass)
        glass.draw(shown, shared);
}

std::string Renderer::description()
{
    const auto text
        = [](GLenum name) { return std::string(reinterpret_cast<const char*>(glGetString(name))); };
    return text(GL_RENDERER) + ", OpenGL " + text(GL_VERSION);
}

double Renderer::preparationSeconds() const
{
    return m_passes->preparationSeconds;
}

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
    const render::FrameView shown(scenery, frame, view, passes.sky.update(scenery),
                                  passes.hasHighRange);
    passes.block.upload(shown);
    const GLuint finished
        = view.host ? shared.host.take(GLuint(framebuffer), shown) : GLuint(framebuffer);

    // A flat scene has no table, no glass and no depth.
    const bool staged = !scenery.isFlat();
    if (staged) {
        passes.prepareWater(shown);
        passes.setting.castShadows(shown, shared, passes.water);
    }

    shared.scene.use(shown.width, shown.height, shown.isHighRange);
    render::clear(staged || view.transparent ? render::Vec4{}
                                             : render::Vec4{{0.075f, 0.082f, 0.095f}, 1});
    if (view.host)
        shared.host.drawDepth(shown, shared.quad);
    if (staged)
        passes.solids.draw(shown, shared, passes.water);
    if (scenery.isOutdoors())
        passes.ponds.drawGround(shown, shared);
    if (!view.transparent)
        passes.setting.drawBackdrop(shown, shared);
    passes.slices.draw(shown, shared);
    if (staged)
        passes.drawWaterAndGlass(shown);
    passes.diagnostic.drawBodies(shown, shared);
    passes.setting.drawLights(shown, shared);
    if (staged)
        passes.setting.drawPanes(shown, shared);

    passes.lens.draw(shown, shared, finished);
    passes.setting.drawEdges(shown, shared);
    passes.diagnostic.drawLines(shown, shared);
    passes.overlay.draw(shown, shared, finished);
    if (view.host)
        shared.host.compose(GLuint(framebuffer), shown, shared.scene.depth, shared.quad);
    shared.meshes.dropUnused();
    restoreDefaults();
}

} // namespace tw
