#include "core/base/wording.h"
#include "core/render/viewpoint.h"
#include "editor/io/export/baking.h"
#include "editor/io/export/glb.h"

#include <QImage>
#include <QQuaternion>
#include <QtMath>
#include <set>

namespace tw {

namespace {

// Where a node is in each frame. One that is missing from a frame has a scale of 0 there.
struct Path {
    void set(size_t frame, const Pose& pose, Vec3 scale)
    {
        const auto axis = [](Vec3 vector) { return QVector3D(vector.x, vector.y, vector.z); };
        QQuaternion turn = QQuaternion::fromAxes(axis(pose.rotation.x), axis(pose.rotation.y),
                                                 axis(pose.rotation.z))
                               .normalized();
        if (QQuaternion::dotProduct(turn, lastTurn) < 0)
            turn = -turn;
        lastTurn = turn;
        while (scales.size() <= 3 * frame) {
            append(scales, scales.size() == 3 * frame ? scale : Vec3{});
            append(positions, pose.position);
            turns.insert(turns.end(), {turn.x(), turn.y(), turn.z(), turn.scalar()});
        }
        lastPose = pose;
    }

    int node = 0;
    std::vector<float> positions{}, turns{}, scales{};
    Pose lastPose{};
    QQuaternion lastTurn{};
};

class GltfScene {
public:
    explicit GltfScene(const ExportJob& job)
        : m_job(job)
        , m_root(m_glb.addNode(job.scene.timing().name, -1))
        , m_tank{m_glb.addNode("tank", m_root)}
    {
    }

    void add(const Moment& moment)
    {
        const size_t frame = m_times.size();
        m_start = frame == 0 ? moment.frame.time : m_start;
        m_times.push_back(float(moment.frame.time - m_start));
        m_tank.set(frame, moment.frame.tank, Vec3::all(1));
        for (const Prop& prop : moment.scenery.props)
            if (prop.role == Role::Solid && prop.mesh && !prop.mesh->triangles.empty())
                addSolid(prop, frame);
        for (const EntityPtr& object : moment.source.evaluator().scene().objects)
            if (object->is(Trait::Camera))
                addCamera(object->name,
                          *moment.source.evaluator().viewpoint(moment.frame, object->name),
                          moment.scenery, frame);
    }

    void addWater(const Moment& moment)
    {
        for (size_t i = 0; i < moment.scenery.domains.size(); ++i) {
            const Domain& box = moment.scenery.domains[i];
            const Entity& domain = *moment.source.evaluator().scene().domains[i];
            if (box.has(Capability::Bed))
                addStill(domain.name + " ground", meshOfGround(moment.scenery, box), 1, 1);
            if (const DyeLayer dye{moment.frame.domains[i]})
                addInk(domain.name, dye, moment.scenery.look);
            else
                addStill(domain.name + " water",
                         WaterMesher().mesh(moment.scenery, moment.frame, i), 0.1, 0.85);
        }
    }

    std::string finish()
    {
        place(m_tank);
        // In the order of the nodes, since that of the meshes' addresses differs from run to run.
        std::map<int, Path*> solids;
        for (auto& solid : m_solids)
            solids[solid.second.path.node] = &solid.second.path;
        for (const auto& solid : solids)
            place(*solid.second);
        for (auto& camera : m_cameras)
            place(camera.second);
        return m_glb.bytes();
    }

private:
    struct Solid {
        std::shared_ptr<const Mesh> mesh;
        Vec3 scale;
        Path path;
    };

    // A solid whose mesh changes, as when a dam is breached, has a node for each.
    void addSolid(const Prop& prop, size_t frame)
    {
        Solid& solid = m_solids[{prop.name, prop.mesh.get()}];
        if (!solid.mesh) {
            if (m_solidMaterial < 0)
                m_solidMaterial = m_glb.addMaterial("Solid", 0.85);
            if (prop.wearsCoat && !prop.model->coat.textures.empty()
                && m_textured.insert(prop.name).second)
                m_job.warn("the textures of " + inQuotes(prop.name)
                           + " become colours of its vertices");
            solid = {prop.mesh,
                     prop.meshScale,
                     {m_glb.addNode(prop.name, m_tank.node,
                                    m_glb.addMesh(prop.name, meshOfProp(prop), m_solidMaterial))}};
        }
        solid.path.set(frame, prop.region.pose, prop.meshScale / solid.scale);
    }

