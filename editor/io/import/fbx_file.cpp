#include "editor/io/import/fbx_file.h"

#include "core/base/exact_math.h"
#include "editor/io/files.h"
#include "editor/io/import/assimp_scene.h"
#include "editor/io/import/coats.h"
#include "editor/io/import/imports.h"

#include <assimp/config.h>
#include <span>

namespace tw {
namespace {

Imath::M44d fromAssimp(const aiMatrix4x4& given)
{
    Imath::M44d matrix;
    for (unsigned i = 0; i < 16; ++i)
        matrix[int(i / 4)][i % 4] = given[i % 4][i / 4];
    return matrix;
}

Vec3 fromAssimp(const aiVector3D& v)
{
    return {v.x, v.y, v.z};
}

class FbxReader {
public:
    FbxReader(const aiScene& scene, const QDir& folder)
        : m_scene(scene)
        , m_folder(folder)
    {
    }

    RawMesh read()
    {
        addNodes();
        // Blender writes a take for each pair of object and action. Those that belong together go
        // first.
        std::vector<const aiAnimation*> takes(m_scene.mAnimations,
                                              m_scene.mAnimations + m_scene.mNumAnimations);
        std::stable_partition(takes.begin(), takes.end(), [](const aiAnimation* take) {
            const QString name = take->mName.C_Str();
            return name.section('|', 1).startsWith(name.section('|', 0, 0) + "Action");
        });
        for (const aiAnimation* take : takes)
            addClip(*take);
        for (const auto& [node, index] : m_order)
            for (unsigned i = 0; i < node->mNumMeshes; ++i)
                addMesh(*m_scene.mMeshes[node->mMeshes[i]], index);
        return std::move(m_builder.mesh);
    }

private:
    template <class Number>
    Number setting(const char* key, Number usual) const
    {
        if (m_scene.mMetaData)
            m_scene.mMetaData->Get(key, usual);
        return usual;
    }

    // From the file's centimetres and axes.
    Imath::M44d conversion()
    {
        const double metres
            = 0.01 * setting("UnitScaleFactor", double(setting("UnitScaleFactor", 1.0f)));
        Imath::M44d matrix(0.0);
        matrix[3][3] = 1;
        int to = 0;
        for (const std::string axis : {"CoordAxis", "UpAxis", "FrontAxis"}) {
            matrix[std::clamp(setting(axis.c_str(), to), 0, 2)][to]
                = metres * setting((axis + "Sign").c_str(), 1);
            ++to;
        }
        m_builder.mesh.model.upInFile = std::clamp(setting("UpAxis", 1), 0, 2);
        return matrix;
    }

    void addNodes()
    {
        const Imath::M44d toMetres = conversion();
        m_order.emplace_back(
            m_scene.mRootNode,
            m_builder.addNode({.fixed = ModelBuilder::affineOf(toMetres)}, "Scene root", toMetres));
        for (size_t next = 0; next < m_order.size(); ++next)
            for (unsigned i = 0; i < m_order[next].first->mNumChildren; ++i) {
                const aiNode& given = *m_order[next].first->mChildren[i];
                aiVector3D scale, position;
                aiQuaternion turn;
                given.mTransformation.Decompose(scale, turn, position);
                const auto camera = std::find_if(
                    m_scene.mCameras, m_scene.mCameras + m_scene.mNumCameras,
                    [&](const aiCamera* each) { return each->mName == given.mName; });
                const bool isCamera = camera != m_scene.mCameras + m_scene.mNumCameras;
                const std::string name = given.mName.C_Str();
                const int index = m_builder.addNode({m_order[next].second,
                                                     {},
                                                     fromAssimp(position),
                                                     {turn.x, turn.y, turn.z, turn.w},
                                                     fromAssimp(scale)},
                                                    isCamera ? name + " mount" : name,
                                                    fromAssimp(given.mTransformation));
                m_places.emplace(name, index);
                m_order.emplace_back(&given, index);
                if (isCamera)
                    addCamera(**camera, index);
            }
    }

    // Assimp gives the whole angle across the picture, and looks along +x.
    void addCamera(const aiCamera& camera, int mount)
    {
        const Imath::M44d turn(0, 0, 1, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 0, 1);
        const double across
            = 2 * std::atan(std::tan(camera.mHorizontalFOV / 2) / std::max(camera.mAspect, 1.0f))
              / radiansPerDegree;
        m_builder.addNode({.parent = mount,
                           .fixed = ModelBuilder::affineOf(turn),
                           .fieldOfView = across > 1 ? float(std::min(across, 140.0)) : 30},
                          camera.mName.C_Str(), turn);
    }

    void addClip(const aiAnimation& take)
    {
        using Path = Model::Channel::Path;
        const double rate = take.mTicksPerSecond > 0 ? take.mTicksPerSecond : 25;
        Model::Clip clip{take.mName.C_Str()};
        for (unsigned c = 0; c < take.mNumChannels; ++c) {
            const aiNodeAnim& given = *take.mChannels[c];
            const auto node = m_places.find(given.mNodeName.C_Str());
            if (node == m_places.end())
                continue;
            const auto add = [&](Path path, const auto* keys, unsigned count) {
                Model::Channel& channel
                    = clip.channels.emplace_back(Model::Channel{node->second, path});
                for (const auto& key : std::span(keys, count)) {
                    channel.times.push_back(float(key.mTime / rate));
                    channel.values.insert(channel.values.end(),
                                          {key.mValue.x, key.mValue.y, key.mValue.z});
                    if constexpr (requires { key.mValue.w; })
                        channel.values.push_back(key.mValue.w);
                }
            };
            add(Path::Translation, given.mPositionKeys, given.mNumPositionKeys);
            add(Path::Rotation, given.mRotationKeys, given.mNumRotationKeys);
            add(Path::Scale, given.mScalingKeys, given.mNumScalingKeys);
        }
        for (const aiMeshMorphAnim* given :
             std::span(take.mMorphMeshChannels, take.mNumMorphMeshChannels))
            if (const auto node
                = m_places.find(QString(given->mName.C_Str()).section('*', 0, -2).toStdString());
                node != m_places.end())
                if (const Model::Channel weights = weightsOf(*given, node->second, rate);
                    std::any_of(weights.values.begin(), weights.values.end(),
                                [](float weight) { return weight != 0; }))
                    clip.channels.push_back(weights);
        m_builder.addClip(std::move(clip));
    }

