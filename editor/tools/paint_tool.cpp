#include "editor/tools/paint_tool.h"

#include "editor/document/text.h"
#include "editor/tools/overlay_style.h"
#include "editor/tools/stroke_edits.h"

namespace tw {
namespace {

int normalAxisOf(Brush::Canvas canvas)
{
    return canvas == Brush::Canvas::Side ? 0 : canvas == Brush::Canvas::Front ? 2 : 1;
}

// The ground takes a broader brush.
float radiusOf(const Brush::Settings& brush, const ToolContext& context)
{
    return float(brush.radius) * context.brushUnit() * (brush.work.empty() ? 1.0f : 4.0f);
}

// The work plane, as a flat box across the tank.
Bounds workPlane(const Brush::Settings& brush, Bounds tank)
{
    const int axis = normalAxisOf(brush.canvas);
    tank.low[axis] = tank.high[axis] = mix(tank.low[axis], tank.high[axis], float(brush.planeAt));
    return tank;
}

std::optional<GroundHit> brushPoint(const Brush::Settings& brush, const Scenery& scenery,
                                    const Ray& ray)
{
    if (brush.canvas == Brush::Canvas::Surface || scenery.isFlat())
        return findGround(scenery, ray);
    const Vec3 normal = Vec3::unit(normalAxisOf(brush.canvas));
    const std::optional<float> distance
        = intersectPlane(ray, workPlane(brush, scenery.bounds()).low, normal);
    return distance ? std::optional(GroundHit{ray.at(*distance), normal}) : std::nullopt;
}

// Back and forth across the rectangle, closely enough to leave no gaps.
std::vector<Vec3> rectangleFill(Vec3 from, Vec3 to, int normalAxis, float radius)
{
    to[normalAxis] = from[normalAxis];
    const Vec3 extent = abs(to - from);
    const int a = (normalAxis + 1) % 3, b = (normalAxis + 2) % 3,
              across = extent[a] < extent[b] ? a : b;
    const int rows = std::clamp(int(std::ceil(extent[across] / radius)), 1, 200);
    std::vector<Vec3> points;
    for (int row = 0; row <= rows; ++row) {
        Vec3 first = row % 2 == 0 ? from : to, second = row % 2 == 0 ? to : from;
        first[across] = second[across] = mix(from[across], to[across], float(row) / float(rows));
        points.insert(points.end(), {first, second});
    }
    return points;
}

class PaintGesture final : public EditGesture {
    Q_DECLARE_TR_FUNCTIONS(PaintGesture)

public:
    PaintGesture(ToolContext& context, const ObjectType& type, const Brush::Settings& brush)
        : EditGesture(context, brush.mode == Brush::Mode::Eraser
                                   ? tr("Erase paint")
                                   : tr("Paint %1").arg(translated(type.label)))
        , m_type(type)
        , m_brush(brush)
        , m_radius(radiusOf(brush, context))
        , m_ground(context.player.scenery())
        , m_selected(context.document.selected())
        , m_start(m_edit.stamp())
        // Water is poured once, so in running water it has to wait until its stroke is whole.
        , m_poursOnRelease(type.is(Trait::Water) && brush.mode != Brush::Mode::Eraser
                           && context.player.isPlaying())
    {
    }

    void update(const Pointer& pointer) override
    {
        m_at = brushPoint(m_brush, m_ground, pointer.ray);
        if (!m_at)
            return;
        const bool freehand
            = m_brush.mode == Brush::Mode::Freehand || m_brush.mode == Brush::Mode::Eraser;
        Vec3 point
            = freehand ? m_context.rounded(m_at->point) : m_context.snapped(m_at->point, pointer);
        if (m_ground.isFlat())
            point.z = m_at->point.z;
        if (m_path.empty()) {
            const Vec3 facing = abs(m_at->normal);
            m_normalAxis = facing.y == largest(facing) ? 1 : facing.x > facing.z ? 0 : 2;
        } else if (length(point - m_path.back()) < (freehand ? 0.4f * m_radius : 1e-6f)) {
            return;
        } else if (!freehand) {
            m_path.resize(1);
        }
        m_path.push_back(point);
        if (!m_poursOnRelease)
            lay();
    }

