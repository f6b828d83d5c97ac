#pragma once

#include "core/base/function_ref.h"
#include "core/bodies/rigid_body.h"
#include "core/sim/state_list.h"

#include <map>
#include <string>

namespace tw {

/// The rigid bodies of a run. They belong to no one domain: each frame they feel the water of the
/// nearest, move, and then tell the solvers where they are.
class Bodies {
public:
    /// Gives the water of a domain, at least within an area.
    using Measure = FunctionRef<FieldsPtr(size_t domain, const Bounds& area)>;

    /// Advances one frame. Adds the space that they take up, and their splashes, to the inputs.
    void step(StepInputs& inputs, const std::vector<Domain>& domains, Measure measure);

    /// Adds them to the inputs of the last frame as the solids that they were during it.
    void addAsSolids(StepInputs& inputs);

    /// `bodies` are those of the last frame's inputs.
    std::vector<BodyPose> poses(const std::vector<Body>& bodies);

    /// The linear impulse that the water gave to each in the last frame.
    const std::vector<Impulse>& impulses() const { return m_impulses; }

    void listState(StateList& state);
    static std::string upgradeVersion1(std::string_view version1);

private:
    const BodyModel& modelOf(const Body& body);
    void admit(const std::vector<Body>& bodies);
    /// Calls visit(body, state) for those that have appeared.
    template <class Visit>
    void forEach(const std::vector<Body>& bodies, Visit visit);

    std::vector<BodyState> m_states;
    std::vector<Impulse> m_impulses;
    std::map<uint64_t, BodyModel> m_models;
};

} // namespace tw
