
#include "core/sim/frame_fields.h"

#include "core/surface/colored_mesh.h"
#include "core/surface/height_meshes.h"
#include "editor/io/export/baking.h"
#include "editor/io/export/engine_files.h"
#include "editor/io/export/glb.h"
#include "editor/io/export/texels.h"

namespace tw {

namespace {

struct FlowmapOptions : Pace, EngineOption {
    enum class Files { Png, Exr };
    Files files = Files::Png;
    int size = 512, padding = 8;
    float topSpeed = 0;
};

// The water at one place of the map. Sums of these are weighted by `wet`.
struct Patch {
    Vec3 flow{}; // To the right and up the picture, in x and y.
    float foam = 0, depth = 0, level = 0, wet = 0;

    void add(const Patch& other, float weight)
    {
        flow += other.flow * weight;
        foam += other.foam * weight;
        depth += other.depth * weight;
        level += other.level * weight;
        wet += other.wet * weight;
    }
};

class FlowmapBaker final : public DomainBaker {
public:
    explicit FlowmapBaker(DomainOutput output)
        : DomainBaker(std::move(output))
        , m_options(m_output.job.options.read<FlowmapOptions>())
        , m_box(m_output.box)
        , m_cells{m_box.cells.x, m_box.isSlice() ? m_box.cells.y : m_box.cells.z, 1}
        , m_sums(m_cells.product())
        , m_ground(m_box)
    {
    }

    QStringList fileNames() const override
    {
        const auto extension
            = QString::fromStdString(m_output.job.options.get<std::string>("files"));
        QStringList names{"flow." + extension, "foam." + extension, "depth." + extension};
        if (m_box.has(Capability::Bed))
            names << "surface.glb";
        return withEngineFiles("flowmap", names);
    }

    void add(const Moment& moment) override
    {
        const FieldsPtr measured = fieldsOf(moment.frame.domains[m_output.index], m_output.box);
        const WaterFields& fields = *measured;
        const SurfaceLayer pond(moment.frame.domains[m_output.index]);
        if (pond)
            m_ground.update(moment.scenery.earthworks);
        std::vector<float> overhead(size_t(m_cells.x)); // Metres of water, in a slice.
        forEachIn({}, m_cells, [&](Int3 place) {
            Patch patch = m_box.isSlice() ? inSlice(fields, place, overhead[size_t(place.x)])
                                          : fromAbove(fields, {place.x, 0, place.y});
            if (pond)
                patch.foam = std::pow(saturate(float(pond.columns[m_cells.offsetOf(place)].foam)
                                               / 255 * moment.scenery.look.foam),
                                      2.0f);
            else if (m_box.has(Capability::FreeSurface))
                patch.foam = foamAt(moment.scenery.look, patch.foam / foamSpeedOf(m_box));
            else
                patch.foam = 0;
            if (patch.wet > 0)
                m_sums[m_cells.offsetOf(place)].add(patch, 1 / float(m_output.sampling.count));
        });
    }

