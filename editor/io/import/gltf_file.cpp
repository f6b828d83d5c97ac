#include "editor/io/import/gltf_file.h"

#include "core/base/exact_math.h"
#include "editor/io/import/coats.h"
#include "editor/io/import/gltf_data.h"
#include "editor/io/import/model_builder.h"

#include <ImathQuat.h>
#include <QRegularExpression>

namespace tw {
namespace {

using Matrix = ModelBuilder::Matrix;

enum Mode { Triangles = 4, TriangleStrip, TriangleFan };

void checkExtensions(const QJsonObject& json)
{
    // Those that are read, and those that change no shape.
    static const QRegularExpression understood(
        "^(KHR_mesh_quantization|EXT_mesh_gpu_instancing|KHR_draco_mesh_compression|"
        "EXT_meshopt_compression|KHR_animation_pointer|[A-Z]+_(materials|texture|lights|xmp)(_\\w+)"
        "?)$");
    for (const QJsonValue name : json["extensionsRequired"].toArray())
        if (!understood.match(name.toString()).hasMatch())
            throw InputError(Wording::tr("it needs the glTF extension %1, which Tidewright does "
                                         "not read; export it again without that",
                                         {name.toString().toStdString()}));
}

// The numbers of each are as glTF has them.
Matrix matrixOf(const double* translation, const double* rotation, const double* scale)
{
    const Imath::Quatd turn(rotation[3], rotation[0], rotation[1], rotation[2]);
    return Matrix().setScale(Imath::V3d(scale[0], scale[1], scale[2]))
           * turn.normalized().toMatrix44()
           * Matrix().setTranslation(Imath::V3d(translation[0], translation[1], translation[2]));
}

// The parts of a transform, each with what it is when left out.
const std::array<std::pair<QString, std::vector<double>>, 3> transformParts{
    {{"translation", {0, 0, 0}}, {"rotation", {0, 0, 0, 1}}, {"scale", {1, 1, 1}}}};

// Returns its transform in full precision.
Matrix readTransform(const QJsonObject& json, Model::Node& node)
{
    if (json.contains("matrix")) {
        Matrix matrix;
        for (int i = 0; i < 16; ++i)
            matrix[i / 4][i % 4] = json["matrix"][i].toDouble();
        node.fixed = ModelBuilder::affineOf(matrix);
        return matrix;
    }
    std::array<std::vector<double>, 3> parts;
    const std::array<float*, 3> kept{&node.translation.x, node.rotation.data(), &node.scale.x};
    for (size_t p = 0; p < parts.size(); ++p)
        for (const double usual : transformParts[p].second) {
            const size_t i = parts[p].size();
            kept[p][i] = float(
                parts[p].emplace_back(json[transformParts[p].first][qsizetype(i)].toDouble(usual)));
        }
    return matrixOf(parts[0].data(), parts[1].data(), parts[2].data());
}

std::vector<Triangle> trianglesOf(const std::vector<double>& indices, int mode)
{
    const auto corner = [&](size_t i) {
        return indices[i] >= 0 && indices[i] < 4e9 ? uint32_t(indices[i]) : UINT32_MAX;
    };
    std::vector<Triangle> triangles;
    for (size_t last = 2; last < indices.size(); last += mode == Triangles ? 3 : 1)
        triangles.push_back(
            {corner(mode == TriangleFan ? 0 : last - 2), corner(last - 1), corner(last)});
    return triangles;
}

// The corner of the coat for each vertex of a primitive. `pbr` is its pbrMetallicRoughness.
std::vector<Coat::Corner> cornersOf(const GltfData::Vertices& vertices, const QJsonValue& pbr)
{
    const QJsonValue factor = pbr["baseColorFactor"],
                     placing = pbr["baseColorTexture"]["extensions"]["KHR_texture_transform"];
    const Vec3 base{float(factor[0].toDouble(1)), float(factor[1].toDouble(1)),
                    float(factor[2].toDouble(1))};
    const double turn = placing["rotation"].toDouble(), cosine = std::cos(turn),
                 sine = std::sin(turn);
    const Imath::V2d scale(placing["scale"][0].toDouble(1), placing["scale"][1].toDouble(1)),
        offset(placing["offset"][0].toDouble(), placing["offset"][1].toDouble());
    std::vector<Coat::Corner> corners(vertices.positions.size() / 3, {0, 0, coatColor(base)});
    for (size_t i = 0; i < std::min(corners.size(), vertices.uvs.size() / 2); ++i)
        if (const Imath::V2d uv = Imath::V2d(vertices.uvs[2 * i], vertices.uvs[2 * i + 1]) * scale;
            uv.length() + offset.length() < 1e6) {
            corners[i].u = float(offset.x + cosine * uv.x + sine * uv.y);
            corners[i].v = float(offset.y - sine * uv.x + cosine * uv.y);
        }
    for (size_t i = 0; i < std::min(corners.size(), vertices.colors.size() / 3); ++i)
        corners[i].color
            = coatColor(base
                        * Vec3{float(vertices.colors[3 * i]), float(vertices.colors[3 * i + 1]),
                               float(vertices.colors[3 * i + 2])});
    return corners;
}

class GltfReader {
public:
    explicit GltfReader(const QString& path)
        : m_data(path)
    {
    }

