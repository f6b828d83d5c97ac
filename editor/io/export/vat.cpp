#include "core/base/random.h"
#include "core/playback/between_frames.h"
#include "editor/io/export/baking.h"
#include "editor/io/export/engine_files.h"
#include "editor/io/export/frame_texture.h"
#include "editor/io/export/glb.h"
#include "editor/io/export/particles.h"

#include <meshoptimizer.h>

namespace tw {

namespace {

struct VatOptions : Pace {
    enum class Content { Surface, Particles, Whitewater };
    Content content = Content::Surface;
    bool half = true, loop = false;
    double memory = 128;
};

// A loop's first quarter is left out, and its end fades into that.
struct VatPlan {
    explicit VatPlan(const ExportJob& job)
        : sampling(job, job.options.read<VatOptions>())
        , blended(job.options.get<bool>("loop") ? (sampling.count + 3) / 4 : 0)
    {
        sampling = sampling.over({sampling.first + blended, sampling.last()});
    }

    Sampling sampling;
    int blended;
};

// How many vertices or particles of a domain each frame has memory for.
double mostItemsOf(const ExportJob& job, const Domain& box)
{
    const auto options = job.options.read<VatOptions>();
    const bool hasCorners
        = options.content == VatOptions::Content::Surface && !box.has(Capability::Bed);
    const double bytes = (options.half ? 8 : 16) + 8 + 8 + (hasCorners ? 2 * 16 : 0);
    return std::max(options.memory * (1 << 20) / bytes / std::max(VatPlan(job).sampling.count, 1),
                    100.0);
}

// Gives each particle a texel that is its own for life. A texel is empty for a frame before it is
// used again, so that nothing is blended from one particle to another.
class Slots {
public:
    // `particles` are in the order of their ids. Returns the slot of each.
    std::vector<size_t> assign(const std::vector<Particle>& particles)
    {
        std::vector<std::pair<uint32_t, size_t>> held;
        std::vector<size_t> given, freed;
        auto old = m_held.begin();
        for (const Particle& particle : particles) {
            for (; old != m_held.end() && old->first < particle.id; ++old)
                freed.push_back(old->second);
            if (old != m_held.end() && old->first == particle.id) {
                given.push_back(old++->second);
            } else if (m_free.empty()) {
                given.push_back(count++);
            } else {
                given.push_back(m_free.back());
                m_free.pop_back();
            }
            held.emplace_back(particle.id, given.back());
        }
        for (; old != m_held.end(); ++old)
            freed.push_back(old->second);
        m_free.insert(m_free.end(), freed.begin(), freed.end());
        m_held = std::move(held);
        return given;
    }

    size_t count = 0;

private:
    std::vector<std::pair<uint32_t, size_t>> m_held;
    std::vector<size_t> m_free;
};

// The mesh that the textures move. Each vertex names its texel by its first texture coordinates.
class BaseMesh {
public:
    BaseMesh(const Bounds& bounds, int textureWidth)
        : m_bounds(bounds)
        , m_width(size_t(textureWidth))
    {
    }

    // At rest the vertices are spread through the bounds, so that an importer merges none of them
    // and an engine does not cull the mesh.
    void addVertex(size_t item, int corner, Vec3 normal)
    {
        const size_t index = m_positions.size() / 3, row = item / m_width;
        const Vec3 share = index < 2 ? Vec3::all(float(index))
                                     : Vec3{m_random.between(0, 1), m_random.between(0, 1),
                                            m_random.between(0, 1)};
        append(m_positions, m_bounds.low + m_bounds.size() * share);
        append(m_normals, normal);
        m_items.insert(m_items.end(), {float(item % m_width), float(row)});
        m_corners.insert(m_corners.end(), {float(corner), 0});
    }

    std::string glb(const std::string& name) const
    {
        Glb file;
        const std::map<std::string, int> attributes{
            {"POSITION", file.addFloats(m_positions, 3, true)},
            {"NORMAL", file.addFloats(m_normals, 3, true)},
            {"TEXCOORD_0", file.addFloats(m_items, 2, true)},
            {"TEXCOORD_1", file.addFloats(m_corners, 2, true)}};
        file.addNode(name, -1, file.addMesh(name, triangles, attributes, -1));
        return file.bytes();
    }

