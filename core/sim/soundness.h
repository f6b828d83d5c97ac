#pragma once

#include "core/sim/frame.h"
#include "core/sim/primitives.h"

namespace tw {

/// Looks over a state, for one that a solver must not be given to step.
class Soundness {
public:
    /// No number may be larger than this, or be NaN.
    explicit Soundness(float most)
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

    void between(const float* values, size_t count, float low, float high)
    {
        int strays = 0;
        for (size_t i = 0; i < count; ++i)
            strays |= int(!(values[i] >= low)) | int(!(values[i] <= high));
        require(strays == 0);
    }
    void numbers(const float* values, size_t count) { between(values, count, -m_most, m_most); }
    void amount(double value) { require(value >= 0 && value <= m_most); }
    void shares(const std::vector<double>& values)
    {
        for (const double value : values)
            require(value >= 0 && value <= 1);
    }

private:
    void checkOne(double value) { amount(std::abs(value)); }
    void checkOne(Vec3 v) { check(v.x, v.y, v.z); }
    void checkOne(const Mat3& m) { check(m.x, m.y, m.z); }
    void checkOne(const Kick& kick)
    {
        between(&kick.seconds, 1, 0, 1);
        check(kick.change.atOrigin, kick.change.gradient);
    }
    void checkOne(const Sounds& sounds)
    {
        for (const SoundEvent& event : sounds.events)
            require(event.kind <= SoundEvent::Kind::Boom);
    }
    template <class Allocator>
    void checkOne(const std::vector<float, Allocator>& values)
    {
        numbers(values.data(), values.size());
    }

    float m_most;
    bool m_holds = true;
};

} // namespace tw
