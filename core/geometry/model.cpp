#include "core/geometry/model.h"

#include <algorithm>

namespace tw {
namespace {

bool isModerate(float number)
{
    return std::abs(number) < 1e9f;
}

bool isModerate(Vec3 vector)
{
    return isModerate(length(vector));
}

bool isModerate(const Affine& map)
{
    return isModerate(map.linear.x) && isModerate(map.linear.y) && isModerate(map.linear.z)
           && isModerate(map.offset);
}

template <class Items>
bool areModerate(const Items& items)
{
    return std::all_of(items.begin(), items.end(),
                       [](const auto& item) { return isModerate(item); });
}

bool isWellFormed(const Model::Deformer& mesh, size_t nodes)
{
    const size_t count = mesh.points.size();
    bool holds = count > 0 && size_t(mesh.node) < nodes && areModerate(mesh.points)
                 && areModerate(mesh.morphs) && areModerate(mesh.weights)
                 && mesh.morphs.size() == uint64_t(count) * mesh.weights.size()
                 && mesh.influences.size() % count == 0;
    for (const Triangle& t : mesh.triangles)
        holds &= std::max({t[0], t[1], t[2]}) < count;
    for (const Model::Bone& bone : mesh.bones)
        holds &= size_t(bone.node) < nodes && isModerate(bone.inverseBind);
    for (const Model::Influence& influence : mesh.influences)
        holds &= influence.bone < mesh.bones.size() && isModerate(influence.weight);
    return holds;
}

bool isWellFormed(const Model::Channel& channel, size_t nodes)
{
    using Path = Model::Channel::Path;
    return size_t(channel.node) < nodes && channel.path <= Path::Weights
           && channel.interpolation <= Model::Channel::Interpolation::CubicSpline
           && !channel.times.empty() && areModerate(channel.times) && areModerate(channel.values)
           && std::is_sorted(channel.times.begin(), channel.times.end())
           && (channel.path == Path::Weights
               || channel.width() == (channel.path == Path::Rotation ? 4 : 3));
}

} // namespace

Pose Affine::rigid() const
{
    const Vec3 x = normalized(linear.x), z = normalized(cross(x, normalized(linear.y)));
    return {offset, dot(z, z) > 0.5f ? Mat3{x, cross(z, x), z} : Mat3{}};
}

int Model::nodeNamed(std::string_view name) const
{
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? -1 : int(found - names.begin());
}

bool Model::isValid(size_t triangles) const
{
    bool holds = names.size() == nodes.size() && !primitives.empty()
                 && primitives.back().end == triangles && size_t(upInFile) < 3;
    for (size_t i = 0; i < nodes.size(); ++i) {
        const Node& node = nodes[i];
        holds &= node.parent >= -1 && node.parent < int(i) && isModerate(node.fixed)
                 && isModerate(node.translation) && isModerate(node.scale)
                 && areModerate(node.rotation) && node.fieldOfView >= 0 && node.fieldOfView < 180;
    }
    for (size_t i = 0; i < primitives.size() && holds; ++i) {
        const auto [end, node, deformer] = primitives[i];
        holds
            = end > firstTriangleOf(i) && size_t(node) < nodes.size()
              && (deformer == -1
                  || (size_t(deformer) < deformers.size()
                      && deformers[size_t(deformer)].triangles.size() == end - firstTriangleOf(i)));
    }
    for (const Deformer& deformer : deformers)
        holds &= isWellFormed(deformer, nodes.size());
    for (const Clip& clip : clips)
        for (const Channel& channel : clip.channels)
            holds &= isWellFormed(channel, nodes.size());
    return holds;
}

} // namespace tw
