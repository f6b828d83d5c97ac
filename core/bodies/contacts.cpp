#include "core/bodies/contacts.h"

namespace tw {
namespace {

constexpr float friction = 0.6f; // Physical: about that of wet wood on stone.
constexpr int iterations = 10;

// A point of a body that is about to touch something.
struct Contact {
    RigidBody *body, *other; // The other is null unless it is a body too.
    Vec3 point, normal, otherVelocity;
    float gap;
    Vec3 impulse{}; // So far.

    Vec3 relativeVelocity() const
    {
        return body->velocityAt(point - body->state.now.position)
               - (other ? other->velocityAt(point - other->state.now.position) : otherVelocity);
    }

    // The change of that along a direction for each unit of impulse.
    float inverseEffectiveMass(Vec3 direction) const
    {
        float sum = 1e-20f;
        for (const RigidBody* each : {body, other}) {
            if (!each)
                continue;
            const Vec3 turning = cross(point - each->state.now.position, direction);
            sum += dot(direction, each->speedFrom(direction))
                   + dot(turning, each->spinFrom(turning));
        }
        return sum;
    }

    void setImpulse(Vec3 total)
    {
        body->push(point - body->state.now.position, total - impulse);
        if (other)
            other->push(point - other->state.now.position, impulse - total);
        impulse = total;
    }
};

float travelOf(const RigidBody& rigid, float dt)
{
    return (length(rigid.state.velocity) + length(rigid.state.spin) * rigid.model.radius) * dt
           + 0.01f * rigid.model.radius;
}

class Finder {
public:
    Finder(std::vector<Contact>& contacts, RigidBody& rigid, float dt)
        : m_contacts(contacts)
        , m_rigid(rigid)
        , m_centre(rigid.state.now.position)
        , m_reach(travelOf(rigid, dt))
    {
    }

    void againstDomain()
    {
        const Domain& domain = m_rigid.domain;
        const Bounds interior = domain.bounds();
        const auto againstPlane = [&](Vec3 normal, Vec3 through) {
            if (dot(m_centre - through, normal) < m_rigid.model.radius + m_reach)
                forPoints(
                    [&](Vec3 point) {
                        offer({&m_rigid, nullptr, point, normal, {}, dot(point - through, normal)});
                    },
                    normal);
        };
        if (!domain.has(Capability::Bed))
            againstPlane({0, 1, 0}, interior.low);
        else if (*std::max_element(ground().begin(), ground().end())
                 > m_centre.y - m_rigid.model.radius - m_reach)
            forPoints([&](Vec3 point) { offer(onGround(point)); }, onGround(m_centre).normal);
        const bool within = interior.contains({m_centre.x, interior.low.y, m_centre.z});
        for (int axis = 0; axis < (domain.isSlice() ? 1 : 3) && within; axis += 2) {
            againstPlane(Vec3::unit(axis), interior.low);
            againstPlane(-Vec3::unit(axis), interior.high);
        }
    }

    // `velocityAt` gives a solid's.
    template <class Velocity>
    void against(const Region& region, RigidBody* other, float otherTravel, Velocity velocityAt)
    {
        const float reach = m_reach + otherTravel;
        if (region.bounds().distanceTo(m_centre) > m_rigid.model.radius + reach)
            return;
        forPoints(
            [&](Vec3 point) {
                if (const float gap = region.distance(point); gap < reach)
                    m_contacts.push_back(
                        {&m_rigid, other, point, region.normal(point), velocityAt(point), gap});
            },
            region.normal(m_centre));
    }

private:
    const std::vector<float>& ground() const { return m_rigid.water.scalars.at("ground"); }

    void offer(const Contact& contact)
    {
        if (contact.gap < m_reach)
            m_contacts.push_back(contact);
    }