    void finish(Json& manifest) override
    {
        const float pixelsPerCell = float(m_options.size) / largest(m_cells.toVec3());
        const Vec3 pixels = max(m_cells.toVec3() * pixelsPerCell + Vec3::all(0.5f), Vec3::all(1));
        TexelImage flow(int(pixels.x), int(pixels.y)), rest = flow;
        // Water at rest keeps a tremor, which must not be stretched into a current.
        const float tremor = m_output.box.has(Capability::Dye)
                                 ? 0
                                 : 0.003f * std::sqrt(standardGravity * m_box.cell);
        float fastest = 1e-3f, deepest = 1e-3f;
        Patch all;
        forEachIn({}, {flow.width, flow.height, 1}, [&](Int3 pixel) {
            const Patch sum = sumAt((pixel.toVec3() + Vec3::all(0.5f))
                                    / Vec3{float(flow.width), float(flow.height), 1});
            if (pixel.x == 0)
                m_output.report(0.4 * pixel.y / flow.height);
            if (sum.wet <= 0)
                return;
            const Vec3 velocity = length(sum.flow) > tremor * sum.wet ? sum.flow / sum.wet : Vec3{};
            flow.at(pixel.x, pixel.y) = {velocity.x, velocity.y, 0, sum.wet};
            rest.at(pixel.x, pixel.y) = {sum.foam / sum.wet, sum.depth / sum.wet, 0, sum.wet};
            // A rare splash is clipped, instead of taking the precision of all the rest.
            fastest = std::max(fastest, largest(abs(velocity)) * std::min(4 * sum.wet, 1.0f));
            deepest = std::max(deepest, sum.depth / sum.wet);
            all.add(sum, 1);
        });
        for (int half = 0; half < 2; ++half) {
            (half == 0 ? flow : rest).pad(m_options.padding);
            m_output.report(0.5 + 0.1 * half);
        }

        const bool exr = m_options.files == FlowmapOptions::Files::Exr;
        const VectorCode code{exr                      ? 0
                              : m_options.topSpeed > 0 ? m_options.topSpeed
                                                       : fastest,
                              m_options.greenIsUp()};
        const float depthScale = exr ? 1 : deepest;
        const std::string flowFile = save("flow", flow, [&](const Texel& texel) {
            Texel coded = code.encode({texel[0], texel[1], 0});
            coded[2] = texel[3];
            return coded;
        });
        const auto grey = [](float value) { return Texel{value, value, value, 1}; };
        const std::string foamFile
            = save("foam", rest, [&](const Texel& texel) { return grey(texel[0]); });
        const std::string depthFile
            = save("depth", rest, [&](const Texel& texel) { return grey(texel[1] / depthScale); });

        manifest["image_right"] = "+x";
        manifest["image_up"] = m_box.isSlice() ? "+y" : "-z";
        manifest["width"] = flow.width;
        manifest["height"] = flow.height;
        manifest["level"] = tidy(all.wet > 0 ? all.level / all.wet : m_box.origin.y);
        manifest["flow"] = code.describe(flowFile.c_str());
        manifest["foam"] = {{"file", foamFile}};
        manifest["depth"] = {{"file", depthFile}, {"scale", tidy(depthScale)}};
        if (m_box.has(Capability::Bed)) {
            m_output.write("surface.glb", surfaceBytes());
            manifest["surface"] = {{"file", "surface.glb"}};
        }
        const Triple span = toTriple(m_cells.toVec3() * m_box.cell);
        writeEngineFiles(
            "flowmap", m_assets,
            {{"flow", flowFile},
             {"foam", foamFile},
             {"size", {span[0], span[1]}},
             {"scale", {code.scale(), code.greenIsUp ? -code.scale() : code.scale()}},
             {"zero", code.zero()},
             {"tile", span[0] / 4}},
            [&](const QString& name, std::string_view text) { m_output.write(name, text); });
    }

private:
    // The mean surface of a pond, with the coordinates of the maps as its UVs.
    std::string surfaceBytes() const
    {
        const auto layer = SurfaceLayer::make(m_box);
        for (size_t i = 0; i < m_sums.size(); ++i) {
            const bool isWet = m_sums[i].wet > 0.25f;
            layer.second[i] = {
                isWet ? m_sums[i].level / m_sums[i].wet : m_ground.heights()[i], 0, 0, isWet, {}};
        }
        const HeightMesh sheet
            = meshSurface(SurfaceLayer(DomainFrame{{layer.first}}), m_ground,
                          (std::max(m_cells.x, m_cells.y) - 1) / WaterMesher::mostPondNodes + 1);
        ColoredMesh mesh;
        for (const HeightMesh::Vertex& vertex : sheet.vertices)
            mesh.vertices.push_back({vertex.position, vertex.normal, {}});
        std::copy_if(sheet.triangles.begin(), sheet.triangles.end(),
                     std::back_inserter(mesh.triangles),
                     [&](const Triangle& triangle) { return triangle[0] < sheet.nodes.product(); });
        mesh = withoutLooseVertices(mesh);
        std::vector<float> positions, normals, uvs;
        for (const ColoredMesh::Vertex& vertex : mesh.vertices) {
            const Vec3 share = (vertex.position - m_box.origin) / m_box.bounds().size();
            append(positions, vertex.position);
            append(normals, vertex.normal);
            uvs.insert(uvs.end(), {share.x, share.z});
        }
        Glb glb;
        glb.addNode("Surface", -1,
                    mesh.triangles.empty()
                        ? -1
                        : glb.addMesh("Surface", mesh.triangles,
                                      {{"POSITION", glb.addFloats(positions, 3, true)},
                                       {"NORMAL", glb.addFloats(normals, 3, true)},
                                       {"TEXCOORD_0", glb.addFloats(uvs, 2, true)}},
                                      glb.addMaterial("Water", 0.1)));
        return glb.bytes();
    }

    // For these two, `foam` is the speed.
    Patch inSlice(const WaterFields& fields, Int3 place, float& overhead) const
    {
        const int i = m_box.cells.offsetOf({place.x, m_cells.y - 1 - place.y, 0});
        const float wet = fields.open[i] > 0.5f ? fields.fill[i] : 0;
        overhead = wet > 0 ? overhead + wet * m_box.cell : 0;
        return {fields.velocity[i] * Vec3{1, 1, 0}, length(fields.velocity[i]),
                overhead - wet * m_box.cell / 2, 0, wet > 0.5f ? 1.0f : 0.0f};
    }