    bool release(const Pointer& pointer) override
    {
        if (m_poursOnRelease && !m_path.empty()) {
            m_start = tidy(m_context.player.time() + 0.15); // About when the edit will arrive.
            lay();
        }
        return EditGesture::release(pointer);
    }

    void paint(QPainter& painter) const override
    {
        QPolygonF path;
        for (const Vec3& point : points())
            if (const std::optional<QPointF> onScreen = m_context.projection.toScreen(point))
                path << *onScreen;
        drawPolyline(painter, path, guideColor);
        if (m_at)
            drawPolyline(painter,
                         circleOnScreen(m_context.projection, m_at->point, m_at->normal, m_radius),
                         guideColor);
    }

private:
    std::vector<Vec3> points() const
    {
        return m_brush.mode == Brush::Mode::Rectangle && m_path.size() == 2
                   ? rectangleFill(m_path[0], m_path[1], m_normalAxis, m_radius)
                   : m_path;
    }

    // A rectangle drives the water along its longer side.
    Vec3 direction() const
    {
        Vec3 along = m_path.back() - m_path.front();
        if (m_brush.mode == Brush::Mode::Rectangle && m_path.size() == 2)
            along = points()[1] - points()[0];
        return length(along) > 0.3f * m_radius ? normalized(along) : Vec3{0, 1, 0};
    }

    void lay()
    {
        const PaintStroke stroke{{points(), m_radius, m_brush.mode == Brush::Mode::Eraser},
                                 m_context.domain(),
                                 direction(),
                                 m_start,
                                 m_brush.work,
                                 m_context.document.instant()};
        m_edit.replace(m_edit.original());
        if (stroke.path.erase)
            erasePaint(m_edit, stroke);
        else
            m_edit.select({addPaint(m_edit, m_type, stroke,
                                    m_poursOnRelease ? std::vector<EntityPtr>{} : m_selected)});
        m_edit.preview();
    }

    const ObjectType& m_type;
    Brush::Settings m_brush;
    float m_radius;
    Scenery m_ground; // As at the press, so that a wall does not climb up itself.
    std::vector<EntityPtr> m_selected;
    double m_start;
    bool m_poursOnRelease;
    std::vector<Vec3> m_path;
    int m_normalAxis = 1;
    std::optional<GroundHit> m_at;
};

} // namespace

std::vector<const ObjectType*> paintableTypes(const Catalogue& catalogue)
{
    std::vector<const ObjectType*> types = catalogue.objects;
    std::erase_if(types, [](const ObjectType* type) { return !type->is(Trait::Paintable); });
    return types;
}

QString PaintTool::hint() const
{
    if (m_brush.settings().mode == Brush::Mode::Eraser)
        return tr("Drag to rub out paint. [ and ] change the radius.");
    return tr("Drag to paint. A force or an inflow follows the stroke's direction. [ and ] change "
              "the radius.");
}

std::unique_ptr<Gesture> PaintTool::press(const Pointer& pointer)
{
    const ObjectType* type = m_context.document.catalogue().objectType(m_brush.settings().type);
    auto gesture = std::make_unique<PaintGesture>(m_context, *type, m_brush.settings());
    gesture->update(pointer);
    return gesture;
}

std::string PaintTool::hover(const std::optional<Pointer>& pointer)
{
    m_ray = pointer ? std::optional(pointer->ray) : std::nullopt;
    return {};
}

void PaintTool::paint(QPainter& painter, bool dragging) const
{
    const Brush::Settings& brush = m_brush.settings();
    const Scenery& scenery = m_context.player.scenery();
    if (brush.canvas != Brush::Canvas::Surface && !scenery.domains.empty() && !scenery.isFlat())
        drawLines(painter, boxEdges(m_context.projection, workPlane(brush, scenery.bounds())),
                  axisColors[normalAxisOf(brush.canvas)]);
    if (const std::optional<GroundHit> hit
        = m_ray && !dragging ? brushPoint(brush, scenery, *m_ray) : std::nullopt)
        drawPolyline(painter,
                     circleOnScreen(m_context.projection, hit->point, hit->normal,
                                    radiusOf(brush, m_context)),
                     guideColor, 1.6);
}

} // namespace tw
