// When bodies fall asleep, and what wakes them.

#include "core/base/disjoint_sets.h"
#include "core/bodies/body_stepper.h"
#include "core/bodies/broad_phase.h"

#include <utility>

namespace tw {
namespace {

// Tuned so that nothing is seen to stop: of the speed of a fall by its radius, and of its load.
constexpr float stillSpeed = 0.004f, wakingLoad = 0.02f;
// Of that speed too. A slab that is 0.5% lighter than water leaves the floor several times as fast.
constexpr float creepingSpeed = 5e-5f;

} // namespace

// A body wakes if anything near it has changed or is moving, and so does all that it is near.
std::vector<std::pair<int, int>> BodyStepper::findPairsAndWake(const Setting& setting)
{
    const auto count = int(m_bodies.size());
    std::vector<Bounds> boxes;
    boxes.reserve(m_bodies.size() + m_solids.size());
    std::vector<uint64_t> surroundings = m_settings;
    for (const RigidBody& rigid : m_bodies)
        boxes.push_back(rigid.region().bounds().grown(reachOf(rigid, m_step.dt)));
    for (const Collider& solid : m_solids)
        boxes.push_back(solid.swept());
    std::vector<std::pair<int, int>> pairs = findOverlaps(boxes, count);

    DisjointSets near(m_bodies.size());
    std::vector<std::pair<int, int>> joined;
    for (const Link& link : m_links) {
        near.join(link.a, link.b);
        if (link.joint.kind != Joint::Kind::Rope)
            joined.emplace_back(std::minmax(link.a, link.b));
    }
    const auto touches = [&](int body, const Bounds& box) {
        const RigidBody& rigid = m_bodies[size_t(body)];
        return rigid.region().bounds().grown(0.01f * rigid.model.radius).overlaps(box);
    };
    for (const auto& [a, b] : pairs) {
        if (b >= count) {
            surroundings[size_t(a)]
                += touches(a, boxes[size_t(b)]) ? m_solids[size_t(b - count)].digest() : 0;
            continue;
        }
        near.join(a, b);
        if (touches(a, m_bodies[size_t(b)].region().bounds())) {
            surroundings[size_t(a)] += m_bodies[size_t(b)].state.key;
            surroundings[size_t(b)] += m_bodies[size_t(a)].state.key;
        }
    }

    std::vector<uint8_t> isRestless(m_bodies.size());
    for (int i = 0; i < count; ++i) {
        BodyState& state = m_bodies[size_t(i)].state;
        const bool changed
            = std::exchange(state.surroundings, surroundings[size_t(i)]) != surroundings[size_t(i)];
        // What has only been held by sleeping water has no resting load.
        const bool floats = state.isAsleep() && state.restingLoad == Twist{};
        if (setting.isAsleep && state.isWet != 0) {
            state.restingLoad = state.isAsleep() ? state.restingLoad : Twist{};
            state.stillSeconds = BodyState::secondsUntilSleep;
            state.velocity = {};
        } else if (changed || floats || state.stillSeconds == 0) {
            isRestless[size_t(near.of(i))] = 1;
        }
    }
    for (int i = 0; i < count; ++i) {
        BodyState& state = m_bodies[size_t(i)].state;
        if (isRestless[size_t(near.of(i))] != 0 && state.isAsleep()
            && !(setting.isAsleep && state.isWet != 0))
            state.stillSeconds = 0;
    }
    std::sort(joined.begin(), joined.end());
    std::erase_if(pairs, [&](const auto& pair) {
        return std::binary_search(joined.begin(), joined.end(), pair);
    });
    return pairs;
}

bool BodyStepper::risesOrSinks(size_t i) const
{
    const RigidBody& rigid = m_bodies[i];
    const Work& work = m_work[i];
    const Vec3 down = normalized(m_kick.change.at(rigid.state.pose().position));
    return (work.flotation ? work.flotation->isSubmerged()
                           : work.coupled >= 0 && coupled[size_t(work.coupled)].isSubmerged)
           && std::abs(dot(rigid.state.velocity.linear, down)) > creepingSpeed * rigid.fallSpeed();
}

void BodyStepper::fallAsleep()
{
    for (size_t i = 0; i < m_bodies.size(); ++i) {
        const RigidBody& rigid = m_bodies[i];
        BodyState& state = rigid.state;
        if (!state.isAsleep() || (m_waterSleeps && state.isWet != 0))
            continue;
        const Twist load = m_work[i].load * (1 / m_kick.dt), change = load - state.restingLoad;
        const float weight
            = rigid.mass * length(m_kick.change.at(state.pose().position)) / m_kick.dt;
        if (length(change.linear) + length(change.angular) / rigid.model.radius
            > wakingLoad * std::max(weight, length(load.linear)))
            state.stillSeconds = 0;
    }
    for (const Island& island : m_islands) {
        const bool isHeld = std::any_of(island.bodies.begin(), island.bodies.end(),
                                        [&](int body) { return m_work[size_t(body)].isHeld; });
        float still = HUGE_VALF;
        for (const int body : island.bodies) {
            const RigidBody& rigid = m_bodies[size_t(body)];
            still = std::min(still, isHeld
                                            && rigid.speedOf(rigid.state.velocity)
                                                   < stillSpeed * rigid.fallSpeed()
                                        ? rigid.state.stillSeconds + m_step.dt
                                        : 0);
        }
        for (const int body : island.bodies) {
            BodyState& state = m_bodies[size_t(body)].state;
            state.stillSeconds = still;
            if (state.isAsleep()) {
                state.velocity = {};
                state.restingLoad = m_work[size_t(body)].load * (1 / m_kick.dt);
            }
        }
    }
}

} // namespace tw
