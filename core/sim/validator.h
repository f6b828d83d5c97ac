#pragma once

#include "core/sim/primitives.h"
#include "core/sim/standard_layers.h"

namespace tw {

/// Looks over a state, for one that a solver must not be given to step.
class Validator {
public:
    /// No number may be larger than this, or be NaN.
    explicit Validator(float most)
        : m_most(most)
    {
    }

    bool holds() const { return m_holds; }

    void require(bool truth) { m_holds &= truth; }
    template <class... Values>
    void check(const Values&... values)
    {
        (checkOne(values), ...);
    }
    void amount(double value) { require(value >= 0 && value <= m_most); }
    void rotation(const Mat3& turn);
    /// Numbers must also lie from `low` to `high`. Whole numbers may be anything.
    template <class Item>
    void each(const Item* items, size_t count, float low, float high)
    {
        if constexpr (std::is_floating_point_v<Item>) {
            checkNumbers(items, count, Item(std::max(low, -m_most)), Item(std::min(high, m_most)));
        } else if constexpr (!std::is_integral_v<Item>) {
            for (size_t i = 0; i < count; ++i)
                checkOne(items[i]);
        }
    }

private:
    void checkNumbers(const float* items, size_t count, float least, float most);
    void checkNumbers(const double* items, size_t count, double least, double most);
    void checkOne(double value) { amount(std::abs(value)); }
    void checkOne(Vec3 v) { check(v.x, v.y, v.z); }
    void checkOne(const Twist& twist) { check(twist.linear, twist.angular); }
    void checkOne(const Impulse& impulse) { check(impulse.linear, impulse.angular); }
    void checkOne(const SoundEvent& event) { require(event.kind <= SoundEvent::Kind::Boom); }
    void checkOne(const Firing& firing)
    {
        require(firing.frame >= 0 && firing.frame <= 2000000000);
    }
    void checkOne(const Pose& pose)
    {
        check(pose.position, pose.rotation.x, pose.rotation.y, pose.rotation.z);
    }
    void checkOne(const Ride& ride) { check(ride.from, ride.to); }
    void checkOne(const Kick& kick)
    {
        require(kick.dt >= 0 && kick.dt <= 1);
        check(kick.change.atOrigin, kick.change.gradient.x, kick.change.gradient.y,
              kick.change.gradient.z);
    }
    void checkOne(const Liquid& liquid)
    {
        require(liquid.density >= 10 && liquid.density <= 1e5f);
        amount(liquid.viscosity);
        amount(liquid.elasticity);
    }
    void checkOne(const SprayDrop& drop)
    {
        check(drop.position, drop.velocity, drop.width, drop.age, drop.life);
        amount(drop.volume);
    }
    /// A solver's own records check themselves.
    template <class Record, class = decltype(&Record::validate)>
    void checkOne(const Record& record)
    {
        record.validate(*this);
    }

    float m_most;
    bool m_holds = true;
};

} // namespace tw
