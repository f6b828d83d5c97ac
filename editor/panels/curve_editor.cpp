#include "editor/panels/curve_editor.h"

#include "core/base/wording.h"
#include "editor/tools/overlay_style.h"

#include <QLocale>
#include <QMouseEvent>

namespace tw {
namespace {

constexpr double rim = 18, handlePoints = 44;

} // namespace

CurveEditor::CurveEditor(Document& document, Player& player, TimeAxis& axis)
    : KeyEditor(document, player, axis)
{
    setObjectName("curves");
    setAccessibleName(tr("Curves"));
    connect(&document, &Document::editEnded, this, &CurveEditor::fit, Qt::QueuedConnection);
    connect(&document, &Document::selectionChanged, this, [this] {
        const std::vector<Track>& tracks = m_document.scene().tracks;
        const auto first = std::find_if(tracks.begin(), tracks.end(), [this](const Track& each) {
            return m_document.isSelected(each.target);
        });
        if (first != tracks.end()
            && !m_document.isSelected(tracks[std::min(m_track, tracks.size() - 1)].target))
            showTrack(size_t(first - tracks.begin()));
    });
    CurveEditor::follow();
}

void CurveEditor::follow()
{
    const size_t before = m_keyCounts.size();
    KeyEditor::follow();
    setMinimumHeight(rowHeight);
    if (m_keyCounts.size() == before + 1
        || m_track >= m_keyCounts.size()) // A new track is the one that is wanted.
        m_track = std::max<size_t>(m_keyCounts.size(), 1) - 1;
    if (!m_document.isEditing())
        fit();
    emit changed();
}

const Track* CurveEditor::shown() const
{
    return m_track < m_document.scene().tracks.size() ? &m_document.scene().tracks[m_track]
                                                      : nullptr;
}

std::vector<size_t> CurveEditor::axes() const
{
    if (!shown() || std::holds_alternative<double>(shown()->keys.front().value))
        return std::vector<size_t>(shown() ? 1 : 0);
    std::vector<size_t> all{0, 1, 2};
    std::erase_if(all, [this](size_t axis) { return !m_isShown[axis]; });
    return all;
}

void CurveEditor::showTrack(size_t track)
{
    m_track = track;
    m_selected.clear();
    fit();
    emit changed();
}

void CurveEditor::showAxis(size_t axis, bool shown)
{
    m_isShown[axis] = shown;
    fit();
}

// A curve may swing beyond its keys.
void CurveEditor::fit()
{
    m_low = HUGE_VAL;
    m_high = -HUGE_VAL;
    for (const size_t axis : axes())
        for (size_t key = 0; key < shown()->keys.size(); ++key)
            for (int step = 0; step < 8; ++step) {
                const double from = shown()->keys[key].time,
                             to = shown()->keys[std::min(key + 1, shown()->keys.size() - 1)].time;
                const double value = shown()->motionAt(from + (to - from) * step / 8).value[axis];
                m_low = std::min(m_low, value);
                m_high = std::max(m_high, value);
            }
    if (!(m_high > m_low)) {
        m_low = m_high < m_low ? 0 : m_low - 0.5;
        m_high = m_low + 1;
    }
    update();
}

double CurveEditor::yOf(double value) const
{
    return rim + (m_high - value) / (m_high - m_low) * std::max(height() - 2 * rim, 1.0);
}

double CurveEditor::valueAt(double y) const
{
    return m_high - (y - rim) / std::max(height() - 2 * rim, 1.0) * (m_high - m_low);
}

QPointF CurveEditor::markOf(size_t key, size_t axis) const
{
    return {m_axis.xOf(shown()->keys[key].time), yOf(componentsOf(shown()->keys[key].value)[axis])};
}

QList<QPointF> CurveEditor::marksOf(KeyRef key) const
{
    QList<QPointF> marks;
    for (const size_t axis : key.first == m_track ? axes() : std::vector<size_t>())
        marks << markOf(key.second, axis);
    return marks;
}

std::vector<Limit> CurveEditor::sidesOf(size_t key) const
{
    const std::vector<Key>& keys = shown()->keys;
    std::vector<Limit> sides;
    if (key > 0 && keys[key - 1].ease != Ease::Step)
        sides.push_back(Limit::Before);
    if (key + 1 < keys.size() && keys[key].ease != Ease::Step)
        sides.push_back(Limit::After);
    return sides;
}

QPointF CurveEditor::handleOf(size_t key, size_t axis, Limit side) const
{
    const QPointF second(m_axis.xOf(1) - m_axis.xOf(0),
                         yOf(shown()->tangentAt(key, side)[axis]) - yOf(0));
    return markOf(key, axis)
           + second
                 * ((side == Limit::After ? 1 : -1) * handlePoints
                    / std::hypot(second.x(), second.y()));
}

void CurveEditor::paintScale(QPainter& painter) const
{
    const double step = roundStep(valueAt(0) - valueAt(30));
    for (double i = std::ceil(valueAt(height()) / step); i * step < valueAt(0) && i + 1 > i; ++i) {
        const double y = yOf(i * step);
        painter.fillRect(QRectF(TimeAxis::left - 6, y, width(), 1), palette().alternateBase());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRectF(0, y - 10, TimeAxis::left - 12, 20),
                         Qt::AlignRight | Qt::AlignVCenter, locale().toString(tidy(i * step)));
    }
}

