#include "editor/panels/probe_plot.h"

#include "core/playback/probes.h"
#include "editor/document/text.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

namespace tw {
namespace {

QColor curveColor(size_t column)
{
    return QColor::fromHsl(int(200 + 137 * column) % 360, 190, 135);
}

struct Extent {
    double low = never, high = -never;
};

Extent extentOf(const RunLog::ProbeRows& rows, size_t column)
{
    Extent extent;
    for (const std::vector<double>& row : rows)
        if (column < row.size() && !std::isnan(row[column]))
            extent = {std::min(extent.low, row[column]), std::max(extent.high, row[column])};
    return extent;
}

const char* unitOf(Measure measure)
{
    return measure == Measure::Volume                            ? "m³"
           : measure == Measure::Velocity                        ? "m/s"
           : measure == Measure::Force                           ? "N"
           : measure == Measure::Rotation                        ? "°"
           : measure == Measure::Pressure                        ? "Pa"
           : measure == Measure::Dye || measure == Measure::Damp ? ""
                                                                 : "m";
}

struct Curve {
    QString name, unit;
};

std::vector<Curve> curvesOf(const Evaluator& evaluator)
{
    std::vector<Curve> curves;
    for (const Evaluator::NamedProbe& named : evaluator.probes(0))
        for (const std::string& column : probeColumns({named}))
            curves.push_back({toQString(column), unitOf(named.probe.measure)});
    return curves;
}

} // namespace

ProbePlot::ProbePlot(Player& player)
    : m_player(player)
    , m_axis(player)
{
    setObjectName("probePlot");
    setAccessibleName(tr("Probe plot"));
    setMinimumHeight(70);
    connect(&player, &Player::statusChanged, this, qOverload<>(&QWidget::update));
    connect(&m_axis, &TimeAxis::changed, this, qOverload<>(&QWidget::update));
}

void ProbePlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const std::vector<Curve> curves
        = m_player.evaluator() ? curvesOf(*m_player.evaluator()) : std::vector<Curve>{};
    if (curves.empty())
        return painter.drawText(
            rect(), Qt::AlignCenter,
            tr("Add a probe to plot depth, level, volume, velocity or pressure."));

    const int line = fontMetrics().height();
    const double top = 6, bottom = height() - line - 6;
    for (const double time : m_axis.marks(64)) {
        painter.fillRect(QRectF(m_axis.xOf(time), top, 1, bottom - top), palette().alternateBase());
        painter.drawText(QRectF(m_axis.xOf(time) - 40, bottom + 3, 80, line), Qt::AlignCenter,
                         locale().toString(time) + " s");
    }

    // Curves in one unit share a scale, so that they can be compared.
    const RunLog::ProbeRows rows = m_player.log().probes();
    std::map<QString, Extent> scales;
    for (size_t column = 0; column < curves.size(); ++column) {
        const Extent own = extentOf(rows, column);
        Extent& shared = scales[curves[column].unit];
        shared = {std::min(shared.low, own.low), std::max(shared.high, own.high)};
    }
    QStringList highs, lows;
    for (const auto& [unit, scale] : scales) {
        if (scale.low <= scale.high) {
            highs << locale().toString(scale.high, 'g', 4) + ' ' + unit;
            lows << locale().toString(scale.low, 'g', 4) + ' ' + unit;
        }
    }
    const QRectF area(TimeAxis::left + 6, top, width() - TimeAxis::left - 36, bottom - top);
    painter.drawText(area, Qt::AlignTop | Qt::AlignRight, highs.join("   "));
    painter.drawText(area, Qt::AlignBottom | Qt::AlignRight, lows.join("   "));

    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<double>& now = m_player.frame().probes;
    for (size_t column = 0; column < curves.size(); ++column) {
        const Extent scale = scales[curves[column].unit];
        QPolygonF points;
        for (int frame = m_axis.frameAt(TimeAxis::left);
             frame <= m_axis.frameAt(width()) && frame < int(rows.size()); ++frame) {
            if (column < rows[frame].size() && !std::isnan(rows[frame][column])) {
                const double share
                    = (rows[frame][column] - scale.low) / std::max(scale.high - scale.low, 1e-9);
                points << QPointF(m_axis.xOf(m_player.timing().timeOf(frame)),
                                  bottom - share * (bottom - top));
            }
        }
        painter.setPen(QPen(curveColor(column), 0)); // Wider lines take far longer to draw.
        painter.drawPolyline(points);
        const QRectF entry(8, top + double(column) * line, TimeAxis::left - 20, line);
        painter.drawText(entry, fontMetrics().elidedText(curves[column].name, Qt::ElideRight, 70));
        if (column < now.size() && !std::isnan(now[column]))
            painter.drawText(entry, Qt::AlignRight,
                             locale().toString(now[column], std::abs(now[column]) < 10 ? 'f' : 'g',
                                               std::abs(now[column]) < 10 ? 3 : 5)
                                 + ' ' + curves[column].unit);
    }
    m_axis.paintPlayhead(painter, bottom);
}

void ProbePlot::resizeEvent(QResizeEvent* /*event*/)
{
    m_axis.setWidth(width());
}

void ProbePlot::mouseMoveEvent(QMouseEvent* event)
{
    m_player.setPlaying(false);
    m_player.seek(m_axis.frameAt(event->position().x()));
}

void ProbePlot::wheelEvent(QWheelEvent* event)
{
    m_axis.takeWheel(*event);
}

} // namespace tw
