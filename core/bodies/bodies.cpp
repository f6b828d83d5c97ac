#include "core/bodies/bodies.h"

#include "core/bodies/contacts.h"
#include "core/bodies/flotation.h"

#include <deque>

namespace tw {
namespace {

constexpr float longestSubstep = 1.0f / 240;
constexpr float speedLimit = 1000, spinLimit = 100; // m/s and rad/s.

void move(RigidBody& rigid, bool resting, float dt)
{
    BodyState& state = rigid.state;
    state.velocity = clamp(state.velocity, Vec3::all(-speedLimit), Vec3::all(speedLimit));
    state.spin = clamp(state.spin, Vec3::all(-spinLimit), Vec3::all(spinLimit));
    // What is only trembling on the ground lies quite still, so that the water can fall asleep.
    const float radius = rigid.model.radius;
    if (resting
        && length(state.velocity) + length(state.spin) * radius < 0.002f * std::sqrt(radius))
        return;
    state.now.position += state.velocity * dt;
    state.now.rotation = state.now.rotation.turnedBy(state.spin * dt);
}

} // namespace

const BodyModel& Bodies::modelOf(const Body& body)
{
    return m_models
        .try_emplace(Hasher().add(body.region.shape.digest(), body.mass, body.boat).value(), body)
        .first->second;
}

void Bodies::admit(const std::vector<Body>& bodies)
{
    if (m_models.size() > 4 * bodies.size()) // Edits leave old ones behind.
        m_models.clear();
    std::map<uint64_t, BodyState> old;
    for (const BodyState& state : m_states)
        old[state.key] = state;
    m_states.clear();
    for (const Body& body : bodies) {
        const Pose start = body.region.pose * Pose{modelOf(body).centre};
        const auto found = old.find(body.key);
        m_states.push_back(
            found != old.end()
                ? found->second
                : BodyState{
                    body.key, start, start, body.velocity, {}, {}, -modelOf(body).size.y / 2});
        m_states.back().before = m_states.back().now;
    }
}

void Bodies::step(StepInputs& inputs, const std::vector<Domain>& domains, Measure measure)
{
    admit(inputs.bodies);
    m_impulses.clear();
    for (const Body& body : inputs.bodies)
        m_impulses.push_back({body.id});
    if (inputs.dt == 0)
        return;
    std::vector<FieldsPtr> measured;
    std::map<size_t, const WaterFields*> whole;
    std::vector<RigidBody> bodies;
    std::vector<Flotation> flotations;
    std::vector<float> arrivals;
    for (size_t i = 0; i < m_states.size(); ++i) {
        BodyState& state = m_states[i];
        const BodyModel& model = modelOf(inputs.bodies[i]);
        const Vec3 centre = state.now.position;
        const auto domain = size_t(std::min_element(domains.begin(), domains.end(),
                                                    [&](const GridBox& a, const GridBox& b) {
                                                        return a.bounds().distanceTo(centre)
                                                               < b.bounds().distanceTo(centre);
                                                    })
                                   - domains.begin());
        const float reach
            = 1.2f * model.radius + 2 * domains[domain].cell + length(state.velocity) * inputs.dt;
        const WaterFields* water
            = whole[domain]
                  ? whole[domain]
                  : measured.emplace_back(measure(domain, Bounds{centre, centre}.grown(reach)))
                        .get();
        whole[domain] = water->box == domains[domain] ? water : nullptr;
        state.velocity.z = domains[domain].isSlice() ? 0 : state.velocity.z;
        flotations.emplace_back(bodies.emplace_back(
            RigidBody{state, inputs.bodies[i], model, domains[domain], *water}));
        arrivals.push_back(length(state.velocity));
        for (const Blast& blast : inputs.blasts) {
            const float lightness = std::min(waterDensity * model.volume / model.mass, 2.0f);
            const Blast reaching{0, blast.position - Vec3{0, 0.5f * blast.radius, 0},
                                 2 * blast.radius, blast.strength};
            bodies.back().push(Vec3{0, -0.05f * model.radius, 0},
                               reaching.kickAt(centre, inputs.gravity)
                                   * (0.25f * lightness * model.mass));
        }
    }

    const int substeps = int(std::ceil(inputs.dt / longestSubstep - 1e-3f));
    const float dt = inputs.dt / float(substeps);
    for (int substep = 0; substep < substeps; ++substep) {
        for (size_t i = 0; i < bodies.size(); ++i) {
            BodyState& state = bodies[i].state;
            const Vec3 gravity = inputs.acceleration.at(state.now.position);
            bodies[i].push({}, (gravity - cross(inputs.spin, state.velocity) * 2)
                                   * (bodies[i].model.mass * dt));
            const Vec3 before = state.velocity;
            flotations[i].act(bodies[i], gravity, dt);
            m_impulses[i].linear += (state.velocity - before) * bodies[i].model.mass;
        }
        const std::vector<bool> resting = resolveContacts(bodies, inputs, dt);
        for (size_t i = 0; i < bodies.size(); ++i)
            move(bodies[i], resting[i], dt);
    }
    for (size_t i = 0; i < bodies.size(); ++i)
        flotations[i].finish(bodies[i], inputs, arrivals[i]);
}

template <class Visit>
void Bodies::forEach(const std::vector<Body>& bodies, Visit visit)
{
    // After a live edit the two lists may differ until the next step.
    for (size_t i = 0; i < bodies.size(); ++i) {
        const auto same = [&](const BodyState& state) { return state.key == bodies[i].key; };
        const auto found = i < m_states.size() && same(m_states[i])
                               ? m_states.begin() + ptrdiff_t(i)
                               : std::find_if(m_states.begin(), m_states.end(), same);
        if (found != m_states.end())
            visit(bodies[i], *found);
    }
}

void Bodies::addAsSolids(StepInputs& inputs)
{
    forEach(inputs.bodies, [&](const Body& body, const BodyState& state) {
        const BodyModel& model = modelOf(body);
        inputs.colliders.push_back({{RigidBody::regionAt(body, model, state.before),
                                     RigidBody::regionAt(body, model, state.now)},
                                    {},
                                    false,
                                    body.id});
    });
}

std::vector<BodyPose> Bodies::poses(const std::vector<Body>& bodies)
{
    std::vector<BodyPose> all;
    forEach(bodies, [&](const Body& body, const BodyState& state) {
        all.push_back({body.key, RigidBody::regionAt(body, modelOf(body), state.now).pose});
    });
    return all;
}

void Bodies::listState(StateList& state)
{
    state.array("bodies", m_states);
    state.array("impulses", m_impulses).unhashed();
}

std::string Bodies::upgradeVersion1(std::string_view version1)
{
    StateUpgrade state(version1);
    state.array("bodies", 152);
    return state.finish();
}

void BodyState::validate(Validator& validator) const
{
    validator.check(velocity, spin, waterNormal, waterHeight, wetSeconds);
    for (const Pose& pose : {before, now}) {
        validator.check(pose.position);
        for (const Vec3 axis : {pose.rotation.x, pose.rotation.y, pose.rotation.z})
            validator.require(length(pose.rotation * pose.rotation.transposeTimes(axis) - axis)
                                  < 0.01f
                              && std::abs(length(axis) - 1) < 0.01f);
    }
}

} // namespace tw
