#include "core/api/host_state.h"

#include "core/render/gl/gl.h"
#include "core/render/renderer.h"

#include <array>
#include <string_view>

namespace tw::api {
namespace {

using namespace render;

// What desktop OpenGL has beyond OpenGL ES.
constexpr GLenum colorLogicOp = 0x0BF2, depthClamp = 0x864F, polygonSmooth = 0x0B41,
                 primitiveRestart = 0x8F9D, sampleMask = 0x8E51, programPointSize = 0x8642,
                 maxClipDistances = 0x0D32, clipDistance0 = 0x3000, framebufferSrgb = 0x8DB9,
                 polygonMode = 0x0B40, fill = 0x1B02, provokingVertex = 0x8E4F, lastVertex = 0x8E4E,
                 clipOrigin = 0x935C, clipDepthMode = 0x935D, lowerLeft = 0x8CA1,
                 negativeOneToOne = 0x935E, unpackSwapBytes = 0x0CF0;
const GlFunction<void(double)> glClearDepth("glClearDepth");
const GlFunction<void(double, double)> glDepthRange("glDepthRange");
const GlFunction<void(GLenum, GLenum)> glClipControl("glClipControl"),
    glPolygonMode("glPolygonMode");
const GlFunction<void(GLenum)> glProvokingVertex("glProvokingVertex");

// The least that OpenGL ES 3.0 gives a fragment shader, and so the most that the renderer uses.
constexpr GLuint textureUnits = 16;

template <size_t Count>
std::array<GLint, Count> integers(GLenum name)
{
    std::array<GLint, Count> values{};
    glGetIntegerv(name, values.data());
    return values;
}

GLuint integer(GLenum name)
{
    return GLuint(integers<1>(name)[0]);
}

template <size_t Count>
std::array<GLfloat, Count> floats(GLenum name)
{
    std::array<GLfloat, Count> values{};
    glGetFloatv(name, values.data());
    return values;
}

bool hasExtension(std::string_view wanted)
{
    for (GLuint i = 0, count = integer(GL_NUM_EXTENSIONS); i < count; ++i)
        if (reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, i)) == wanted)
            return true;
    return false;
}

} // namespace

BorrowedContext::BorrowedContext()
{
    Renderer::requireContext();
    const bool desktop = !isEmbedded();
    for (const GLenum capability : {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_SCISSOR_TEST,
                                    GL_STENCIL_TEST, GL_POLYGON_OFFSET_FILL, GL_RASTERIZER_DISCARD,
                                    GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_COVERAGE})
        claimSwitch(capability);
    claimSwitch(GL_DITHER, true);
    if (desktop) {
        for (const GLenum capability : {colorLogicOp, depthClamp, polygonSmooth, primitiveRestart,
                                        sampleMask, programPointSize})
            claimSwitch(capability);
        for (GLuint i = 0, count = integer(maxClipDistances); i < count; ++i)
            claimSwitch(clipDistance0 + i);
    }
    // The picture is encoded for the screen already.
    if (desktop || hasExtension("GL_EXT_sRGB_write_control"))
        claimSwitch(framebufferSrgb);
    claimBindings();
    claimPipeline(desktop);
    claimPixelStore(desktop);
}

BorrowedContext::~BorrowedContext()
{
    for (auto undo = m_undo.rbegin(); undo != m_undo.rend(); ++undo)
        (*undo)();
}

void BorrowedContext::claimSwitch(unsigned capability, bool on)
{
    m_undo.emplace_back(
        [capability, was = glIsEnabled(capability)] { (was ? glEnable : glDisable)(capability); });
    (on ? glEnable : glDisable)(capability);
}