    std::vector<Triangle> triangles;

private:
    Bounds m_bounds;
    size_t m_width;
    Random m_random{1};
    std::vector<float> m_positions, m_normals, m_items, m_corners;
};

// By edge collapse (Garland and Heckbert 1997). Drops that cannot get any simpler may leave more.
ColoredMesh simplified(ColoredMesh mesh, size_t triangles)
{
    if (mesh.triangles.size() <= triangles)
        return mesh;
    std::vector<Triangle> kept(mesh.triangles.size());
    kept.resize(meshopt_simplify(kept.front().data(), mesh.triangles.front().data(),
                                 3 * mesh.triangles.size(), &mesh.vertices.front().position.x,
                                 mesh.vertices.size(), sizeof(ColoredMesh::Vertex), 3 * triangles,
                                 1, 0, nullptr)
                / 3);
    mesh.triangles = std::move(kept);
    return withoutLooseVertices(mesh);
}

class VatBaker final : public DomainBaker {
public:
    explicit VatBaker(DomainOutput output)
        : DomainBaker(std::move(output))
        , m_options(m_output.job.options.read<VatOptions>())
        , m_content(m_options.content != VatOptions::Content::Surface ? Content::Particles
                    : m_output.box.has(Capability::Bed)               ? Content::HeightField
                                                                      : Content::Surface)
        , m_plan(m_output.job)
        , m_mostItems(mostItemsOf(m_output.job, m_output.box))
        , m_census(censusOf(m_output.job, m_output.domain))
    {
        m_mesher.pondNodes = std::min(int(std::sqrt(m_mostItems)), WaterMesher::mostPondNodes);
        if (m_content == Content::Particles)
            m_thinning = uint64_t(
                std::max(std::ceil(m_census.particles
                                   / (m_options.content == VatOptions::Content::Whitewater ? 5 : 1)
                                   / m_mostItems),
                         1.0));
    }

    QStringList fileNames() const override
    {
        QStringList assets{"mesh.glb", "positions.exr", "colors.exr",
                           m_content == Content::Particles ? "velocities.exr" : "normals.exr"};
        if (m_content == Content::Surface)
            assets << "corners.exr";
        return withEngineFiles("vat", assets);
    }

    void add(const Moment& moment) override
    {
        const Frame frame = looped(moment);
        if (m_content == Content::Particles)
            return addParticles((m_options.content == VatOptions::Content::Whitewater
                                     ? whitewaterOf
                                     : particlesOf)(moment.scenery, frame, m_output.index));
        Scenery scenery = moment.scenery;
        if (m_census.surfaceVertices > 2 * m_mostItems) // It would only be simplified away.
            scenery.look.resolution = 1;
        ColoredMesh mesh = m_mesher.mesh(scenery, frame, m_output.index);
        if (m_content == Content::Surface)
            mesh = simplified(std::move(mesh), size_t(2 * m_mostItems));
        std::vector<float> shown(mesh.vertices.size(), 1);
        if (m_content == Content::HeightField) {
            m_grid = mesh.grid;
            const SurfaceLayer surface(frame.domains[m_output.index]);
            mesh.vertices.resize(m_grid.product());
            for (size_t i = 0; i < mesh.vertices.size(); ++i)
                shown[i] = surface.under(mesh.vertices[i].position).wet;
        } else {
            std::vector<Texel> corners;
            corners.reserve(mesh.triangles.size());
            for (const Triangle& triangle : mesh.triangles)
                corners.push_back({float(triangle[0]), float(triangle[1]), float(triangle[2]), 1});
            texture("corners").add(corners);
        }
        std::vector<Texel> positions, normals, colors;
        for (const ColoredMesh::Vertex& vertex : mesh.vertices) {
            positions.push_back(placeOf(vertex.position, shown[positions.size()]));
            normals.push_back(texelOf(vertex.normal, 1));
            colors.push_back(texelOf(vertex.color, vertex.foam));
        }
        texture("positions").add(positions);
        texture("normals").add(normals);
        texture("colors").add(colors);
    }

