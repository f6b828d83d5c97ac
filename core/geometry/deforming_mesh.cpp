#include "core/geometry/deforming_mesh.h"

#include "core/geometry/excerpt.h"

#include <set>

namespace tw {
namespace {

constexpr float leastCells = 24; // Along its longest side, so that a person keeps two legs.
constexpr size_t recentShapes = 8;

// Vertex clustering (Rossignac and Borrel 1993). Points that follow different bones stay apart.
Model::Deformer clustered(const Model::Deformer& mesh, const std::vector<Vec3>& atRest, float cell)
{
    const size_t count = mesh.points.size(), each = mesh.influences.size() / count;
    Model::Deformer coarse{.node = mesh.node, .weights = mesh.weights, .bones = mesh.bones};
    std::map<std::array<float, 4>, uint32_t> clusters;
    std::vector<uint32_t> places(count), kept;
    for (size_t i = 0; i < count; ++i) {
        const auto first = mesh.influences.begin() + ptrdiff_t(i * each),
                   last = first + ptrdiff_t(each);
        const auto strongest = std::max_element(
            first, last, [](const auto& a, const auto& b) { return a.weight < b.weight; });
        const Vec3 place = atRest[i] / cell;
        // A mesh of few points is cheap as it is, and may grow from nothing.
        const auto [found, added]
            = clusters.try_emplace({std::floor(place.x), std::floor(place.y), std::floor(place.z),
                                    count < 1000 ? float(i)
                                    : each == 0  ? 0
                                                 : float(strongest->bone)},
                                   uint32_t(kept.size()));
        places[i] = found->second;
        if (!added)
            continue;
        kept.push_back(uint32_t(i));
        coarse.points.push_back(mesh.points[i]);
        coarse.influences.insert(coarse.influences.end(), first, last);
    }
    coarse.morphs.reserve(mesh.weights.size() * kept.size());
    for (size_t target = 0; target < mesh.weights.size(); ++target)
        for (const uint32_t i : kept)
            coarse.morphs.push_back(mesh.morphs[target * count + i]);
    std::set<Triangle> triangles;
    for (const Triangle& t : mesh.triangles) {
        Triangle corners{places[t[0]], places[t[1]], places[t[2]]};
        std::sort(corners.begin(), corners.end());
        if (corners[0] != corners[1] && corners[1] != corners[2])
            triangles.insert(corners);
    }
    coarse.triangles.assign(triangles.begin(), triangles.end());
    if (triangles.empty())
        coarse.triangles.push_back({0, 0, uint32_t(kept.size() - 1)});
    return coarse;
}

// At rest, and then at a few moments of each of its first clips.
std::vector<Posture> posturesOf(const Model& model)
{
    constexpr int moments = 4;
    const size_t clips = std::min<size_t>(model.clips.size(), 8);
    std::vector<Posture> postures{Animation(model).at(0)};
    postures.reserve(1 + moments * clips);
    for (size_t clip = 0; clip < clips; ++clip) {
        const Animation animation(model, model.clips[clip].name);
        for (int k = 1; k <= moments; ++k)
            postures.push_back(
                animation.at(mix(animation.first(), animation.last(), float(k) / moments)));
    }
    return postures;
}

void append(Surface& surface, const Model::Deformer& mesh, const Posture& posture, float scale)
{
    const auto first = uint32_t(surface.points.size());
    deform(mesh, posture, surface.points);
    for (size_t i = first; i < surface.points.size(); ++i)
        surface.points[i] = surface.points[i] * scale;
    for (const Triangle& t : mesh.triangles)
        surface.triangles.push_back({first + t[0], first + t[1], first + t[2]});
}

} // namespace

DeformingMesh::DeformingMesh(std::shared_ptr<const Import> file,
                             std::span<const uint32_t> primitives, float scale, float cell,
                             MeshFill fill)
    : m_file(std::move(file))
    , m_coat(coatOf(*m_file, primitives))
    , m_scale(scale)
    , m_fill(fill)
{
    const Model& model = m_file->model;
    const std::vector<Posture> postures = posturesOf(model);
    m_drawn.reserve(primitives.size());
    // A mesh may be small at rest, and is judged when it has grown.
    std::vector<std::vector<Vec3>> grown(primitives.size());
    Bounds atRest;
    float size = 0;
    for (size_t i = 0; i < primitives.size(); ++i) {
        m_drawn.push_back(&model.deformers[size_t(model.primitives[primitives[i]].deformer)]);
        float greatest = -1;
        for (const Posture& posture : postures) {
            std::vector<Vec3> points;
            deform(*m_drawn[i], posture, points);
            Bounds bounds;
            for (const Vec3 point : points)
                bounds = bounds.joined(point);
            atRest = &posture == postures.data() ? atRest.joined(bounds) : atRest;
            if (largest(bounds.size()) > 1.5f * greatest) {
                greatest = largest(bounds.size());
                grown[i] = std::move(points);
            }
        }
        size = std::max({size, greatest * scale, largest(atRest.size()) * scale});
    }
    m_cell = std::max(std::min(cell, size / leastCells), cell / 8);
    m_coarse.reserve(m_drawn.size());
    for (size_t i = 0; i < m_drawn.size(); ++i)
        m_coarse.push_back(clustered(*m_drawn[i], grown[i], m_cell / scale));
}

Shape DeformingMesh::shapeAt(const Posture& now, const Posture& frameBefore) const
{
    Surface surface, before;
    for (const Model::Deformer& mesh : m_coarse) {
        append(surface, mesh, now, m_scale);
        append(before, mesh, frameBefore, m_scale);
    }
    auto made = std::make_shared<const Deformation>(std::move(surface), std::move(before.points),
                                                    m_cell, m_fill);
    const std::lock_guard lock(m_mutex);
    const auto known = std::find_if(m_recent.begin(), m_recent.end(), [&](const auto& other) {
        return other->digest() == made->digest();
    });
    if (known != m_recent.end())
        made = *known;
    if (known != m_recent.end() || m_recent.size() == recentShapes)
        m_recent.erase(known != m_recent.end() ? known : m_recent.begin());
    return Shape(m_recent.emplace_back(std::move(made)));
}

std::shared_ptr<const Mesh> DeformingMesh::meshAt(const Posture& posture) const
{
    Surface surface;
    for (const Model::Deformer* mesh : m_drawn)
        append(surface, *mesh, posture, m_scale);
    const std::lock_guard lock(m_mutex);
    if (surface.points == m_lastDrawn.first)
        return m_lastDrawn.second;
    // A file splits its vertices along creases already.
    Mesh mesh{std::vector<Vertex>(surface.points.size()), surface.triangles};
    for (const Triangle& triangle : surface.triangles)
        for (const Vec3 normal = surface.areaNormal(triangle); const uint32_t corner : triangle)
            mesh.vertices[corner].normal += normal;
    for (size_t i = 0; i < mesh.vertices.size(); ++i)
        mesh.vertices[i] = {surface.points[i], normalized(mesh.vertices[i].normal)};
    m_lastDrawn = {std::move(surface.points), std::make_shared<Mesh>(withBacks(std::move(mesh)))};
    return m_lastDrawn.second;
}

size_t DeformingMesh::bytes() const
{
    size_t triangles = 0;
    for (const Model::Deformer* mesh : m_drawn)
        triangles += mesh->triangles.size();
    return 200 * triangles + (size_t(4) << 20); // Roughly, with its recent fields.
}

} // namespace tw
