#include "editor/io/probe_table.h"

#include "core/playback/probes.h"

#include <QElapsedTimer>

#include <cmath>

namespace tw {
namespace {

// A name that a spreadsheet would take for a formula gets an apostrophe in front.
std::string probeHeader(const std::vector<std::string>& columns)
{
    std::string line = "time";
    for (const std::string& column : columns) {
        QString cell = QString::fromStdString(column);
        if (column.find_first_of("=+-@\t\r") == 0)
            cell.prepend('\'');
        if (column.find_first_of(",;\"\r\n") != std::string::npos)
            cell = '"' + cell.replace('"', "\"\"") + '"';
        line += ',' + cell.toStdString();
    }
    return line + '\n';
}

std::string probeRow(double time, const std::vector<double>& values)
{
    QByteArray line = QByteArray::number(time, 'g', 10);
    for (const double value : values)
        line += ',' + (std::isnan(value) ? QByteArray() : QByteArray::number(value, 'g', 7));
    return line.toStdString() + '\n';
}

} // namespace

std::optional<double> runWithProbes(FrameSource& source, FrameRange frames, OutputFile* csv,
                                    const Progress& progress)
{
    Run& run = *source.runAt(0);
    qint64 nanoseconds = 0;
    if (csv)
        csv->write(probeHeader(probeColumns(run.evaluator().probes(0))));
    for (int frame = 0;; ++frame) {
        if (csv && frame >= frames.first)
            csv->write(probeRow(run.evaluator().timing().timeOf(frame), run.readProbes()));
        if (frame == frames.last) {
            run.requireFinite();
            return double(nanoseconds) * 1e-9;
        }
        QElapsedTimer timer;
        timer.start();
        source.runAt(frame + 1);
        nanoseconds += timer.nsecsElapsed();
        if (!progress(double(frame) / frames.last))
            return std::nullopt;
    }
}

} // namespace tw