    Patch fromAbove(const WaterFields& fields, Int3 foot) const
    {
        const WaterColumn column = fields.column(foot);
        const auto depth = float(column.depth), level = float(column.level);
        if (depth < (m_box.has(Capability::Bed) ? SurfaceLayer::film : 0.25f * m_box.cell))
            return {};
        const Int3 top = m_box.cellAt({0, level - m_box.cell / 2, 0});
        const Vec3 velocity = fields.velocity[m_box.cells.offsetOf({foot.x, top.y, foot.z})];
        return {{velocity.x, -velocity.z, 0}, length(velocity), depth, level, 1};
    }

    // Between the cells, for shares of the picture's width and height. Dry cells count for nothing.
    Patch sumAt(Vec3 share) const
    {
        const Vec3 place = clamp(share * m_cells.toVec3() - Vec3::all(0.5f), {},
                                 (m_cells - Int3::all(1)).toVec3());
        const Int3 low = Int3::floorWithin(place, {}, m_cells);
        Patch sum;
        for (int corner = 0; corner < 4; ++corner)
            if (const Int3 cell = low + Int3::corner(corner); m_cells.contains(cell))
                sum.add(m_sums[m_cells.offsetOf(cell)], cornerWeight(corner, place - low.toVec3()));
        return sum;
    }

    std::string save(const std::string& name, const TexelImage& image,
                     FunctionRef<Texel(const Texel&)> encode)
    {
        std::string file = name + '.' + m_output.job.options.get<std::string>("files");
        m_output.report(0.6 + 0.13 * double(m_assets.size()));
        m_assets << QString::fromStdString(file);
        if (m_options.files == FlowmapOptions::Files::Exr) {
            writeExr(m_output.pathOf(m_assets.back()), image.width, image.height, true,
                     [&](int y, std::vector<Texel>& row) {
                         for (int x = 0; x < image.width; ++x)
                             row[size_t(x)] = encode(image.at(x, y));
                     });
            return file;
        }
        QImage picture(image.width, image.height, QImage::Format_RGB32);
        forEachIn({}, {image.width, image.height, 1}, [&](Int3 pixel) {
            picture.setPixel(pixel.x, pixel.y, toRgb(encode(image.at(pixel.x, pixel.y))));
        });
        m_output.write(m_assets.back(), encodePng(picture));
        return file;
    }

    FlowmapOptions m_options;
    Domain m_box;
    Int3 m_cells; // As the picture has them, from its top left.
    std::vector<Patch> m_sums;
    Ground m_ground;
    QStringList m_assets;
};

void exportFlowmap(const ExportJob& job)
{
    bakeDomains(
        job, Sampling(job, job.options.read<FlowmapOptions>()), 0.05,
        [](DomainOutput output) { return std::make_unique<FlowmapBaker>(std::move(output)); });
}

double estimateFlowmap(const ExportJob& job)
{
    const auto options = job.options.read<FlowmapOptions>();
    return sumOverDomains(job, [&](const Census& census) {
        const Vec3 size = census.box.bounds().size();
        const float other = census.box.isSlice() ? size.y : size.z;
        const double pixels = std::pow(options.size, 2) * std::min(size.x / other, other / size.x);
        return 6000 + (census.box.has(Capability::Bed) ? 16 * census.surfaceVertices : 0)
               + pixels * (options.files == FlowmapOptions::Files::Exr ? 4 : 0.6);
    });
}

} // namespace

const Format& flowmapFormat()
{
    static const Format format = [] {
        Table<FlowmapOptions> table;
        addEngine(table);
        table.addChoice(
            "files", &FlowmapOptions::files, {"png", "exr"}, "Files",
            "PNG holds bytes that the JSON file says how to scale. EXR holds m/s and metres.");
        table
            .add("size", &FlowmapOptions::size, "Longer side",
                 "Pixels along the longer side of each map.")
            .in("px")
            .range(4, 4096);
        table
            .add("padding", &FlowmapOptions::padding, "Padding",
                 "How far the maps are carried on beyond the water's edge.")
            .in("px")
            .range(0, 64);
        table
            .add("top_speed", &FlowmapOptions::topSpeed, "Top speed",
                 "What a full byte stands for. At 0, the fastest lasting flow.")
            .in("m/s")
            .range(0, 1000);
        addPace(table);
        table.remove("speed");
        return Format{{"flowmap", "Flow map",
                       "The flow, foam and depth averaged over time, as seen from above or, in 2D, "
                       "from the front. A pond's surface comes with them, with UVs that fit.",
                       table.rows()},
                      "",
                      exportFlowmap,
                      estimateFlowmap};
    }();
    return format;
}

} // namespace tw
