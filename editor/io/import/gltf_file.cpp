#include "editor/io/import/gltf_file.h"

#include "editor/io/import/coats.h"
#include "editor/io/import/gltf_data.h"

#include <ImathMatrix.h>
#include <ImathQuat.h>
#include <QRegularExpression>
#include <set>

namespace tw {
namespace {

using Matrix = Imath::M44d; // It takes a point on its left.

enum Mode { Triangles = 4, TriangleStrip, TriangleFan };

void checkExtensions(const QJsonObject& json)
{
    // Those that are read, and those that change no shape.
    static const QRegularExpression understood(
        "^(KHR_mesh_quantization|EXT_mesh_gpu_instancing|KHR_draco_mesh_compression|"
        "KHR_animation_pointer|[A-Z]+_(materials|texture|lights|xmp)(_\\w+)?)$");
    for (const QJsonValue name : json["extensionsRequired"].toArray())
        if (!understood.match(name.toString()).hasMatch())
            throw InputError("it needs the glTF extension " + name.toString().toStdString()
                             + ", which Tidewright does not read; export it again without that");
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

Matrix localMatrixOf(const QJsonObject& node)
{
    if (node.contains("matrix")) {
        Matrix matrix;
        for (int i = 0; i < 16; ++i)
            matrix[i / 4][i % 4] = node["matrix"][i].toDouble();
        return matrix;
    }
    std::array<std::vector<double>, 3> parts;
    for (size_t p = 0; p < parts.size(); ++p)
        for (const double usual : transformParts[p].second)
            parts[p].push_back(
                node[transformParts[p].first][qsizetype(parts[p].size())].toDouble(usual));
    return matrixOf(parts[0].data(), parts[1].data(), parts[2].data());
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

class Flattener {
public:
    explicit Flattener(const QString& path)
        : m_data(path)
    {
    }

    RawMesh flatten()
    {
        const QJsonObject& json = m_data.json();
        checkExtensions(json);
        if (!json.contains("scenes"))
            throw InputError("it has no scene");
        std::vector<std::pair<QJsonValue, Matrix>> pending;
        for (const QJsonValue root :
             m_data.item("scenes", json["scene"].toInt())["nodes"].toArray())
            pending.emplace_back(root, Matrix());
        std::set<int> seen;
        for (size_t next = 0; next < pending.size(); ++next) {
            const QJsonObject node = m_data.item("nodes", pending[next].first);
            if (!seen.insert(pending[next].first.toInt()).second)
                throw InputError("it is damaged: a node has two parents, or is its own");
            const Matrix world = localMatrixOf(node) * pending[next].second;
            for (const QJsonValue child : node["children"].toArray())
                pending.emplace_back(child, world);
            if (node.contains("mesh"))
                addMesh(node, world);
        }

        if (!json["animations"].toArray().isEmpty())
            m_mesh.caveats.emplace_back("has animation, which is not played");
        if (m_skinned)
            m_mesh.caveats.emplace_back("has a skin, and is taken in its bind pose");
        if (m_morphed)
            m_mesh.caveats.emplace_back("has morph weights, which are not applied");
        m_mesh.companions = m_data.companions();
        return std::move(m_mesh);
    }

private:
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

    void addMesh(const QJsonObject& node, const Matrix& world)
    {
        const QJsonObject mesh = m_data.item("meshes", node["mesh"]);
        m_skinned |= node.contains("skin");
        for (const QJsonValue weight :
             (node.contains("weights") ? node : mesh)["weights"].toArray())
            m_morphed |= weight.toDouble() != 0;
        const std::vector<Matrix> instances = instancesOf(node);
        for (const QJsonValue primitive : mesh["primitives"].toArray()) {
            const int mode = primitive["mode"].toInt(Triangles);
            if (mode < Triangles || primitive["attributes"]["POSITION"].isUndefined())
                continue;
            const QJsonValue pbr
                = m_data
                      .json()["materials"][primitive["material"].toInt(-1)]["pbrMetallicRoughness"];
            const GltfData::Vertices vertices = m_data.vertices(
                primitive.toObject(), pbr["baseColorTexture"]["texCoord"].toInt());
            const std::vector<Coat::Corner> corners = cornersOf(vertices, pbr);
            checkTriangleCount(m_mesh.triangles.size()
                               + instances.size() * (vertices.indices.size() / 3));
            for (const Matrix& instance : instances)
                addTriangles(vertices, corners, mode, instance * world);
            const int32_t texture = textureOf(pbr["baseColorTexture"]["index"]);
            m_mesh.coat.parts.push_back({uint32_t(m_mesh.triangles.size()), texture});
            m_mesh.isColored
                |= texture >= 0 || pbr["baseColorFactor"].isArray() || !vertices.colors.empty();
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
                = addTexture(m_mesh, m_data.image(image),
                             image["uri"].toString(QString::number(index.toInt())).left(200));
        return found->second;
    }

    void addTriangles(const GltfData::Vertices& vertices, const std::vector<Coat::Corner>& corners,
                      int mode, const Matrix& matrix)
    {
        const auto add = [&](size_t corner) {
            const double index = vertices.indices[corner];
            if (!(index >= 0 && 3 * index < double(vertices.positions.size())))
                throw InputError("it is damaged: a triangle has a vertex that is not there");
            const double* point = &vertices.positions[3 * size_t(index)];
            m_mesh.points.push_back(Imath::V3d(point[0], point[1], point[2]) * matrix);
            m_mesh.coat.corners.push_back(corners[size_t(index)]);
            return uint32_t(m_mesh.points.size() - 1);
        };
        for (size_t last = 2; last < vertices.indices.size(); last += mode == Triangles ? 3 : 1)
            m_mesh.triangles.push_back(
                {add(mode == TriangleFan ? 0 : last - 2), add(last - 1), add(last)});
    }

    GltfData m_data;
    RawMesh m_mesh;
    std::map<int, int32_t> m_textures; // By the index of their image.
    bool m_skinned = false, m_morphed = false;
};

} // namespace

RawMesh readGltfFile(const QString& path)
{
    return Flattener(path).flatten();
}

} // namespace tw