    void addCamera(const std::string& name, const Viewpoint& viewpoint, const Scenery& scenery,
                   size_t frame)
    {
        if (!m_cameras.contains(name)) {
            m_cameras[name].node = m_glb.addNode(name, m_root);
            m_glb.model.nodes.back().camera = int(m_glb.model.cameras.size());
            tinygltf::Camera& camera = m_glb.model.cameras.emplace_back();
            camera.name = name;
            camera.type = "perspective";
            camera.perspective.yfov = qDegreesToRadians(viewpoint.fieldOfView);
            camera.perspective.znear = 0.01 * largest(scenery.bounds().size());
            camera.perspective.zfar = 1e4 * camera.perspective.znear
                                      + 2 * length(viewpoint.position - scenery.bounds().middle());
        }
        const tinygltf::Node& node = m_glb.model.nodes[size_t(m_cameras[name].node)];
        const double kept = m_glb.model.cameras[size_t(node.camera)].perspective.yfov;
        if (qDegreesToRadians(viewpoint.fieldOfView) != kept && m_zooming.insert(name).second)
            m_job.warn("the field of view of " + inQuotes(name)
                       + " is animated, which glTF cannot hold; it stays at "
                       + numberText(std::round(qRadiansToDegrees(kept) * 100) / 100) + "°");
        m_cameras[name].set(frame, cameraAt(viewpoint).pose(), Vec3::all(1));
    }

    void addStill(const std::string& name, const ColoredMesh& mesh, double roughness,
                  double opacity)
    {
        if (!mesh.triangles.empty())
            m_glb.addNode(name, m_tank.node,
                          m_glb.addMesh(name, mesh, m_glb.addMaterial(name, roughness, opacity)));
    }

    // Ink has no surface, so it is a glowing picture of its dye.
    void addInk(const std::string& name, const DyeLayer& cells, const Look& look)
    {
        const GridBox& box = cells.box;
        QImage picture(box.cells.x, box.cells.y, QImage::Format_RGB32);
        forEachIn({}, box.cells, [&](Int3 cell) {
            const std::array<uint8_t, 4>& dye = cells.texels[box.cells.offsetOf(cell)];
            const auto shown = [&](size_t channel) {
                const float root
                    = float(look.ink == Look::Ink::Grey ? std::max({dye[0], dye[1], dye[2]})
                                                        : dye[channel])
                      / 255;
                return int(255 * std::sqrt(1 - std::exp(-1.6f * DyeLayer::mostDye * root * root)));
            };
            picture.setPixel(cell.x, cell.y, qRgb(shown(0), shown(1), shown(2)));
        });
        const int material = m_glb.addMaterial(name, 1),
                  texture = m_glb.addPngTexture(encodePng(picture));
        tinygltf::Material& glow = m_glb.model.materials.back();
        glow.pbrMetallicRoughness.baseColorFactor = {0, 0, 0, 1};
        glow.emissiveFactor = {1, 1, 1};
        glow.emissiveTexture.index = texture;
        glow.doubleSided = true;
        std::vector<float> corners;
        for (int corner = 0; corner < 4; ++corner)
            append(corners, box.reach().corner(corner));
        const std::map<std::string, int> attributes{
            {"POSITION", m_glb.addFloats(corners, 3, true)},
            {"TEXCOORD_0", m_glb.addFloats({0, 0, 1, 0, 0, 1, 1, 1}, 2, true)}};
        m_glb.addNode(name + " ink", m_tank.node,
                      m_glb.addMesh(name, {{0, 1, 3}, {0, 3, 2}}, attributes, material));
    }

    // At rest a node is as in the last frame, like the water.
    void place(Path& path)
    {
        path.set(m_times.size() - 1, path.lastPose, {});
        tinygltf::Node& node = m_glb.model.nodes[size_t(path.node)];
        node.translation = animate(path.node, "translation", path.positions, 3);
        node.rotation = animate(path.node, "rotation", path.turns, 4);
        node.scale = animate(path.node, "scale", path.scales, 3);
    }

