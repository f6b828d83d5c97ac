#pragma once

#include "core/runtime/session.h"
#include "core/surface/colored_mesh.h"

namespace tw::api {

/// The meshes that a host asks for. Each is made again only when its revision has changed.
class MeshCache {
public:
    static uint64_t waterRevision(Session& session, size_t domain);
    static uint64_t groundRevision(Session& session, size_t domain);

    const ColoredMesh& water(Session& session, size_t domain);
    const ColoredMesh& ground(Session& session, size_t domain);
    const ColoredMesh& prop(const Prop& prop, const Scenery& scenery);
    /// Of the water that was last asked for.
    const std::vector<Vec3>& velocities() { return m_domains[m_last].water.mesh.velocities; }

private:
    struct Kept {
        uint64_t revision = 0;
        ColoredMesh mesh;
        std::shared_ptr<const Mesh> source; ///< Held, so that no other gets its address.
    };
    struct OfDomain {
        WaterMesher mesher;
        std::optional<Ground> heights;
        Kept water, ground;
    };

    std::map<size_t, OfDomain> m_domains;
    std::map<uint64_t, Kept> m_props; ///< By name and source.
    size_t m_last = 0;
};

} // namespace tw::api
