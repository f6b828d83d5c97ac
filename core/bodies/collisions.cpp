#include "core/bodies/collisions.h"

#include "core/base/parallel.h"

namespace tw {
namespace {

constexpr uint64_t groundId = 7; // The domain's sides are 1 to 6.

class Collector {
public:
    Collector(std::vector<Collision>& collisions, const std::vector<RigidBody>& bodies,
              const Arena& arena)
        : m_collisions(collisions)
        , m_bodies(bodies)
        , m_arena(arena)
    {
    }

    void againstDomain(int a)
    {
        const RigidBody& rigid = m_bodies[size_t(a)];
        const Domain& domain = m_arena.domain;
        const Vec3 low = rigid.state.armTo(domain.bounds().low),
                   high = rigid.state.armTo(domain.bounds().high);
        // One that has not come in yet falls past the sides, or through the top.
        const bool isOver
            = low.x < 0 && high.x > 0 && (domain.isSlice() || (low.z < 0 && high.z > 0));
        const bool hasBed = domain.has(Capability::Bed);
        for (int side = 0; side < (domain.isSlice() ? 4 : 6); ++side) {
            const int axis = side / 2;
            const bool stands = side == 2   ? !hasBed && domain.within < 0
                                : side == 3 ? !domain.isOutdoors() && isOver
                                                  && rigid.body.role == Body::Role::Free
                                                  && rigid.state.isEnclosed != 0
                                            : isOver && rigid.body.role == Body::Role::Free;
            if (!stands || domain.sides[size_t(side)] != Boundary::Wall)
                continue;
            const Vec3 normal = Vec3::unit(axis) * (side % 2 == 0 ? 1.0f : -1.0f),
                       through = side % 2 == 0 ? low : high;
            const size_t first = m_collisions.size();
            add(a, -1,
                {uint64_t(side + 1), Obstacle::Test::Points,
                 [&](Vec3 arm) { return dot(arm - through, normal); },
                 [&](Vec3) { return normal; }},
                0, still);
            // One that is made exactly as wide as its domain is meant to slide, and not to jam.
            for (size_t k = first; k < m_collisions.size(); ++k)
                m_collisions[k].grips
                    = rigid.region().bounds().size()[axis] < 0.995f * (high - low)[axis];
        }
        if (m_arena.ground)
            againstGround(a);
    }

    void againstSolid(int a, const Collider& solid)
    {
        if (solid.carrier != 0 && solid.carrier == m_bodies[size_t(a)].body.id)
            return;
        const Vec3 centre = m_bodies[size_t(a)].state.pose().position;
        Region region = solid.at(m_arena.from);
        region.pose.position = m_bodies[size_t(a)].state.armTo(region.pose.position);
        const float travel = solid.moves()
                                 ? solid.travelWithin(m_bodies[size_t(a)].region().bounds())
                                       * m_arena.dt / m_arena.frameDt
                                 : 0;
        against(a, -1, solid.id, region, solid.id | 8, Obstacle::Test::Faces, travel,
                [&](const Contact& contact) {
                    return solid.velocityAt(centre + contact.arm, m_arena.frameDt)
                           + solid.slidingAlong(contact.normal);
                });
    }

    // `a` is awake.
    void againstBody(int a, int b)
    {
        const RigidBody &rigid = m_bodies[size_t(a)], &other = m_bodies[size_t(b)];
        const bool moves = !other.state.isAsleep();
        if (moves && other.model.skin.edges.empty() && (!rigid.model.skin.edges.empty() || b < a))
            return; // The other is a ball, whose one point tells all.
        against(a, moves ? b : -1, other.body.id,
                other.regionAt({rigid.state.armTo(other.state.position), other.state.rotation}),
                other.state.key | 8, moves ? Obstacle::Test::Edges : Obstacle::Test::Faces,
                moves ? reachOf(other, m_arena.dt) : 0, still);
    }

private:
    static Vec3 still(const Contact& /*contact*/) { return {}; }

    template <class Velocity>
    void add(int a, int b, const Obstacle& obstacle, float travel, const Velocity& velocityOf)
    {
        const RigidBody& rigid = m_bodies[size_t(a)];
        for (const Contact& contact :
             findContacts(rigid, obstacle, reachOf(rigid, m_arena.dt) + travel))
            m_collisions.push_back({contact, a, b, velocityOf(contact)});
    }

    template <class Velocity>
    void against(int a, int b, uint64_t other, const Region& region, uint64_t id,
                 Obstacle::Test test, float travel, const Velocity& velocityOf)
    {
        const size_t first = m_collisions.size();
        add(a, b,
            {id, test, [&](Vec3 arm) { return region.distance(arm); },
             [&](Vec3 arm) { return region.normal(arm); }},
            travel, velocityOf);
        for (size_t k = first; k < m_collisions.size(); ++k)
            m_collisions[k].other = other;
    }

