#include "core/sim/frame_fields.h"
#include "core/surface/colored_mesh.h"
#include "editor/io/export/baking.h"
#include "editor/io/export/vdb/vdb_file.h"

namespace tw {

namespace {

struct VdbOptions : Pace, UpAxis { };

// Carries the velocity a cell further, so that a reader which interpolates it at the surface does
// not mix in the stillness beyond.
void extendVelocity(VdbContents& contents)
{
    const Int3 cells = contents.part.high - contents.part.low;
    const std::vector<uint8_t> known = contents.moving;
    forEachIn({}, cells, [&](Int3 cell) {
        const auto i = size_t(cells.offsetOf(cell));
        Vec3 sum;
        float count = 0;
        for (int side = 0; side < 6 && known[i] == 0; ++side)
            if (const Int3 other = side < 3 ? cell - Int3::unit(side) : cell + Int3::unit(side - 3);
                cells.contains(other) && known[size_t(cells.offsetOf(other))] != 0) {
                sum += contents.velocity[size_t(cells.offsetOf(other))];
                ++count;
            }
        if (count > 0) {
            contents.velocity[i] = sum / count;
            contents.moving[i] = 1;
        }
    });
}

class VdbBaker final : public DomainBaker {
public:
    using DomainBaker::DomainBaker;

    QStringList fileNames() const override { return m_output.frameNames("vdb"); }

    void add(const Moment& moment) override
    {
        const Domain& box = m_output.box;
        const DomainFrame& water = moment.frame.domains[m_output.index];
        // A particle weighs on the next cell, and the velocity is carried two further.
        const CellBox part = cellsRoundWater(water, box, 4);
        const FieldsPtr fields = fieldsIn(water, box, part);
        const auto options = m_output.job.options.read<VdbOptions>();
        VdbContents contents{box, part, options.turn(), fields->velocity};
        for (Vec3& velocity : contents.velocity)
            velocity = contents.turn * velocity * float(options.speed);
        for (size_t i = 0; i < fields->fill.size(); ++i)
            contents.moving.push_back(fields->fill[i] > 0 && fields->open[i] > 0);
        if (isDyed()) {
            for (const DyeLayer::Texel& texel : DyeLayer(water).texels) {
                const Vec3 root = Vec3{float(texel[0]), float(texel[1]), float(texel[2])} / 255;
                contents.dye.push_back(root * root * DyeLayer::mostDye);
            }
        } else {
            Scenery scenery = moment.scenery;
            scenery.look.resolution = resolution();
            contents.liquid = m_mesher.levelSet(scenery, moment.frame, m_output.index);
            contents.surfaceVoxel = surfaceVoxel();
            extendVelocity(contents);
            extendVelocity(contents);
        }
        m_output.write(frameFileName(moment.number, "vdb"), encodeVdb(contents));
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
    // A slice's voxels fill its whole thickness, so they are no finer than that needs.
    int resolution() const
    {
        const Domain& box = m_output.box;
        return box.isSlice() ? int(std::min(std::ceil(2 * box.cell / box.thickness), 4.0f))
                             : m_output.job.scene.timing().resolution;
    }
    float surfaceVoxel() const { return m_output.box.cell / float(resolution()); }

    WaterMesher m_mesher;
};

void exportVdb(const ExportJob& job)
{
    const auto options = job.options.read<VdbOptions>();
    bakeDomains(
        job, Sampling(job, options), 0,
        [](DomainOutput output) { return std::make_unique<VdbBaker>(std::move(output)); }, options);
}

double estimateVdb(const ExportJob& job)
{
    return Sampling(job, job.options.read<VdbOptions>()).count
           * sumOverDomains(job, [](const Census& census) {
                 return 2e4 + (census.box.has(Capability::Dye) ? 30 : 7) * census.wetCells
                        + 17 * census.surfaceVertices;
             });
}

} // namespace

const Format& vdbFormat()
{
    static const Format format = [] {
        Table<VdbOptions> table;
        addPace(table);
        addUpAxis(table);
        return Format{{"vdb", "OpenVDB volumes",
                       "A level set and the velocity for each frame, or for ink its dye.",
                       table.rows()},
                      "",
                      exportVdb,
                      estimateVdb,
                      {Capability::Bed},
                      false,
                      true};
    }();
    return format;
}

} // namespace tw
