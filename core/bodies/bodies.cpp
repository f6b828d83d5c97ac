#include "core/bodies/bodies.h"

#include "core/base/disjoint_sets.h"
#include "core/bodies/body_stepper.h"

#include <set>

namespace tw {
namespace {

// Of those that are equally near, the finest. A box within a pond takes only what is wholly in it.
uint16_t nearestDomain(const std::vector<Domain>& domains, Vec3 point, const Bounds& body)
{
    const auto rank = [&](const Domain& domain) {
        return domain.within < 0 ? std::pair(domain.bounds().distanceTo(point), domain.cell)
               : domain.holdsFromSea(body.grown(2 * domain.cell)) && body.high.y > domain.origin.y
                   ? std::pair(0.0f, 0.0f)
                   : std::pair(HUGE_VALF, 0.0f);
    };
    return uint16_t(
        std::min_element(domains.begin(), domains.end(),
                         [&](const Domain& a, const Domain& b) { return rank(a) < rank(b); })
        - domains.begin());
}

// Tuned by eye: it is thrown up and over.
void blowAway(RigidBody& rigid, const Blast& blast, float gravity)
{
    const Blast reaching{0, blast.position - Vec3{0, 0.5f * blast.radius, 0}, 2 * blast.radius,
                         blast.strength};
    const float displaced
        = std::min(waterDensity * rigid.model.volume * rigid.scale, 2 * rigid.mass);
    const Vec3 push = reaching.kickAt(rigid.state.pose().position, gravity) * (0.25f * displaced);
    if (push == Vec3{})
        return;
    rigid.state.velocity
        += twistOf(rigid.invert(rigid.massMatrix())
                   * toEigen(Twist::ofPush({0, -0.05f * rigid.model.radius, 0}, push)));
    rigid.state.stillSeconds = 0;
}

// Returns the impulse, and leaves the force with the body.
Twist takeOrders(RigidBody& rigid, const BodyOrders& orders)
{
    Twist impulse;
    for (const Shove& shove : orders.shoves)
        if (shove.body == rigid.body.id) {
            (shove.isImpulse != 0 ? impulse : rigid.push)
                += Twist::ofPush(shove.hasPoint != 0 ? rigid.state.armTo(shove.point) : Vec3{},
                                 shove.linear)
                   + Twist{{}, shove.angular};
            rigid.ordersDigest += Hasher().add(shove).value();
        }
    for (const BodyPlacement& placement : orders.placements)
        rigid.ordersDigest += placement.body == rigid.body.id ? Hasher().add(placement).value() : 0;
    return impulse;
}

void place(BodyState& state, const Pose& pose, Vec3 centre)
{
    const Vec3 position = pose.position, arm = pose.rotation * centre;
    state.position
        = {double(position.x) + arm.x, double(position.y) + arm.y, double(position.z) + arm.z};
    state.rotation = pose.rotation;
}

} // namespace

const BodyModel& Bodies::modelOf(const Body& body)
{
    return m_models.try_emplace(Hasher().add(body.region.shape.digest(), body.boat).value(), body)
        .first->second;
}

Bounds Bodies::boundsOf(const Body& body, const BodyState& state)
{
    return (state.pose() * Pose{-modelOf(body).centre}).toParent(body.region.shape.bounds());
}

RigidBody Bodies::rigidIn(const Domain& domain, const Body& body, BodyState& state)
{
    constexpr float leastCells = 2.5f; // Across two of its sides, or one in 2D.
    const BodyModel& model = modelOf(body);
    // One that sticks out to sea would get only a part of its buoyancy from the grid.
    const bool isInside
        = !domain.isOpenWater() || domain.holdsFromSea(boundsOf(body, state).grown(domain.cell));
    if (!domain.isSlice()) {
        const float middling = model.size.x + model.size.y + model.size.z - smallest(model.size)
                               - largest(model.size);
        return {
            state,
            body,
            model,
            false,
            1,
            model.massOf(body),
            model.solid,
            isInside && domain.has(Capability::Particles) && middling >= leastCells * domain.cell};
    }
    const Pose& pose = body.region.pose;
    const uint64_t key = Hasher()
                             .add(body.region.shape.digest(), body.boat, pose.rotation,
                                  pose.position.z, domain.origin.z, domain.thickness)
                             .value();
    const BodySlice& slice = m_slices.try_emplace(key, body, model, domain).first->second;
    return {state,
            body,
            model,
            true,
            slice.scale,
            model.massOf(body) * slice.scale,
            slice.solid,
            isInside
                && slice.width
                       >= (domain.has(Capability::Particles) ? leastCells : 1) * domain.cell};
}

BodyState Bodies::startOf(const Body& body)
{
    BodyState state;
    state.key = body.key;
    place(state, body.region.pose, modelOf(body).centre);
    state.waterHeight = -modelOf(body).size.y / 2;
    return state;
}

void Bodies::admit(const StepInputs& inputs, const BodyOrders& orders)
{
    const std::vector<Body>& bodies = inputs.bodies;
    if (m_models.size() + m_slices.size() > 8 * bodies.size()) { // Edits leave old ones behind.
        m_models.clear();
        m_slices.clear();
    }
    if (!std::equal(
            bodies.begin(), bodies.end(), m_states.begin(), m_states.end(),
            [](const Body& body, const BodyState& state) { return body.key == state.key; })) {
        std::map<uint64_t, BodyState> old;
        for (const BodyState& state : m_states)
            old[state.key] = state;
        m_states.clear();
        for (const Body& body : bodies) {
            const auto found = old.find(body.key);
            m_states.push_back(found != old.end() ? found->second : startOf(body));
        }
    }
    for (size_t i = 0; i < bodies.size(); ++i)
        if (BodyState& state = m_states[i];
            state.launch != bodies[i].velocity
            || std::count(orders.launches.begin(), orders.launches.end(), bodies[i].id) > 0) {
            state.launch = state.velocity.linear = bodies[i].velocity;
            state.stillSeconds = 0;
            state.hasMoved = 0;
        }
    for (const BodyPlacement& placement : orders.placements)
        for (size_t i = 0; i < bodies.size(); ++i)
            if (BodyState& state = m_states[i]; bodies[i].id == placement.body) {
                const Vec3 centre = modelOf(bodies[i]).centre;
                place(state, placement.pose, centre);
                state.velocity = placement.velocity;
                state.velocity.linear += cross(placement.velocity.angular, state.rotation * centre);
                state.stillSeconds = 0;
                state.hasMoved = 1;
            }
}

std::vector<std::optional<std::pair<int, int>>> Bodies::admitJoints(const StepInputs& inputs)
{
    std::map<uint64_t, int> places{{0, -1}};
    for (size_t i = 0; i < inputs.bodies.size() && !inputs.joints.empty(); ++i)
        places[inputs.bodies[i].id] = int(i);
    std::map<uint64_t, JointState> old;
    for (const JointState& state : m_joints)
        old[state.key] = state;
    m_joints.assign(inputs.joints.size(), {});
    std::vector<std::optional<std::pair<int, int>>> ends(inputs.joints.size());
    for (size_t k = 0; k < ends.size(); ++k) {
        const Joint& joint = inputs.joints[k];
        if (joint.body == 0 || joint.body == joint.to || !places.contains(joint.body)
            || !places.contains(joint.to))
            continue;
        const auto [a, b] = ends[k].emplace(places[joint.body], places[joint.to]);
        const BodyState *body = &m_states[size_t(a)],
                        *other = b < 0 ? nullptr : &m_states[size_t(b)];
        const uint64_t key = Hasher(joint.id)
                                 .add(joint.kind, joint.position, joint.axis, joint.attachment,
                                      body->key, other ? other->key : 0)
                                 .value();
        m_joints[k] = old.contains(key)
                          ? old[key]
                          : tie(joint, *body, modelOf(inputs.bodies[size_t(a)]).centre, other);
        m_joints[k].key = key;
    }
    return ends;
}

void Bodies::step(const StepInputs& inputs, const BodyOrders& orders,
                  const std::vector<Domain>& domains, StepDomain stepDomain)
{
    admit(inputs, orders);
    const std::vector<std::optional<std::pair<int, int>>> ends = admitJoints(inputs);
    DisjointSets joined(m_states.size());
    for (const auto& pair : ends)
        if (pair)
            joined.join(pair->first, pair->second);
    std::vector<Twist> unknown(m_states.size());
    ProxyStarts starts;
    std::vector<Collider> drifting; // Each as it would go on by itself.
    for (size_t i = 0; i < m_states.size(); ++i) {
        BodyState& state = m_states[i];
        const auto root = size_t(joined.of(int(i)));
        state.domain = nearestDomain(domains, m_states[root].pose().position,
                                     boundsOf(inputs.bodies[root], m_states[root]));
        RigidBody rigid = rigidIn(domains[state.domain], inputs.bodies[i], state);
        state.velocity = rigid.withinPlane(state.velocity);
        for (const Blast& blast : inputs.blasts)
            blowAway(rigid, blast, inputs.gravity);
        unknown[i] = obey(rigid, orders, inputs.dt, starts);
        if (domains.size() > 1)
            drifting.emplace_back(rigid.collider()).end
                = rigid.regionAt({state.pose().position + state.velocity.linear * inputs.dt,
                                  state.rotation.turnedBy(state.velocity.angular * inputs.dt)});
    }

    std::vector<BodyContact> contacts;
    std::map<uint64_t, Impulse> impulses;
    for (const Impulse& impulse : m_impulses)
        impulses[impulse.collider] = impulse;
    for (size_t turn = 0; turn < 2 * domains.size(); ++turn) {
        const size_t d = turn % domains.size();
        const Domain& domain = domains[d];
        if ((domain.within >= 0) != (turn != d))
            continue;
        std::vector<RigidBody> own;
        std::vector<int> places(m_states.size());
        std::vector<Collider> visitors, solids;
        for (size_t i = 0; i < m_states.size(); ++i) {
            if (m_states[i].domain == d) {
                places[i] = int(own.size());
                takeOrders(own.emplace_back(rigidIn(domain, inputs.bodies[i], m_states[i])),
                           orders);
                own.back().push += unknown[i];
                continue;
            }
            solids.push_back(drifting[i]);
            if (drifting[i].swept().overlaps(domain.reach()))
                visitors.push_back(drifting[i]);
        }
        if (own.empty()) {
            stepDomain(d, visitors, nullptr);
            continue;
        }
        std::copy_if(inputs.colliders.begin(), inputs.colliders.end(), std::back_inserter(solids),
                     [&](const Collider& solid) {
                         return solid.raisesBed
                                || (!domain.has(Capability::Bed) && domain.within < 0);
                     });
        std::vector<Link> links;
        for (size_t k = 0; k < ends.size(); ++k)
            if (const auto& pair = ends[k]; pair && m_states[size_t(pair->first)].domain == d)
                links.push_back({m_joints[k], inputs.joints[k], places[size_t(pair->first)],
                                 pair->second < 0 ? -1 : places[size_t(pair->second)]});
        BodyStepper stepper(std::move(own), std::move(links), std::move(solids), domain, inputs);
        stepDomain(d, visitors, &stepper);
        stepper.report([&](const Impulse& impulse) { impulses[impulse.collider] = impulse; });
        for (const auto& entry : stepper.contacts())
            contacts.push_back(entry.second);
    }
    m_impulses.clear();
    for (const Body& body : inputs.bodies)
        m_impulses.push_back(impulses[body.id]);
    keepContacts(inputs.bodies, std::move(contacts));
    forecast(inputs, domains, starts);
}

// The load comes from a disturbance observer: what the host's engine added in the last step is
// taken to go on. Without it the water's force would not allow for the inertia that the water adds.
Twist Bodies::obey(RigidBody& rigid, const BodyOrders& orders, float dt, ProxyStarts& starts) const
{
    BodyState& state = rigid.state;
    const Twist impulse = takeOrders(rigid, orders), placed = state.velocity;
    if (impulse != Twist{}) {
        state.velocity
            += twistOf(rigid.invert(rigid.massMatrix()) * toEigen(impulse * rigid.scale));
        state.stillSeconds = 0;
    }
    const auto isOwn = [&](const BodyPlacement& each) { return each.body == rigid.body.id; };
    if (rigid.body.role != Body::Role::Proxy
        || std::none_of(orders.placements.begin(), orders.placements.end(), isOwn))
        return {};
    starts[size_t(&state - m_states.data())] = {placed, impulse + rigid.push * dt};
    for (const Forecast& last : m_forecasts)
        if (last.body == rigid.body.id && dt > 0)
            return twistOf(rigid.massMatrix() * toEigen(placed - last.velocity))
                   * (1 / (dt * rigid.scale));
    return {};
}

void Bodies::forecast(const StepInputs& inputs, const std::vector<Domain>& domains,
                      const ProxyStarts& starts)
{
    m_forecasts.clear();
    for (const auto& [i, start] : starts) {
        const RigidBody rigid = rigidIn(domains[m_states[i].domain], inputs.bodies[i], m_states[i]);
        const Impulse& water = m_impulses[i];
        const Twist known
            = start.second
              + Twist{water.linear,
                      water.angular
                          - cross(rigid.state.rotation * rigid.model.centre, water.linear)};
        const bool hasWeight = domains[m_states[i].domain].has(Capability::FreeSurface);
        const Twist fall{hasWeight ? inputs.acceleration.at(rigid.state.pose().position) * inputs.dt
                                   : Vec3{},
                         {}};
        m_forecasts.push_back(
            {rigid.body.id, rigid.withinPlane(start.first + fall
                                              + twistOf(rigid.invert(rigid.massMatrix())
                                                        * toEigen(known * rigid.scale)))});
    }
}

void Bodies::forget(const Body& body)
{
    std::erase_if(m_states, [&](const BodyState& state) { return state.key == body.key; });
    std::erase_if(m_impulses, [&](const Impulse& impulse) { return impulse.collider == body.id; });
    std::erase_if(m_forecasts, [&](const Forecast& last) { return last.body == body.id; });
}

void Bodies::keepContacts(const std::vector<Body>& bodies, std::vector<BodyContact> fresh)
{
    std::map<uint64_t, bool> sleeps;
    for (size_t i = 0; i < bodies.size(); ++i)
        sleeps[bodies[i].id] = m_states[i].isAsleep();
    std::set<std::pair<uint64_t, uint64_t>> met;
    for (const BodyContact& contact : fresh)
        met.insert(std::minmax(contact.body, contact.other));
    for (const BodyContact& old : m_contacts)
        if (const auto body = sleeps.find(old.body), other = sleeps.find(old.other);
            body != sleeps.end() && body->second && (other == sleeps.end() || other->second)
            && !met.contains(std::minmax(old.body, old.other)))
            fresh.push_back(old);
    m_contacts = std::move(fresh);
}

BodyReport Bodies::reportOn(const Body& body)
{
    const auto found = std::find_if(m_states.begin(), m_states.end(),
                                    [&](const BodyState& state) { return state.key == body.key; });
    const BodyModel& model = modelOf(body);
    const BodyState state = found != m_states.end() ? *found : startOf(body);
    Twist velocity = found != m_states.end() ? state.velocity : Twist{body.velocity, {}}, water;
    velocity.linear -= cross(velocity.angular, state.rotation * model.centre);
    for (const Impulse& impulse : m_impulses)
        if (impulse.collider == body.id)
            water = {impulse.linear, impulse.angular};
    return {state.pose() * Pose{-model.centre},
            state.pose().position,
            velocity,
            water,
            model.massOf(body),
            state.isWet != 0,
            state.isAsleep()};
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

std::vector<Collider> Bodies::solidsIn(size_t domain, const std::vector<Domain>& domains,
                                       const std::vector<Body>& bodies)
{
    std::vector<Collider> visitors, own;
    forEach(bodies, [&](const Body& body, BodyState& state) {
        const RigidBody rigid = rigidIn(domains[domain], body, state);
        if (state.domain != domain && rigid.region().bounds().overlaps(domains[domain].reach()))
            visitors.push_back(rigid.collider());
        else if (state.domain == domain && rigid.fillsCells)
            own.push_back(rigid.collider());
    });
    visitors.insert(visitors.end(), own.begin(), own.end());
    return visitors;
}

std::vector<BodyPose> Bodies::poses(const std::vector<Body>& bodies)
{
    std::vector<BodyPose> all;
    forEach(bodies, [&](const Body& body, const BodyState& state) {
        all.push_back({body.key, state.pose() * Pose{-modelOf(body).centre}});
    });
    return all;
}

std::vector<Ride> Bodies::rides(const std::vector<Body>& bodies, float dt)
{
    std::vector<Ride> all;
    forEach(bodies, [&](const Body& body, const BodyState& state) {
        const Pose own{-modelOf(body).centre}, now = state.pose();
        const Twist step = state.isAsleep() ? Twist{} : state.velocity * dt;
        all.push_back(
            {body.key, now * own,
             Pose{now.position + step.linear, now.rotation.turnedBy(step.angular)} * own});
    });
    return all;
}

void Bodies::listState(StateList& state)
{
    state.array("bodies", m_states);
    state.array("joints", m_joints);
    state.array("impulses", m_impulses).unhashed();
    state.array("contacts", m_contacts).unhashed();
    state.array("forecasts", m_forecasts);
}

std::string Bodies::upgradeVersion1(std::string_view version1, const std::vector<Body>& bodies)
{
    struct Released {
        uint64_t key;
        Pose before, now;
        Twist velocity;
        Vec3 waterNormal;
        float waterHeight, wetSeconds;
        uint32_t isWet;
    };
    std::map<uint64_t, const Body*> byKey;
    for (const Body& body : bodies)
        byKey[Hasher(body.id).add(body.drawnDigest, body.velocity).value()] = &body;
    StateUpgrade upgrade(version1);
    std::vector<BodyState> states;
    for (const Released& old : upgrade.takeArray<Released>()) {
        if (!byKey.contains(old.key))
            continue;
        BodyState& state = states.emplace_back();
        state.key = byKey[old.key]->key;
        state.position = {old.now.position.x, old.now.position.y, old.now.position.z};
        state.rotation = old.now.rotation;
        state.velocity = old.velocity;
        state.launch = byKey[old.key]->velocity;
        state.waterNormal = old.waterNormal;
        state.waterHeight = old.waterHeight;
        state.wetSeconds = old.wetSeconds;
        state.isWet = old.isWet != 0;
        state.hasMoved = 1;
    }
    upgrade.put("bodies", states.data(), states.size());
    return upgrade.finish();
}

} // namespace tw
