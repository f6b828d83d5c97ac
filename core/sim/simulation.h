#pragma once

#include "core/sim/free_bodies.h"
#include "core/sim/state_list.h"
#include "core/sim/water_fields.h"

#include <chrono>
#include <map>
#include <string>

namespace tw {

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

/// Some water that has left a domain.
struct Parcel {
    Vec3 position, velocity;
    double volume; ///< m³
};

/// The water of a box within a pond, as that pond should have it.
struct InnerWater {
    struct Column {
        float level = NAN; ///< The y of its surface, unless a solid hides that.
        Vec3 flow{}; ///< m/s, on average over the depth.
        float foam = 0;
    };

    GridBox box;
    std::vector<Column> columns{}; ///< With x running fastest. Empty while it sleeps.
    double taken = 0; ///< m³ that it has taken from the pond in this frame.
};

/// The account between a pond and a box within it, in m³.
struct NestAccount {
    double underBox = 0; ///< What the pond had in the footprint as the last frame ended.
    double owed = 0; ///< What has left the rest of the pond, and has not reached the box yet.

    void validate(Validator& validator) const { validator.check(underBox, owed); }
};

/// What comes out of a solver. Each call adds to it.
struct StepOutputs {
    double added = 0; ///< m³ that have been poured, or have flowed in.
    double absorbed = 0; ///< m³ that have soaked away, or gone out to sea.
    std::vector<Parcel> outflow{}; ///< What has left through openings and open sides.
    std::vector<Impulse> impulses{}; ///< On the colliders that are gauged.
    std::optional<InnerWater> inner{}; ///< Of a box within a pond.

    /// Counts water that has come in from beyond the domain or, if it is negative, gone there.
    void exchange(double volume) { (volume > 0 ? added : absorbed) += std::abs(volume); }
};

/// The water of one domain. Its state after any number of frames depends only on its settings and
/// the inputs of those frames. SubstepDriver takes it through each frame by the first four calls.
class Simulation {
public:
    virtual ~Simulation() = default;

    /// Returns false if it sleeps through this frame, which then has no further calls. The first
    /// frame has no duration and no substeps: it only pours the first water.
    virtual bool beginFrame(const StepInputs& inputs, StepOutputs& outputs, StageTimes& times) = 0;
    /// Instead of those calls, for effects that outlast the motion. Returns whether its layers have
    /// changed.
    virtual bool sleepThrough(const StepInputs& /*inputs*/) { return false; }
    /// Seconds that the next substep may take, by the CFL condition or the like.
    virtual float longestSubstep(const StepInputs& inputs) = 0;
    /// It takes the inputs' free bodies along.
    virtual void substep(const StepInputs& inputs, const Substep& step, StepOutputs& outputs,
                         StageTimes& times)
        = 0;
    /// Pours the frame's fills, and sets off its blasts. Returns false if its layers are unchanged.
    virtual bool endFrame(const StepInputs& inputs, StepOutputs& outputs, StageTimes& times) = 0;

    /// For a pond, after its own frame and that of a box within it.
    virtual void follow(const StepInputs& /*inputs*/, const InnerWater& /*inner*/,
                        NestAccount& /*account*/, StepOutputs& /*outputs*/)
    {
    }

    /// Without `added` and `removed`, which the driver counts.
    virtual DomainStatistics statistics() const = 0;
    virtual Sounds sounds() const { return {}; }

    // For these four, `inputs` are those of the frame that led here. They leave the state alone.
    virtual std::vector<LayerPtr> writeLayers(const StepInputs& inputs) = 0;
    /// It may leave out what lies beyond `area`.
    virtual FieldsPtr measure(const StepInputs& inputs, const Bounds& area) = 0;
    /// Likewise. It may read the state in place, and so holds only until that changes.
    virtual ViewPtr view(const StepInputs& inputs, const Bounds& area)
    {
        return measure(inputs, area);
    }
    /// m³ of all its water.
    virtual double volume(const StepInputs& inputs)
    {
        return measure(inputs, {Vec3::all(-1e9f), Vec3::all(1e9f)})->volume();
    }

    /// All that a checkpoint needs. Anything else must carry nothing between frames but memory.
    virtual void listState(StateList& state) = 0;
    /// Is called when those parts have been overwritten.
    virtual void restored() { }
};

} // namespace tw
