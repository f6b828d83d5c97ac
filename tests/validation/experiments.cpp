#include "tests/validation/experiments.h"

#include "core/base/exact_math.h"
#include "editor/io/import/imports.h"

#include <complex>

namespace tw::validation {

namespace {

using test::SceneRun;

constexpr double gravity = 9.81;

Scene load(const std::string& name, const Overrides& overrides)
{
    return withImports(test::sceneFile("tests/validation/scenes/" + name + ".tide", overrides),
                       QDir(TW_SOURCE_DIR "/tests/validation/scenes"));
}

// Until the scene's end, in every so many frames.
Curve record(SceneRun& run, FunctionRef<double()> read, int every = 1)
{
    Curve curve{{run.time(), read()}};
    while (run.frameIndex() < run.evaluator().timing().lastFrame()) {
        run.step();
        if (run.frameIndex() % every == 0)
            curve.push_back({run.time(), read()});
    }
    return curve;
}

std::string numbers(std::initializer_list<double> values)
{
    QStringList texts;
    for (const double value : values)
        texts << QString::number(value, 'g', 9);
    return '[' + texts.join(',').toStdString() + ']';
}

// Of the longest wave in the sloshing tank, by ω² = gk·tanh(kh).
double naturalPeriod()
{
    return 2 * pi / std::sqrt(gravity * pi * std::tanh(pi * 0.4));
}

Curve sloshIn(const std::string& name, const Overrides& overrides)
{
    SceneRun run(load(name, overrides));
    return record(run, [&] {
        const std::vector<double> depths = run.readProbes();
        return (depths[0] - depths[1]) / 2;
    });
}

// The amplitude and phase of a curve's part with this period, during one period about a time.
std::complex<double> phasorOf(const Curve& curve, double period, double middle)
{
    constexpr int samples = 100;
    std::complex<double> sum;
    for (int i = 0; i < samples; ++i) {
        const double time = middle + period * ((i + 0.5) / samples - 0.5);
        sum += curve.at(time) * std::polar(2.0 / samples, -2 * pi * time / period);
    }
    return sum;
}

Curve volumeOf(const Scene& scene)
{
    SceneRun run(scene);
    return record(
        run, [&run, first = run.volume()] { return run.volume() / first; }, 10);
}

} // namespace

double Curve::at(double x) const
{
    const auto next
        = std::partition_point(begin(), end(), [x](const auto& point) { return point[0] < x; });
    if (next == begin() || next == end())
        return (next == end() ? back() : front())[1];
    return std::lerp(next[-1][1], next[0][1], (x - next[-1][0]) / (next[0][0] - next[-1][0]));
}

Overrides withSolver(const std::string& solver, Overrides others)
{
    others.push_back("Tank.solver=\"" + solver + '"');
    return others;
}

Curve collapseColumn(const Overrides& overrides)
{
    constexpr double width = 0.05715;
    SceneRun run(load("column", overrides));
    Curve front = record(run, [&] { return run.probe("front") / width; });
    for (auto& point : front)
        point[0] = point[0] * std::sqrt(2 * gravity / width) + 0.175;
    return front;
}

double meanError(const Curve& ours, const Curve& measured)
{
    double sum = 0;
    for (const auto& [x, y] : measured)
        sum += std::abs(ours.at(x) / y - 1);
    return sum / double(measured.size());
}

double rootMeanSquareError(const Curve& ours, const Curve& measured)
{
    double sum = 0, count = 0;
    for (const auto& [x, y] : measured)
        if (x <= ours.back()[0] + 1e-3) {
            sum += std::pow(ours.at(x) - y, 2);
            ++count;
        }
    return std::sqrt(sum / count);
}

std::array<Curve, 2> breakMarinDam(const Overrides& overrides)
{
    SceneRun run(load("marin", overrides));
    Curve far;
    const Curve near = record(run, [&] {
        const std::vector<double> depths = run.readProbes();
        far.push_back({run.time(), depths[1]});
        return depths[0];
    });
    return {near, far};
}

Sloshing swingStandingWave(const Overrides& overrides)
{
    const Curve height = sloshIn("standing-wave", overrides);
    const double exact = naturalPeriod();
    // What it gains in phase from one period to the next says how far off its own is.
    double gained = 0;
    for (int i = 0; i < 4; ++i)
        gained += std::arg(phasorOf(height, exact, (i + 1.5) * exact)
                           / phasorOf(height, exact, (i + 0.5) * exact))
                  / 4;
    const double period = exact / (1 + gained / (2 * pi));
    return {height, period, exact,
            std::abs(phasorOf(height, period, 5 * period)) / height.front()[1]};
}

// The forced wave and the free one cancel whenever the second has gained a whole turn.
Sloshing driveSloshing(const Overrides& overrides)
{
    constexpr double driving = 1.36;
    Sloshing sloshing{sloshIn("driven-sloshing", overrides), 0,
                      1 / (1 / naturalPeriod() - 1 / driving)};
    double least = never;
    for (double time = 3; time < sloshing.height.back()[0] - driving; time += 0.02)
        if (const double size = std::abs(phasorOf(sloshing.height, driving, time)); size < least) {
            least = size;
            sloshing.period = time;
        }
    return sloshing;
}

Curve dropBall(const Overrides& overrides)
{
    SceneRun run(load("heave", overrides));
    return record(
        run, [&] { return run.writeFrame()->bodies.at(0).pose.position.y - 0.9; }, 1);
}

Curve dropWedge(const Overrides& overrides)
{
    SceneRun run(load("wedge", overrides));
    const Curve heights = record(run, [&] { return run.probe("wedge.y"); });
    Curve speeds;
    for (size_t k = 1; k < heights.size(); ++k)
        speeds.push_back(
            {(heights[k][0] + heights[k - 1][0]) / 2,
             (heights[k - 1][1] - heights[k][1]) / (heights[k][0] - heights[k - 1][0])});
    return speeds;
}

double fallFreely(const Overrides& overrides)
{
    SceneRun run(load("block", overrides));
    const auto height = [&] {
        const FramePtr frame = run.writeFrame();
        const PointLayer layer(frame->domains[0]);
        double sum = 0;
        for (const PointLayer::Point& point : layer.points)
            sum += layer.position(point).y;
        return sum / double(layer.points.size());
    };
    const double first = height();
    run.advance(0.4);
    return (first - height()) / (gravity * 0.4 * 0.4 / 2);
}

double pressInStillWater(const Overrides& overrides)
{
    Overrides filled = overrides;
    filled.insert(filled.end(), {"Water.position=[0.2, 0.25, 0.2]", "Water.size=[0.4, 0.5, 0.4]"});
    SceneRun run(load("block", filled));
    run.advance(2);
    return run.probe("pressure") / (1000 * gravity * 0.4);
}

std::array<Curve, 2> driveCavity(double reynolds)
{
    SceneRun run(
        load("cavity", {"Cavity.viscosity=" + QString::number(1 / reynolds).toStdString()}));
    run.advance(40);
    const FieldsPtr measured = run.measure().front();
    const WaterFields& fields = *measured;
    const int side = fields.box.cells.x;
    const auto at = [&](int x, int y) { return fields.velocity[x + side * y]; };
    std::array<Curve, 2> lines{Curve{{0, 0}}, Curve{{0, 0}}};
    for (int i = 0; i < side; ++i) {
        lines[0].push_back({(i + 0.5) / side, (at(side / 2 - 1, i).x + at(side / 2, i).x) / 2});
        lines[1].push_back({(i + 0.5) / side, (at(i, side / 2 - 1).y + at(i, side / 2).y) / 2});
    }
    lines[0].push_back({1, 1});
    lines[1].push_back({1, 0});
    return lines;
}

std::pair<Curve, double> shedVortices()
{
    SceneRun run(load("cylinder", {}));
    run.advance(7);
    const Curve sway = record(run, [&] { return run.probe("wake.y"); });
    std::vector<double> speeds(sway.size());
    std::transform(sway.begin(), sway.end(), speeds.begin(),
                   [](const auto& point) { return point[1]; });
    return {sway, 0.1 / test::periodOf(speeds, run.evaluator().timing().rate)};
}

// The picture of the wave is sech² from -4 to 4.
double runUp(double height, const Overrides& overrides)
{
    constexpr double depth = 0.3, slope = 19.85;
    const double length = depth / std::sqrt(3 * height / 4), crest = height * depth;
    const double start = -slope * depth - length * std::acosh(std::sqrt(20.0));
    Overrides wave = overrides;
    wave.insert(wave.end(),
                {"Wave.position=" + numbers({start, crest / 2, 0.02}),
                 "Wave.size=" + numbers({8 * length, crest, 1}),
                 "Wave.velocity=" + numbers({crest * std::sqrt(gravity / depth), 0, 0})});
    SceneRun run(load("beach", wave));
    double furthest = 0;
    for (const auto& point : record(
             run, [&] { return run.probe("shore"); }, 3))
        furthest = std::max(furthest, point[1]);
    return furthest / slope / depth;
}

Curve volumeThroughDamBreak(const Overrides& overrides)
{
    Overrides longer = overrides;
    longer.emplace_back("scene.duration=10");
    return volumeOf(test::sceneFile("tests/scenes/dam-break.tide", longer));
}

Curve volumeThroughGaps(int cellsWide)
{
    Overrides bars;
    for (int bar = 1; bar <= 5; ++bar)
        bars.push_back("Bar " + std::to_string(bar)
                       + ".size=" + numbers({0.15 - 0.025 * cellsWide, 0.05, 0.3}));
    return volumeOf(load("sieve", bars));
}

} // namespace tw::validation
