// How bodies enter the pressure solve, and what they take from the water.

#include "core/base/disjoint_sets.h"
#include "core/bodies/body_stepper.h"
#include "core/bodies/mobility.h"

#include <map>

namespace tw {
namespace {

constexpr size_t largestGroup = 16; // Bodies that share a dense mobility matrix.

} // namespace

void BodyStepper::couple(const Bounds& water)
{
    coupled.clear();
    mobilities.clear();
    const auto isNear = [&](int body) {
        return m_work[size_t(body)].collider >= 0
               && m_bodies[size_t(body)].region().bounds().overlaps(water);
    };
    const auto enter = [&](int body, const Twist& unforced) {
        const RigidBody& rigid = m_bodies[size_t(body)];
        m_work[size_t(body)].coupled = int(coupled.size());
        coupled.push_back({.collider = isNear(body) ? m_work[size_t(body)].collider : -1,
                           .unforced = unforced,
                           .volume = rigid.solid.volume,
                           .centroid = rigid.state.rotation * rigid.solid.middle,
                           .flooded = (1 - sealedShare(rigid)) * rigid.model.volume * rigid.scale,
                           .carried = m_work[size_t(body)].carried});
        return int(coupled.size()) - 1;
    };
    for (int i = 0; i < int(m_bodies.size()); ++i)
        if (m_bodies[size_t(i)].state.isAsleep() && isNear(i))
            enter(i, {});

    DisjointSets held(m_bodies.size());
    std::vector<std::vector<const Constraint*>> ofBody(m_bodies.size());
    for (const Island& island : m_islands) {
        if (std::none_of(island.bodies.begin(), island.bodies.end(), isNear))
            continue;
        // A small body is left to its own flotation, and pulls as it last did.
        const auto isGrouped = [&](int body) {
            return body >= 0
                   && (m_work[size_t(body)].collider >= 0
                       || m_bodies[size_t(body)].state.isWet == 0)
                   && !m_bodies[size_t(body)].state.isAsleep();
        };
        for (size_t k = island.begin; k < island.end; ++k) {
            Constraint& row = m_constraints[k];
            if (!row.holds && row.impulse == 0)
                continue;
            row.prepare(m_bodies);
            for (const int body : {row.a, row.b})
                if (body >= 0)
                    ofBody[size_t(body)].push_back(&row);
            if (row.holds && isGrouped(row.a) && isGrouped(row.b))
                held.join(row.a, row.b);
        }
        std::map<int, std::vector<int>> groups;
        for (const int body : island.bodies)
            groups[held.of(body)].push_back(body);
        const auto addGroup = [&](const std::vector<int>& members) {
            if (std::none_of(members.begin(), members.end(), isNear))
                return;
            std::vector<const Constraint*> rows;
            std::vector<Twist> velocities;
            for (const int body : members) {
                rows.insert(rows.end(), ofBody[size_t(body)].begin(), ofBody[size_t(body)].end());
                velocities.push_back(m_bodies[size_t(body)].velocity);
            }
            std::sort(rows.begin(), rows.end());
            rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
            Mobility& mobility = mobilities.emplace_back(
                Mobility{{}, constrainedMobility(m_bodies, members, rows, velocities)});
            for (size_t k = 0; k < members.size(); ++k)
                mobility.bodies.push_back(
                    enter(members[k], velocities[k] - m_bodies[size_t(members[k])].state.velocity));
        };
        for (const auto& group : groups)
            if (group.second.size() <= largestGroup)
                addGroup(group.second);
            else
                for (const int body : group.second)
                    addGroup({body});
    }
}

void BodyStepper::feelWater(size_t i, Medium medium)
{
    RigidBody& rigid = m_bodies[i];
    Work& work = m_work[i];
    const bool isAsleep = rigid.state.isAsleep();
    if (work.collider < 0 || !m_domain.has(Capability::Particles)) {
        const Flotation& flotation
            = work.flotation.emplace(rigid, m_domain, medium, m_kick, m_step.dt);
        if (!flotation.isWet())
            return;
        work.load += flotation.impulse;
        if (!isAsleep) {
            rigid.inverseMass = rigid.invert(rigid.massMatrix() + flotation.resistance);
            rigid.velocity = rigid.state.velocity + twistOf(rigid.inverseMass * toEigen(work.load));
        }
    } else if (work.coupled >= 0) {
        const CoupledBody& solved = coupled[size_t(work.coupled)];
        work.load += solved.impulse;
        if (isAsleep)
            return;
        // The pressure solve had the constraints that held. Their impulse is taken back here, to be
        // found anew. One that now lets go of a light body must not shoot it off as if no water had
        // to move with it, so the body is given some of that water's mass.
        const Twist borne
            = twistOf(rigid.massMatrix() * toEigen(solved.change)) * (1 + work.carried / rigid.mass)
              - work.load;
        rigid.inverseMass /= std::max(1.0f, 0.3f * solved.liquidDensity * rigid.solid.volume
                                                / (rigid.mass + work.carried));
        rigid.velocity
            = rigid.state.velocity + solved.change - twistOf(rigid.inverseMass * toEigen(borne));
    }
}

} // namespace tw
