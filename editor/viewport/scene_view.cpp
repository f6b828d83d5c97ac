#include "editor/viewport/scene_view.h"

#include "core/render/viewpoint.h"

#include "editor/document/preferences.h"
#include <QElapsedTimer>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>

namespace tw {
namespace {

constexpr float orbitDegreesPerPoint = 0.35f;

enum class Steer { Orbit, Pan, Zoom };

Steer steerOf(const QSinglePointEvent& event, bool isFlat)
{
    const Qt::KeyboardModifiers keys = event.modifiers();
    const bool asMaya = keys.testFlag(Qt::AltModifier)
                        && Preferences::load().navigation == Preferences::Navigation::Maya;
    if (keys.testFlag(Qt::ControlModifier) || (asMaya && event.buttons().testFlag(Qt::RightButton)))
        return Steer::Zoom;
    return isFlat || keys.testFlag(Qt::ShiftModifier)
                   || (asMaya && event.buttons().testFlag(Qt::MiddleButton))
               ? Steer::Pan
               : Steer::Orbit;
}

// As far as a drag of `step` points takes it.
Camera turned(Camera camera, Steer steer, QPointF step, QSize view)
{
    if (steer == Steer::Pan) {
        const float scale = Projection{camera, view, {}}.metresPerPoint(camera.target);
        camera.target
            += camera.pose().rotation * Vec3{float(-step.x()), float(step.y()), 0} * scale;
    } else {
        camera.heading -= float(step.x()) * orbitDegreesPerPoint;
        camera.elevation
            = std::clamp(camera.elevation + float(step.y()) * orbitDegreesPerPoint, -90.0f, 90.0f);
        camera.orthographic = false;
    }
    return camera;
}

// By notches of a wheel. What is under `toward` stays there.
Camera zoomed(Camera camera, double notches, QPointF toward, QSize view, const Bounds& scene)
{
    const float span = std::max(length(scene.size()), 1e-3f);
    const float wanted = camera.distance * std::pow(0.87f, float(notches));
    const float ratio = std::clamp(wanted, 0.02f * span, 30 * span) / camera.distance;
    const Ray ray = Projection{camera, view, {}}.rayAt(toward);
    if (const std::optional<float> distance
        = intersectPlane(ray, camera.target, camera.pose().rotation.z))
        camera.target = mix(ray.at(*distance), camera.target, ratio);
    camera.distance *= ratio;
    return camera;
}

} // namespace

SceneView::SceneView(Player& player, QWidget* parent)
    : QOpenGLWidget(parent)
    , m_player(player)
{
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 150);
    setAccessibleName(tr("Viewport"));
    m_stillTimer.setSingleShot(true);
    m_stillTimer.setInterval(350);
    connect(&m_stillTimer, &QTimer::timeout, this, [this] {
        if (m_view.isLive)
            update();
    });
    connect(&player, &Player::pictureChanged, this, &SceneView::showMotion);
    connect(&player, &Player::evaluatorChanged, this, [this] {
        const bool flat = m_player.scenery().isFlat();
        m_needsCamera |= std::exchange(m_flat, flat) != flat;
        if (std::exchange(m_needsCamera, false))
            frameEverything();
    });
}

SceneView::~SceneView()
{
    if (context())
        context()->disconnect(this);
    dropRenderer();
}

void SceneView::dropRenderer()
{
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

void SceneView::setCamera(const Camera& camera)
{
    m_view.camera = camera;
    showMotion();
    emit cameraChanged();
}

void SceneView::frameEverything()
{
    setCamera(usualCamera(m_player.scenery(), projection().aspect()));
    m_usualCamera = camera();
}

void SceneView::resizeEvent(QResizeEvent* event)
{
    QOpenGLWidget::resizeEvent(event);
    if (m_flat && camera() == m_usualCamera)
        frameEverything();
}

void SceneView::resetCamera()
{
    m_needsCamera = true;
}

void SceneView::changeView(const std::function<void(View&)>& change)
{
    change(m_view);
    showMotion();
}

void SceneView::showMotion()
{
    m_stillTimer.start();
    update();
}

void SceneView::initializeGL()
{
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &SceneView::dropRenderer);
    try {
        m_renderer = std::make_unique<Renderer>();
        m_rendererName = QString::fromStdString(Renderer::description());
    } catch (const std::runtime_error& error) {
        emit failed(QString::fromUtf8(error.what()));
    }
}

