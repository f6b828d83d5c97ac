#include "editor/io/import/model_builder.h"

namespace tw {
namespace {

using Path = Model::Channel::Path;

std::string unusedName(std::set<std::string>& taken, const std::string& wanted, size_t index)
{
    std::string name = wanted;
    while (!taken.insert(name).second)
        name.append(" ").append(std::to_string(index + 1));
    return name;
}

bool holdsAtRest(const Model::Channel& channel, const Model::Node& node)
{
    const float* rest = channel.path == Path::Translation ? &node.translation.x
                        : channel.path == Path::Rotation  ? node.rotation.data()
                                                          : &node.scale.x;
    const size_t width = channel.path == Path::Rotation ? 4 : 3;
    if (channel.path == Path::Weights
        || channel.interpolation == Model::Channel::Interpolation::CubicSpline)
        return false;
    const auto agrees = [&](float sign) {
        for (size_t i = 0; i < channel.values.size(); ++i)
            if (std::abs(sign * channel.values[i] - rest[i % width])
                > 1e-5f * (1 + std::abs(rest[i % width])))
                return false;
        return true;
    };
    return agrees(1) || (channel.path == Path::Rotation && agrees(-1));
}

bool keepsAngles(const Mat3& linear)
{
    const Mat3 products = linear.transposed() * linear, off = products + Mat3{} * -products.x.x;
    return length(off.x) + length(off.y) + length(off.z) <= 1e-3f * products.x.x;
}

} // namespace

Affine ModelBuilder::affineOf(const Matrix& matrix)
{
    const auto row = [&](int i) {
        return Vec3{float(matrix[i][0]), float(matrix[i][1]), float(matrix[i][2])};
    };
    return {{row(0), row(1), row(2)}, row(3)};
}

int ModelBuilder::addNode(const Model::Node& node, const std::string& name, const Matrix& local)
{
    Model& model = mesh.model;
    model.names.push_back(
        unusedName(m_nodeNames, name.empty() ? "Part" : name, model.nodes.size()));
    model.nodes.push_back(node);
    m_worlds.push_back(node.parent < 0 ? local : local * m_worlds[size_t(node.parent)]);
    m_rest.nodes.push_back(affineOf(m_worlds.back()));
    return int(model.nodes.size()) - 1;
}

void ModelBuilder::addClip(Model::Clip clip)
{
    std::erase_if(clip.channels, [&](const Model::Channel& channel) {
        return channel.times.empty()
               || holdsAtRest(channel, mesh.model.nodes[size_t(channel.node)]);
    });
    for (const Model::Channel& channel : clip.channels)
        if (channel.path == Path::Scale || channel.path == Path::Rotation)
            (channel.path == Path::Scale ? m_scaled : m_turned).insert(channel.node);
    clip.name
        = unusedName(m_clipNames, clip.name.empty() ? "Clip" : clip.name, mesh.model.clips.size());
    if (!clip.channels.empty())
        mesh.model.clips.push_back(std::move(clip));
}

bool ModelBuilder::stretches(int node) const
{
    for (; node >= 0; node = mesh.model.nodes[size_t(node)].parent) {
        const int parent = mesh.model.nodes[size_t(node)].parent;
        if (m_scaled.contains(node)
            || (m_turned.contains(node) && parent >= 0
                && !keepsAngles(m_rest.nodes[size_t(parent)].linear)))
            return true;
    }
    return false;
}

void ModelBuilder::addPrimitive(int node, const Primitive& primitive,
                                const std::vector<Matrix>& instances)
{
    if (primitive.triangles.empty())
        return;
    checkTriangleCount(mesh.triangles.size() + instances.size() * primitive.triangles.size());
    const size_t count = primitive.points.size();
    for (const Triangle& t : primitive.triangles)
        if (std::max({t[0], t[1], t[2]}) >= count)
            throw InputError(
                Wording::tr("it is damaged: a triangle has a vertex that is not there"));
    Model::Deformer rig = primitive.rig;
    rig.node = node;
    rig.stretches = int(stretches(node));
    const bool isRigged = !rig.weights.empty() || !rig.bones.empty(),
               deforms = isRigged || rig.stretches != 0;
    if (rig.morphs.size() != rig.weights.size() * count || rig.influences.size() % count != 0
        || std::any_of(rig.influences.begin(), rig.influences.end(),
                       [&](const Model::Influence& each) { return each.bone >= rig.bones.size(); }))
        throw InputError(
            Wording::tr("it is damaged: a skin or a morph target does not fit its mesh"));

    for (const Matrix& instance : instances) {
        const auto first = uint32_t(mesh.points.size());
        std::vector<Vec3> posed;
        if (deforms) {
            Model::Deformer& own = mesh.model.deformers.emplace_back(rig);
            const Affine place = affineOf(instance);
            own.triangles = primitive.triangles;
            own.points.reserve(count);
            for (const Imath::V3d& point : primitive.points)
                own.points.push_back(place * Vec3{float(point.x), float(point.y), float(point.z)});
            for (Vec3& offset : own.morphs)
                offset = place.linear * offset;
            deform(own, m_rest, posed);
        }
        const Matrix world = instance * m_worlds[size_t(node)];
        for (size_t i = 0; i < count; ++i)
            mesh.points.push_back(isRigged ? Imath::V3d(posed[i].x, posed[i].y, posed[i].z)
                                           : primitive.points[i] * world);
        mesh.coat.corners.insert(mesh.coat.corners.end(), primitive.corners.begin(),
                                 primitive.corners.end());
        for (const Triangle& t : primitive.triangles)
            mesh.triangles.push_back({first + t[0], first + t[1], first + t[2]});
        if (deforms || &instance == &instances.back())
            mesh.model.primitives.push_back(
                {uint32_t(mesh.triangles.size()), node,
                 deforms ? int32_t(mesh.model.deformers.size()) - 1 : -1});
    }
    mesh.coat.parts.push_back({uint32_t(mesh.triangles.size()), primitive.texture});
}

} // namespace tw
