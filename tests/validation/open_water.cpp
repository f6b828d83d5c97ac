#include "tests/validation/open_water.h"

#include "core/base/exact_math.h"
#include "core/geometry/course.h"
#include "core/sim/standard_layers.h"
#include "tests/support/scene_run.h"

#include <QString>

#include <complex>

namespace tw::validation {
namespace {

using test::SceneRun;

constexpr int gauges = 32; // An eighth of a wavelength apart.

// With %1, %2 and so on replaced.
Scene sceneWith(QString keys, std::initializer_list<double> numbers)
{
    for (const double number : numbers)
        keys = keys.arg(number, 0, 'g', 9);
    return test::sceneOf(keys.toStdString());
}

double wavelengthOf(const Flume& flume)
{
    const double deep = std::pow(2 * pi / flume.period, 2) / standardGravity;
    double number = deep;
    for (int step = 0; step < 200; ++step)
        number = (number + deep / std::tanh(number * flume.depth)) / 2;
    return 2 * pi / number;
}

Scene sceneOf(const Flume& flume)
{
    const double length = wavelengthOf(flume), cell = length / flume.cellsPerWave;
    return sceneWith(
        R"("domains": [{"name": "Flume", "solver": ")" + QString::fromStdString(flume.solver)
            + R"(",
        "size": [%1, %2, %3], "cell": %4, "left": "sea", "right": "sea"})"
            + (flume.hasBox
                   ? QString(
                         R"(, {"solver": "flip", "within": "Flume", "origin": [L, 0, 0], "size": [W, %2, %3], "cell": %4})")
                         .replace("L", QString::number(2.5 * length))
                         .replace("W", QString::number(length))
                   : "")
            + R"(], "objects": [{"type": "sea", "position": [0, %5, 0], "height": %6, "period": %7, "irregularity": %8, "spread": 0}])",
        {6 * length, flume.depth + flume.height + 4 * cell, (flume.hasBox ? 28 : 4) * cell, cell,
         flume.depth, flume.height, flume.period, flume.irregularity});
}

std::array<double, gauges> levelsOf(SceneRun& run, const Flume& flume)
{
    const std::vector<FieldsPtr> fields = run.measure();
    std::array<double, gauges> levels{};
    for (int n = 0; n < gauges; ++n) {
        const Vec3 place{float(wavelengthOf(flume) * (1.05 + n / 8.0)), 0,
                         fields[0]->box.bounds().middle().z};
        levels[size_t(n)]
            = fields[fields[0]->spans(place) ? 0 : 1]->columnAt(place).level - flume.depth;
    }
    return levels;
}

double volumeOf(SceneRun& run)
{
    double sum = 0;
    for (const FieldsPtr& fields : run.measure())
        sum += fields->volume();
    return sum;
}

} // namespace

WaveTrain runRegularWaves(const Flume& flume, double seconds)
{
    constexpr int periods = 4, samples = 12 * periods;
    SceneRun run(sceneOf(flume));
    run.advance(seconds - periods * flume.period);
    std::array<std::complex<double>, gauges> waves{};
    double mean = 0;
    for (int sample = 0; sample < samples; ++sample) {
        run.advance(flume.period * periods / samples);
        const std::array<double, gauges> levels = levelsOf(run, flume);
        for (size_t n = 0; n < gauges; ++n) {
            waves[n]
                += levels[n]
                   * std::polar(4 / (flume.height * samples), 2 * pi * run.time() / flume.period);
            mean += levels[n] / (gauges * samples);
        }
    }
    double turn = 0;
    for (size_t n = 1; n < gauges; ++n)
        turn += std::arg(waves[n] / waves[n - 1]) / (gauges - 1);
    // The part that runs one way, over a wavelength from a gauge.
    const auto running = [&](int first, double way) {
        std::complex<double> sum;
        for (int n = first; n < first + 8; ++n)
            sum += waves[size_t(n)] * std::polar(1.0 / 8, -way * turn * n);
        return std::abs(sum);
    };
    return {running(0, 1),
            running(24, 1),
            pi / 4 / turn,
            running(24, -1) / running(24, 1),
            running(0, -1) / running(0, 1),
            mean * flume.cellsPerWave / wavelengthOf(flume)};
}