    Contact onGround(Vec3 point) const
    {
        const WaterFields& water = m_rigid.water;
        const auto heightAt = [&](float x, float z) {
            return betweenColumns(water.box, ground(), point + Vec3{x, 0, z} * water.box.cell);
        };
        const Vec3 normal = normalized({heightAt(-0.5f, 0) - heightAt(0.5f, 0), water.box.cell,
                                        heightAt(0, -0.5f) - heightAt(0, 0.5f)});
        return {&m_rigid, nullptr, point, normal, {}, (point.y - heightAt(0, 0)) * normal.y};
    }

    // A ball has only the point that is nearest to a surface facing along `normal`, so that it
    // rolls.
    template <class Visit>
    void forPoints(Visit visit, Vec3 normal) const
    {
        const BodyModel& model = m_rigid.model;
        if (m_rigid.body.region.shape.kind() == Shape::Kind::Sphere
            && smallest(model.size) == largest(model.size))
            return visit(m_centre - normal * (model.size.x / 2));
        for (const Vec3 point : model.skin)
            visit(m_rigid.state.now.toParent(point));
    }

    std::vector<Contact>& m_contacts;
    RigidBody& m_rigid;
    Vec3 m_centre;
    float m_reach;
};

} // namespace

std::vector<bool> resolveContacts(std::vector<RigidBody>& bodies, const StepInputs& inputs,
                                  float dt)
{
    std::vector<Contact> contacts;
    for (RigidBody& rigid : bodies) {
        Finder finder(contacts, rigid, dt);
        finder.againstDomain();
        for (const Collider& collider : inputs.colliders)
            if (collider.raisesBed || !rigid.domain.has(Capability::Bed))
                finder.against(collider.start, nullptr,
                               collider.moves() ? collider.travelWithin(rigid.domain.bounds()) : 0,
                               [&](Vec3 point) {
                                   return collider.velocityAt(point, inputs.dt)
                                          + collider.surfaceVelocity;
                               });
        for (RigidBody& other : bodies)
            if (&other != &rigid
                && length(other.state.now.position - rigid.state.now.position)
                       < 2 * (rigid.model.radius + other.model.radius) + travelOf(rigid, dt)
                             + travelOf(other, dt))
                finder.against(other.region(), &other, travelOf(other, dt),
                               [](Vec3) { return Vec3{}; });
    }

    // Sequential impulses (Catto 2005) on speculative contacts, with Baumgarte stabilisation and
    // Coulomb friction. A point may close its gap and no more, so nothing passes through.
    for (int iteration = 0; iteration < iterations; ++iteration) {
        for (Contact& contact : contacts) {
            const float size = contact.body->model.radius,
                        penetration = std::max(-contact.gap - 0.002f * size, 0.0f);
            const float least = contact.gap > 0
                                    ? -contact.gap / dt
                                    : std::min(0.2f * penetration / dt, 2 * std::sqrt(size));
            const float earlierImpulse = dot(contact.impulse, contact.normal);
            const float normalImpulse
                = std::max(earlierImpulse
                               + (least - dot(contact.relativeVelocity(), contact.normal))
                                     / contact.inverseEffectiveMass(contact.normal),
                           0.0f);
            if (normalImpulse == 0 && earlierImpulse == 0)
                continue;
            contact.setImpulse(contact.impulse + contact.normal * (normalImpulse - earlierImpulse));
            const Vec3 relativeVelocity = contact.relativeVelocity(),
                       slip
                       = relativeVelocity - contact.normal * dot(relativeVelocity, contact.normal);
            const Vec3 frictionImpulse = contact.impulse - contact.normal * normalImpulse
                                         - slip / contact.inverseEffectiveMass(normalized(slip))
                                               * float(length(slip) > 1e-9f);
            contact.setImpulse(contact.normal * normalImpulse
                               + frictionImpulse
                                     * std::min(1.0f, friction * normalImpulse
                                                          / (length(frictionImpulse) + 1e-20f)));
        }
    }
    std::vector<bool> resting(bodies.size());
    for (const Contact& contact : contacts)
        if (contact.impulse != Vec3{})
            resting[size_t(contact.body - bodies.data())] = true;
    return resting;
}

} // namespace tw
