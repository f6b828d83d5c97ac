#include "core/base/bytes.h"
#include "editor/io/export/baking.h"
#include "editor/io/export/particles.h"

namespace tw {

namespace {

struct PlyOptions : SampledOptions {
    enum class Content { Surface, Particles };
    Content content = Content::Surface;
};

std::array<uint8_t, 3> encoded(Vec3 light)
{
    const auto byte = [](float value) {
        return uint8_t(255
                           * saturate(value < 0.0031308f
                                          ? 12.92f * value
                                          : 1.055f * std::pow(value, 1 / 2.4f) - 0.055f)
                       + 0.5f);
    };
    return {byte(light.x), byte(light.y), byte(light.z)};
}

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
    for (const ColoredMesh::Vertex& vertex : mesh.vertices) {
        body.value(std::array{vertex.position, vertex.normal});
        body.value(encoded(vertex.color));
    }
    for (const Triangle& triangle : mesh.triangles) {
        body.value(uint8_t(3));
        body.value(triangle);
    }
    return headerOf(mesh.vertices.size(), "n") + "element face "
           + std::to_string(mesh.triangles.size())
           + "\nproperty list uchar uint vertex_indices\nend_header\n" + body.take();
}

std::string plyOf(const std::vector<Particle>& particles)
{
    ByteWriter body;
    for (const Particle& particle : particles) {
        body.value(std::array{particle.position, particle.velocity});
        body.value(encoded(particle.color));
        body.value(particle.id);
    }
    return headerOf(particles.size(), "v") + "property uint id\nend_header\n" + body.take();
}

class PlyBaker final : public DomainBaker {
public:
    using DomainBaker::DomainBaker;

    QStringList fileNames() const override { return m_output.frameNames("ply"); }

    void add(const Moment& moment) override
    {
        m_output.write(frameFileName(m_count++, "ply"),
                       isSurface()
                           ? plyOf(withoutLooseVertices(
                               m_mesher.mesh(moment.scenery, moment.frame, m_output.index)))
                           : plyOf(particlesOf(moment.scenery, moment.frame, m_output.index)));
    }

    void finish(Json& manifest) override
    {
        manifest["content"] = m_output.job.options.get<std::string>("content");
        manifest["files"] = "frame_#####.ply";
    }

private:
    bool isSurface() const
    {
        return m_output.job.options.read<PlyOptions>().content == PlyOptions::Content::Surface;
    }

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
                      + (options.content == PlyOptions::Content::Particles
                             ? 31 * census.particles
                             : 53 * census.surfaceVertices
                                   * (census.box.has(Capability::Bed) ? 0.25 : 1));
           });
}

} // namespace

const Format& plyFormat()
{
    static const Format format = [] {
        Table<PlyOptions> table;
        table.addChoice("content", &PlyOptions::content, {"surface", "particles"}, "Content",
                        "The water's surface, or its particles. A pond's particles are its spray.");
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