    // Each key has only the targets that are keyed then.
    static Model::Channel weightsOf(const aiMeshMorphAnim& given, int node, double rate)
    {
        Model::Channel channel{node, Model::Channel::Path::Weights};
        std::vector<std::map<float, float>> curves;
        for (const aiMeshMorphKey& key : std::span(given.mKeys, given.mNumKeys)) {
            channel.times.push_back(float(key.mTime / rate));
            for (unsigned i = 0; i < key.mNumValuesAndWeights && key.mValues[i] < 10000; ++i) {
                curves.resize(std::max<size_t>(curves.size(), key.mValues[i] + 1));
                curves[key.mValues[i]][channel.times.back()] = float(key.mWeights[i]);
            }
        }
        for (const float time : channel.times)
            for (const std::map<float, float>& curve : curves) {
                const auto next = curve.lower_bound(time),
                           last = next == curve.begin() ? next : std::prev(next);
                channel.values.push_back(
                    curve.empty() ? 0
                    : next == curve.end() || next == last
                        ? last->second
                        : mix(last->second, next->second,
                              (time - last->first) / (next->first - last->first)));
            }
        return channel;
    }

    MeshPaint paintOf(const aiMaterial& material)
    {
        aiColor3D color(1);
        aiString name;
        if (material.GetTexture(aiTextureType_DIFFUSE, 0, &name) != aiReturn_SUCCESS) {
            m_builder.mesh.isColored
                |= material.Get(AI_MATKEY_COLOR_DIFFUSE, color) == aiReturn_SUCCESS
                   && material.GetName() != aiString(AI_DEFAULT_MATERIAL_NAME);
            return {{color.r, color.g, color.b}};
        }
        const auto [found, added] = m_textures.try_emplace(name.C_Str());
        if (added) {
            const aiTexture* inside = m_scene.GetEmbeddedTexture(name.C_Str());
            const QString path = pathFrom(m_folder, name.C_Str());
            found->second
                = addTexture(m_builder.mesh,
                             inside && inside->mHeight == 0
                                 ? QImage::fromData(reinterpret_cast<const uchar*>(inside->pcData),
                                                    int(inside->mWidth))
                             : QFileInfo(path).isFile() ? QImage(path)
                                                        : QImage(),
                             name.C_Str());
            if (!inside)
                m_builder.mesh.companions.push_back(path.toStdString());
        }
        m_builder.mesh.isColored |= found->second >= 0;
        return {.texture = found->second};
    }

    void addMesh(const aiMesh& mesh, int node)
    {
        ModelBuilder::Primitive primitive
            = primitiveOf(mesh, paintOf(*m_scene.mMaterials[mesh.mMaterialIndex]));
        m_builder.mesh.isColored |= mesh.HasVertexColors(0);
        Model::Deformer& rig = primitive.rig;
        for (const aiAnimMesh* target : std::span(mesh.mAnimMeshes, mesh.mNumAnimMeshes)) {
            rig.weights.push_back(0);
            for (unsigned v = 0; v < std::min(mesh.mNumVertices, target->mNumVertices); ++v)
                rig.morphs.push_back(fromAssimp(target->mVertices[v] - mesh.mVertices[v]));
        }
        std::vector<std::vector<Model::Influence>> influences(mesh.mNumVertices);
        size_t most = 0;
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            if (!m_places.contains(bone->mName.C_Str()))
                throw InputError(Wording::tr("it is damaged: a bone is not in its scene"));
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights))
                if (weight.mVertexId < mesh.mNumVertices && weight.mWeight > 0) {
                    influences[weight.mVertexId].push_back(
                        {uint32_t(rig.bones.size()), weight.mWeight});
                    most = std::max(most, influences[weight.mVertexId].size());
                }
            rig.bones.push_back({m_places[bone->mName.C_Str()],
                                 ModelBuilder::affineOf(fromAssimp(bone->mOffsetMatrix))});
        }
        for (std::vector<Model::Influence>& own : influences) {
            own.resize(most);
            rig.influences.insert(rig.influences.end(), own.begin(), own.end());
        }
        m_builder.addPrimitive(node, primitive);
    }

    const aiScene& m_scene;
    QDir m_folder;
    ModelBuilder m_builder;
    std::vector<std::pair<const aiNode*, int>> m_order;
    std::map<std::string, int> m_places;
    std::map<std::string, int32_t> m_textures;
};

} // namespace

RawMesh readFbxFile(const QString& path, ReadWatch& watch)
{
    const QByteArray bytes = readFile(path);
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    const aiScene* scene
        = readWithAssimp(importer, {bytes.data(), size_t(bytes.size())}, "fbx", 0, watch);
    if (!scene || !scene->mRootNode)
        throw InputError(Wording::tr("it is cut short, or is not an FBX file of 2011 or later"));
    return FbxReader(*scene, QFileInfo(path).absoluteDir()).read();
}

} // namespace tw
