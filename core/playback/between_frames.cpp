#include "core/playback/between_frames.h"

#include "core/sim/standard_layers.h"

#include <map>

namespace tw {
namespace {

// With a revision of its own. `change` is given each record of the first array.
template <class Record, class Change>
LayerPtr changed(const Layer& layer, Change change)
{
    const auto copy = std::make_shared<Layer>(layer.name, layer.kind, layer.box, layer.count);
    copy->spacing = layer.spacing;
    copy->arrays = layer.arrays;
    auto* records = reinterpret_cast<Record*>(copy->arrays.front().data.data());
    for (size_t i = 0; i < layer.count; ++i)
        change(records[i], i);
    return copy;
}

LayerPtr rewound(const LayerPtr& layer, const Layer* before, float seconds, float share)
{
    if (layer.get() == before)
        return layer;
    if (!layer->records<PointLayer::Point>("position").empty()) {
        const Vec3 steps
            = Vec3::all(65535 * seconds * layer->scaleOf("velocity")) / layer->box.bounds().size();
        return changed<PointLayer::Point>(*layer, [&](PointLayer::Point& point, size_t) {
            for (size_t axis = 0; axis < 3; ++axis)
                point.position[axis] = uint16_t(std::clamp(
                    float(point.position[axis]) - float(point.velocity[axis]) * steps[int(axis)],
                    0.0f, 65535.0f));
        });
    }
    if (!layer->records<SprayDrop>("position").empty())
        return changed<SprayDrop>(
            *layer, [&](SprayDrop& drop, size_t) { drop.position -= drop.velocity * seconds; });
    if (!before || before->count != layer->count)
        return layer;
    if (const auto columns = before->records<SurfaceLayer::Column>("level"); !columns.empty())
        return changed<SurfaceLayer::Column>(*layer, [&](SurfaceLayer::Column& column, size_t i) {
            column.level = column.wet ? mix(column.level, columns[i].level, share) : column.level;
        });
    if (const auto texels = before->records<DyeLayer::Texel>("root"); !texels.empty())
        return changed<DyeLayer::Texel>(*layer, [&](DyeLayer::Texel& texel, size_t i) {
            for (size_t channel = 0; channel < 3; ++channel)
                texel[channel] = uint8_t(mix(texel[channel], texels[i][channel], share) + 0.5f);
        });
    return layer;
}

} // namespace

Frame frameBetween(const Frame& before, const Frame& frame, double time)
{
    const auto seconds = float(frame.time - time),
               share = float(seconds / (frame.time - before.time));
    Frame between = frame;
    between.time = time;
    between.tank = Pose::between(frame.tank, before.tank, share);
    for (size_t i = 0; i < frame.domains.size(); ++i)
        for (LayerPtr& layer : between.domains[i].layers)
            layer = rewound(layer, before.domains[i].find(layer->name), seconds, share);
    std::map<uint64_t, Pose> earlier;
    for (const BodyPose& body : before.bodies)
        earlier[body.key] = body.pose;
    for (BodyPose& body : between.bodies)
        if (const auto found = earlier.find(body.key); found != earlier.end())
            body.pose = Pose::between(body.pose, found->second, share);
    return between;
}

} // namespace tw
