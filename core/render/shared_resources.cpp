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
    const auto drop = [](auto& entries) {
        std::erase_if(entries, [](auto& item) { return !item.second.used; });
        for (auto& item : entries)
            item.second.used = false;
    };
    drop(m_entries);
    drop(m_coated);
    drop(m_textures);
}

const Texture& MeshStore::textureOf(const std::shared_ptr<const Image>& image)
{
    Painted& entry = m_textures[image.get()];
    if (!entry.texture && image)
        entry.texture.emplace(image->texels.data(), image->width, image->height,
                              GL_LINEAR_MIPMAP_LINEAR);
    else if (!entry.texture)
        entry.texture.emplace(Picture{1, {toRgba(Vec3::all(1), 1)}}, GL_LINEAR);
    entry.image = image;
    entry.used = true;
    return *entry.texture;
}

void MeshStore::drawCoated(Program& program, const Prop& prop)
{
    const Coat& coat = prop.model->coat;
    Coated& entry = m_coated[{prop.mesh.get(), prop.model.get()}];
    if (!entry.mesh) {
        entry.mesh = prop.mesh;
        entry.model = prop.model;
        std::vector<std::pair<Vertex, Coat::Corner>> corners;
        std::vector<Triangle> triangles;
        forCoatedCorners(
            *prop.model, *prop.mesh, [&](const Coat::Part&, size_t corner, uint32_t vertex) {
                corners.emplace_back(prop.mesh->vertices[vertex], coat.corners[corner]);
                if (const auto count = uint32_t(corners.size()); count % 3 == 0)
                    triangles.push_back({count - 3, count - 2, count - 1});
            });
        entry.geometry.set(corners, triangles);
    }
    // Before any is bound, since making a texture binds it.
    std::vector<const Texture*> textures;
    textures.reserve(coat.parts.size());
    const Texture& white = textureOf(nullptr);
    for (const Coat::Part& part : coat.parts)
        textures.push_back(part.texture < 0 ? &white
                                            : &textureOf(coat.textures[size_t(part.texture)]));
    entry.used = true;
    program.set("placement", matrixOf(prop.region.pose))
        .set("stretch", prop.meshScale)
        .set("coat", white);
    size_t first = 0;
    for (const Coat::Part& part : coat.parts) {
        program.replaceLast(*textures[size_t(&part - coat.parts.data())]);
        entry.geometry.draw(2 * first, 2 * (std::max<size_t>(part.end, first) - first));
        first = std::max<size_t>(part.end, first);
    }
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

const Texture& SharedResources::ripples()
{
    if (!m_ripples)
        m_ripples.emplace(paintRipples(), GL_LINEAR_MIPMAP_LINEAR);
    return *m_ripples;
}

const Texture& SharedResources::foam()
{
    if (!m_foam)
        m_foam.emplace(paintFoam(), GL_LINEAR_MIPMAP_LINEAR);
    return *m_foam;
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

void SharedResources::copySceneBehind(const FrameView& shown)
{
    behind.copyFrom(scene);
    if (!shown.view.host)
        return;
    behind.use();
    host.drawColorUnder(quad);
    scene.use();
}

} // namespace tw::render