void BorrowedContext::claimBindings()
{
    m_undo.emplace_back(
        [drawn = integer(GL_DRAW_FRAMEBUFFER_BINDING), read = integer(GL_READ_FRAMEBUFFER_BINDING),
         program = integer(GL_CURRENT_PROGRAM), array = integer(GL_VERTEX_ARRAY_BINDING),
         vertices = integer(GL_ARRAY_BUFFER_BINDING), uniforms = integer(GL_UNIFORM_BUFFER_BINDING),
         unit = integer(GL_ACTIVE_TEXTURE)] {
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, drawn);
            glBindFramebuffer(GL_READ_FRAMEBUFFER, read);
            glUseProgram(program);
            glBindVertexArray(array);
            glBindBuffer(GL_ARRAY_BUFFER, vertices);
            glBindBuffer(GL_UNIFORM_BUFFER, uniforms);
            glActiveTexture(unit);
        });

    GLint64 block = 0, start = 0, size = 0;
    glGetInteger64i_v(GL_UNIFORM_BUFFER_BINDING, 0, &block);
    glGetInteger64i_v(GL_UNIFORM_BUFFER_START, 0, &start);
    glGetInteger64i_v(GL_UNIFORM_BUFFER_SIZE, 0, &size);
    m_undo.emplace_back([=] {
        if (size > 0)
            glBindBufferRange(GL_UNIFORM_BUFFER, 0, GLuint(block), start, size);
        else
            glBindBufferBase(GL_UNIFORM_BUFFER, 0, GLuint(block));
    });

    for (GLuint unit = 0; unit < textureUnits; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        m_undo.emplace_back([unit, flat = integer(GL_TEXTURE_BINDING_2D),
                             volume = integer(GL_TEXTURE_BINDING_3D),
                             sampler = integer(GL_SAMPLER_BINDING)] {
            glActiveTexture(GL_TEXTURE0 + unit);
            glBindTexture(GL_TEXTURE_2D, flat);
            glBindTexture(GL_TEXTURE_3D, volume);
            glBindSampler(unit, sampler);
        });
        glBindSampler(unit, 0);
    }
}

void BorrowedContext::claimPipeline(bool desktop)
{
    m_undo.emplace_back(
        [viewport = integers<4>(GL_VIEWPORT), color = floats<4>(GL_COLOR_CLEAR_VALUE),
         mask = integers<4>(GL_COLOR_WRITEMASK), depthMask = integer(GL_DEPTH_WRITEMASK),
         depthFunction = integer(GL_DEPTH_FUNC)] {
            glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
            glClearColor(color[0], color[1], color[2], color[3]);
            glColorMask(mask[0] != 0, mask[1] != 0, mask[2] != 0, mask[3] != 0);
            glDepthMask(depthMask != 0);
            glDepthFunc(depthFunction);
        });
    m_undo.emplace_back(
        [factors = std::array{integer(GL_BLEND_SRC_RGB), integer(GL_BLEND_DST_RGB),
                              integer(GL_BLEND_SRC_ALPHA), integer(GL_BLEND_DST_ALPHA)},
         color = integer(GL_BLEND_EQUATION_RGB), alpha = integer(GL_BLEND_EQUATION_ALPHA)] {
            glBlendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
            glBlendEquationSeparate(color, alpha);
        });

    const auto setRaster
        = [desktop](GLenum front, GLenum culled, GLfloat clearDepth, std::array<GLfloat, 2> range) {
              glFrontFace(front);
              glCullFace(culled);
              desktop ? glClearDepth(clearDepth) : glClearDepthf(clearDepth);
              desktop ? glDepthRange(range[0], range[1]) : glDepthRangef(range[0], range[1]);
          };
    m_undo.emplace_back(
        [setRaster, front = integer(GL_FRONT_FACE), culled = integer(GL_CULL_FACE_MODE),
         depth = floats<1>(GL_DEPTH_CLEAR_VALUE)[0],
         range = floats<2>(GL_DEPTH_RANGE)] { setRaster(front, culled, depth, range); });
    setRaster(GL_CCW, GL_BACK, 1, {0, 1});

    if (desktop) {
        m_undo.emplace_back([mode = integers<2>(polygonMode), vertex = integer(provokingVertex)] {
            glPolygonMode(GL_FRONT_AND_BACK, GLenum(mode[0]));
            glProvokingVertex(vertex);
        });
        glPolygonMode(GL_FRONT_AND_BACK, fill);
        glProvokingVertex(lastVertex);
    }
    if (desktop
        && hasExtension("GL_ARB_clip_control")) { // A host with reversed depth has changed it.
        m_undo.emplace_back([origin = integer(clipOrigin), mode = integer(clipDepthMode)] {
            glClipControl(origin, mode);
        });
        m_clipsDepthAtZero = integer(clipDepthMode) != negativeOneToOne;
        glClipControl(lowerLeft, negativeOneToOne);
    }
}

void BorrowedContext::claimPixelStore(bool desktop)
{
    m_undo.emplace_back([buffer = integer(GL_PIXEL_UNPACK_BUFFER_BINDING)] {
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
    });
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    const auto claim = [this](GLenum name, GLint value) {
        m_undo.emplace_back([name, was = integers<1>(name)[0]] { glPixelStorei(name, was); });
        glPixelStorei(name, value);
    };
    claim(GL_UNPACK_ALIGNMENT, 4);
    for (const GLenum name : {GL_UNPACK_ROW_LENGTH, GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_PIXELS,
                              GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_IMAGES})
        claim(name, 0);
    if (desktop)
        claim(unpackSwapBytes, 0);
}

} // namespace tw::api