    void againstGround(int a)
    {
        const RigidBody& rigid = m_bodies[size_t(a)];
        const Ground& ground = *m_arena.ground;
        const Vec3 centre = rigid.state.pose().position;
        const float cell = ground.box().cell;
        const Bounds area = rigid.region().bounds().grown(reachOf(rigid, m_arena.dt));
        const Int3 low = ground.box().cellAt(area.low) - Int3{1, 0, 1},
                   high = ground.box().cellAt(area.high) + Int3{2, 1, 2};
        float highest = -HUGE_VALF;
        forEachIn(low, high,
                  [&](Int3 column) { highest = std::max(highest, ground.at(column.x, column.z)); });
        if (highest < area.low.y)
            return;
        const auto normal = [&](Vec3 arm) {
            const auto at = [&](float x, float z) {
                return ground.under(centre + arm + Vec3{x, 0, z} * cell);
            };
            return normalized({at(-0.5f, 0) - at(0.5f, 0), cell, at(0, -0.5f) - at(0, 0.5f)});
        };
        const auto distance = [&](Vec3 arm) {
            return (arm.y - rigid.state.armTo(Vec3{0, ground.under(centre + arm), 0}).y)
                   * normal(arm).y;
        };
        add(a, -1, {groundId, Obstacle::Test::Faces, distance, normal}, 0, still);
    }

    std::vector<Collision>& m_collisions;
    const std::vector<RigidBody>& m_bodies;
    const Arena& m_arena;
};

} // namespace

float reachOf(const RigidBody& rigid, float dt)
{
    return std::max(rigid.speedOf(rigid.state.velocity), rigid.speedOf(rigid.velocity)) * dt
           + 0.015f * rigid.model.radius;
}

std::vector<Collision> findCollisions(const std::vector<RigidBody>& bodies,
                                      const std::vector<std::pair<int, int>>& pairs,
                                      const Arena& arena)
{
    constexpr size_t each = 16;
    const auto count = int(bodies.size());
    const size_t tests = bodies.size() + pairs.size();
    std::vector<std::vector<Collision>> found((tests + each - 1) / each);
    const auto isAwake = [&](int body) { return !bodies[size_t(body)].state.isAsleep(); };
    const auto isKinematic
        = [&](int body) { return bodies[size_t(body)].body.role == Body::Role::Kinematic; };
    parallelFor(int(found.size()), [&](int task) {
        Collector collector(found[size_t(task)], bodies, arena);
        for (size_t k = size_t(task) * each; k < std::min(tests, size_t(task + 1) * each); ++k) {
            const auto [a, b]
                = k < bodies.size() ? std::pair(int(k), -1) : pairs[k - bodies.size()];
            if (isKinematic(a) && (b < 0 || b >= count || isKinematic(b)))
                continue;
            if (isAwake(a) && b < 0)
                collector.againstDomain(a);
            else if (isAwake(a) && b >= count)
                collector.againstSolid(a, arena.solids[size_t(b - count)]);
            else if (isAwake(a))
                collector.againstBody(a, b);
            if (b >= 0 && b < count && isAwake(b))
                collector.againstBody(b, a);
        }
    });
    std::vector<Collision> all;
    for (const std::vector<Collision>& some : found)
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

void addConstraints(std::vector<Constraint>& constraints, const Collision& collision,
                    const std::vector<RigidBody>& bodies, float dt)
{
    const Contact& contact = collision.contact;
    const RigidBody& rigid = bodies[size_t(collision.a)];
    const RigidBody* other = collision.b < 0 ? nullptr : &bodies[size_t(collision.b)];
    const Vec3 otherArm = other ? contact.arm - rigid.state.armTo(other->state.position) : Vec3{};
    const auto rowAlong = [&](Vec3 direction) {
        return Constraint{.a = collision.a,
                          .b = collision.b,
                          .onA = Twist::ofPush(contact.arm, direction),
                          .onB = other ? Twist::ofPush(otherArm, -direction) : Twist{},
                          .target = dot(collision.solidVelocity, direction),
                          .impulse = dot(contact.force, direction) * dt};
    };
    const float size = rigid.model.radius, slop = 1e-3f * size;
    Constraint normal = rowAlong(contact.normal);
    const float parting = dot(normal.onA, rigid.state.velocity)
                          + (other ? dot(normal.onB, other->state.velocity) : 0) - normal.target;
    normal.target -= std::max(contact.gap, 0.0f) / dt;
    // Baumgarte stabilisation, on positions alone so that it gives no energy.
    normal.correction = contact.gap > 0 ? -contact.gap / dt
                                        : std::min(0.3f * (-contact.gap - slop) / dt,
                                                   std::sqrt(standardGravity * size));
    normal.low = 0;
    normal.impulse = std::max(normal.impulse, 0.0f);
    normal.friction = std::max(other ? std::sqrt(rigid.body.friction * other->body.friction)
                               : collision.grips ? rigid.body.friction
                                                 : 0,
                               1e-9f);
    normal.holds = normal.impulse > 0 && std::max(contact.gap, parting * dt) < 5 * slop;
    constraints.push_back(normal);

    const bool sticks = length(cross(contact.force, contact.normal)) * dt
                        < 0.97f * normal.friction * normal.impulse;
    for (const Vec3 tangent : tangentsOf(contact.normal))
        constraints.emplace_back(rowAlong(tangent)).holds = normal.holds && sticks;
}

} // namespace tw
