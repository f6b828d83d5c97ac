#include "core/surface/colored_mesh.h"
#include "editor/io/export/baking.h"
#include "editor/io/export/vdb/vdb_file.h"

namespace tw {

namespace {

class VdbBaker final : public DomainBaker {
public:
    using DomainBaker::DomainBaker;

    QStringList fileNames() const override { return m_output.frameNames("vdb"); }

    void add(const Moment& moment) override
    {
        const Domain& box = m_output.box;
        const FieldsPtr fields = moment.measure(m_output.index);
        VdbContents contents{box, fields->velocity};
        for (size_t i = 0; i < fields->fill.size(); ++i)
            contents.moving.push_back(fields->fill[i] > 0 && fields->open[i] > 0);
        if (isDyed()) {
            for (const DyeLayer::Texel& texel :
                 DyeLayer(moment.frame.domains[m_output.index]).texels) {
                const Vec3 root = Vec3{float(texel[0]), float(texel[1]), float(texel[2])} / 255;
                contents.dye.push_back(root * root * DyeLayer::mostDye);
            }
        } else {
            ColoredMesh skin = m_mesher.mesh(moment.scenery, moment.frame, m_output.index);
            for (const ColoredMesh::Vertex& vertex : skin.vertices)
                contents.points.push_back(vertex.position);
            contents.triangles = std::move(skin.triangles);
            contents.surfaceVoxel = surfaceVoxel();
        }
        m_output.write(frameFileName(m_count++, "vdb"), encodeVdb(contents));
    }

    void finish(Json& manifest) override
    {
        manifest["files"] = "frame_#####.vdb";
        manifest["grids"] = isDyed() ? Json{"density", "color", "velocity"}
                                     : Json::array({"surface", "velocity"});
        if (!isDyed())
            manifest["surface_voxel"] = tidy(surfaceVoxel());
    }

private:
    bool isDyed() const { return m_output.box.has(Capability::Dye); }
    float surfaceVoxel() const
    {
        return m_output.box.isSlice() ? std::min(m_output.box.cell, m_output.box.thickness / 2)
                                      : m_output.box.cell / 2;
    }

    WaterMesher m_mesher;
    int m_count = 0;
};

void exportVdb(const ExportJob& job)
{
    bakeDomains(job, job.options.read<SampledOptions>().fps, 0,
                [](DomainOutput output) { return std::make_unique<VdbBaker>(std::move(output)); });
}

double estimateVdb(const ExportJob& job)
{
    return Sampling(job, job.options.read<SampledOptions>().fps).count
           * sumOverDomains(job, [](const Census& census) {
                 return 2e4 + (census.box.has(Capability::Dye) ? 30 : 7) * census.wetCells
                        + 17 * census.surfaceVertices;
             });
}

} // namespace

const Format& vdbFormat()
{
    static const Format format = [] {
        Table<SampledOptions> table;
        addFrameRate(table);
        return Format{{"vdb", "OpenVDB volumes",
                       "A level set and the velocity for each frame, or for ink its dye.",
                       table.rows()},
                      "",
                      exportVdb,
                      estimateVdb,
                      {Capability::Bed}};
    }();
    return format;
}

} // namespace tw
