#include "editor/io/probe_table.h"

#include "core/playback/probes.h"

#include <cmath>

namespace tw {

std::string csvCell(const std::string& text)
{
    QString cell = QString::fromStdString(text);
    if (text.find_first_of("=+-@\t\r") == 0)
        cell.prepend('\'');
    if (text.find_first_of(",;\"\r\n") != std::string::npos)
        cell = '"' + cell.replace('"', "\"\"") + '"';
    return cell.toStdString();
}

std::string csvCell(double number)
{
    return std::isnan(number) ? "" : QByteArray::number(number, 'g', 7).toStdString();
}

bool writeProbes(FrameSource& source, FrameRange frames, OutputFile& csv, const Progress& progress)
{
    std::string line = "time";
    for (const std::string& column : probeColumns(source.evaluator().probes(0)))
        line += ',' + csvCell(column);
    csv.write(line + '\n');
    for (int index = frames.first; index <= frames.last; ++index) {
        const FramePtr frame = source.stored(index);
        Run* run = frame ? nullptr : source.runAt(index);
        if ((!frame && !run) || !progress(double(index) / std::max(frames.last, 1)))
            return false;
        line = QByteArray::number(source.evaluator().timing().timeOf(index), 'g', 10).toStdString();
        for (const double value : frame ? frame->probes : run->readProbes())
            line += ',' + csvCell(value);
        csv.write(line + '\n');
    }
    source.requireFinite();
    return true;
}

} // namespace tw
