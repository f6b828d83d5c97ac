#include "editor/io/export/ply_file.h"

namespace tw {

namespace {

struct PlyOptions : Pace, UpAxis {
    enum class Content { Surface, Particles, Whitewater };
    Content content = Content::Surface;
};

class PlyBaker final : public DomainBaker {
public:
    using DomainBaker::DomainBaker;

    QStringList fileNames() const override { return m_output.frameNames("ply"); }

    void add(const Moment& moment) override
    {
        using Content = PlyOptions::Content;
        const auto options = m_output.job.options.read<PlyOptions>();
        const Content content = options.content;
        const auto pointsOf = content == Content::Whitewater ? whitewaterOf : particlesOf;
        m_output.write(frameFileName(moment.number, "ply"),
                       content == Content::Surface
                           ? plyOf(withoutLooseVertices(
                                       m_mesher.mesh(moment.scenery, moment.frame, m_output.index)),
                                   options, options.speed)
                           : plyOf(pointsOf(moment.scenery, moment.frame, m_output.index),
                                   content == Content::Whitewater, options, options.speed));
    }

    void finish(Json& manifest) override
    {
        manifest["content"] = m_output.job.options.get<std::string>("content");
        manifest["files"] = "frame_#####.ply";
    }

private:
    WaterMesher m_mesher;
};

void exportPly(const ExportJob& job)
{
    const auto options = job.options.read<PlyOptions>();
    bakeDomains(
        job, Sampling(job, options), 0,
        [](DomainOutput output) { return std::make_unique<PlyBaker>(std::move(output)); }, options);
}

double estimatePly(const ExportJob& job)
{
    const auto options = job.options.read<PlyOptions>();
    return Sampling(job, options).count * sumOverDomains(job, [&](const Census& census) {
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
        addPace(table);
        addUpAxis(table);
        return Format{
            {"ply", "PLY meshes", "A mesh or a cloud of points for each frame.", table.rows()},
            "",
            exportPly,
            estimatePly,
            {Capability::Dye},
            false,
            true};
    }();
    return format;
}

} // namespace tw