    void finish(Json& manifest) override
    {
        const Domain& box = m_output.box;
        const double radius
            = tidy(box.cell * std::cbrt(double(m_thinning))
                   * (box.has(Capability::Bed)                               ? 0.3
                      : m_options.content == VatOptions::Content::Whitewater ? 0.12
                                                                             : 0.45));
        manifest["content"] = std::array{"surface", "particles", "pond"}[size_t(m_content)];
        manifest["mesh"] = "mesh.glb";
        manifest["loop"] = m_options.loop;
        if (m_content == Content::Particles)
            manifest["radius"] = radius;
        m_output.write("mesh.glb", baseMesh().glb(m_output.domain.name));

        QStringList assets{"mesh.glb"};
        Json parameters{{"is_surface", m_content == Content::Surface},
                        {"is_particles", m_content == Content::Particles},
                        {"low", manifest["bounds"]["low"]},
                        {"size", manifest["bounds"]["size"]},
                        {"frames", manifest["frames"]},
                        {"fps", manifest["fps"]},
                        {"radius", radius},
                        {"rows", texture("positions").rowsPerFrame()}};
        for (auto& entry : m_textures) {
            const std::string &name = entry.first, file = name + ".exr";
            const auto before = double(assets.size() - 1);
            assets << QString::fromStdString(file);
            const bool isHalf = name != "corners" && (name != "positions" || m_options.half);
            entry.second.write(m_output.pathOf(assets.back()), isHalf, [&](double share) {
                m_output.report((before + share) / double(m_textures.size()));
            });
            manifest["textures"][name] = {{"file", file},
                                          {"width", entry.second.width()},
                                          {"rows", entry.second.rowsPerFrame()},
                                          {"items", entry.second.mostTexels()},
                                          {"half", isHalf}};
            if (name != "velocities")
                parameters[name] = file;
            if (name == "corners")
                parameters["corner_rows"] = entry.second.rowsPerFrame();
        }
        writeEngineFiles(
            "vat", assets, parameters,
            [&](const QString& name, std::string_view text) { m_output.write(name, text); });
    }

private:
    static Texel texelOf(Vec3 vector, float alpha) { return {vector.x, vector.y, vector.z, alpha}; }

    Frame looped(const Moment& moment)
    {
        const Sampling& sampling = m_plan.sampling;
        const int left = sampling.last() + 1 - moment.number;
        if (left > m_plan.blended)
            return moment.frame;
        if (!m_start)
            m_start.emplace(m_output.job.source({}));
        return crossfaded(moment.frame, *m_start->at(sampling.timeOf(sampling.first - left)),
                          1 - float(left) / float(m_plan.blended + 1));
    }

    Texel placeOf(Vec3 position, float shown) const
    {
        const Bounds bounds = m_output.box.bounds();
        return texelOf((position - bounds.low) / bounds.size(), shown);
    }

    FrameTexture& texture(const std::string& name)
    {
        return m_textures.try_emplace(name, m_output.folder.scratch(), m_output.sampling.count)
            .first->second;
    }

    void addParticles(std::vector<Particle> particles)
    {
        std::erase_if(particles, [&](const Particle& particle) {
            return scramble(~uint64_t(particle.id)) % m_thinning != 0;
        });
        const std::vector<size_t> places = m_slots.assign(particles);
        std::vector<Texel> positions(m_slots.count), velocities(m_slots.count),
            colors(m_slots.count);
        for (size_t i = 0; i < particles.size(); ++i) {
            positions[places[i]] = placeOf(particles[i].position, 1);
            velocities[places[i]] = texelOf(particles[i].velocity, 1);
            colors[places[i]] = texelOf(particles[i].color, 1);
        }
        texture("positions").add(positions);
        texture("velocities").add(velocities);
        texture("colors").add(colors);
    }

