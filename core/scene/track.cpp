#include "core/scene/track.h"

#include "core/base/exact_math.h"

namespace tw {
namespace {

double slopeBetween(const Key& a, const Key& b, size_t axis)
{
    return (componentsOf(b.value)[axis] - componentsOf(a.value)[axis]) / (b.time - a.time);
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

// Between key i and the next. A spline is Hermite's cubic.
Motion motionAfter(const Track& track, size_t i, double time)
{
    const Key &key = track.keys[i], &next = track.keys[i + 1];
    const double span = next.time - key.time, t = (time - key.time) / span;
    const Ease ease = key.ease != Ease::Step && (key.out || next.in) ? Ease::Spline : key.ease;
    const Progress done = progress(ease, t);
    const Triple from = componentsOf(key.value), to = componentsOf(next.value);
    Motion motion;
    for (size_t axis = 0; axis < 3; ++axis) {
        const double change = to[axis] - from[axis];
        motion.value[axis] = done.share == 1 ? to[axis] : from[axis] + change * done.share;
        motion.rate[axis] = change * done.rate / span;
    }
    if (ease != Ease::Spline)
        return motion;
    const Triple leaving = track.tangentAt(i, Limit::After),
                 arriving = track.tangentAt(i + 1, Limit::Before);
    for (size_t axis = 0; axis < 3; ++axis) {
        motion.value[axis] += span * t * (1 - t) * (leaving[axis] * (1 - t) - arriving[axis] * t);
        motion.rate[axis]
            += leaving[axis] * (1 - t) * (1 - 3 * t) + arriving[axis] * t * (3 * t - 2);
    }
    return motion;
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

Triple Track::tangentAt(size_t key, Limit side) const
{
    const bool leaves = side == Limit::After;
    if (const std::optional<Triple>& given = leaves ? keys[key].out : keys[key].in)
        return *given;
    Triple rate{};
    if (key == (leaves ? keys.size() - 1 : 0))
        return rate;
    const size_t first = leaves ? key : key - 1;
    for (size_t axis = 0; axis < 3; ++axis)
        rate[axis] = keys[first].ease == Ease::Spline ? splineRate(keys, key, axis)
                     : keys[first].ease == Ease::Linear
                         ? slopeBetween(keys[first], keys[first + 1], axis)
                         : 0;
    return rate;
}

Motion Track::motionAt(double time, Limit limit) const
{
    double cycles = 0;
    if (const double period = keys.back().time - keys.front().time; loops && period > 0) {
        const double done = (time - keys.front().time) / period;
        cycles = std::max(
            limit == Limit::After ? std::floor(done + 1e-9) : std::ceil(done - 1e-9) - 1, 0.0);
        time = cycles == 0
                   ? time
                   : std::clamp(time - cycles * period, keys.front().time, keys.back().time);
    }
    const auto next = std::partition_point(keys.begin(), keys.end(), [&](const Key& key) {
        return limit == Limit::After ? key.time <= time : key.time < time;
    });
    Motion motion = next == keys.begin() ? Motion{componentsOf(keys.front().value), {}}
                    : next == keys.end()
                        ? Motion{componentsOf(keys.back().value), {}}
                        : motionAfter(*this, size_t(next - keys.begin()) - 1, time);
    for (size_t axis = 0; axis < 3 && cycles > 0; ++axis)
        motion.value[axis]
            += cycles
               * (componentsOf(keys.back().value)[axis] - componentsOf(keys.front().value)[axis]);
    return motion;
}

Value Track::valueAt(double time, Limit limit) const
{
    return valueLike(keys.front().value, motionAt(time, limit).value);
}

} // namespace tw