double significantHeight(const Flume& flume, double seconds)
{
    SceneRun run(sceneOf(flume));
    double squares = 0, count = 0;
    while (run.time() < seconds) {
        run.advance(flume.period / 3.1);
        const std::array<double, gauges> levels = levelsOf(run, flume);
        for (size_t n = 0; n < 4; ++n, ++count)
            squares += levels[n] * levels[n];
    }
    return 4 * std::sqrt(squares / count) / flume.height;
}

double standingFrequency(int cellsPerWave, double cellsDeep)
{
    const double number = 2 * pi / cellsPerWave,
                 exact = std::sqrt(standardGravity * number * std::tanh(number * cellsDeep));
    Scene scene = sceneWith(
        R"("domains": [{"solver": "pond", "size": [%1, 100, 4], "cell": 1, "friction": 0}], "objects": [
        {"type": "water", "position": [%2, %3, 2], "size": [%1, %4, 4], "surface_map": "wave.png"}])",
        {2.0 * cellsPerWave, 1.0 * cellsPerWave, cellsDeep, 0.01 * std::min(cellsDeep, 10.0)});
    const auto picture = std::make_shared<Import>();
    picture->map = {2001, 2, {}, {}};
    for (int n = 0; n < 2 * 2001; ++n)
        picture->map.heights.push_back(0.5f + 0.4f * float(std::cos(4 * pi * (n % 2001) / 2000)));
    picture->digest = 1;
    scene.imports["wave.png"] = picture;
    SceneRun run(scene);
    const auto mode = [&] {
        const FieldsPtr fields = run.measure().front();
        double sum = 0;
        for (int x = 0; x < 2 * cellsPerWave; ++x)
            sum += (fields->column({x, 0, 1}).level - cellsDeep) * std::cos(number * (x + 0.5));
        return sum;
    };
    // From the first change of its sign to the fifth.
    std::vector<double> times;
    for (double last = mode(); times.size() < 5 && run.time() < 1000;) {
        run.step();
        const double now = mode();
        if ((now < 0) != (last < 0))
            times.push_back(run.time() - now / (now - last) / 60);
        last = now;
    }
    return 4 * pi / (times.at(4) - times[0]) / exact;
}

Wake driveBoat(double cell)
{
    SceneRun run(sceneWith(
        R"("domains": [{"solver": "pond", "size": [130, 14, 56], "cell": %1}], "objects": [
        {"type": "water", "position": [65, 5, 28], "size": [130, 10, 56]},
        {"type": "hull", "name": "Boat", "position": [8, 11.35, 28], "size": [6, 4.2, 2.2], "afloat": true, "velocity": [4, 0, 0]},
        {"type": "joint", "kind": "slider", "body": "Boat", "position": [8, 11, 28], "axis": [1, 0, 0], "motor_speed": 4}])",
        {cell}));
    run.advance(27);
    const FieldsPtr fields = run.measure().front();
    const Vec3 boat = run.writeFrame()->bodies.at(0).pose.position;
    // Where the waves are highest across the wake, about so far astern.
    const auto ridgeAt = [&](float astern) {
        Wake ridge{};
        for (int tenths = 0; tenths < 220; ++tenths) {
            const double slope = std::tan(0.1 * tenths * radiansPerDegree);
            double squares = 0;
            for (int step = -100; step < 100; ++step)
                squares += std::pow(fields->columnAt(boat
                                                     + Vec3{-1, 0, float(slope)}
                                                           * (astern + 0.1f * float(step)))
                                            .level
                                        - 10,
                                    2)
                           / 200;
            if (const double height = std::sqrt(8 * squares); height > ridge.height)
                ridge = {0.1 * tenths, height};
        }
        return ridge;
    };
    const Wake near = ridgeAt(20), far = ridgeAt(55);
    return {std::atan2(55 * std::tan(far.degrees * radiansPerDegree)
                           - 20 * std::tan(near.degrees * radiansPerDegree),
                       35)
                / radiansPerDegree,
            far.height};
}