    BaseMesh baseMesh()
    {
        const FrameTexture& items
            = texture(m_content == Content::Surface ? "corners" : "positions");
        BaseMesh baseMesh(m_output.box.bounds(), items.width());
        for (uint32_t item = 0; item < items.mostTexels(); ++item) {
            if (m_content == Content::Surface) {
                for (int corner = 0; corner < 3; ++corner)
                    baseMesh.addVertex(item, corner, {0, 1, 0});
                baseMesh.triangles.push_back({3 * item, 3 * item + 1, 3 * item + 2});
            } else if (m_content == Content::HeightField) {
                baseMesh.addVertex(item, 0, {0, 1, 0});
                if (const auto row = uint32_t(m_grid.x); item % row > 0 && item > row)
                    baseMesh.triangles.insert(
                        baseMesh.triangles.end(),
                        {{item - row - 1, item - 1, item}, {item - row - 1, item, item - row}});
            } else { // An octahedron.
                for (int tip = 0; tip < 6; ++tip)
                    baseMesh.addVertex(item, 0, Vec3::unit(tip / 2) * (tip % 2 ? -1.0f : 1.0f));
                for (uint32_t face = 0; face < 8; ++face) {
                    const uint32_t x = 6 * item + (face & 1), y = 6 * item + 2 + (face >> 1 & 1),
                                   z = 6 * item + 4 + (face >> 2);
                    baseMesh.triangles.push_back((x + y + z) % 2 ? Triangle{x, z, y}
                                                                 : Triangle{x, y, z});
                }
            }
        }
        return baseMesh;
    }

    VatOptions m_options;
    enum class Content { Surface, Particles, HeightField };

    Content m_content;
    VatPlan m_plan;
    double m_mostItems;
    Census m_census;
    uint64_t m_thinning = 1; ///< One particle in so many is kept.
    std::optional<FrameSource> m_start; ///< Of the frames that a loop fades into.
    WaterMesher m_mesher;
    Slots m_slots;
    Int3 m_grid;
    std::map<std::string, FrameTexture> m_textures;
};

void exportVat(const ExportJob& job)
{
    const VatPlan plan(job);
    if (plan.blended > 0 && plan.sampling.count < 3)
        throw InputError(
            "a loop needs at least 4 frames; export more time, or raise the option fps");
    bakeDomains(job, plan.sampling, 0.3,
                [](DomainOutput output) { return std::make_unique<VatBaker>(std::move(output)); });
}

double estimateVat(const ExportJob& job)
{
    const auto options = job.options.read<VatOptions>();
    const double frames = VatPlan(job).sampling.count * (options.half ? 0.8 : 1);
    return 8000 + sumOverDomains(job, [&](const Census& census) {
               if (options.content != VatOptions::Content::Surface)
                   return (340 + 19 * frames)
                          * std::min(
                              census.particles
                                  / (options.content == VatOptions::Content::Whitewater ? 5 : 1),
                              mostItemsOf(job, census.box));
               return std::min(census.surfaceVertices, mostItemsOf(job, census.box))
                      * (census.box.has(Capability::Bed)
                             ? 64 + 4 * frames
                             : 300 + (census.box.isTank() ? 22 : 10) * frames);
           });
}

} // namespace

const Format& vatFormat()
{
    static const Format format = [] {
        Table<VatOptions> table;
        table.addChoice("content", &VatOptions::content, {"surface", "particles", "whitewater"},
                        "Content",
                        "The water's surface, its particles, or its spray, foam and bubbles. A "
                        "pond has only spray for either.");
        addPace(table);
        table.add("half", &VatOptions::half, "Half precision",
                  "Positions take half the memory, and are right to a 4000th of the domain.");
        table
            .add("memory", &VatOptions::memory, "Memory",
                 "About the most that a domain's textures take on the graphics card. Its mesh is "
                 "simplified, or its particles thinned, to fit.")
            .in("MiB")
            .range(1, 16384);
        table.add("loop", &VatOptions::loop, "Loop",
                  "Leaves out the first quarter and fades the end into it, so that it repeats "
                  "without a jump.");
        return Format{
            {"vat", "Vertex animation",
             "Textures that move a mesh on the graphics card, with shaders for three.js and Godot.",
             table.rows()},
            "",
            exportVat,
            estimateVat,
            {Capability::Dye}};
    }();
    return format;
}

} // namespace tw
