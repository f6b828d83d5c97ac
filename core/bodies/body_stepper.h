#pragma once

#include "core/bodies/body_orders.h"
#include "core/bodies/collisions.h"
#include "core/bodies/flotation.h"

#include <map>

namespace tw {

/// Takes the bodies of one domain through one frame, in step with its solver.
///
/// Each step kicks them, lets the water push them, solves their contacts and joints for velocities,
/// and moves them (the semi-implicit Euler method). Islands that rest fall asleep.
class BodyStepper final : public FreeBodies {
public:
    /// `inputs` must outlive it. `solids` are all that its bodies can run into besides one another.
    BodyStepper(std::vector<RigidBody> bodies, std::vector<Link> links,
                std::vector<Collider> solids, const Domain& domain, const StepInputs& inputs);

    float speedNear(const Bounds& area) const override;
    void beginStep(const Substep& step, const Kick& kick, const Setting& setting) override;
    void endStep(Medium medium) override;

    /// Adds what the water has given to each since the frame began, unless it slept.
    void report(FunctionRef<void(const Impulse&)> take) const;
    /// Since the frame began, by the two identities. Of two bodies, the lower is the first.
    using Contacts = std::map<std::pair<uint64_t, uint64_t>, BodyContact>;
    const Contacts& contacts() const { return m_contacts; }

private:
    /// Some constraints that share no body with the rest.
    struct Island {
        size_t begin, end;
        std::vector<int> bodies;
    };
    /// What is known of one body during a step.
    struct Work {
        int collider = -1, coupled = -1;
        float carried = 0; ///< As in CoupledBody.
        Twist load{}; ///< N·s, of all but contacts and joints.
        Twist pushed{}; ///< N·s from the water in this frame.
        std::optional<Flotation> flotation{};
        bool isHeld = false; ///< Its island bears on the ground or, if dry, on anything fixed.
    };

    void kickBody(size_t i);
    std::vector<std::pair<int, int>> findPairsAndWake(const Setting& setting);
    void makeConstraints();
    void couple(const Bounds& water);
    void feelWater(size_t i, Medium medium);
    void steadySqueezed();
    void solveIsland(const Island& island, std::vector<Twist>& velocities,
                     std::vector<Twist>& corrections);
    void bounce(const std::vector<Twist>& closing, std::vector<Twist>& velocities);
    void remember();
    void noteContacts();
    void fallAsleep();
    bool risesOrSinks(size_t i) const;

    std::vector<RigidBody> m_bodies;
    std::vector<Link> m_links;
    std::vector<Collider> m_solids;
    const Domain& m_domain;
    const StepInputs& m_inputs;
    std::vector<uint64_t> m_settings; ///< A digest for each body.
    std::vector<Work> m_work;

    Substep m_step{};
    Kick m_kick;
    bool m_waterSleeps = false, m_isFirst = false;
    std::vector<Collision> m_collisions;
    std::vector<Constraint> m_constraints; ///< By islands.
    std::vector<size_t> m_collisionRows; ///< Where each one's constraints begin.
    std::vector<std::pair<size_t, size_t>> m_linkRows;
    std::vector<Island> m_islands;
    Contacts m_contacts;
};

} // namespace tw
