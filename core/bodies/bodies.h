#pragma once

#include "core/bodies/body_model.h"
#include "core/bodies/body_orders.h"
#include "core/bodies/body_state.h"
#include "core/sim/free_bodies.h"
#include "core/sim/state_list.h"

#include <map>
#include <string>

namespace tw {

struct RigidBody;

/// The rigid bodies of a run. In each frame, each is stepped by the solver of the nearest domain,
/// and is a moving solid for any other.
class Bodies {
public:
    /// Takes a domain through a frame, with the bodies that reach into it and its own.
    using StepDomain
        = FunctionRef<void(size_t domain, const std::vector<Collider>& visitors, FreeBodies* own)>;

    /// Advances one frame, by calling `stepDomain` for each in turn, with boxes after their ponds.
    void step(const StepInputs& inputs, const BodyOrders& orders,
              const std::vector<Domain>& domains, StepDomain stepDomain);

    // For these two, `bodies` are those of the last frame's inputs.
    /// As a domain's grid has them between frames.
    std::vector<Collider> solidsIn(size_t domain, const std::vector<Domain>& domains,
                                   const std::vector<Body>& bodies);
    std::vector<BodyPose> poses(const std::vector<Body>& bodies);
    /// Where each is, and where it would be after going on for dt.
    std::vector<Ride> rides(const std::vector<Body>& bodies, float dt);

    /// What the water gave to each in the last frame in which it was awake.
    const std::vector<Impulse>& impulses() const { return m_impulses; }
    /// Those of the last frame. A sleeping body keeps the ones that it had.
    const std::vector<BodyContact>& contacts() const { return m_contacts; }
    /// One that has not appeared is as it will start.
    BodyReport reportOn(const Body& body);
    const std::vector<BodyState>& states() const { return m_states; }
    /// So that another body with this key starts afresh.
    void forget(const Body& body);

    void listState(StateList& state);
    /// `bodies` are all of the scene's.
    static std::string upgradeVersion1(std::string_view version1, const std::vector<Body>& bodies);

private:
    /// The velocity that a proxy's host would give it by the forces that are known here.
    struct Forecast {
        uint64_t body;
        Twist velocity;

        void validate(Validator& validator) const { validator.check(velocity); }
    };

    const BodyModel& modelOf(const Body& body);
    Bounds boundsOf(const Body& body, const BodyState& state);
    RigidBody rigidIn(const Domain& domain, const Body& body, BodyState& state);
    BodyState startOf(const Body& body);
    void admit(const StepInputs& inputs, const BodyOrders& orders);
    void keepContacts(const std::vector<Body>& bodies, std::vector<BodyContact> fresh);
    /// By their places: the velocity at which each proxy was placed, and the impulse that was
    /// ordered.
    using ProxyStarts = std::map<size_t, std::pair<Twist, Twist>>;
    /// Gives it its impulses. Returns the N and N·m that the host's own engine adds to a proxy.
    Twist obey(RigidBody& rigid, const BodyOrders& orders, float dt, ProxyStarts& starts) const;
    void forecast(const StepInputs& inputs, const std::vector<Domain>& domains,
                  const ProxyStarts& starts);
    /// Returns the places of each one's two bodies, with -1 for the tank, or nothing if it lacks
    /// one.
    std::vector<std::optional<std::pair<int, int>>> admitJoints(const StepInputs& inputs);
    /// Calls visit(body, state) for those that have appeared.
    template <class Visit>
    void forEach(const std::vector<Body>& bodies, Visit visit);

    std::vector<BodyState> m_states;
    std::vector<JointState> m_joints;
    std::vector<Impulse> m_impulses;
    std::vector<BodyContact> m_contacts;
    std::vector<Forecast> m_forecasts;
    std::map<uint64_t, BodyModel> m_models;
    std::map<uint64_t, BodySlice> m_slices;
};

} // namespace tw