    RawMesh read(ReadWatch& watch)
    {
        checkExtensions(m_data.json());
        addNodes();
        for (const QJsonValue animation : m_data.json()["animations"].toArray())
            addClip(animation.toObject());
        for (size_t i = 0; i < m_order.size(); ++i) {
            watch.report(0.1 + 0.6 * double(i) / double(m_order.size()));
            if (const QJsonObject node = m_data.item("nodes", m_order[i].first);
                node.contains("mesh"))
                addMesh(node, int(i));
        }
        m_builder.mesh.companions = m_data.companions();
        return std::move(m_builder.mesh);
    }

private:
    void addNodes()
    {
        const QJsonObject& json = m_data.json();
        if (!json.contains("scenes"))
            throw InputError(Wording::tr("it has no scene"));
        for (const QJsonValue root :
             m_data.item("scenes", json["scene"].toInt())["nodes"].toArray())
            m_order.emplace_back(root, -1);
        for (size_t next = 0; next < m_order.size(); ++next) {
            const QJsonObject given = m_data.item("nodes", m_order[next].first);
            if (!m_places.emplace(m_order[next].first.toInt(), int(next)).second)
                throw InputError(
                    Wording::tr("it is damaged: a node has two parents, or is its own"));
            Model::Node node{m_order[next].second};
            const Matrix local = readTransform(given, node);
            QString name = given["name"].toString(
                json["meshes"][given["mesh"].toInt(-1)]["name"].toString());
            if (const QJsonValue camera = json["cameras"][given["camera"].toInt(-1)];
                camera.isObject()) {
                node.fieldOfView = std::clamp(
                    float(camera["perspective"]["yfov"].toDouble(0.5) / radiansPerDegree), 1.0f,
                    140.0f);
                name = name.isEmpty() ? camera["name"].toString("Camera") : name;
            }
            m_builder.addNode(node, name.toStdString(), local);
            for (const QJsonValue child : given["children"].toArray())
                m_order.emplace_back(child, int(next));
        }
    }

    void addClip(const QJsonObject& animation)
    {
        using Channel = Model::Channel;
        Model::Clip clip{animation["name"].toString().toStdString()};
        for (const QJsonValue given : animation["channels"].toArray()) {
            const qsizetype path
                = QStringList{"translation", "rotation", "scale", "weights"}.indexOf(
                    given["target"]["path"].toString());
            const auto node = m_places.find(given["target"]["node"].toInt(-1));
            if (path < 0 || node == m_places.end())
                continue;
            const QJsonValue sampler = animation["samplers"][given["sampler"].toInt(-1)];
            const std::vector<double> times
                = m_data.numbers(sampler["input"], 1),
                values = m_data.numbers(sampler["output"],
                                        std::array<size_t, 4>{3, 4, 3, 1}[size_t(path)]);
            clip.channels.push_back(
                {node->second,
                 Channel::Path(path),
                 sampler["interpolation"] == "STEP"          ? Channel::Interpolation::Step
                 : sampler["interpolation"] == "CUBICSPLINE" ? Channel::Interpolation::CubicSpline
                                                             : Channel::Interpolation::Linear,
                 {times.begin(), times.end()},
                 {values.begin(), values.end()}});
        }
        m_builder.addClip(std::move(clip));
    }

    // One that changes nothing, for a node without EXT_mesh_gpu_instancing.
    std::vector<Matrix> instancesOf(const QJsonObject& node)
    {
        const QJsonObject attributes
            = node["extensions"]["EXT_mesh_gpu_instancing"]["attributes"].toObject();
        std::array<std::vector<double>, 3> parts;
        size_t count = 1;
        for (size_t p = 0; p < parts.size(); ++p)
            if (const QString name = transformParts[p].first.toUpper(); attributes.contains(name)) {
                parts[p] = m_data.numbers(attributes[name], transformParts[p].second.size());
                count = std::max(count, parts[p].size() / transformParts[p].second.size());
            }
        std::vector<Matrix> instances;
        instances.reserve(count);
        for (size_t i = 0; i < count; ++i) {
            const auto part = [&](size_t p) {
                const std::vector<double>& usual = transformParts[p].second;
                return i * usual.size() < parts[p].size() ? &parts[p][i * usual.size()]
                                                          : usual.data();
            };
            instances.push_back(matrixOf(part(0), part(1), part(2)));
        }
        return instances;
    }