void CurveEditor::paintKeys(QPainter& painter, const QRect& /*area*/) const
{
    if (!shown())
        return;
    paintScale(painter);
    painter.setClipRect(QRectF(TimeAxis::left - 8, 0, width(), height()));
    for (const size_t axis : axes()) {
        const QColor color = std::holds_alternative<double>(shown()->keys.front().value)
                                 ? activeColor
                                 : axisColors[axis];
        QPolygonF curve;
        for (int x = int(TimeAxis::left); x < width(); x += 2)
            curve << QPointF(
                x, std::clamp(yOf(shown()->motionAt(m_axis.timeAt(x)).value[axis]), -1e4, 1e4));
        painter.setPen(QPen(color, 1.6));
        painter.drawPolyline(curve);
        for (size_t key = 0; key < shown()->keys.size(); ++key) {
            const bool isSelected = m_selected.contains({m_track, key});
            painter.setPen(QPen(palette().color(QPalette::Text), 1));
            painter.setBrush(color);
            for (const Limit side : isSelected ? sidesOf(key) : std::vector<Limit>()) {
                painter.drawLine(markOf(key, axis), handleOf(key, axis, side));
                painter.drawEllipse(handleOf(key, axis, side), 3.5, 3.5);
            }
            painter.setPen(QPen(rimColor, 1));
            painter.setBrush(isSelected ? palette().color(QPalette::Text) : color);
            drawKey(painter, markOf(key, axis), shown()->keys[key].ease);
        }
    }
}

void CurveEditor::mousePressEvent(QMouseEvent* event)
{
    m_tangent.reset();
    double least = 8;
    const auto isNearest = [&](QPointF mark, size_t axis) {
        if (QLineF(mark, event->position()).length() >= least)
            return false;
        least = QLineF(mark, event->position()).length();
        m_grabbedAxis = axis;
        return true;
    };
    for (const auto& [row, key] : m_selected)
        for (const size_t axis : row == m_track ? axes() : std::vector<size_t>())
            for (const Limit side : sidesOf(key))
                if (event->button() == Qt::LeftButton && isNearest(handleOf(key, axis, side), axis))
                    m_tangent = {key, side, event->modifiers().testFlag(Qt::ShiftModifier)};
    if (m_tangent) {
        m_drag.emplace(m_document, tr("Turn a tangent"));
        return;
    }
    KeyEditor::mousePressEvent(event);
    least = HUGE_VAL;
    if (const std::optional<KeyRef> key = keyAt(event->position()))
        for (const size_t axis : axes())
            isNearest(markOf(key->second, axis), axis);
    emit changed();
}

Scene CurveEditor::dragged(Scene scene, QPointF to) const
{
    Track& track = scene.tracks[m_track];
    if (m_tangent) {
        Key& key = track.keys[m_tangent->key];
        const bool leaves = m_tangent->side == Limit::After;
        const double x
            = m_axis.xOf(key.time),
            seconds
            = m_axis.timeAt(leaves ? std::max(to.x(), x + 2) : std::min(to.x(), x - 2)) - key.time;
        const double rate
            = tidy((valueAt(to.y()) - componentsOf(key.value)[m_grabbedAxis]) / seconds);
        for (const Limit side :
             m_tangent->isBroken ? std::vector{m_tangent->side} : sidesOf(m_tangent->key)) {
            Triple rates = track.tangentAt(m_tangent->key, side);
            rates[m_grabbedAxis] = rate;
            (side == Limit::After ? key.out : key.in) = rates;
        }
        return scene;
    }
    const Property& property = *scene.find(track.target)->kind->find(track.property);
    const double step = std::pow(10, std::floor(std::log10(valueAt(0) - valueAt(1))));
    const double rise = std::abs(to.y() - m_press.y()) < 3
                            ? 0
                            : std::round((valueAt(to.y()) - valueAt(m_press.y())) / step) * step;
    for (const auto& [row, key] : m_selected)
        if (row == m_track && rise != 0) {
            Triple value = componentsOf(track.keys[key].value);
            value[m_grabbedAxis]
                = std::clamp(tidy(value[m_grabbedAxis] + rise), property.low, property.high);
            track.keys[key].value = valueLike(property.fallback, value);
        }
    return KeyEditor::dragged(std::move(scene), to);
}

void CurveEditor::mouseReleaseEvent(QMouseEvent* event)
{
    KeyEditor::mouseReleaseEvent(event);
    emit changed();
}

void CurveEditor::mouseDoubleClickEvent(QMouseEvent* event)
{
    KeyEditor::mouseDoubleClickEvent(event);
    emit changed();
}

void CurveEditor::keyPressEvent(QKeyEvent* event)
{
    KeyEditor::keyPressEvent(event);
    m_track = m_selected.empty() ? m_track : m_selected.begin()->first;
    fit();
    emit changed();
}

const Key* CurveEditor::selectedKey() const
{
    return shown() && m_selected.size() == 1 && m_selected.begin()->first == m_track
               ? &shown()->keys[m_selected.begin()->second]
               : nullptr;
}

void CurveEditor::typeFrame(int frame)
{
    if (selectedKey())
        applyEdit(m_document, tr("Move keys"), [&](const Scene& scene) {
            return withSelectionShifted(scene, frame - scene.timing().frameAt(selectedKey()->time));
        });
    emit changed();
}

void CurveEditor::typeValue(size_t axis, double value)
{
    if (selectedKey())
        applyEdit(m_document, tr("Change a key"), [&](Scene scene) {
            Key& key = scene.tracks[m_track].keys[m_selected.begin()->second];
            Triple components = componentsOf(key.value);
            components[axis] = value;
            key.value = valueLike(key.value, components);
            return scene;
        });
    emit changed();
}

} // namespace tw
