#include "editor/viewport/scene_view.h"

#include "core/render/viewpoint.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>

namespace tw {
namespace {

constexpr float orbitDegreesPerPoint = 0.35f;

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

QImage SceneView::snapshot(const Scenery& scenery, const Frame& frame, QSize size)
{
    if (!m_renderer)
        return {};
    makeCurrent();
    QImage image;
    {
        QOpenGLFramebufferObject target(size, QOpenGLFramebufferObject::CombinedDepthStencil);
        target.bind();
        m_renderer->draw(scenery, frame,
                         {usualCamera(scenery, float(size.width()) / float(size.height())),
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
    Camera moved = camera();
    if (m_flat || event->modifiers().testFlag(Qt::ShiftModifier)) {
        const float scale = Projection{moved, size(), {}}.metresPerPoint(moved.target);
        moved.target += moved.pose().rotation * Vec3{float(-step.x()), float(step.y()), 0} * scale;
    } else {
        moved.heading -= float(step.x()) * orbitDegreesPerPoint;
        moved.elevation
            = std::clamp(moved.elevation + float(step.y()) * orbitDegreesPerPoint, -90.0f, 90.0f);
        moved.orthographic = false;
    }
    setCamera(moved);
}

void SceneView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_dragFrom.reset();
}

// Toward the pointer: what is under it stays there.
void SceneView::wheelEvent(QWheelEvent* event)
{
    Camera moved = camera();
    const float span = std::max(length(m_player.scenery().bounds().size()), 1e-3f);
    const float wanted = moved.distance * std::pow(0.87f, float(event->angleDelta().y()) / 120);
    const float ratio = std::clamp(wanted, 0.02f * span, 30 * span) / moved.distance;
    const Ray ray = Projection{moved, size(), {}}.rayAt(event->position());
    if (const std::optional<float> distance
        = intersectPlane(ray, moved.target, moved.pose().rotation.z))
        moved.target = mix(ray.at(*distance), moved.target, ratio);
    moved.distance *= ratio;
    setCamera(moved);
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