    std::vector<Model::Bone> bonesOf(const QJsonObject& skin)
    {
        const std::vector<double> binds = skin.contains("inverseBindMatrices")
                                              ? m_data.numbers(skin["inverseBindMatrices"], 16)
                                              : std::vector<double>();
        std::vector<Model::Bone> bones;
        for (const QJsonValue joint : skin["joints"].toArray()) {
            if (!m_places.contains(joint.toInt(-1)))
                throw InputError(Wording::tr("it is damaged: a bone is not in its scene"));
            Matrix bind;
            if (16 * bones.size() < binds.size())
                std::copy_n(&binds[16 * bones.size()], 16, bind.getValue());
            bones.push_back({m_places[joint.toInt()], ModelBuilder::affineOf(bind)});
        }
        return bones;
    }

    Model::Deformer rigOf(const QJsonValue& primitive, const GltfData::Vertices& vertices,
                          const QJsonValue& weights, const std::vector<Model::Bone>& bones)
    {
        const size_t count = vertices.positions.size() / 3;
        Model::Deformer rig;
        for (const QJsonValue target : primitive["targets"].toArray()) {
            rig.weights.push_back(float(weights[qsizetype(rig.weights.size())].toDouble()));
            checkTriangleCount(rig.weights.size() * count / 20);
            const std::vector<double> offsets = target["POSITION"].isDouble()
                                                    ? m_data.numbers(target["POSITION"], 3)
                                                    : std::vector<double>(3 * count);
            for (size_t i = 0; i < offsets.size(); i += 3)
                rig.morphs.push_back(
                    {float(offsets[i]), float(offsets[i + 1]), float(offsets[i + 2])});
        }
        if (bones.empty() || vertices.joints.empty())
            return rig;
        rig.bones = bones;
        for (size_t i = 0; i < 4 * count; i += 4)
            for (size_t set = 0; set < vertices.joints.size(); ++set)
                for (size_t k = i; k < i + 4; ++k) {
                    if (k >= std::min(vertices.joints[set].size(), vertices.weights[set].size()))
                        throw InputError(Wording::tr(
                            "it is damaged: a skin or a morph target does not fit its mesh"));
                    const auto weight = float(vertices.weights[set][k]);
                    rig.influences.push_back(
                        {weight > 0 ? uint32_t(std::clamp(vertices.joints[set][k], 0.0, 1e9)) : 0,
                         weight});
                }
        return rig;
    }

    void addMesh(const QJsonObject& node, int index)
    {
        const QJsonObject mesh = m_data.item("meshes", node["mesh"]);
        const std::vector<Matrix> instances = instancesOf(node);
        const std::vector<Model::Bone> bones = node.contains("skin")
                                                   ? bonesOf(m_data.item("skins", node["skin"]))
                                                   : std::vector<Model::Bone>();
        for (const QJsonValue primitive : mesh["primitives"].toArray()) {
            const int mode = primitive["mode"].toInt(Triangles);
            if (mode < Triangles || primitive["attributes"]["POSITION"].isUndefined())
                continue;
            const QJsonValue pbr
                = m_data
                      .json()["materials"][primitive["material"].toInt(-1)]["pbrMetallicRoughness"];
            const GltfData::Vertices vertices = m_data.vertices(
                primitive.toObject(), pbr["baseColorTexture"]["texCoord"].toInt());
            ModelBuilder::Primitive own{
                .triangles = trianglesOf(vertices.indices, mode),
                .corners = cornersOf(vertices, pbr),
                .texture = textureOf(pbr["baseColorTexture"]["index"]),
                .rig = rigOf(primitive, vertices,
                             (node.contains("weights") ? node : mesh)["weights"], bones)};
            for (size_t i = 0; i < vertices.positions.size(); i += 3)
                own.points.emplace_back(vertices.positions[i], vertices.positions[i + 1],
                                        vertices.positions[i + 2]);
            m_builder.addPrimitive(index, own, instances);
            m_builder.mesh.isColored
                |= own.texture >= 0 || pbr["baseColorFactor"].isArray() || !vertices.colors.empty();
        }
    }

    int32_t textureOf(const QJsonValue& index)
    {
        if (!index.isDouble())
            return -1;
        const int source = m_data.json()["textures"][index.toInt()]["source"].toInt(-1);
        const auto [found, added] = m_textures.try_emplace(source);
        if (const QJsonObject image = m_data.json()["images"][source].toObject(); added)
            found->second
                = addTexture(m_builder.mesh, m_data.image(image),
                             image["uri"].toString(QString::number(index.toInt())).left(200));
        return found->second;
    }

    GltfData m_data;
    ModelBuilder m_builder;
    std::vector<std::pair<QJsonValue, int>>
        m_order; // Each node's index in the file, and its parent.
    std::map<int, int> m_places; // The reverse.
    std::map<int, int32_t> m_textures; // By the index of their image.
};

} // namespace

RawMesh readGltfFile(const QString& path, ReadWatch& watch)
{
    return GltfReader(path).read(watch);
}

} // namespace tw
