// Qt3D's own window burns a core when idle and cannot sit in a dock, so its engine is stepped by
// hand into a texture, which the widget then draws.
#include "editor/shape_preview/shape_preview.h"

#include "editor/shape_preview/preview_prop.h"

#include <QMouseEvent>
#include <QOffscreenSurface>
#include <QOpenGLFunctions>
#include <QOpenGLTextureBlitter>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DExtras/QPerVertexColorMaterial>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QDirectionalLight>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

namespace tw {
namespace {

using namespace Qt3DCore;
using namespace Qt3DRender;

constexpr int supersampling = 2;

QVector3D toQt(Vec3 v)
{
    return {v.x, v.y, v.z};
}

struct ColoredVertex {
    Vec3 position, normal, color;
};

template <class T>
QByteArray bytesOf(const std::vector<T>& items)
{
    return {reinterpret_cast<const char*>(items.data()), qsizetype(items.size() * sizeof(T))};
}

} // namespace

class ShapePreview::Stage {
public:
    Stage()
    {
        m_surface.create();
        m_engine.setRunMode(QAspectEngine::Manual);
        m_engine.registerAspect(new QCoreAspect);
        m_engine.registerAspect(new QRenderAspect);
        auto* root = new QEntity;
        m_camera = new QCamera(root);
        addFrameGraph(root);
        addShape(root);
        for (QDirectionalLight*& light : m_lights) {
            light = new QDirectionalLight;
            (new QEntity(root))->addComponent(light);
        }
        m_engine.setRootEntity(QEntityPtr(root));
    }

    ~Stage() { m_engine.setRootEntity({}); }

    void setMesh(const Prop& prop)
    {
        const Mesh mesh = previewMesh(prop);
        std::vector<ColoredVertex> vertices;
        vertices.reserve(mesh.vertices.size());
        for (const Vertex& vertex : mesh.vertices)
            vertices.push_back(
                {vertex.position * prop.meshScale, vertex.normal, previewColor(vertex, prop)});
        m_vertices->setData(bytesOf(vertices));
        m_indices->buffer()->setData(bytesOf(mesh.triangles));
        for (QAttribute* attribute : m_geometry->attributes())
            attribute->setCount(
                uint(attribute == m_indices ? 3 * mesh.triangles.size() : vertices.size()));
    }

    void render(const Camera& camera, QSize pixels, const QColor& background)
    {
        m_selector->setExternalRenderTargetSize(pixels);
        m_color->setSize(pixels.width(), pixels.height());
        m_depth->setSize(pixels.width(), pixels.height());
        m_clear->setClearColor(background);
        const Pose eye = camera.pose();
        const Vec3 half = camera.spread(float(pixels.width()) / float(pixels.height()))
                          * (0.1f * camera.distance);
        m_camera->lens()->setFrustumProjection(-half.x, half.x, -half.y, half.y,
                                               0.1f * camera.distance, 4 * camera.distance);
        m_camera->setPosition(toQt(eye.position));
        m_camera->setViewCenter(toQt(camera.target));
        m_camera->setUpVector(toQt(eye.rotation.y));
        // A key light, a fill and a bounce, all fixed to the eye.
        const Vec3 directions[] = {{0.5f, -0.7f, -0.5f}, {-0.7f, -0.1f, -0.6f}, {0, 0.8f, -0.4f}};
        const float strengths[] = {0.8f, 0.3f, 0.15f};
        for (size_t i = 0; i < m_lights.size(); ++i) {
            m_lights[i]->setWorldDirection(toQt(normalized(eye.rotation * directions[i])));
            m_lights[i]->setIntensity(strengths[i]);
        }
        // Its first frames are blank, and a change takes a second one to show.
        for (int frame = std::exchange(m_isNew, false) ? -2 : 0; frame < 2; ++frame)
            m_engine.processFrame();
    }

    void drawResult()
    {
        QOpenGLTextureBlitter blitter;
        if (!blitter.create())
            return;
        blitter.bind();
        blitter.blit(m_color->handle().toUInt(), QMatrix4x4(),
                     QOpenGLTextureBlitter::OriginBottomLeft);
        blitter.release();
    }

private:
    void addFrameGraph(QEntity* root)
    {
        m_selector = new QRenderSurfaceSelector;
        m_selector->setSurface(&m_surface);
        auto* targetSelector = new QRenderTargetSelector(m_selector);
        auto* target = new QRenderTarget(targetSelector);
        const auto attach = [&](QRenderTargetOutput::AttachmentPoint point,
                                QAbstractTexture::TextureFormat format) {
            auto* output = new QRenderTargetOutput(target);
            auto* texture = new QTexture2D(output);
            texture->setFormat(format);
            texture->setMinificationFilter(QAbstractTexture::Linear);
            output->setAttachmentPoint(point);
            output->setTexture(texture);
            target->addOutput(output);
            return texture;
        };
        m_color = attach(QRenderTargetOutput::Color0, QAbstractTexture::RGB8_UNorm);
        m_depth = attach(QRenderTargetOutput::Depth, QAbstractTexture::D24);
        targetSelector->setTarget(target);
        auto* cameraSelector = new QCameraSelector(new QViewport(targetSelector));
        cameraSelector->setCamera(m_camera);
        m_clear = new QClearBuffers(cameraSelector);
        m_clear->setBuffers(QClearBuffers::ColorDepthBuffer);
        auto* settings = new QRenderSettings;
        settings->setActiveFrameGraph(m_selector);
        settings->setRenderPolicy(QRenderSettings::Always);
        root->addComponent(settings);
    }

