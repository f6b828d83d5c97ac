#pragma once

#include "core/bodies/bodies.h"
#include "core/playback/nesting.h"
#include "core/playback/probes.h"
#include "core/playback/substep_driver.h"
#include "core/scene/evaluator.h"
#include "core/sim/waves.h"

#include <limits>
#include <set>

namespace tw {

/// The whole state of a run at one frame.
struct Checkpoint {
    int frame = 0;
    std::vector<std::string> domains;
    std::string bodies{};

    size_t bytes() const;
};

/// What happens in one frame and leaves no trace in the scene. Only a live run may have any.
struct Events {
    std::vector<Fill> fills{};
    std::vector<Stir> stirs{};
    std::vector<Blast> blasts{};
    std::vector<uint64_t> launches{}; ///< The identities of bodies that get their `velocity` again.
};

/// A scene being simulated: the water of all its domains, at one frame.
class Run {
public:
    /// What becomes of a preroll.
    enum class Start {
        Settled, ///< It is taken from the evaluator's bakes, or else is run and kept there.
        Unsettled ///< It is left to `settle`, unless a restore makes it needless.
    };

    /// Starts at frame 0.
    explicit Run(Evaluator evaluator, Start start = Start::Settled);
    bool isSettled() const { return m_unsettled == 0; }
    /// Takes one step of the preroll. The last keeps it among the bakes.
    void settle();

    const Evaluator& evaluator() const { return m_evaluator; }
    int frameIndex() const { return m_frame; }
    const StageTimes& times() const { return m_times; }
    const std::vector<Firing>& firings() const { return m_history.firings; }

    /// Throws std::runtime_error if a solver fails: at once if its top speed shows it, and
    /// otherwise within 64 frames.
    void step();
    /// The same check of the whole state. Call it before trusting the last frames of a run.
    void requireFinite() const;

    FramePtr writeFrame();
    std::vector<DomainStatistics> statistics() const;
    /// What came out of each domain in the last step.
    const std::vector<StepOutputs>& outputs() const { return m_outputs; }
    /// A domain may leave out what lies beyond `area`.
    std::vector<FieldsPtr> measure(const Bounds& area = {Vec3::all(-1e9f), Vec3::all(1e9f)});
    /// What lies beyond the sea sides now, if anything does.
    std::optional<OpenSea> sea() const;
    /// Empty if the scene has no probes.
    std::vector<double> readProbes();

    Checkpoint save() const;
    /// Takes a checkpoint of a scene with the same grids.
    void restore(const Checkpoint& checkpoint);
    uint64_t hash() const;
    /// Whether the state is one that can be stepped, with no number beyond `most`.
    bool isValid(float most = std::numeric_limits<float>::max()) const;

    /// Lets the water run on in another scene with the same grids.
    void continueIn(Evaluator evaluator);
    /// Those of the next step. A restore forgets them.
    Events& events() { return m_events; }
    /// Where the user's hand is, or nothing once it lets go. This too is for a live run alone.
    void setHand(const std::optional<Stir>& hand);
    void setTankMoves(const std::vector<TankMove>& moves) { m_evaluator.setTankMoves(moves); }

private:
    void advanceTo(int frame);
    /// Notes the probes that something waits for, and that have passed their thresholds.
    void watchProbes();
    ProbeSubjects subjectsOf(const std::vector<Evaluator::NamedProbe>& probes);
    /// Those that led to this frame.
    StepInputs lastInputs() const { return m_evaluator.inputs(m_frame, m_history); }
    void advance(const StepInputs& inputs, const std::vector<uint64_t>& launches);
    Bake bakeState() const;
    void startFrom(BakePtr preroll);
    StateList bodiesState() const;

    /// What a domain saw of those that led to this frame, with the bodies among the solids.
    StepInputs lastInputsOf(size_t domain, const StepInputs& all);
    StepInputs inputsOf(size_t domain, const StepInputs& all);

    Evaluator m_evaluator;
    std::vector<Domain> m_domains;
    std::vector<NestedGround> m_grounds; ///< For each of those.
    int m_unsettled = 0; ///< Frames of the preroll that are left.
    BakePtr m_preroll; ///< The cache keeps it while this does.
    // Listing a state needs it writable, even to read it.
    mutable std::vector<SubstepDriver> m_drivers;
    mutable Bodies m_bodies;
    mutable History m_history;
    std::vector<StepOutputs> m_outputs;
    std::set<uint64_t>
        m_spentBlasts; ///< One that is added live goes off at once, whatever its start.
    Events m_events;
    std::optional<Stir> m_hand; ///< From where it has got to, to where it is wanted.
    int m_frame = 0;
    StageTimes m_times;
};

} // namespace tw