RiverRun runRiver(double cell, double hills, double tilt)
{
    SceneRun run(
        sceneWith(R"("domains": [{"solver": "pond", "size": [60, 20, 30], "cell": %1}], "objects": [
        {"type": "terrain", "position": [30, 4, 15], "rotation": [0, 0, %3], "size": [70, 12, 40], "hills": %2},
        {"type": "river", "points": [[3, 0, 10], [18, 0, 20], [35, 0, 10], [57, 0, 18]], "width": 4, "depth": 0.8, "flow": 3}])",
                  {cell, hills, -tilt}));
    const double atFirst = run.volume();
    run.advance(60);
    const double before = run.water().removed;
    run.advance(60);
    const Course course({{3, 0, 10}, {18, 0, 20}, {35, 0, 10}, {57, 0, 18}}, 0.5f);
    const FieldsPtr fields = run.measure().front();
    double strayed = 0;
    forEachIn({}, fields->box.cells, [&](Int3 foot) {
        if (!course.nearest(fields->box.toMetres(foot.toVec3() + Vec3::all(0.5f)), 3))
            strayed += fields->column(foot).depth * cell * cell;
    });
    return {(run.water().removed - before) / 180, strayed / run.volume(), atFirst / run.volume()};
}

double fallReach(double cell)
{
    SceneRun run(sceneWith(
        R"("domains": [{"solver": "pond", "size": [30, 10, 4], "cell": %1, "right": "open"}], "objects": [
        {"type": "wall", "position": [5, 2.5, 2], "size": [10, 5, 4]},
        {"type": "inflow", "position": [0.5, 5.5, 2], "size": [1, 1, 4], "velocity": [2, 0, 0], "flow": 4}])",
        {cell}));
    run.advance(15);
    double reach = 0, volume = 0;
    for (int frame = 0; frame < 60; ++frame) {
        run.step();
        const FramePtr now = run.writeFrame();
        for (const SprayDrop& drop : sprayOf(now->domains[0]))
            if (drop.position.y < 0.8f && drop.volume > 0) {
                reach += drop.volume
                         * (drop.position.x - 10
                            + drop.velocity.x * drop.position.y / -drop.velocity.y);
                volume += drop.volume;
            }
    }
    // A square metre a second goes over the brink at the critical depth.
    const double depth = std::cbrt(1 / standardGravity);
    return reach / volume / (std::sqrt(2 * (5 + depth / 2) / standardGravity) / depth);
}

Nest nestBox(double cell, bool splashes, double seconds)
{
    SceneRun run(sceneWith(
        QString(
            R"("domains": [{"solver": "flip", "within": "Pond", "origin": [5.1, 0, 4.9], "size": [6, 4, 6], "cell": %1},
        {"name": "Pond", "solver": "pond", "size": [16, 5, 16], "cell": 0.25}], "objects": [
        {"type": "water", "position": [8, 0.55, 8], "size": [16, 1.1, 16]},
        {"type": "probe", "name": "ring", "measure": "level", "position": [14.1, 0, 8]})")
            + (splashes
                   ? R"(, {"type": "water", "position": [8, 2.7, 8], "size": [1.5, 1.5, 1.5]}])"
                   : "]"),
        {cell}));
    const double first = volumeOf(run);
    Nest nest{};
    while (run.time() < seconds) {
        run.advance(0.25);
        for (const DomainStatistics& domain : run.statistics())
            nest.topSpeed = std::max<double>(nest.topSpeed, run.time() > 8 ? domain.maxSpeed : 0);
        nest.worstVolume = std::max(nest.worstVolume, std::abs(volumeOf(run) / first - 1));
        nest.ring = std::max(nest.ring, std::abs(run.probe("ring") - 1.1));
    }
    return nest;
}

} // namespace tw::validation
