#include "editor/io/render/offscreen.h"

#include "core/render/gl/gl.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <stdexcept>

namespace tw {
namespace egl {

class Context : render::Pinned {
public:
    explicit Context(Offscreen::Api api)
        : m_display(
            eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr))
    {
        const bool desktop = api == Offscreen::Api::Desktop;
        const EGLint core[]
            = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
        const EGLint embedded[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
        // Displays are shared by the whole process, so this one is never terminated.
        if (eglInitialize(m_display, nullptr, nullptr)
            && eglBindAPI(desktop ? EGL_OPENGL_API : EGL_OPENGL_ES_API))
            m_context = eglCreateContext(m_display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                                         desktop ? core : embedded);
        if (!m_context || !eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, m_context)) {
            eglDestroyContext(m_display, m_context);
            throw std::runtime_error(
                "rendering needs OpenGL 3.3 through surfaceless EGL, which is not available; on "
                "Debian, install libegl-mesa0 and libgl1-mesa-dri");
        }
    }

    ~Context()
    {
        eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(m_display, m_context);
        eglReleaseThread();
    }

private:
    EGLDisplay m_display;
    EGLContext m_context = EGL_NO_CONTEXT;
};

} // namespace egl

struct Offscreen::Parts {
    explicit Parts(Api api)
        : context(api)
    {
    }

    egl::Context context;
    render::Target target;
    Renderer renderer;
};

Offscreen::Offscreen(Api api)
    : m_parts(std::make_unique<Parts>(api))
{
}

Offscreen::~Offscreen() = default;

int Offscreen::longestSide() const
{
    GLint side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    return side;
}

double Offscreen::preparationSeconds() const
{
    return m_parts->renderer.preparationSeconds();
}

QImage Offscreen::draw(const Scenery& scenery, const Frame& frame, const View& view)
{
    QImage image(view.width, view.height,
                 view.linear        ? QImage::Format_RGBA32FPx4_Premultiplied
                 : view.transparent ? QImage::Format_RGBA8888_Premultiplied
                                    : QImage::Format_RGBX8888);
    if (image.isNull())
        throw std::bad_alloc();
    m_parts->target.use(view.width, view.height, view.linear);
    m_parts->renderer.draw(scenery, frame, view);
    glReadPixels(0, 0, view.width, view.height, GL_RGBA, view.linear ? GL_FLOAT : GL_UNSIGNED_BYTE,
                 image.bits());
    if (const GLenum error = glGetError())
        throw std::runtime_error("OpenGL failed to draw the picture, with error "
                                 + std::to_string(error));
    for (int y = 0; y < image.height() && view.linear; ++y)
        for (auto& pixel : std::span(reinterpret_cast<std::array<float, 4>*>(image.scanLine(y)),
                                     size_t(image.width()))) {
            // Both before and after, the colour is premultiplied.
            pixel[3] = saturate(pixel[3]);
            for (size_t channel = 0; channel < 3; ++channel)
                pixel[channel]
                    *= pixel[channel] / std::max(pixel[3], std::clamp(pixel[channel], 1e-6f, 1.0f));
        }
    image.mirror();
    return image;
}

} // namespace tw
