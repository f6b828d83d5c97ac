#pragma once

#include "core/sim/frame.h"
#include "core/sim/primitives.h"

#include <chrono>
#include <map>
#include <string>

namespace tw {

class Soundness;

/// Wall time spent in each stage of a solver, in seconds.
class StageTimes {
public:
    /// The next lap starts here.
    void start() { m_lapStart = Clock::now(); }
    /// Counts the time since the last call toward `stage`, which must be a literal.
    void lap(std::string_view stage)
    {
        const Clock::time_point now = Clock::now();
        m_seconds[stage] += std::chrono::duration<double>(now - m_lapStart).count();
        m_lapStart = now;
    }
    const std::map<std::string_view, double>& seconds() const { return m_seconds; }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point m_lapStart;
    std::map<std::string_view, double> m_seconds;
};

/// The water of one domain. Its state after any number of steps depends only on its settings and
/// the inputs of those steps.
class Simulation {
public:
    virtual ~Simulation() = default;

    /// Advances one frame. The first call has no duration: it only pours the first water.
    virtual void step(const StepInputs& inputs, StageTimes& times) = 0;
    /// m/s, as the last step measured it.
    virtual float topSpeed() const = 0;

    // For these two, `inputs` are those of the step that led here. They leave the state alone.
    virtual DomainFrame writeFrame(const StepInputs& inputs) = 0;
    /// It may leave out what lies beyond `area`.
    virtual WaterFields measure(const StepInputs& inputs, const Bounds& area) = 0;

    /// The whole state, as the same bytes on every platform.
    virtual std::string save() const = 0;

    /// Of the whole state. A solver whose state is large does without the copy.
    virtual uint64_t digest() const { return Hasher().addBytes(save()).value(); }
    /// Takes what `save` gave for a domain with the same grid. Other bytes may throw InputError,
    /// and must pass `inspect` before anything else is called.
    virtual void restore(std::string_view state) = 0;
    virtual void inspect(Soundness& soundness) const = 0;
};

} // namespace tw
