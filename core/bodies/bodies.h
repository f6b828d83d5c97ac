#pragma once

#include "core/base/function_ref.h"
#include "core/bodies/rigid_body.h"

#include <map>
#include <string>

namespace tw {

class Soundness;

/// The rigid bodies of a run. They belong to no one domain: each frame they feel the water of the
/// nearest, move, and then tell the solvers where they are.
class Bodies {
public:
    /// Gives the water of a domain, at least within an area.
    using Measure = FunctionRef<WaterFields(size_t domain, const Bounds& area)>;

    /// Advances one frame. Adds the room that they take up, and their splashes, to the inputs.
    void step(StepInputs& inputs, const std::vector<GridBox>& domains, Measure measure);

    /// Adds them to the inputs of the last frame as the solids that they were during it.
    void addAsSolids(StepInputs& inputs);

    /// `bodies` are those of the last frame's inputs.
    std::vector<BodyPose> poses(const std::vector<Body>& bodies);

    /// Lets a body carry on under another key.
    void rekey(uint64_t oldKey, uint64_t newKey);

    std::string save() const;
    void restore(std::string_view state);
    void inspect(Soundness& soundness) const;

private:
    const BodyModel& modelOf(const Body& body);
    void admit(const std::vector<Body>& bodies);
    /// Calls visit(body, state) for those that have appeared.
    template <class Visit>
    void forEach(const std::vector<Body>& bodies, Visit visit);

    std::vector<BodyState> m_states;
    std::map<uint64_t, BodyModel> m_models;
};

} // namespace tw
