#include "core/render/host_layers.h"

#include <utility>

namespace tw::render {
namespace {

struct GlFormat {
    GLint layout = 0;
    GLenum format = 0, type = 0;
};

// Of the framebuffer that is bound for reading. It is 0 if nothing is attached there.
GLint aboutAttachment(GLenum attachment, GLenum question)
{
    GLint answer = GL_NONE;
    glGetFramebufferAttachmentParameteriv(GL_READ_FRAMEBUFFER, attachment,
                                          GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &answer);
    if (answer != GL_NONE)
        glGetFramebufferAttachmentParameteriv(GL_READ_FRAMEBUFFER, attachment, question, &answer);
    return answer;
}

// A blit needs the same formats on both sides.
GlFormat colorFormatOf(GLuint framebuffer)
{
    GLint place = GL_COLOR_ATTACHMENT0;
    if (framebuffer == 0)
        glGetIntegerv(GL_READ_BUFFER, &place);
    if (framebuffer == 0 && !isEmbedded())
        place = place == GL_FRONT ? 0x400 : 0x402; // GL_FRONT_LEFT and GL_BACK_LEFT.
    if (aboutAttachment(GLenum(place), GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT)
        return {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT};
    return aboutAttachment(GLenum(place), GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE) == 0
               ? GlFormat{GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE}
               : GlFormat{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
}

GlFormat depthFormatOf(GLuint framebuffer)
{
    const GLenum place = framebuffer == 0 ? GL_DEPTH : GL_DEPTH_ATTACHMENT;
    const GLint bits = aboutAttachment(place, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE);
    const bool hasStencil = aboutAttachment(framebuffer == 0 ? GL_STENCIL : place,
                                            GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE)
                            > 0;
    if (bits == 0)
        return {};
    if (bits == 16)
        return {GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT};
    if (aboutAttachment(place, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT)
        return hasStencil ? GlFormat{GL_DEPTH32F_STENCIL8, GL_DEPTH_STENCIL,
                                     GL_FLOAT_32_UNSIGNED_INT_24_8_REV}
                          : GlFormat{GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT};
    constexpr GLint depthComponent32 = 0x81A7; // Only the desktop has it.
    return hasStencil ? GlFormat{GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8}
                      : GlFormat{bits == 32 ? depthComponent32 : GL_DEPTH_COMPONENT24,
                                 GL_DEPTH_COMPONENT, GL_UNSIGNED_INT};
}

Vec4 depthTermsOf(const FrameView& shown)
{
    const std::array<float, 4>& terms = shown.view.host->depthTerms;
    return {{terms[0], terms[1], terms[2]}, terms[3]};
}

} // namespace

HostLayers::HostLayers()
{
    glGenFramebuffers(1, &m_copy);
    m_depth.set(GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    m_depth.set(GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

GLuint HostLayers::take(GLuint hosts, const FrameView& shown)
{
    const int width = shown.view.width, height = shown.view.height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, hosts);
    const GlFormat color = colorFormatOf(hosts), depth = depthFormatOf(hosts);
    m_hasDepth = depth.layout != 0;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_copy);
    if (const std::array layout{width, height, color.layout, depth.layout};
        std::exchange(m_layout, layout) != layout) {
        const auto attach = [&](const Texture& texture, GLenum place, const GlFormat& format) {
            texture.bind();
            glTexImage2D(GL_TEXTURE_2D, 0, format.layout, width, height, 0, format.format,
                         format.type, nullptr);
            glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, place, GL_TEXTURE_2D, texture.id(), 0);
        };
        glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, 0,
                               0);
        attach(m_color, GL_COLOR_ATTACHMENT0, color);
        if (m_hasDepth)
            attach(m_depth,
                   depth.format == GL_DEPTH_STENCIL ? GL_DEPTH_STENCIL_ATTACHMENT
                                                    : GL_DEPTH_ATTACHMENT,
                   depth);
    }
    glDepthMask(GL_TRUE);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    if (m_hasDepth)
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_DEPTH_BUFFER_BIT,
                          GL_NEAREST);
    m_ours.use(width, height);
    return m_ours.id();
}

void HostLayers::drawDepth(const FrameView& shown, const Quad& quad)
{
    if (!m_hasDepth)
        return;
    setState(Depth::Write, Blend::Over);
    m_depths.use().set("hostDepth", m_depth).set("hostTerms", depthTermsOf(shown));
    quad.draw();
}

void HostLayers::drawColorUnder(const Quad& quad)
{
    setState(Depth::Ignore, Blend::Under);
    m_colors.use("OPAQUE").set("source", m_color);
    quad.draw();
}

void HostLayers::compose(GLuint hosts, const FrameView& shown, const Texture& ourDepth,
                         const Quad& quad)
{
    glBindFramebuffer(GL_FRAMEBUFFER, hosts);
    glViewport(0, 0, shown.view.width, shown.view.height);
    setState(Depth::Ignore, Blend::Over);
    m_colors.use().set("source", m_ours.color);
    quad.draw();
    if (!m_hasDepth)
        return;
    setState(Depth::Write, Blend::Over);
    glDepthFunc(GL_ALWAYS);
    m_depths.use("TO_HOST")
        .set("hostDepth", m_depth)
        .set("ourDepth", ourDepth)
        .set("hostTerms", depthTermsOf(shown));
    quad.draw();
}

} // namespace tw::render
