#include "core/scene/track.h"

#include "core/base/exact_math.h"

namespace tw {
namespace {

Triple componentsOf(const Key& key)
{
    const auto* number = std::get_if<double>(&key.value);
    return number ? Triple{*number, 0, 0} : std::get<Triple>(key.value);
}

double slopeBetween(const Key& a, const Key& b, size_t axis)
{
    return (componentsOf(b)[axis] - componentsOf(a)[axis]) / (b.time - a.time);
}

// A spline passes through a key at the rate of whatever it meets there, so it adds no jolt.
double splineRate(const std::vector<Key>& keys, size_t i, size_t axis)
{
    if (i == 0 || i + 1 == keys.size())
        return 0;
    const Ease before = keys[i - 1].ease, after = keys[i].ease;
    if (before == Ease::Spline && after == Ease::Spline)
        return slopeBetween(keys[i - 1], keys[i + 1], axis);
    if (before == Ease::Linear)
        return slopeBetween(keys[i - 1], keys[i], axis);
    return after == Ease::Linear ? slopeBetween(keys[i], keys[i + 1], axis) : 0;
}

struct Progress {
    double share, rate;
};

Progress progress(Ease ease, double t)
{
    switch (ease) {
    case Ease::Smooth:
        return {t * t * t * (10 + t * (6 * t - 15)), 30 * t * t * (1 - t) * (1 - t)};
    case Ease::Sine:
        return {(1 - cosDegrees(180 * t)) / 2, pi / 2 * sinDegrees(180 * t)};
    case Ease::Spline:
        return {t * t * (3 - 2 * t), 6 * t * (1 - t)};
    case Ease::Linear:
        return {t, 1};
    case Ease::Step:
        break;
    }
    return {0, 0};
}

} // namespace

const std::vector<std::string>& easeNames()
{
    static const std::vector<std::string> names{"smooth", "sine", "spline", "linear", "step"};
    return names;
}

const Key* Track::keyAt(double time) const
{
    const auto next = std::partition_point(
        keys.begin(), keys.end(), [&](const Key& key) { return key.time < time - sameTime; });
    return next != keys.end() && next->time <= time + sameTime ? &*next : nullptr;
}

Motion Track::motionAt(double time, Limit limit) const
{
    const auto next = std::partition_point(keys.begin(), keys.end(), [&](const Key& key) {
        return limit == Limit::After ? key.time <= time : key.time < time;
    });
    if (next == keys.begin() || next == keys.end())
        return {componentsOf(next == keys.begin() ? keys.front() : keys.back()), {}};

    const size_t i = size_t(next - keys.begin()) - 1;
    const double span = next->time - keys[i].time, t = (time - keys[i].time) / span;
    const Progress done = progress(keys[i].ease, t);
    const Triple from = componentsOf(keys[i]), to = componentsOf(*next);
    Motion motion;
    for (size_t axis = 0; axis < 3; ++axis) {
        const double change = to[axis] - from[axis];
        motion.value[axis] = done.share == 1 ? to[axis] : from[axis] + change * done.share;
        motion.rate[axis] = change * done.rate / span;
        if (keys[i].ease == Ease::Spline) {
            const double leaving = splineRate(keys, i, axis),
                         arriving = splineRate(keys, i + 1, axis);
            motion.value[axis] += span * t * (1 - t) * (leaving * (1 - t) - arriving * t);
            motion.rate[axis] += leaving * (1 - t) * (1 - 3 * t) + arriving * t * (3 * t - 2);
        }
    }
    return motion;
}

Value Track::valueAt(double time, Limit limit) const
{
    const Triple value = motionAt(time, limit).value;
    return std::holds_alternative<double>(keys.front().value) ? Value(value[0]) : Value(value);
}

} // namespace tw
