#include "core/geometry/animation.h"

#include "core/base/eigen.h"
#include "core/base/exact_math.h"

namespace tw {
namespace {

using Channel = Model::Channel;

// The shares of two unit quaternions in their spherical interpolation (Shoemake 1985).
std::pair<float, float> slerpShares(const float* from, const float* to, float t)
{
    double cosine = 0;
    for (int i = 0; i < 4; ++i)
        cosine += double(from[i]) * to[i];
    const float sign = cosine < 0 ? -1 : 1;
    if (std::abs(cosine) > 0.9999)
        return {1 - t, sign * t};
    const double sine = std::sqrt(1 - cosine * cosine),
                 angle = atan2Degrees(sine, std::abs(cosine));
    return {float(sinDegrees((1 - t) * angle) / sine), sign * float(sinDegrees(t * angle) / sine)};
}

// As in appendix C of the glTF 2.0 specification.
void sample(const Channel& channel, float time, float* value)
{
    const bool isSpline = channel.interpolation == Channel::Interpolation::CubicSpline;
    const size_t width = channel.width(), stride = isSpline ? 3 * width : width;
    const std::vector<float>& times = channel.times;
    const auto next = size_t(std::upper_bound(times.begin(), times.end(), time) - times.begin());
    const float* from
        = channel.values.data() + (next == 0 ? 0 : next - 1) * stride + (isSpline ? width : 0);
    if (next == 0 || next == times.size()
        || channel.interpolation == Channel::Interpolation::Step) {
        std::copy_n(from, width, value);
        return;
    }
    const float *to = from + stride, span = times[next] - times[next - 1],
                t = (time - times[next - 1]) / span;
    if (isSpline) {
        const float *leaving = from + width, *arriving = to - width;
        for (size_t i = 0; i < width; ++i)
            value[i] = mix(from[i], to[i], t * t * (3 - 2 * t))
                       + span * t * (1 - t) * (leaving[i] * (1 - t) - arriving[i] * t);
    } else if (channel.path == Channel::Path::Rotation && !std::equal(from, to, to)) {
        const auto [first, second] = slerpShares(from, to, t);
        for (size_t i = 0; i < width; ++i)
            value[i] = from[i] * first + to[i] * second;
    } else {
        for (size_t i = 0; i < width; ++i)
            value[i] = from[i] + (to[i] - from[i]) * t;
    }
}

std::vector<float> valueAt(const Channel& channel, float time)
{
    std::vector<float> value(channel.width());
    sample(channel, time, value.data());
    return value;
}

} // namespace

void deform(const Model::Deformer& mesh, const Posture& posture, std::vector<Vec3>& points)
{
    const size_t count = mesh.points.size(), each = mesh.influences.size() / count;
    points.insert(points.end(), mesh.points.begin(), mesh.points.end());
    Vec3* own = &points[points.size() - count];

    const auto animated = posture.weights.find(mesh.node);
    const std::vector<float>& weights
        = animated == posture.weights.end() ? mesh.weights : animated->second;
    for (size_t target = 0; target < std::min(weights.size(), mesh.weights.size()); ++target)
        for (size_t i = 0; i < count && weights[target] != 0; ++i)
            own[i] += mesh.morphs[target * count + i] * weights[target];

    std::vector<Affine> bones;
    bones.reserve(mesh.bones.size());
    for (const Model::Bone& bone : mesh.bones)
        bones.push_back(posture.nodes[size_t(bone.node)] * bone.inverseBind);
    for (size_t i = 0; i < count; ++i) {
        Vec3 sum;
        float total = 0;
        for (size_t k = i * each; k < (i + 1) * each; ++k)
            if (const auto [bone, weight] = mesh.influences[k]; weight > 0) {
                sum += bones[bone] * own[i] * weight;
                total += weight;
            }
        own[i] = total > 0 ? sum / total : posture.nodes[size_t(mesh.node)] * own[i];
        if (!(dot(own[i], own[i]) < 1e18f)) // Scales may multiply beyond all measure.
            own[i] = {};
    }
}

Animation::Animation(const Model& model)
    : m_model(&model)
    , m_channels(model.nodes.size())
{
}

Animation::Animation(const Model& model, std::string_view clip)
    : Animation(model)
{
    bool isFirst = true;
    // In an FBX from Blender, each object's take repeats all the morphs.
    const auto isTaken = [&](const Channel& channel) {
        return channel.path != Channel::Path::Weights && drives(channel.node);
    };
    for (const Model::Clip& each : model.clips) {
        if (clip.empty() ? std::any_of(each.channels.begin(), each.channels.end(), isTaken)
                         : each.name != clip)
            continue;
        for (const Channel& channel : each.channels) {
            if (channel.path == Channel::Path::Weights && morphs(channel.node))
                continue;
            m_channels[size_t(channel.node)][size_t(channel.path)] = &channel;
            m_first = isFirst ? channel.times.front() : std::min(m_first, channel.times.front());
            m_last = std::max(m_last, channel.times.back());
            isFirst = false;
        }
    }
}

bool Animation::isCyclic() const
{
    for (const auto& channels : m_channels)
        for (const Channel* channel : channels) {
            if (!channel)
                continue;
            const std::vector<float> a = valueAt(*channel, m_first), b = valueAt(*channel, m_last);
            const auto agrees = [&](float sign) {
                return std::equal(a.begin(), a.end(), b.begin(), [&](float x, float y) {
                    return std::abs(x - sign * y) < 1e-3f * (1 + std::abs(x));
                });
            };
            if (!agrees(1) && !(channel->path == Channel::Path::Rotation && agrees(-1)))
                return false;
        }
    return true;
}

bool Animation::drives(int node) const
{
    const auto& channels = m_channels[size_t(node)];
    return channels[0] || channels[1] || channels[2];
}

Affine Animation::localOf(int node, float time) const
{
    Model::Node now = m_model->nodes[size_t(node)];
    const std::array<float*, 3> parts{&now.translation.x, now.rotation.data(), &now.scale.x};
    for (size_t path = 0; path < parts.size(); ++path)
        if (const Channel* channel = m_channels[size_t(node)][path])
            sample(*channel, time, parts[path]);
    const Mat3 turn
        = toMat3(Eigen::Quaternionf(now.rotation.data()).normalized().toRotationMatrix());
    return now.fixed
           * Affine{{turn.x * now.scale.x, turn.y * now.scale.y, turn.z * now.scale.z},
                    now.translation};
}

Affine Animation::placeOf(int node, float time) const
{
    Affine place;
    for (; node >= 0; node = m_model->nodes[size_t(node)].parent)
        place = localOf(node, time) * place;
    return place;
}

Posture Animation::at(float time) const
{
    Posture posture{std::vector<Affine>(m_channels.size())};
    for (size_t i = 0; i < m_channels.size(); ++i) {
        const int parent = m_model->nodes[i].parent;
        const Affine local = localOf(int(i), time);
        posture.nodes[i] = parent < 0 ? local : posture.nodes[size_t(parent)] * local;
        if (morphs(int(i)))
            posture.weights[int(i)] = valueAt(*m_channels[i].back(), time);
    }
    return posture;
}

bool Animation::steps(int node, float from, float to) const
{
    const auto anySteps = [&](const auto& channels) {
        return std::any_of(channels.begin(), channels.end(), [&](const Channel* channel) {
            return channel && channel->interpolation == Channel::Interpolation::Step
                   && valueAt(*channel, from) != valueAt(*channel, to);
        });
    };
    if (node < 0)
        return std::any_of(m_channels.begin(), m_channels.end(), anySteps);
    while (node >= 0 && !anySteps(m_channels[size_t(node)]))
        node = m_model->nodes[size_t(node)].parent;
    return node >= 0;
}

} // namespace tw
