#include "core/playback/between_frames.h"

#include "core/base/hash.h"
#include "core/sim/standard_layers.h"

#include <bit>
#include <map>

namespace tw {
namespace {

// With a revision of its own. `change` is given each record of the first array.
template <class Record, class Change>
std::shared_ptr<Layer> changed(const Layer& layer, Change change)
{
    const auto copy = std::make_shared<Layer>(layer.name, layer.kind, layer.box, layer.count);
    copy->spacing = layer.spacing;
    copy->arrays = layer.arrays;
    auto* records = reinterpret_cast<Record*>(copy->arrays.front().data.data());
    for (size_t i = 0; i < layer.count; ++i)
        change(records[i], i);
    return copy;
}

using Point = PointLayer::Point;

// Finds points by their ids, by open addressing.
class PointIndex {
public:
    explicit PointIndex(std::span<const Point> points)
        : m_points(points)
        , m_slots(std::bit_ceil(2 * points.size() + 1), none)
    {
        for (uint32_t i = 0; i < points.size(); ++i)
            m_slots[slotOf(points[i].id)] = i;
    }

    const Point* find(uint32_t id) const
    {
        const uint32_t i = m_slots[slotOf(id)];
        return i == none ? nullptr : &m_points[i];
    }

private:
    static constexpr uint32_t none = UINT32_MAX;

    // Ids that are given out in turn seldom collide, and stay near each other in memory.
    size_t slotOf(uint32_t id) const
    {
        const size_t mask = m_slots.size() - 1;
        size_t slot = id & mask;
        while (m_slots[slot] != none && m_points[m_slots[slot]].id != id)
            slot = (slot + (size_t(scramble(id)) | 1)) & mask;
        return slot;
    }

    std::span<const Point> m_points;
    std::vector<uint32_t> m_slots;
};

template <class Number>
Vec3 vectorOf(const std::array<Number, 3>& numbers)
{
    return {float(numbers[0]), float(numbers[1]), float(numbers[2])};
}

void setVelocity(Point& point, Vec3 steps)
{
    point.velocity = {int16_t(steps.x), int16_t(steps.y), int16_t(steps.z)};
}

void setVelocityScale(Layer& layer, float scale)
{
    for (Attribute& attribute : layer.arrays.front().attributes)
        attribute.scale = attribute.name == "velocity" ? scale : attribute.scale;
}

// A point that is new, or that has jumped, goes back along its velocity.
LayerPtr pointsBetween(const Layer& layer, const Layer* before, float seconds, float share)
{
    const PointIndex earlier(before ? before->records<Point>("position")
                                    : std::span<const Point>());
    const float own = layer.scaleOf("velocity"), other = before ? before->scaleOf("velocity") : 0,
                scale = std::max({own, other, 1e-20f});
    const Vec3 perMetre = Vec3::all(65535) / layer.box.bounds().size();
    const Vec3 farthest = perMetre * (2 * 32767 * scale * seconds / share + layer.box.cell);
    const std::shared_ptr<Layer> between = changed<Point>(layer, [&](Point& point, size_t) {
        Vec3 place = vectorOf(point.position), velocity = vectorOf(point.velocity) * own;
        if (const Point* then = earlier.find(point.id);
            then && largest(abs(vectorOf(then->position) - place) - farthest) < 0) {
            place = mix(place, vectorOf(then->position), share);
            velocity = mix(velocity, vectorOf(then->velocity) * other, share);
        } else {
            place -= velocity * perMetre * seconds;
        }
        place = clamp(place + Vec3::all(0.5f), {}, Vec3::all(65535));
        point.position = {uint16_t(place.x), uint16_t(place.y), uint16_t(place.z)};
        setVelocity(point, velocity / scale);
    });
    setVelocityScale(*between, scale);
    return between;
}

// Each point of either layer is kept or not by its id, so that the densities add up as a blend.
LayerPtr pointsFaded(const Layer& layer, const Layer& other, float share)
{
    const float scale = std::max({layer.scaleOf("velocity"), other.scaleOf("velocity"), 1e-20f});
    const auto faded = std::make_shared<Layer>(layer.name, layer.kind, layer.box, 0);
    faded->spacing = layer.spacing;
    faded->arrays.reserve(layer.arrays.size());
    for (const AttributeArray& array : layer.arrays)
        faded->arrays.push_back({array.attributes, array.stride});
    for (const Layer* from : {&layer, &other}) {
        const std::span<const Point> points = from->records<Point>("position");
        const float rescale = from->scaleOf("velocity") / scale;
        for (size_t i = 0; i < points.size(); ++i) {
            Point point = points[i];
            if ((float(scramble(point.id) >> 40) < share * (1 << 24)) != (from == &other))
                continue;
            setVelocity(point, vectorOf(point.velocity) * rescale);
            for (size_t k = 0; k < faded->arrays.size(); ++k) {
                AttributeArray& array = faded->arrays[k];
                array.data.resize(array.data.size() + array.stride);
                if (k < from->arrays.size() && from->arrays[k].stride == array.stride)
                    std::memcpy(&array.data[size_t(faded->count) * array.stride],
                                k == 0 ? static_cast<const void*>(&point)
                                       : &from->arrays[k].data[i * array.stride],
                                array.stride);
            }
            ++faded->count;
        }
    }
    setVelocityScale(*faded, scale);
    return faded;
}

LayerPtr rewound(const LayerPtr& layer, const Layer* before, float seconds, float share)
{
    if (layer.get() == before)
        return layer;
    if (!layer->records<Point>("position").empty())
        return pointsBetween(*layer, before, seconds, share);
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

Frame crossfaded(const Frame& frame, const Frame& other, float share)
{
    Frame faded = frame;
    for (size_t i = 0; i < frame.domains.size(); ++i)
        for (LayerPtr& layer : faded.domains[i].layers) {
            const Layer* own = other.domains[i].find(layer->name);
            const auto isPoints = [](const Layer& one) {
                return one.scaleOf("position") > 0 && one.arrays.front().stride == sizeof(Point);
            };
            if (own && isPoints(*layer) && isPoints(*own))
                layer = pointsFaded(*layer, *own, share);
            else if (const auto columns = own ? own->records<SurfaceLayer::Column>("level")
                                              : std::span<const SurfaceLayer::Column>();
                     !columns.empty())
                layer = changed<SurfaceLayer::Column>(
                    *layer, [&](SurfaceLayer::Column& column, size_t k) {
                        column.level = mix(column.level, columns[k].level, share);
                        column.foam = uint8_t(mix(column.foam, columns[k].foam, share));
                        column.wet |= columns[k].wet;
                    });
        }
    return faded;
}

} // namespace tw
