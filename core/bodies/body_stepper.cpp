#include "core/bodies/body_stepper.h"

#include "core/base/disjoint_sets.h"
#include "core/base/parallel.h"

#include <numeric>
#include <utility>

namespace tw {
namespace {

// A body much lighter than a cell of water would be tossed about by the grid's errors, which in
// turn it would make larger. What it lacks of the layer under its broadest side is added to its
// inertia.
float carriedBy(const RigidBody& rigid, float cell)
{
    constexpr float layer
        = 0.4f; // Cells. Tuned so that a body of 1% of water's density lies still.
    const Vec3 size = rigid.model.size;
    const float side = rigid.model.volume * rigid.scale
                       / (rigid.isPlanar ? std::min(size.x, size.y) : smallest(size));
    return std::max(waterDensity * layer * cell * side - rigid.mass, 0.0f);
}

// Calls visit(index) for each, in parallel if there are enough.
template <class Visit>
void forMany(size_t count, size_t each, Visit visit)
{
    parallelForRanges(count, each, [&](size_t first, size_t end) {
        for (size_t i = first; i < end; ++i)
            visit(i);
    });
}

} // namespace

BodyStepper::BodyStepper(std::vector<RigidBody> bodies, std::vector<Link> links,
                         std::vector<Collider> solids, const Domain& domain,
                         const StepInputs& inputs)
    : m_bodies(std::move(bodies))
    , m_links(std::move(links))
    , m_solids(std::move(solids))
    , m_domain(domain)
    , m_inputs(inputs)
    , m_work(m_bodies.size())
{
    Hasher ground;
    for (const Earthwork& work : inputs.earthworks)
        ground.add(work.digest);
    ground.add(domain.sides);
    for (size_t i = 0; i < m_bodies.size(); ++i) {
        const RigidBody& rigid = m_bodies[i];
        m_settings.push_back(Hasher(ground).add(rigid.body.digest()).value() + rigid.ordersDigest);
        if (rigid.fillsCells) {
            m_work[i].collider = int(colliders.size());
            colliders.push_back(rigid.collider());
        }
    }
    for (const Link& link : m_links)
        for (const int body : {link.a, link.b})
            if (body >= 0)
                m_settings[size_t(body)] += link.joint.digest();
    digest = std::accumulate(m_settings.begin(), m_settings.end(), uint64_t(0));
}

float BodyStepper::speedNear(const Bounds& area) const
{
    Bounds near = area;
    for (const RigidBody& rigid : m_bodies)
        near = rigid.state.isWet != 0 ? near.joined(rigid.region().bounds()) : near;
    float fastest = 0;
    for (const RigidBody& rigid : m_bodies)
        if (const float speed = rigid.speedOf(rigid.state.velocity);
            speed > fastest && rigid.region().bounds().grown(speed * m_inputs.dt).overlaps(near))
            fastest = speed;
    return fastest;
}

void BodyStepper::beginStep(const Substep& step, const Kick& kick, const Setting& setting)
{
    m_step = step;
    m_kick = kick;
    m_waterSleeps = setting.isAsleep;
    m_isFirst = setting.isFirst;
    for (size_t i = 0; i < m_bodies.size(); ++i)
        kickBody(i);
    const std::vector<std::pair<int, int>> pairs = findPairsAndWake(setting);
    m_collisions = findCollisions(
        m_bodies, pairs, {m_domain, setting.ground, m_solids, m_inputs.dt, step.from, step.dt});
    makeConstraints();
    couple(setting.water);
}

// The grid rides with the tank, so the tank's motion arrives as forces.
void BodyStepper::kickBody(size_t i)
{
    RigidBody& rigid = m_bodies[i];
    const BodyState& state = rigid.state;
    // Velocities belong to the middle of a step (the leapfrog scheme), so the first has half a
    // kick.
    const float share = state.hasMoved != 0 ? 1 : 0.5f * m_step.dt / m_kick.dt;
    const Mat3& field = m_kick.change.gradient;

    const Twist fall{m_kick.change.at(state.pose().position)
                         - cross(m_inputs.spin, state.velocity.linear) * (2 * m_kick.dt),
                     Vec3{field.y.z - field.z.y, field.z.x - field.x.z, field.x.y - field.y.x} / 2};
    const Twist drive{state.rotation * rigid.body.drive.linear,
                      state.rotation * rigid.body.drive.angular};
    const Matrix6 mass = rigid.massMatrix();
    Work& work = m_work[i];
    work.load = (twistOf(mass * toEigen(fall)) + drive * (m_kick.dt * rigid.scale)) * share;
    if (rigid.push != Twist{})
        work.load += rigid.push * (m_step.dt * rigid.scale);
    work.coupled = -1;
    work.flotation.reset();
    work.carried = state.isWet != 0 && work.collider >= 0 && m_domain.has(Capability::Particles)
                       ? carriedBy(rigid, m_domain.cell)
                       : 0;
    rigid.inverseMass = rigid.invert(mass * (1 + work.carried / rigid.mass));
    rigid.velocity = state.velocity + twistOf(rigid.inverseMass * toEigen(work.load));
}

void BodyStepper::makeConstraints()
{
    const auto isAwake
        = [&](int body) { return body >= 0 && !m_bodies[size_t(body)].state.isAsleep(); };
    DisjointSets islands(m_bodies.size());
    for (const Collision& collision : m_collisions)
        islands.join(collision.a, collision.b);
    for (const Link& link : m_links)
        islands.join(link.a, link.b);
    // Links are counted from -1 downward, and so come first.
    std::vector<std::vector<int>> members(m_bodies.size()), causes(m_bodies.size());
    for (int i = 0; i < int(m_bodies.size()); ++i)
        if (isAwake(i))
            members[size_t(islands.of(i))].push_back(i);
    for (size_t k = 0; k < m_links.size(); ++k)
        if (isAwake(m_links[k].a) || isAwake(m_links[k].b))
            causes[size_t(islands.of(m_links[k].a))].push_back(-1 - int(k));
    for (size_t k = 0; k < m_collisions.size(); ++k)
        causes[size_t(islands.of(m_collisions[k].a))].push_back(int(k));

    m_constraints.clear();
    m_islands.clear();
    m_collisionRows.assign(m_collisions.size(), 0);
    m_linkRows.assign(m_links.size(), {});
    for (size_t root = 0; root < members.size(); ++root) {
        const size_t begin = m_constraints.size();
        for (const int cause : causes[root]) {
            const size_t first = m_constraints.size();
            if (cause >= 0) {
                m_collisionRows[size_t(cause)] = first;
                addConstraints(m_constraints, m_collisions[size_t(cause)], m_bodies, m_step.dt);
            } else {
                addConstraints(m_constraints, m_links[size_t(-1 - cause)], m_bodies, m_step.dt);
                m_linkRows[size_t(-1 - cause)] = {first, m_constraints.size()};
            }
        }
        if (!members[root].empty())
            m_islands.push_back({begin, m_constraints.size(), std::move(members[root])});
    }
    for (RigidBody& rigid : m_bodies)
        if (rigid.state.isAsleep()) {
            rigid.inverseMass.setZero();
            rigid.velocity = {};
        }
}

// Iterations pass a heavy body's weight through a light one very slowly. One that is squeezed from
// two sides is therefore given inertia to match, but no more weight, so its statics stay exact.
void BodyStepper::steadySqueezed()
{
    std::vector<float> total(m_bodies.size());
    std::vector<Vec3> net(m_bodies.size());
    for (const size_t first : m_collisionRows) {
        const Constraint& row = m_constraints[first];
        for (const auto& side : {std::pair(row.a, row.onA.linear), {row.b, row.onB.linear}})
            if (side.first >= 0) {
                total[size_t(side.first)] += row.impulse;
                net[size_t(side.first)] += side.second * row.impulse;
            }
    }
    for (const Island& island : m_islands) {
        float heaviest = 0;
        for (const int body : island.bodies)
            heaviest = std::max(heaviest, m_bodies[size_t(body)].mass);
        for (const int body : island.bodies) {
            RigidBody& rigid = m_bodies[size_t(body)];
            const float borne = (total[size_t(body)] - length(net[size_t(body)]))
                                / (2 * standardGravity * m_step.dt);
            if (const float growth = 0.25f * std::min(borne, heaviest) / rigid.mass; growth > 1) {
                rigid.inverseMass /= growth;
                rigid.velocity
                    = rigid.state.velocity + (rigid.velocity - rigid.state.velocity) * (1 / growth);
            }
        }
    }
}

void BodyStepper::solveIsland(const Island& island, std::vector<Twist>& velocities,
                              std::vector<Twist>& corrections)
{
    const std::span<Constraint> rows(m_constraints.data() + island.begin,
                                     island.end - island.begin);
    if (rows.empty())
        return;
    float tolerance = HUGE_VALF;
    for (const int body : island.bodies)
        tolerance = std::min(
            tolerance,
            2e-6f * (m_bodies[size_t(body)].fallSpeed() + length(velocities[size_t(body)].linear)));
    for (Constraint& row : rows) {
        row.prepare(m_bodies);
        row.apply(velocities, row.impulse);
    }
    solve(rows, velocities, tolerance);

    std::vector<Constraint> mending;
    for (size_t k = 0; k != rows.size(); k += rows[k].friction > 0 ? 3 : 1) {
        Constraint& row = mending.emplace_back(rows[k]);
        row.target = row.correction;
        row.impulse = row.friction = 0;
    }
    solve(mending, corrections, 200 * tolerance);
}

// From the speed at which each contact was closing before the move (as in Box2D 3).
void BodyStepper::bounce(const std::vector<Twist>& closing, std::vector<Twist>& velocities)
{
    std::vector<uint8_t> bounces(m_bodies.size());
    for (size_t k = 0; k < m_collisions.size(); ++k) {
        const Collision& collision = m_collisions[k];
        Constraint& row = m_constraints[m_collisionRows[k]];
        const float restitution = std::max(m_bodies[size_t(row.a)].body.bounce,
                                           row.b < 0 ? 0 : m_bodies[size_t(row.b)].body.bounce);
        const float solid = dot(collision.solidVelocity, collision.contact.normal),
                    approach = solid - row.speedIn(closing);
        const float fall
            = row.b < 0 ? -dot(m_kick.change.at(m_bodies[size_t(row.a)].state.pose().position),
                               collision.contact.normal)
                        : 0;
        if (row.impulse > 0 && restitution > 0
            && approach > 2 * std::abs(fall) + 0.1f * m_bodies[size_t(row.a)].fallSpeed()) {
            row.target = solid + restitution * approach + fall / 2;
            bounces[size_t(row.a)] = 1;
        }
    }
    for (const Island& island : m_islands)
        if (std::any_of(island.bodies.begin(), island.bodies.end(),
                        [&](int body) { return bounces[size_t(body)] != 0; }))
            solve({m_constraints.data() + island.begin, island.end - island.begin}, velocities,
                  1e-4f * m_bodies[size_t(island.bodies[0])].fallSpeed());
}

void BodyStepper::endStep(Medium medium)
{
    const size_t count = m_bodies.size();
    forMany(count, 16, [&](size_t i) { feelWater(i, medium); });
    steadySqueezed();
    std::vector<Twist> velocities(count), corrections(count), before(count);
    for (size_t i = 0; i < count; ++i) {
        velocities[i] = m_bodies[i].velocity;
        before[i] = m_bodies[i].state.velocity;
    }
    const std::vector<Twist> closing = velocities;
    forMany(m_islands.size(), 16,
            [&](size_t k) { solveIsland(m_islands[k], velocities, corrections); });
    remember();

    std::vector<uint8_t> isPushed(count);
    for (const Constraint& row : m_constraints)
        if (row.impulse != 0)
            isPushed[size_t(row.a)] = isPushed[size_t(std::max(row.b, row.a * int(row.b < 0)))] = 1;
    for (size_t i = 0; i < count; ++i) {
        RigidBody& rigid = m_bodies[i];
        const Region start = rigid.region();
        rigid.velocity = velocities[i];
        // What is only trembling lies quite still, so that the grid need not be cut again.
        if (isPushed[i] != 0
            && rigid.speedOf(velocities[i]) + rigid.speedOf(corrections[i])
                   < 2e-4f * rigid.fallSpeed())
            rigid.velocity = corrections[i] = {};
        if (!rigid.state.isAsleep())
            rigid.advance(corrections[i], m_step.dt, isPushed[i] == 0);
        velocities[i] = rigid.velocity;
        if (m_work[i].collider >= 0)
            colliders[size_t(m_work[i].collider)].start = start;
    }

    bounce(closing, velocities);
    for (size_t i = 0; i < count; ++i)
        m_bodies[i].state.velocity = velocities[i];
    noteContacts();
    fallAsleep();
    anyRisesOrSinks = false;
    for (size_t i = 0; i < count; ++i)
        anyRisesOrSinks |= risesOrSinks(i);

    displacements.clear();
    for (size_t i = 0; i < count; ++i) {
        RigidBody& rigid = m_bodies[i];
        BodyState& state = rigid.state;
        Work& work = m_work[i];
        bool isWet = m_waterSleeps && state.isWet != 0;
        if (work.flotation && !m_waterSleeps) {
            work.pushed
                += work.flotation->impulse
                   - twistOf(work.flotation->resistance * toEigen(state.velocity - before[i]));
            work.flotation->finish(rigid, m_domain, before[i], m_isFirst, displacements, splashes);
            isWet = work.flotation->isWet();
        } else if (work.coupled >= 0) {
            work.pushed += coupled[size_t(work.coupled)].impulse
                           - twistOf(rigid.massMatrix() * toEigen(state.velocity - before[i]))
                                 * (work.carried / rigid.mass);
            isWet = coupled[size_t(work.coupled)].liquidDensity > 0;
        }
        state.isWet = isWet;
        state.wetSeconds += isWet || state.wetSeconds > 0 ? m_step.dt : 0;
        state.hasMoved = 1;
        state.isEnclosed |= uint16_t(rigid.region().bounds().high.y
                                     <= m_domain.bounds().high.y + 0.01f * rigid.model.radius);
        if (work.collider >= 0) {
            Collider& collider = colliders[size_t(work.collider)];
            const Region start = collider.start;
            collider = rigid.collider();
            collider.start = start;
        }
    }
}

void BodyStepper::remember()
{
    std::vector<size_t> counts(m_bodies.size());
    for (size_t i = 0; i < m_bodies.size(); ++i)
        if (!m_bodies[i].state.isAsleep()) {
            m_bodies[i].state.touches = {};
            m_work[i].isHeld = false;
        }
    for (size_t k = 0; k < m_collisions.size(); ++k) {
        const Collision& collision = m_collisions[k];
        const Constraint* rows = &m_constraints[m_collisionRows[k]];
        BodyState& state = m_bodies[size_t(collision.a)].state;
        if (rows[0].impulse == 0)
            continue;
        const Vec3 down = normalized(m_kick.change.at(state.pose().position));
        m_work[size_t(collision.a)].isHeld
            |= collision.b < 0 && (state.isWet == 0 || dot(collision.contact.normal, down) < -0.5f);
        if (size_t& used = counts[size_t(collision.a)]; used < state.touches.size())
            state.touches[used++]
                = {collision.contact.obstacle, collision.contact.point,
                   (rows[0].onA.linear * rows[0].impulse + rows[1].onA.linear * rows[1].impulse
                    + rows[2].onA.linear * rows[2].impulse)
                       / m_step.dt};
    }
    for (size_t k = 0; k < m_links.size(); ++k)
        for (size_t row = m_linkRows[k].first; row < m_linkRows[k].second; ++row) {
            const Link& link = m_links[k];
            link.state.forces[row - m_linkRows[k].first] = m_constraints[row].impulse / m_step.dt;
            m_work[size_t(link.a)].isHeld |= link.b < 0 && m_constraints[row].impulse != 0
                                             && m_bodies[size_t(link.a)].state.isWet == 0
                                             && link.joint.motorSpeed == 0;
        }
}

void BodyStepper::noteContacts()
{
    for (size_t k = 0; k < m_collisions.size(); ++k) {
        const Collision& collision = m_collisions[k];
        const Constraint* rows = &m_constraints[m_collisionRows[k]];
        if (rows[0].impulse <= 0)
            continue;
        const RigidBody& rigid = m_bodies[size_t(collision.a)];
        const bool isTurned = collision.b >= 0 && collision.other < rigid.body.id;
        const auto pair = isTurned ? std::pair(collision.other, rigid.body.id)
                                   : std::pair(rigid.body.id, collision.other);
        BodyContact& sum
            = m_contacts.try_emplace(pair, BodyContact{pair.first, pair.second}).first->second;
        const float sign = isTurned ? -1 : 1, load = rows[0].impulse / rigid.scale;
        sum.load += load;
        sum.point
            = mix(sum.point, rigid.state.pose().position + collision.contact.arm, load / sum.load);
        sum.normal = mix(sum.normal, collision.contact.normal * sign, load / sum.load);
        for (size_t row = 0; row < 3; ++row)
            sum.impulse += rows[row].onA.linear * (sign * rows[row].impulse / rigid.scale);
    }
}

void BodyStepper::report(FunctionRef<void(const Impulse&)> take) const
{
    for (size_t i = 0; i < m_bodies.size(); ++i)
        if (const Twist pushed = m_work[i].pushed * (1 / m_bodies[i].scale); !m_waterSleeps)
            take({m_bodies[i].body.id, pushed.linear,
                  pushed.angular
                      + cross(m_bodies[i].state.rotation * m_bodies[i].model.centre,
                              pushed.linear)});
}

} // namespace tw
