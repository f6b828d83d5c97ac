#include "core/render/shared_resources.h"

#include "core/geometry/unit_meshes.h"

namespace tw::render {

const Geometry& MeshStore::of(const std::shared_ptr<const Mesh>& mesh)
{
    Entry& entry = m_entries[mesh.get()];
    if (!entry.mesh) {
        entry.mesh = mesh;
        entry.geometry.set(mesh->vertices, mesh->triangles);
    }
    entry.used = true;
    return entry.geometry;
}

void MeshStore::dropUnused()
{
    // Bakes stay in their cache until nothing else holds them, so holding on would pin them all.
    std::erase_if(m_entries, [](auto& item) { return !item.second.used; });
    for (auto& item : m_entries)
        item.second.used = false;
}

void MeshStore::draw(Program& program, const Prop& prop)
{
    program.set("placement", matrixOf(prop.region.pose)).set("stretch", prop.meshScale);
    of(prop.mesh).draw();
}

void MeshStore::drawBox(Program& program, const Bounds& box)
{
    program.set("placement", matrixOf({box.middle()})).set("stretch", box.size());
    of(unitMesh(Shape::Kind::Box)).draw();
}

SharedResources::SharedResources(const Picture& brushPicture)
    : brushes(brushPicture, GL_LINEAR_MIPMAP_NEAREST)
    , canvas(paintCanvas(brushPicture), GL_LINEAR_MIPMAP_NEAREST)
    , backdrop(paintBackdrop(), GL_LINEAR_MIPMAP_NEAREST)
{
    brushes.set(GL_TEXTURE_MAX_LEVEL, 2); // Beyond it, neighbouring brushes would run together.
    sunDepth.depth.set(GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    sunDepth.depth.set(GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    sunDepth.depth.set(GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

} // namespace tw::render
