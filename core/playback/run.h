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

/// The same in bytes that lie elsewhere.
struct CheckpointView {
    int frame = 0;
    std::vector<std::string_view> domains;
    std::string_view bodies{};

    static CheckpointView of(const Checkpoint& checkpoint)
    {
        return {checkpoint.frame,
                {checkpoint.domains.begin(), checkpoint.domains.end()},
                checkpoint.bodies};
    }
    /// Takes what Run::writeTo wrote. Throws InputError.
    static CheckpointView read(ByteReader& reader, size_t domains);
};

/// What happens in one frame and leaves no trace in the scene. Only a live run may have any.
struct Events {
    std::vector<Fill> fills{};
    std::vector<Stir> stirs{};
    std::vector<Blast> blasts{};
    BodyOrders bodies{}; ///< Impulses and placements wait until their bodies appear.
};

/// What a host has added to a live run, and the scene does not hold.
struct HostAdditions {
    std::vector<Earthwork> earthworks{}; ///< These come after the scene's.
    std::map<uint64_t, Body::Role> roles{}; ///< By identity.
    std::set<uint64_t> probes{}; ///< These fire, though nothing in the scene waits for them.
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
    /// Only what can be heard of that.
    Frame sounds() const;
    std::vector<DomainStatistics> statistics() const;
    /// What came out of each domain in the last step.
    const std::vector<StepOutputs>& outputs() const { return m_outputs; }
    /// A domain may leave out what lies beyond `area`.
    std::vector<FieldsPtr> measure(const Bounds& area = {Vec3::all(-1e9f), Vec3::all(1e9f)});
    /// The same for sampling alone. They hold until it changes.
    std::vector<ViewPtr> views(const Bounds& area);
    /// m³ of water in each domain.
    std::vector<double> volumes();
    /// What lies beyond the sea sides now, if anything does.
    std::optional<OpenSea> sea() const;
    /// Empty if the scene has no probes.
    std::vector<double> readProbes();

    Checkpoint save() const;
    /// Takes a checkpoint of a scene with the same grids.
    void restore(const Checkpoint& checkpoint) { restore(CheckpointView::of(checkpoint)); }
    void restore(const CheckpointView& checkpoint);
    /// A checkpoint, with no copy on the way.
    void writeTo(ByteWriter& writer) const;
    /// Whether a restore would leave nothing of the present state.
    bool isCoveredBy(const CheckpointView& checkpoint) const;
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
    void setAdditions(HostAdditions additions) { m_additions = std::move(additions); }
    Bodies& bodies() { return m_bodies; }
    /// Those that led to this frame.
    StepInputs lastInputs() const { return inputsAt(m_frame); }

private:
    void advanceTo(int frame);
    /// Notes the probes that something waits for, and that have passed their thresholds.
    void watchProbes();
    ProbeSubjects subjectsOf(const std::vector<Evaluator::NamedProbe>& probes);
    StepInputs inputsAt(int frame) const;
    void advance(const StepInputs& inputs, const BodyOrders& orders);
    void keepWaitingOrders(BodyOrders orders, const StepInputs& inputs);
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
    HostAdditions m_additions;
    std::optional<Stir> m_hand; ///< From where it has got to, to where it is wanted.
    int m_frame = 0;
    StageTimes m_times;
};

} // namespace tw