    void addShape(QEntity* root)
    {
        auto* renderer = new QGeometryRenderer;
        m_geometry = new QGeometry(renderer);
        m_vertices = new Qt3DCore::QBuffer(m_geometry);
        uint offset = 0;
        for (const QString& name :
             {QAttribute::defaultPositionAttributeName(), QAttribute::defaultNormalAttributeName(),
              QAttribute::defaultColorAttributeName()}) {
            m_geometry->addAttribute(new QAttribute(m_vertices, name, QAttribute::Float, 3, 0,
                                                    offset, sizeof(ColoredVertex)));
            offset += sizeof(Vec3);
        }
        m_indices
            = new QAttribute(new Qt3DCore::QBuffer(m_geometry), QAttribute::UnsignedInt, 1, 0);
        m_indices->setAttributeType(QAttribute::IndexAttribute);
        m_geometry->addAttribute(m_indices);
        renderer->setGeometry(m_geometry);
        auto* shape = new QEntity(root);
        shape->addComponent(renderer);
        shape->addComponent(new Qt3DExtras::QPerVertexColorMaterial);
    }

    QOffscreenSurface m_surface; // Before the engine, which must go first.
    QAspectEngine m_engine;
    QCamera* m_camera;
    QRenderSurfaceSelector* m_selector = nullptr;
    QClearBuffers* m_clear = nullptr;
    QTexture2D *m_color = nullptr, *m_depth = nullptr;
    QGeometry* m_geometry = nullptr;
    Qt3DCore::QBuffer* m_vertices = nullptr;
    QAttribute* m_indices = nullptr;
    std::array<QDirectionalLight*, 3> m_lights{};
    bool m_isNew = true;
};

ShapePreview::ShapePreview()
{
    setObjectName("shapePreview");
    setAccessibleName(tr("Shape preview"));
    setToolTip(tr("Drag to orbit. The wheel zooms."));
    setMinimumSize(120, 100);
    setFocusPolicy(Qt::TabFocus);
}

ShapePreview::~ShapePreview()
{
    makeCurrent();
    m_stage.reset();
}

void ShapePreview::setProp(const Prop& prop)
{
    const Finish &a = prop.finish, &b = m_prop.finish;
    if (prop.mesh == m_prop.mesh && a.color == b.color && a.weathering == b.weathering
        && a.weathered == b.weathered)
        return;
    m_prop = prop;
    m_propIsNew = true;
    update();
}

void ShapePreview::paintGL()
{
    if (!m_prop.mesh)
        return;
    if (!m_stage)
        m_stage = std::make_unique<Stage>();
    if (std::exchange(m_propIsNew, false))
        m_stage->setMesh(m_prop);
    Camera camera = m_camera.framing(m_prop.region.shape.bounds());
    camera.distance *= m_zoom;
    const QSize pixels = size() * devicePixelRatioF();
    m_stage->render(camera, pixels * supersampling, palette().color(QPalette::Base));
    makeCurrent();
    context()->functions()->glViewport(0, 0, pixels.width(), pixels.height());
    m_stage->drawResult();
}

void ShapePreview::orbit(QPointF degrees)
{
    m_camera.heading -= float(degrees.x());
    m_camera.elevation = std::clamp(m_camera.elevation + float(degrees.y()), -89.0f, 89.0f);
    update();
}

void ShapePreview::mousePressEvent(QMouseEvent* event)
{
    m_dragFrom = event->position();
}

void ShapePreview::mouseMoveEvent(QMouseEvent* event)
{
    orbit(0.7 * (event->position() - std::exchange(m_dragFrom, event->position())));
}

void ShapePreview::wheelEvent(QWheelEvent* event)
{
    m_zoom = std::clamp(m_zoom * std::pow(0.9f, float(event->angleDelta().y()) / 120), 0.35f, 2.0f);
    update();
}

void ShapePreview::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPointF step((key == Qt::Key_Right) - (key == Qt::Key_Left),
                       (key == Qt::Key_Down) - (key == Qt::Key_Up));
    step.isNull() ? QOpenGLWidget::keyPressEvent(event) : orbit(10 * step);
}

} // namespace tw
