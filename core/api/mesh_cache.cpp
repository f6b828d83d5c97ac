#include "core/api/mesh_cache.h"

namespace tw::api {

uint64_t MeshCache::waterRevision(Session& session, size_t domain)
{
    const Look& look = session.scenery().look;
    Hasher hasher(groundRevision(session, domain));
    hasher.add(session.edition(), WaterColors(look), look.foam);
    for (const LayerPtr& layer : session.frame().domains[domain].layers)
        hasher.add(layer->revision);
    return hasher.value();
}

uint64_t MeshCache::groundRevision(Session& session, size_t domain)
{
    const Scenery& scenery = session.scenery();
    Hasher hasher;
    hasher.add(static_cast<const GridBox&>(scenery.domains[domain]), scenery.landscape,
               scenery.sea ? scenery.sea->level : -HUGE_VALF);
    for (const Earthwork& work : scenery.earthworks)
        hasher.add(work.digest, work.color);
    return hasher.value();
}

const ColoredMesh& MeshCache::water(Session& session, size_t domain)
{
    OfDomain& own = m_domains[m_last = domain];
    if (const uint64_t revision = waterRevision(session, domain); revision != own.water.revision) {
        own.water.revision = 0;
        own.water = {
            revision,
            own.mesher.mesh(session.scenery(), session.frame(), domain, std::move(own.water.mesh)),
            {}};
    }
    return own.water.mesh;
}

const ColoredMesh& MeshCache::ground(Session& session, size_t domain)
{
    OfDomain& own = m_domains[domain];
    const Domain& box = session.scenery().domains[domain];
    if (const uint64_t revision = groundRevision(session, domain);
        revision != own.ground.revision) {
        if (!own.heights || own.heights->box() != box)
            own.heights.emplace(box);
        own.ground = {revision,
                      box.has(Capability::Bed) ? meshOfGround(session.scenery(), *own.heights)
                                               : ColoredMesh{},
                      {}};
    }
    return own.ground.mesh;
}

const ColoredMesh& MeshCache::prop(const Prop& prop, const Scenery& scenery)
{
    const auto keyOf = [](const Prop& each) {
        return Hasher().addBytes(each.name).add(each.mesh.get()).value();
    };
    if (m_props.size() > 2 * scenery.props.size()) {
        std::set<uint64_t> present;
        for (const Prop& each : scenery.props)
            present.insert(keyOf(each));
        std::erase_if(m_props, [&](const auto& entry) { return !present.contains(entry.first); });
    }
    const Finish& finish = prop.finish;
    Kept& kept = m_props[keyOf(prop)];
    if (const uint64_t revision = Hasher()
                                      .add(prop.meshScale, finish.color, finish.weathering,
                                           finish.weathered, prop.wearsCoat)
                                      .value();
        revision != kept.revision)
        kept = {revision, prop.mesh ? meshOfProp(prop) : ColoredMesh{}, prop.mesh};
    return kept.mesh;
}

} // namespace tw::api