void SceneView::paintGL()
{
    QOpenGLFunctions& gl = *context()->functions();
    if (!m_renderer || m_player.scenery().domains.empty()) {
        const QColor blank = palette().color(QPalette::Window);
        gl.glClearColor(blank.redF(), blank.greenF(), blank.blueF(), 1);
        gl.glClear(GL_COLOR_BUFFER_BIT);
        return;
    }
    const bool moving = m_stillTimer.isActive();
    const QSize pixels = size() * devicePixelRatioF();
    m_view.width = pixels.width();
    m_view.height = pixels.height();
    m_view.isLive = moving;
    m_view.renderScale = moving ? m_scale.value() : 1;

    QElapsedTimer timer;
    timer.start();
    try {
        m_renderer->draw(m_player.scenery(), m_player.frame(), m_view);
    } catch (const std::runtime_error& error) { // Shaders are compiled as they are first needed.
        m_renderer.reset();
        emit failed(QString::fromUtf8(error.what()));
    }
    ++m_framesDrawn;
    if (moving && m_renderer) {
        gl.glFinish();
        m_scale.learn(double(timer.nsecsElapsed()) * 1e-9, m_renderer->preparationSeconds());
        m_stillTimer.start(); // However long that took, it was not stillness.
    }
}

QImage SceneView::snapshot(const Scenery& scenery, const Frame& frame, QSize size,
                           const std::optional<Camera>& from)
{
    if (!m_renderer)
        return {};
    makeCurrent();
    QImage image;
    {
        QOpenGLFramebufferObject target(size, QOpenGLFramebufferObject::CombinedDepthStencil);
        target.bind();
        m_renderer->draw(
            scenery, frame,
            {from.value_or(usualCamera(scenery, float(size.width()) / float(size.height()))),
             size.width(), size.height()});
        image = target.toImage();
    }
    doneCurrent();
    return image;
}

void SceneView::mousePressEvent(QMouseEvent* event)
{
    if (navigates(*event))
        m_dragFrom = event->position();
}

void SceneView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_dragFrom)
        return;
    const QPointF step = event->position() - std::exchange(*m_dragFrom, event->position());
    const Steer steer = steerOf(*event, m_flat);
    setCamera(steer == Steer::Zoom
                  ? zoomed(camera(), (step.x() - step.y()) / 25, QRectF(rect()).center(), size(),
                           m_player.scenery().bounds())
                  : turned(camera(), steer, step, size()));
}

void SceneView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_dragFrom.reset();
}

void SceneView::wheelEvent(QWheelEvent* event)
{
    const Steer steer = Preferences::load().navigation == Preferences::Navigation::Trackpad
                            ? steerOf(*event, m_flat)
                            : Steer::Zoom;
    const QPointF scrolled = event->angleDelta(); // 120 to a notch.
    setCamera(steer == Steer::Zoom ? zoomed(camera(), scrolled.y() / 120, event->position(), size(),
                                            m_player.scenery().bounds())
                                   : turned(camera(), steer, scrolled / 4, size()));
}

void prepareOpenGl()
{
#ifdef Q_OS_LINUX // Qt would abort.
    if (!qEnvironmentVariableIsSet("DISPLAY") && !qEnvironmentVariableIsSet("WAYLAND_DISPLAY")
        && !qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        throw std::runtime_error("there is no display to open a window on; check, simulate, render "
                                 "and export need none");
#endif
    // Without sharing, floating a dock would destroy its context.
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    qputenv("QT3D_RENDERER", "opengl"); // Its default renderer crashes inside a widget.
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    QSurfaceFormat::setDefaultFormat(format);
}

void requireOpenGl()
{
    QOpenGLContext context;
    const bool hasWindows = QGuiApplication::platformName() != "offscreen"
                            && QGuiApplication::platformName() != "minimal";
    if (!hasWindows || !context.create()
        || context.format().version() < std::pair(3, context.isOpenGLES() ? 0 : 3))
        throw std::runtime_error(
            SceneView::tr("Tidewright needs OpenGL 3.3, and this display offers none. Install your "
                          "graphics driver, or Mesa for software drawing.")
                .toStdString());
}

} // namespace tw