    // Returns the last value.
    std::vector<double> animate(int node, const char* property, const std::vector<float>& values,
                                ptrdiff_t width)
    {
        if (!std::equal(values.begin() + width, values.end(), values.begin())) {
            if (m_glb.model.animations.empty()) {
                m_glb.model.animations.emplace_back().name = "Scene";
                m_clock = m_glb.addFloats(m_times, 1, false);
            }
            tinygltf::Animation& animation = m_glb.model.animations.front();
            tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
            channel.sampler = int(animation.samplers.size());
            channel.target_node = node;
            channel.target_path = property;
            tinygltf::AnimationSampler& sampler = animation.samplers.emplace_back();
            sampler.input = m_clock;
            sampler.output = m_glb.addFloats(values, size_t(width), false);
            const bool comesOrGoes = channel.target_path == "scale"
                                     && std::count(values.begin(), values.end(), 0.0f) > 0;
            sampler.interpolation = comesOrGoes ? "STEP" : "LINEAR";
        }
        return {values.end() - width, values.end()};
    }

    const ExportJob& m_job;
    Glb m_glb;
    int m_root, m_solidMaterial = -1, m_clock = -1;
    double m_start = 0;
    std::vector<float> m_times;
    Path m_tank;
    std::map<std::pair<std::string, const Mesh*>, Solid> m_solids;
    std::map<std::string, Path> m_cameras;
    std::set<std::string> m_zooming, m_textured; // Objects that have been warned of.
};

// The user did not name this file, so it may replace only an earlier one of its kind.
QString sidecarPath(const Destination& output)
{
    QString path = checkedPath({output.path + ".json", output.inputs});
    if (const QFileInfo old(path);
        old.isFile() && !output.force && !readFile(path, 100).contains("tidewright-gltf"))
        throw ForeignFiles(old.path(), {old.fileName()});
    return path;
}

void exportGltf(const ExportJob& job)
{
    OutputFile file(checkedPath(job.output)), sidecar(sidecarPath(job.output));
    // Every frame is visited, since the last must be however the others fall.
    const Sampling sampling(job, job.options.read<SampledOptions>().fps);
    GltfScene scene(job);
    Json manifest;
    forEachMoment(job, Sampling(job, job.scene.timing().rate), 0.97, 0, [&](const Moment& moment) {
        const bool last = moment.frame.index == job.frames.last;
        if (last || (moment.frame.index - sampling.first) % sampling.every == 0)
            scene.add(moment);
        if (last) {
            scene.addWater(moment);
            manifest = manifestOf(job, sampling, moment.scenery.bounds());
            manifest["water_time"] = moment.frame.time;
        }
    });
    file.write(scene.finish());
    sidecar.write(manifestText(manifest));
    report(job, 1);
    file.commit();
    sidecar.commit();
}

double estimateGltf(const ExportJob& job)
{
    constexpr double perVertex = 60;
    const int frames = Sampling(job, job.options.read<SampledOptions>().fps).count;
    double sum = 2000;
    for (const Lowered& object : Evaluator(job.scene, job.bakes).objectsAtTheirStart())
        if (object.prop.role == Role::Solid && object.prop.mesh)
            sum += 700 + perVertex * double(object.prop.mesh->vertices.size())
                   + (object.body ? 28 * frames : 0);
    return sum + sumOverDomains(job, [](const Census& census) {
               return census.box.has(Capability::Dye)
                          ? 2 * census.wetCells
                          : perVertex * census.surfaceVertices
                                * (census.box.has(Capability::Bed) ? 1.3 : 1);
           });
}

} // namespace

const Format& gltfFormat()
{
    static const Format format = [] {
        Table<SampledOptions> table;
        addFrameRate(table);
        return Format{{"gltf", "glTF scene",
                       "Solids, ground, cameras and bodies with their animation, and the water as "
                       "it is at the end.",
                       table.rows()},
                      "glb",
                      exportGltf,
                      estimateGltf};
    }();
    return format;
}

} // namespace tw
