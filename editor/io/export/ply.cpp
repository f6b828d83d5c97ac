#include "core/base/bytes.h"
#include "editor/io/export/baking.h"
#include "editor/io/export/particles.h"

namespace tw {

namespace {

struct PlyOptions : SampledOptions {
    enum class Content { Surface, Particles, Whitewater };
    Content content = Content::Surface;
};

// Each vertex has a position, three more floats whose names begin with `letter`, and a colour.
std::string headerOf(size_t vertices, const std::string& letter)
{
    std::string text
        = "ply\nformat binary_little_endian 1.0\ncomment Tidewright: metres, +y up\nelement vertex "
          + std::to_string(vertices) + '\n';
    for (const std::string& prefix : {std::string(), letter})
        for (const char axis : {'x', 'y', 'z'})
            text.append("property float ").append(prefix).append({axis, '\n'});
    return text + "property uchar red\nproperty uchar green\nproperty uchar blue\n";
}

std::string plyOf(const ColoredMesh& mesh)
{
    ByteWriter body;
    for (size_t i = 0; i < mesh.vertices.size(); ++i) {
        const ColoredMesh::Vertex& vertex = mesh.vertices[i];
        body.value(std::array{vertex.position, vertex.normal});
        body.value(encodedBytes(vertex.color));
        body.value(mesh.velocities[i]);
        body.value(vertex.foam);
    }
    for (const Triangle& triangle : mesh.triangles) {
        body.value(uint8_t(3));
        body.value(triangle);
    }
    return headerOf(mesh.vertices.size(), "n")
           + "property float vx\nproperty float vy\nproperty float vz\nproperty float "
             "foam\nelement face "
           + std::to_string(mesh.triangles.size())
           + "\nproperty list uchar uint vertex_indices\nend_header\n" + body.take();
}

std::string plyOf(const std::vector<Particle>& particles, bool withKinds)
{
    ByteWriter body;
    for (const Particle& particle : particles) {
        body.value(std::array{particle.position, particle.velocity});
        body.value(encodedBytes(particle.color));
        body.value(particle.id);
        if (withKinds) {
            body.value(uint8_t(particle.kind));
            body.value(particle.strength);
        }
    }
    return headerOf(particles.size(), "v") + "property uint id\n"
           + (withKinds ? "property uchar kind\nproperty float strength\n" : "") + "end_header\n"
           + body.take();
}

class PlyBaker final : public DomainBaker {
public:
    using DomainBaker::DomainBaker;

    QStringList fileNames() const override { return m_output.frameNames("ply"); }

    void add(const Moment& moment) override
    {
        using Content = PlyOptions::Content;
        const Content content = m_output.job.options.read<PlyOptions>().content;
        const auto pointsOf = content == Content::Whitewater ? whitewaterOf : particlesOf;
        m_output.write(frameFileName(m_count++, "ply"),
                       content == Content::Surface
                           ? plyOf(withoutLooseVertices(
                               m_mesher.mesh(moment.scenery, moment.frame, m_output.index)))
                           : plyOf(pointsOf(moment.scenery, moment.frame, m_output.index),
                                   content == Content::Whitewater));
    }

    void finish(Json& manifest) override
    {
        manifest["content"] = m_output.job.options.get<std::string>("content");
        manifest["files"] = "frame_#####.ply";
    }

private:
    WaterMesher m_mesher;
    int m_count = 0;
};

void exportPly(const ExportJob& job)
{
    bakeDomains(job, job.options.read<PlyOptions>().fps, 0,
                [](DomainOutput output) { return std::make_unique<PlyBaker>(std::move(output)); });
}

double estimatePly(const ExportJob& job)
{
    const auto options = job.options.read<PlyOptions>();
    return Sampling(job, options.fps).count * sumOverDomains(job, [&](const Census& census) {
               return 400
                      + (options.content == PlyOptions::Content::Particles ? 31 * census.particles
                         : options.content == PlyOptions::Content::Whitewater
                             ? 36 * census.particles / 10
                             : 69 * census.surfaceVertices
                                   * (census.box.has(Capability::Bed) ? 0.25 : 1));
           });
}

} // namespace

const Format& plyFormat()
{
    static const Format format = [] {
        Table<PlyOptions> table;
        table.addChoice("content", &PlyOptions::content, {"surface", "particles", "whitewater"},
                        "Content",
                        "The water's surface, its particles, or its spray, foam and bubbles. A "
                        "pond has only spray for either.");
        addFrameRate(table);
        return Format{
            {"ply", "PLY meshes", "A mesh or a cloud of points for each frame.", table.rows()},
            "",
            exportPly,
            estimatePly,
            {Capability::Dye}};
    }();
    return format;
}

} // namespace tw
