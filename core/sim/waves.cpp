#include "core/sim/waves.h"

#include "core/base/exact_math.h"
#include "core/base/random.h"

namespace tw {
namespace {

constexpr int trainCount = 24;

// e to the power of -x.
double decay(double x)
{
    return x <= 0 ? 1 : x > 80 ? 0 : power(0.36787944117144233, x);
}

// Solves ω² = gk tanh(kh) by Newton's method, from Eckart's estimate.
float wavenumberOf(double frequency, double depth, double gravity)
{
    const auto tanh = [](double x) { return (1 - decay(2 * x)) / (1 + decay(2 * x)); };
    const double deep = frequency * frequency * depth / gravity;
    double kh = deep / std::sqrt(std::max(tanh(deep), 1e-12));
    for (int step = 0; step < 4; ++step) {
        const double t = tanh(kh);
        kh -= (kh * t - deep) / (t + kh * (1 - t * t));
    }
    return float(kh / depth);
}

// The frequency, in peak frequencies, below which the spectrum has this share of its energy.
float jonswapQuantile(float share)
{
    constexpr int bins = 140;
    constexpr double lowest = 0.6, step = 0.01;
    static const std::array<double, bins + 1> sums = [] {
        std::array<double, bins + 1> all{};
        for (size_t i = 0; i < bins; ++i) {
            const double f = lowest + (double(i) + 0.5) * step, fourth = f * f * f * f,
                         off = (f - 1) / (f < 1 ? 0.07 : 0.09);
            all[i + 1]
                = all[i]
                  + decay(1.25 / fourth) / (fourth * f) * power(3.3, decay(off * off / 2) + 1e-12);
        }
        return all;
    }();
    const double wanted = share * sums.back();
    const auto above = std::upper_bound(sums.begin() + 1, sums.end() - 1, wanted);
    return float(
        lowest + step * (double(above - sums.begin()) - (*above - wanted) / (*above - above[-1])));
}

} // namespace

Waves::Waves(const Sea& given, float floor)
    : sea(given)
    , depth(std::max(sea.level - floor, 1e-3f))
{
    const auto peak = float(2 * pi / sea.period);
    const float number = wavenumberOf(peak, depth, sea.gravity);
    wavelength = float(2 * pi / number);
    speed = peak / number;
    const double twice = 2.0 * number * depth;
    groupSpeed = speed * float(0.5 + twice * decay(twice) / (1 - decay(2 * twice)));
    const auto toward = [](float heading) {
        return Vec3{float(cosDegrees(heading)), 0, float(-sinDegrees(heading))};
    };
    if (sea.height > 0 && sea.irregularity == 0)
        trains.push_back({sea.height / 2, number, peak, toward(sea.heading), 0});
    // Each has the same energy, and the significant height is four standard deviations.
    Random random(uint64_t(sea.seed));
    for (int n = 0; n < trainCount && sea.height > 0 && sea.irregularity > 0; ++n) {
        const float share = (float(n) + random.between(0.2f, 0.8f)) / trainCount,
                    frequency = peak * mix(1.0f, jonswapQuantile(share), sea.irregularity);
        const Vec3 lots = random.inCube(1); // Their sum is nearly normal, with a variance of 1.
        trains.push_back({sea.height / std::sqrt(8.0f * trainCount),
                          wavenumberOf(frequency, depth, sea.gravity), frequency,
                          toward(sea.heading + sea.spread * (lots.x + lots.y + lots.z)),
                          random.between(0, 360)});
    }
}

double Waves::phaseOf(const Train& train, Vec3 point, double time) const
{
    const double along = dot(train.direction, point) - dot(train.direction, sea.current) * time;
    return train.phase + (train.wavenumber * along - train.frequency * time) / radiansPerDegree;
}

Waves::Orbit Waves::orbitOf(const Train& train, float y) const
{
    const double below = std::clamp(sea.level - y, 0.0f, depth), k = train.wavenumber;
    const double direct = decay(k * below), mirrored = decay(k * (2 * depth - below)),
                 scale = train.frequency / (1 - decay(2 * k * depth));
    return {float(scale * (direct + mirrored)), float(scale * (direct - mirrored))};
}

LocalWater Waves::at(Vec3 point, double time) const
{
    LocalWater water{sea.level - point.y, sea.current, {0, sea.gravity, 0}};
    for (const Train& train : trains) {
        const double phase = phaseOf(train, point, time);
        const float amplitude = train.amplitude * shareIn(depth),
                    cosine = amplitude * float(cosDegrees(phase)),
                    sine = amplitude * float(sinDegrees(phase));
        const Orbit orbit = orbitOf(train, point.y);
        water.depth += cosine;
        water.velocity += train.direction * (orbit.along * cosine) + Vec3{0, orbit.up * sine, 0};
        water.thrust += train.direction * (orbit.along * sine * train.frequency);
    }
    return water;
}

void WaveGrid::place(const Waves& waves, const std::vector<float>& xs, const std::vector<float>& zs,
                     bool fades)
{
    Hasher hasher;
    for (const std::vector<float>* lines : {&xs, &zs})
        hasher.add(uint32_t(lines->size()), lines->front(), (*lines)[lines->size() / 2],
                   lines->back());
    for (const Waves::Train& train : waves.trains)
        hasher.add(train.wavenumber, train.direction);
    if (hasher.value() == m_digest)
        return;
    m_digest = hasher.value();
    const auto tabulate = [&](const std::vector<float>& lines, double wavenumber) {
        std::array<std::vector<float>, 2> table;
        for (size_t i = 0; i < lines.size(); ++i) {
            const float apart
                = (lines[std::min(i + 1, lines.size() - 1)] - lines[std::max<size_t>(i, 1) - 1])
                  / 2,
                shown = fades ? smoothStep(2, 1, float(std::abs(wavenumber)) * apart) : 1;
            table[0].push_back(shown * float(cosDegrees(wavenumber * lines[i] / radiansPerDegree)));
            table[1].push_back(shown * float(sinDegrees(wavenumber * lines[i] / radiansPerDegree)));
        }
        return table;
    };
    m_tables.clear();
    for (const Waves::Train& train : waves.trains)
        m_tables.push_back({tabulate(xs, double(train.wavenumber) * train.direction.x),
                            tabulate(zs, double(train.wavenumber) * train.direction.z)});
}

void WaveGrid::setTime(const Waves& waves, double time)
{
    for (size_t n = 0; n < m_tables.size(); ++n) {
        const Waves::Train& train = waves.trains[n];
        const double phase = waves.phaseOf(train, {}, time);
        m_tables[n].now = {train.amplitude * float(cosDegrees(phase)),
                           train.amplitude * float(sinDegrees(phase))};
        m_tables[n].velocity = train.direction * (train.frequency / train.wavenumber);
    }
}

std::pair<float, float> WaveGrid::at(size_t train, int x, int z) const
{
    const Table& table = m_tables[train];
    const float cosine = table.now[0] * table.alongZ[0][z] - table.now[1] * table.alongZ[1][z],
                sine = table.now[1] * table.alongZ[0][z] + table.now[0] * table.alongZ[1][z];
    return {cosine * table.alongX[0][x] - sine * table.alongX[1][x],
            sine * table.alongX[0][x] + cosine * table.alongX[1][x]};
}

void WaveGrid::addRow(int x, int z, int count, float* __restrict rise, float* __restrict fluxX,
                      float* __restrict fluxZ) const
{
    for (const Table& table : m_tables) {
        const float cosine = table.now[0] * table.alongZ[0][z] - table.now[1] * table.alongZ[1][z],
                    sine = table.now[1] * table.alongZ[0][z] + table.now[0] * table.alongZ[1][z];
        const float *cosines = &table.alongX[0][x], *sines = &table.alongX[1][x];
        const Vec3 velocity = table.velocity;
        for (int i = 0; i < count; ++i) {
            const float own = cosine * cosines[i] - sine * sines[i];
            rise[i] += own;
            fluxX[i] += own * velocity.x;
            fluxZ[i] += own * velocity.z;
        }
    }
}

} // namespace tw
