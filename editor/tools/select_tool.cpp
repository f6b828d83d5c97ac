#include "editor/tools/select_tool.h"

#include "editor/tools/overlay_style.h"
#include "editor/tools/picking.h"

namespace tw {
namespace {

constexpr double grabPoints = 8;

int handleAt(const std::vector<Handle>& handles, QPointF point)
{
    int best = -1;
    double least = grabPoints;
    for (int i = 0; i < int(handles.size()); ++i) {
        const QPolygonF& outline = handles[i].outline;
        double distance = grabPoints;
        if (handles[i].form == Handle::Form::Plate && outline.containsPoint(point, Qt::OddEvenFill))
            distance = 3;
        for (qsizetype p = 0; p < outline.size() && handles[i].form != Handle::Form::Plate; ++p)
            distance = std::min(
                distance,
                distanceToLine(point, {outline[std::max<qsizetype>(p - 1, 0)], outline[p]}));
        if (distance < least && handles[i].grab) {
            least = distance;
            best = i;
        }
    }
    return best;
}

void paintHandle(QPainter& painter, const Handle& handle, bool hot)
{
    QColor color = hot ? activeColor : handle.axis < 0 ? guideColor : axisColors[handle.axis];
    switch (handle.form) {
    case Handle::Form::Arrow:
        drawPolyline(painter, handle.outline, color, 2.5);
        drawArrowhead(painter, {handle.outline.front(), handle.outline.back()}, color);
        break;
    case Handle::Form::Ring:
        drawPolyline(painter, handle.outline, color, handle.grab ? 2.5 : 1);
        break;
    case Handle::Form::Plate:
        painter.setPen(QPen(color, 1.5));
        color.setAlpha(110);
        painter.setBrush(color);
        painter.drawPolygon(handle.outline);
        break;
    case Handle::Form::Knob:
        painter.setPen(QPen(QColor(0, 0, 0, 170), 1.2));
        painter.setBrush(color);
        painter.drawRoundedRect(QRectF(handle.outline.front() - QPointF(5.5, 5.5), QSizeF(11, 11)),
                                2, 2);
        break;
    }
}

Selection toggled(Selection names, const std::string& name)
{
    if (std::erase(names, name) == 0)
        names.push_back(name);
    return names;
}

// A drag selects what is in the band, and a click selects `clicked`.
class BandGesture final : public Gesture {
public:
    BandGesture(ToolContext& context, const Pointer& pointer, std::string clicked)
        : m_context(context)
        , m_band(pointer.position, pointer.position)
        , m_kept(pointer.shift() ? context.document.selection() : Selection())
        , m_clicked(std::move(clicked))
    {
    }

    void update(const Pointer& pointer) override { m_band.setBottomRight(pointer.position); }

    bool release(const Pointer& /*pointer*/) override
    {
        Selection names = m_kept;
        if (isDrag())
            for (const std::string& name : pickWithin(m_context, m_band.normalized()))
                names.push_back(name);
        m_context.document.select(isDrag() || m_clicked.empty() ? names
                                                                : toggled(names, m_clicked));
        return true;
    }

    void paint(QPainter& painter) const override
    {
        painter.setPen(QPen(guideColor, 1, Qt::DashLine));
        painter.setBrush(QColor(120, 190, 255, 40));
        if (isDrag())
            painter.drawRect(m_band.normalized());
    }

private:
    bool isDrag() const { return std::hypot(m_band.width(), m_band.height()) >= dragThreshold; }

    ToolContext& m_context;
    QRectF m_band;
    Selection m_kept;
    std::string m_clicked;
};

} // namespace

QString SelectTool::hint() const
{
    if (m_context.document.selection().empty())
        return tr("Click or drag to select. Right-drag orbits, with Shift it pans. Arrows slide "
                  "the tank, with Shift they tilt it; Q and E spin it.");
    if (m_gizmo == rotateGizmo)
        return tr("Drag a ring to turn the selection. Shift-click adds to it.");
    if (m_gizmo == pivotGizmo)
        return tr("Drag an arrow to move the point that the object turns about. It clings to the "
                  "sides of the box.");
    if (m_gizmo == resizeGizmo)
        return tr("Drag a knob to resize the selection. Shift-click adds to it.");
    return tr("Drag the selection, an arrow or a square to move it; Ctrl+arrows nudge it. "
              "Shift-click adds to it.");
}

std::unique_ptr<Gesture> SelectTool::press(const Pointer& pointer)
{
    const std::vector<Handle> handles = m_gizmo(m_context);
    if (m_hot = handleAt(handles, pointer.position); m_hot >= 0)
        return handles[m_hot].grab(pointer);

    Document& document = m_context.document;
    const std::string name = pick(m_context, pointer);
    const auto& props = m_context.player.scenery().props;
    // Water and the tank lie under most presses, so a drag moves them only once they are selected.
    const bool isBackdrop = std::none_of(props.begin(), props.end(), [&](const Prop& prop) {
        return prop.name == name && (prop.role != Role::Water || document.isSelected(name));
    });
    if (isBackdrop || pointer.shift())
        return std::make_unique<BandGesture>(m_context, pointer, name);
    // What is in a selected group drags the group.
    const Hierarchy& hierarchy = document.hierarchy();
    size_t held = hierarchy.indexOf(name);
    while (held != Hierarchy::none && !document.isSelected(document.scene().objects[held]->name))
        held = hierarchy.parentOf(held);
    if (!document.isSelected(name)
        && (held == Hierarchy::none || !document.scene().objects[held]->is(Trait::Group)))
        document.select({name});
    return m_gizmo == pivotGizmo ? nullptr : grabSelection(m_context, pointer);
}

std::string SelectTool::hover(const std::optional<Pointer>& pointer)
{
    m_hot = pointer ? handleAt(m_gizmo(m_context), pointer->position) : -1;
    return pointer && m_hot < 0 ? pick(m_context, *pointer) : std::string();
}

void SelectTool::paint(QPainter& painter, bool /*dragging*/) const
{
    for (const EntityPtr& domain : m_context.document.scene().domains)
        if (m_context.document.isSelected(domain->name) && m_gizmo != resizeGizmo)
            drawLines(painter, boxEdges(m_context.projection, gridOf(*domain).bounds()),
                      activeColor);
    const std::vector<Handle> handles = m_gizmo(m_context);
    for (int i = 0; i < int(handles.size()); ++i)
        paintHandle(painter, handles[i], i == m_hot);
}

bool SelectTool::key(int key, Qt::KeyboardModifiers modifiers)
{
    const float sign = key == Qt::Key_Right || key == Qt::Key_Up ? 1 : -1;
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    if (!modifiers.testFlag(Qt::ControlModifier)
        || !(sideways || key == Qt::Key_Up || key == Qt::Key_Down))
        return false;
    nudgeSelection(m_context, (sideways                                ? Vec3{1, 0, 0}
                               : modifiers.testFlag(Qt::ShiftModifier) ? Vec3{0, 1, 0}
                                                                       : Vec3{0, 0, -1})
                                  * sign);
    return true;
}

} // namespace tw
