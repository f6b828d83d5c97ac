// validate DATA OUT.png: runs the laboratory cases, prints how each compares, and plots ours over
// the published data in that folder. See docs/accuracy.md.
#include "editor/io/files.h"
#include "tests/validation/open_water.h"
#include "tests/validation/plots.h"

#include <QDir>
#include <QGuiApplication>

using namespace tw;
using namespace tw::validation;

namespace {

class Report {
public:
    explicit Report(const QString& data)
        : m_data(data)
    {
    }

    // One column of a CSV file with a heading, against its first.
    Curve published(const QString& file, int column) const
    {
        Curve curve;
        for (const QByteArray& line : readFile(m_data.filePath(file)).trimmed().split('\n').mid(1))
            curve.push_back(
                {line.split(',').value(0).toDouble(), line.split(',').value(column).toDouble()});
        return curve;
    }

    void judge(const std::string& what, double value, double low, double high)
    {
        const bool holds = value >= low && value <= high;
        failures += holds ? 0 : 1;
        std::printf("%-72s %8.4f  (%g to %g)%s\n", what.c_str(), value, low, high,
                    holds ? "" : "  FAILS");
        std::fflush(stdout);
    }

    std::vector<Plot> plots;
    int failures = 0;

private:
    QDir m_data;
};

const std::string liquids[] = {"flip", "mpm"};

void damBreaks(Report& report)
{
    Plot column{"Martin and Moyce's column",
                "t √(2g/a)",
                "front / a",
                {},
                report.published("martin-moyce-1952-front.csv", 1)};
    for (const std::string& solver : liquids) {
        column.lines.push_back({solver.c_str(), collapseColumn(withSolver(solver))});
        report.judge("Column, " + solver + ": mean error of the front",
                     meanError(column.lines.back().curve, column.marks), 0, 0.08);
    }
    report.plots.push_back(column);

    const std::array<Curve, 2> depths = breakMarinDam({});
    for (const int gauge : {0, 1}) {
        const QString title
            = QString("MARIN's dam break, x = %1 m").arg(gauge == 0 ? 0.992 : 2.638);
        const Curve measured = report.published("kleefsman-2005-heights.csv", 2 + 2 * gauge);
        report.judge(title.toStdString() + ": RMS error in m",
                     rootMeanSquareError(depths[gauge], measured), 0, 0.045);
        report.plots.push_back({title, "s", "depth in m", {{"flip", depths[gauge]}}, measured});
    }
}

void waves(Report& report)
{
    Plot standing{"Standing wave, against linear theory", "s", "height in m", {}},
        driven{"Sloshing, driven near resonance", "s", "height in m", {}};
    for (const std::string& solver : liquids) {
        const Sloshing usual = swingStandingWave(withSolver(solver));
        report.judge("Standing wave, " + solver + ": period over the exact one",
                     usual.period / usual.exactPeriod, 0.97, 1.03);
        report.judge("  height after five periods", usual.kept, solver == "flip" ? 0.8 : 0.5, 1.02);
        for (const std::string change : {"scene.rate=30", "scene.rate=240", "Tank.cell=0.0125"}) {
            const Sloshing other = swingStandingWave(withSolver(solver, {change}));
            report.judge("  with " + change + ": period over that", other.period / usual.period,
                         0.97, 1.03);
            report.judge("  with " + change + ": height over that", other.kept / usual.kept, 0.85,
                         1.15);
        }
        standing.lines.push_back({solver.c_str(), usual.height});
        for (int half = 0; half < 12 && solver == "flip"; ++half)
            standing.marks.push_back(
                {half * usual.exactPeriod / 2, usual.height.front()[1] * (half % 2 ? -1 : 1)});
    }
    const Sloshing beats = driveSloshing({});
    report.judge("Driven sloshing, flip: beat period over linear theory's",
                 beats.period / beats.exactPeriod, 0.9, 1.1);
    driven.lines.push_back({"flip", beats.height});
    driven.marks.push_back({beats.exactPeriod, 0});
    report.plots.insert(report.plots.end(), {standing, driven});
}

void bulk(Report& report)
{
    for (const std::string& solver : liquids) {
        report.judge("Free fall, " + solver + ": over gt^2/2", fallFreely(withSolver(solver)), 0.98,
                     1.02);
        report.judge("Still water, " + solver + ": pressure over rho g h",
                     pressInStillWater(withSolver(solver)), 0.95, 1.05);
    }
    const Plot volumes{"Volume in flip",
                       "s",
                       "over the first",
                       {{"dam break", volumeThroughDamBreak({})},
                        {"gaps of 1 cell", volumeThroughGaps(1)},
                        {"gaps of 2 cells", volumeThroughGaps(2)}}};
    for (size_t i = 0; i < volumes.lines.size(); ++i)
        report.judge("Volume after 10 s, " + volumes.lines[i].name.toStdString(),
                     volumes.lines[i].curve.back()[1], i == 0 ? 0.98 : 0.96, i == 0 ? 1.02 : 1.04);
    report.plots.push_back(volumes);
}

void ink(Report& report)
{
    for (const int column : {1, 2}) {
        const int reynolds = column == 1 ? 100 : 1000;
        const std::array<Curve, 2> lines = driveCavity(reynolds);
        Plot plot{QString("Ghia's cavity at Re %1").arg(reynolds),
                  "place along the middle line",
                  "velocity",
                  {{"u", lines[0]}, {"v", lines[1]}}};
        double worst = 0;
        for (const size_t axis : {0, 1})
            for (const auto& point :
                 report.published(QString("ghia-1982-cavity-%1.csv").arg("uv"[axis]), column)) {
                worst = std::max(worst, std::abs(lines[axis].at(point[0]) - point[1]));
                plot.marks.push_back(point);
            }
        report.judge(plot.title.toStdString() + ": largest error", worst, 0,
                     column == 1 ? 0.02 : 0.05);
        report.plots.push_back(plot);
    }
    const auto [sway, strouhal] = shedVortices();
    report.judge("Cylinder at Re 100: Strouhal number", strouhal, 0.28, 0.32);
    report.plots.push_back(
        {"Behind Schäfer and Turek's cylinder", "s", "sideways m/s", {{"ink", sway}}});
}

// By least squares in the logarithms, at the same x.
Curve powerLawThrough(Curve points)
{
    const auto meanOf = [&](auto term) {
        double sum = 0;
        for (const auto& [x, y] : points)
            sum += term(std::log(x), std::log(y));
        return sum / double(points.size());
    };
    const double meanX = meanOf([](double x, double) { return x; }),
                 meanY = meanOf([](double, double y) { return y; });
    const double power = meanOf([&](double x, double y) { return (x - meanX) * y; })
                         / meanOf([&](double x, double) { return (x - meanX) * x; });
    for (auto& [x, y] : points)
        y = std::exp(meanY + power * (std::log(x) - meanX));
    return points;
}

double largestError(const Curve& ours, const Curve& measured)
{
    double largest = 0;
    for (const auto& [x, y] : measured)
        largest = std::max(largest, std::abs(ours.at(x) / y - 1));
    return largest;
}

// The points are from Kramer and others (2021), and from a plot by Yettou and others (2006).
void bodies(Report& report)
{
    Plot ball{"Kramer's ball",
              "seconds",
              "metres over the level",
              {{"flip", dropBall({})}},
              {{0.4, -0.076}, {0.78, 0.057}}};
    const Curve& heights = ball.lines.front().curve;
    const auto byHeight = [](const auto& a, const auto& b) { return a[1] < b[1]; };
    const auto trough = std::min_element(heights.begin(), heights.end(), byHeight),
               rebound = std::max_element(trough, heights.end(), byHeight);
    report.judge("Ball, twelve cells across: first trough over the measured one",
                 (*trough)[1] / ball.marks[0][1], 0.8, 1.2);
    report.judge("  rebound", (*rebound)[1] / ball.marks[1][1], 0.8, 1.2);
    report.judge("  period", (*rebound)[0] / ball.marks[1][0], 0.92, 1.08);
    Plot wedge{
        "Yettou's wedge", "seconds", "m/s", {{"mpm", dropWedge({})}}, {{0.01, 4.1}, {0.02, 2.56}}};
    for (const auto& mark : wedge.marks)
        report.judge("Wedge: speed at " + std::to_string(int(mark[0] * 1000))
                         + " ms over the measured one",
                     wedge.lines.front().curve.at(mark[0]) / mark[1], 0.8, 1.2);
    report.plots.insert(report.plots.end(), {ball, wedge});
}

void beach(Report& report)
{
    Plot plot{"Synolakis's run-up",
              "wave height / depth",
              "run-up / depth",
              {{"pond", {}}},
              report.published("synolakis-1987-runup.csv", 1)};
    std::erase_if(plot.marks, [](const auto& point) { return point[0] > 0.045; });
    Curve& ours = plot.lines.front().curve;
    for (const auto& point : plot.marks)
        if (ours.empty() || ours.back()[0] < point[0])
            ours.push_back({point[0], runUp(point[0])});
    const Curve trend = powerLawThrough(plot.marks);
    report.judge("Run-up of waves that do not break: mean error", meanError(ours, plot.marks), 0,
                 0.15);
    report.judge("  largest error against the power law that fits the runs best",
                 largestError(ours, trend), 0, 0.15);
    std::printf("  Single runs are up to %.3f from ours, and up to %.3f from that law.\n",
                largestError(ours, plot.marks), largestError(trend, plot.marks));
    report.plots.push_back(plot);
}

void seas(Report& report)
{
    for (const std::string solver : {"pond", "flip", "mpm"}) {
        const WaveTrain train = runRegularWaves({solver, 3, 4, 0.5, 64}, 300);
        report.judge("Regular sea, " + solver + ": height after three wavelengths",
                     train.last / train.first, 0.85, 1.15);
        report.judge("  reflected by the sea side", train.reflectedByEnd, 0, 0.1);
        report.judge("  drift of the level in five minutes, in cells", train.drift, -0.25, 0.25);
        report.judge("  significant height of an irregular sea",
                     significantHeight({solver, 3, 4, 0.7, 48, 1}, 300), 0.85, 1.15);
    }
}

void ponds(Report& report)
{
    double worst = 0;
    for (const int cells : {8, 9, 12, 16, 24, 40, 100})
        for (const double depth : {0.3, 0.6, 1.0, 2.0, 4.0, 10.0, 25.0})
            worst = std::max(worst, std::abs(standingFrequency(cells, depth) - 1));
    report.judge("Waves in a pond, from eight cells long: largest error of speed", worst, 0, 0.05);
    report.judge("A boat's wake, in degrees", driveBoat(0.25).degrees, 16.5, 22.5);
    const RiverRun river = runRiver(0.2, 0.3, 2);
    report.judge("River: delivered over its flow", river.delivered, 0.98, 1.02);
    report.judge("  share of its water that leaves its bed", river.strayed, 0, 0.005);
    report.judge("Waterfall: reach over a stone's", fallReach(0.0625), 0.85, 1.15);
    report.judge("Box in a pond: top speed of still water", nestBox(0.125, false, 15).topSpeed, 0,
                 0.01);
    report.judge("  largest error of the volume after a splash",
                 nestBox(0.125, true, 60).worstVolume, 0, 0.005);
    report.judge("  reflected by the box",
                 runRegularWaves({"pond", 3, 4, 0.5, 56, 0, true}, 48).reflectedByMiddle, 0, 0.15);
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QStringList words = QGuiApplication::arguments();
    try {
        if (words.size() != 3)
            throw std::runtime_error("usage: validate DATA OUT.png");
        OutputFile picture(words[2]);
        Report report(words[1]);
        for (const auto part : {damBreaks, waves, bulk, bodies, ink, beach, seas, ponds})
            part(report);
        picture.write(encodePng(drawPlots(report.plots)));
        picture.commit();
        return report.failures == 0 ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
