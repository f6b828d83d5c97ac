// What rides on bodies.
#include "core/scene/evaluator.h"

namespace tw {

void Evaluator::mountRiders()
{
    std::map<size_t, std::vector<Object*>> riders;
    for (Object& object : m_objects)
        if (const size_t carrier = m_hierarchy.carrierOf(object.index);
            carrier != Hierarchy::none && m_objects[carrier].atStart.body)
            riders[carrier].push_back(&object);
    m_carriers.reserve(riders.size());
    for (const auto& entry : riders) {
        weld(m_objects[entry.first], entry.second);
        m_carriers.push_back(*m_objects[entry.first].atStart.body);
    }
}

// A solid that only followed the body would push the water without being pushed back, and so feed
// the body's rocking.
void Evaluator::weld(Object& carrier, const std::vector<Object*>& riders) const
{
    Body& body = *carrier.atStart.body;
    const Pose toBody = body.region.pose.inverse();
    std::vector<Region> parts{{body.region.shape, {}}};
    Hasher key(body.key);
    for (Object* rider : riders) {
        Lowered& own = rider->atStart;
        if (!own.solid || own.solid->surfaceVelocity != Vec3{} || own.earthwork
            || own.changesByItself || own.movesByItself || rider->isGauged
            || rider->start > carrier.start || rider->stop < carrier.stop
            || own.acting().shape.bounds().empty()
            || !m_hierarchy.isFixedTo(rider->index, carrier.index))
            continue;
        parts.push_back({own.acting().shape, toBody * own.prop.region.pose});
        key.add(own.prop.region.digest());
        rider->isWelded = true;
        own.solid.reset();
    }
    if (parts.size() == 1)
        return;
    carrier.atStart.fineShape = body.region.shape = unionOf(parts);
    carrier.atStart.prop.body = body.key = key.value();
}

} // namespace tw
