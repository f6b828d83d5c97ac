#include "editor/hull/lines_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace tw {
namespace {

const QColor waterColor(0x3f, 0xa9, 0xf0), chosenColor(0xf0, 0xa8, 0x30),
    skinColor(0x5f, 0xb8, 0xaa);

} // namespace

LinesView::LinesView(LinesSession& session, LinesPlane plane, const QString& title)
    : m_session(session)
    , m_plane(plane)
{
    setAccessibleName(title);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(90, 50);
    connect(&session, &LinesSession::changed, this, qOverload<>(&QWidget::update));
}

QTransform LinesView::mapping() const
{
    if (m_frozen)
        return *m_frozen;
    const QRectF extent = m_session.drawing()->extent(m_plane),
                 room = QRectF(rect()).adjusted(0.05 * width() + 6, 16, -0.05 * width() - 6, -10);
    const double scale = std::min(room.width() / extent.width(), room.height() / extent.height());
    return QTransform()
        .translate(room.center().x(), room.center().y())
        .scale(scale, -scale)
        .translate(-extent.center().x(), -extent.center().y());
}

std::vector<LinesGrip> LinesView::grips() const
{
    return m_session.drawing() ? m_session.drawing()->grips(m_plane, m_session.draft())
                               : std::vector<LinesGrip>{};
}

// Where grips lie on one another, those of the chosen station win.
int LinesView::gripAt(QPointF point) const
{
    const std::vector<LinesGrip> all = grips();
    int best = -1;
    double least = 9;
    for (int i = 0; i < int(all.size()); ++i) {
        const double distance = QLineF(point, mapping().map(all[i].at)).length()
                                - (all[i].section == m_session.station() ? 2 : 0);
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

void LinesView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    painter.setPen(palette().color(hasFocus() ? QPalette::Text : QPalette::PlaceholderText));
    painter.drawText(rect().adjusted(6, 3, 0, 0), accessibleName());
    const LinesDrawing* drawing = m_session.drawing();
    if (!drawing)
        return;
    const QTransform map = mapping();
    const QRectF extent = drawing->extent(m_plane);

    painter.setPen(QPen(skinColor, 1.6));
    painter.setBrush(QColor(skinColor.red(), skinColor.green(), skinColor.blue(), 36));
    painter.drawPolygon(map.map(drawing->silhouette(m_plane)));
    painter.setPen(QPen(waterColor, 1.2, Qt::DashLine));
    painter.setBrush(QColor(waterColor.red(), waterColor.green(), waterColor.blue(), 40));
    const QPolygonF waterline = map.map(drawing->waterline(m_plane, m_session.draft()));
    m_plane == LinesPlane::Plan ? painter.drawPolygon(waterline) : painter.drawPolyline(waterline);
    painter.setPen(QPen(palette().placeholderText(), 1, Qt::DashDotLine));
    if (m_plane != LinesPlane::Profile)
        painter.drawLine(map.map(m_plane == LinesPlane::Body ? QLineF(0, 0, 0, extent.bottom())
                                                             : QLineF(0, 0, extent.right(), 0)));

    for (size_t section = 0; section < drawing->sections().size(); ++section) {
        const bool chosen = section == m_session.station();
        painter.setPen(QPen(chosen ? chosenColor : skinColor, chosen ? 2 : 1.1));
        painter.drawPolyline(map.map(drawing->stationCurve(m_plane, section)));
    }
    paintGrips(painter);
}

void LinesView::paintGrips(QPainter& painter) const
{
    const std::vector<LinesGrip> all = grips();
    painter.setPen(QPen(palette().base(), 1));
    for (int i = 0; i < int(all.size()); ++i) {
        const LinesGrip& grip = all[i];
        const bool onStation
            = grip.kind == LinesGrip::Kind::Point || grip.kind == LinesGrip::Kind::Station;
        const QColor color = grip.kind == LinesGrip::Kind::Waterline ? waterColor
                             : onStation && grip.section == m_session.station()
                                 ? chosenColor
                                 : palette().color(QPalette::Text);
        const QPointF reach = QPointF(1, 1) * (i == m_hot ? 5.5 : 3.8);
        const QRectF mark(mapping().map(grip.at) - reach, mapping().map(grip.at) + reach);
        painter.setBrush(color);
        grip.kind == LinesGrip::Kind::Point ? painter.drawEllipse(mark) : painter.drawRect(mark);
    }
}

void LinesView::mousePressEvent(QMouseEvent* event)
{
    m_hot = gripAt(event->position());
    if (event->button() != Qt::LeftButton || m_hot < 0)
        return;
    const LinesGrip grip = grips()[m_hot];
    m_frozen = mapping();
    m_grabOffset = m_frozen->map(grip.at) - event->position();
    m_session.beginDrag(m_plane, grip);
}

void LinesView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_frozen)
        return m_session.dragTo(m_frozen->inverted().map(event->position() + m_grabOffset));
    if (std::exchange(m_hot, gripAt(event->position())) == m_hot)
        return;
    const QString tips[]
        = {m_plane == LinesPlane::Body   ? tr("A point of the section")
           : m_plane == LinesPlane::Plan ? tr("The breadth")
                                         : tr("The sheer or the keel"),
           tr("Slides the station"), tr("The rake of the bow"), tr("The waterline")};
    setToolTip(m_hot < 0 ? QString() : tips[int(grips()[m_hot].kind)]);
    update();
}

void LinesView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    endDrag(true);
}

void LinesView::endDrag(bool keep)
{
    m_frozen.reset();
    m_session.endDrag(keep);
    update();
}

void LinesView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (m_session.drawing() && m_plane != LinesPlane::Body && gripAt(event->position()) < 0)
        m_session.addStationAt(mapping().inverted().map(event->position()).x());
}

// Here Delete is about the station, and not the whole boat.
bool LinesView::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return QWidget::event(event);
    event->setAccepted(static_cast<QKeyEvent*>(event)->matches(QKeySequence::Delete));
    return true;
}

void LinesView::keyPressEvent(QKeyEvent* event)
{
    const std::vector<LinesGrip> all = grips();
    const int key = event->key(), count = int(all.size());
    const QPointF step((key == Qt::Key_Right) - (key == Qt::Key_Left),
                       (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (key == Qt::Key_Escape) {
        endDrag(false);
    } else if (m_frozen || all.empty()) {
        return;
    } else if (event->matches(QKeySequence::Delete)) {
        m_session.removeStation();
    } else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp || !step.isNull()) {
        m_hot = (std::clamp(m_hot, 0, count - 1) + count + (key == Qt::Key_PageDown)
                 - (key == Qt::Key_PageUp))
                % count;
        m_session.beginDrag(m_plane, all[m_hot]);
        if (!step.isNull())
            m_session.dragTo(mapping().inverted().map(mapping().map(all[m_hot].at) + 2 * step));
        endDrag(true);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace tw
