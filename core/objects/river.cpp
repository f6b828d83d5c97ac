#include "core/base/exact_math.h"
#include "core/base/noise.h"
#include "core/geometry/course.h"
#include "core/objects/channel.h"
#include "core/objects/object_types.h"

namespace tw {
namespace {

struct River : Placed {
    std::vector<Triple> points{{-10, 0, 0}, {0, 0, 2}, {10, 0, 0}};
    float width = 4, depth = 0.8f, flow = 2.5f;
};

// A river as it lies in the land. Heights are y, for each station.
struct Reach {
    Course course;
    Channel channel;
    float cell;
    std::vector<float> bed{}, water{}, crest{}; // The water is its depth.
    size_t first = 0, last = 0; // The stations that are in the pond.
    float extent = 0; // Metres from the middle, beyond which the land is as it was.

    static float between(const std::vector<float>& values, float station)
    {
        const size_t low = std::min(size_t(station), values.size() - 2);
        return mix(values[low], values[low + 1], station - float(low));
    }

    // Higher land is cut down to the section, and lower land gets a levee.
    float reshape(Vec3 point) const
    {
        const std::optional<Course::Nearest> near = course.nearest(point, extent);
        if (!near)
            return point.y;
        const float floor = between(bed, near->station), top = between(crest, near->station),
                    cut = floor + channel.bedAt(near->distance);
        const float shoulder
            = channel.width / 2 + std::max(top - floor - channel.depth, 0.0f) + 2 * cell;
        const float filled = std::min(cut, top - 0.6f * std::max(near->distance - shoulder, 0.0f));
        return mix(std::clamp(point.y, filled, cut), point.y,
                   smoothStep(0.7f * extent, extent, near->distance));
    }

    std::optional<std::pair<float, Vec3>> streamAt(Vec3 point) const
    {
        const std::optional<Course::Nearest> near = course.nearest(point, extent);
        const float middle = near ? between(water, near->station) : 0,
                    own = near ? middle - channel.bedAt(near->distance) : 0;
        if (own <= 0)
            return std::nullopt;
        // By Manning's law it goes with the depth to the power of 2/3, whose mean is 1 / 1.1.
        const float speed = 1.1f * channel.speedAt(middle) * float(power(own / middle, 2.0 / 3));
        return std::pair(between(bed, near->station) + middle,
                         course.directionAt(size_t(near->station + 0.5f)) * speed);
    }

    Region across(size_t station, Vec3 size, float bottom) const
    {
        const Vec3 along = course.directionAt(station), up{0, 1, 0};
        return {Shape(Shape::Kind::Box, size),
                {course.stations()[station] + up * (bottom + size.y / 2),
                 {along, up, cross(along, up)}}};
    }
};

// The y of a lake, a sea or another river that stands on the ground at a point.
float standingWaterAt(const Land& land, Vec3 ground, float cell)
{
    float level = land.sea ? land.sea->level : -HUGE_VALF;
    for (const Fill& fill : land.fills)
        if (fill.stream)
            level = std::max(level, fill.stream(ground).value_or(std::pair(level, Vec3{})).first);
        else if (const float top = fill.region.bounds().high.y;
                 fill.region.distance({ground.x, top - 0.01f * cell, ground.z}) <= 0)
            level = std::max(level, top);
    return level > ground.y ? level : -HUGE_VALF;
}

void survey(Reach& reach, const Land& land, const Domain& pond)
{
    const Channel& channel = reach.channel;
    const std::vector<Vec3>& stations = reach.course.stations();
    const float step = reach.course.step(), freeboard = 0.25f * channel.depth,
                slope = std::min(channel.frictionSlope(channel.depth), 0.01f);
    const auto groundAt = [&](size_t n) {
        return groundUnder(land.earthworks, stations[std::clamp(n, reach.first, reach.last)],
                           pond.origin.y);
    };
    const float mouth
        = standingWaterAt(land, stations[reach.last] + Vec3{0, groundAt(reach.last), 0}, pond.cell);
    std::vector<float> grounds;
    for (size_t n = 0; n < stations.size(); ++n) {
        const float full = std::max(grounds.emplace_back(groundAt(n)) - freeboard, mouth);
        reach.bed.push_back(
            std::min(full - channel.depth, n > 0 ? reach.bed.back() - slope * step : HUGE_VALF));
    }
    for (size_t n = 0; n < stations.size(); ++n) // Nothing can be dug below the pond's floor.
        reach.bed[n]
            = std::max(reach.bed[n], pond.origin.y + slope * step * float(stations.size() - 1 - n));

    const size_t back = reach.last - std::min(reach.last, size_t(channel.width / step) + 1);
    const float fall = std::max((reach.bed[back] - reach.bed[reach.last])
                                    / (step * float(std::max<size_t>(reach.last - back, 1))),
                                slope);
    const float atOutlet = mouth > -HUGE_VALF             ? mouth - reach.bed[reach.last]
                           : channel.flow > 0 && fall > 0 ? channel.normalDepth(fall)
                                                          : channel.depth;
    reach.water = channel.profile(
        {reach.bed.begin(), reach.bed.begin() + ptrdiff_t(reach.last) + 1}, step, atOutlet);
    reach.water.resize(stations.size(), reach.water.back());
    float deepest = 0, boil = 0;
    for (size_t n = 0; n < stations.size(); ++n) {
        // Below a fall the water boils up for a few widths.
        const float drop = n > 0 ? std::max(reach.bed[n - 1] - reach.bed[n] - step, 0.0f) : 0;
        boil = std::min(boil * saturate(1 - step / (4 * channel.width)) + 0.3f * drop,
                        1.5f * channel.depth);
        // Fast water climbs the outside of a bend by as much as its velocity head.
        const float speed = channel.speedAt(reach.water[n]),
                    head = std::min(speed * speed / (2 * channel.gravity), 2 * channel.depth);
        reach.crest.push_back(grounds[n] < mouth
                                  ? pond.origin.y
                                  : reach.bed[n] + std::max(reach.water[n] + head, channel.depth)
                                        + freeboard + boil);
        deepest = std::max({deepest, grounds[n] - reach.bed[n], reach.crest[n] - grounds[n]});
    }
    reach.extent = 1.5f * (channel.width + 2 * deepest + 2 * pond.cell);
}

// Null if it crosses no pond.
std::shared_ptr<const Reach> lay(const River& river, const Land& land,
                                 const LoweringContext& context)
{
    std::vector<Vec3> points;
    points.reserve(river.points.size());
    for (const Triple& point : river.points)
        points.push_back(river.pose().toParent(toVec3(point) * Vec3{1, 0, 1}));
    for (const Domain& pond : context.domains) {
        if (!pond.has(Capability::Bed))
            continue;
        // One that is narrower than the grid can show would be a string of puddles.
        const Channel channel{std::max(river.width, 3 * pond.cell), river.depth, river.flow,
                              std::max(pond.bedFriction, 0.002f), context.gravity};
        for (const bool mayTurn : {true, false}) {
            const auto reach
                = std::make_shared<Reach>(Reach{{points, pond.cell}, channel, pond.cell});
            const std::vector<Vec3>& stations = reach->course.stations();
            const auto isInside = [&](Vec3 station) {
                return pond.bounds().contains(station + Vec3{0, pond.origin.y, 0});
            };
            const auto entry = std::find_if(stations.begin(), stations.end(), isInside),
                       exit = std::find_if_not(entry, stations.end(), isInside);
            if (exit - entry < 2)
                break;
            if (mayTurn
                && groundUnder(land.earthworks, exit[-1], pond.origin.y)
                       > groundUnder(land.earthworks, *entry, pond.origin.y) + river.depth) {
                std::reverse(points.begin(), points.end());
                continue;
            }
            reach->first = size_t(entry - stations.begin());
            reach->last = size_t(exit - stations.begin()) - 1;
            survey(*reach, land, pond);
            return reach;
        }
    }
    return nullptr;
}

Lowered lowerRiver(const Entity& entity, const LoweringContext& context)
{
    const auto river = entity.read<River>();
    Lowered lowered;
    lowered.followsGround = true;
    lowered.prop.role = Role::Water;
    lowered.prop.region = {Shape(Shape::Kind::Sphere, Vec3::all(river.width)), {river.position}};
    lowered.earthwork = Earthwork{{}, 0, [](Vec3 point, float) { return point.y; }};
    const std::shared_ptr<const Reach> reach
        = context.land ? lay(river, *context.land, context) : nullptr;
    if (!reach)
        return lowered;

    const Channel& channel = reach->channel;
    const std::vector<Vec3>& stations = reach->course.stations();
    Hasher key;
    key.addBytes("river").add(channel, reach->extent);
    BrushPath path{{}, channel.width / 2, false};
    const size_t stride = size_t(channel.width / reach->course.step() / 2) + 1;
    for (size_t n = 0; n < stations.size(); ++n) {
        key.add(stations[n], reach->bed[n], reach->water[n], reach->crest[n]);
        if (n % stride == 0 || n + 1 == stations.size())
            path.points.push_back(stations[n] + Vec3{0, reach->bed[n], 0});
    }
    lowered.prop.region = {Shape(std::vector{path}), {}};
    const Bounds area = lowered.prop.region.bounds().grown(reach->extent);
    lowered.earthwork
        = {area, key.value(), [reach](Vec3 point, float) { return reach->reshape(point); }, 0,
           [reach](Vec3 point, Cover& cover) {
               const float width = reach->channel.width;
               const Vec3 place = abs(point) / (100 * width);
               if (const auto near = reach->course.nearest(point, width))
                   cover.color
                       = mix(cover.color, {0.46f, 0.41f, 0.33f},
                             smoothStep(0.7f, 0.55f,
                                        near->distance / width
                                            + 0.15f * noise(place.x, place.z, 256, 256, 5)));
           }};
    lowered.fill = Fill{
        .region = {Shape([reach](Vec3 point) { return reach->streamAt(point) ? -1.0f : 1.0f; },
                         area, channel.depth, key.value()),
                   {}},
        .velocity = {},
        .stream = [reach](Vec3 point) { return reach->streamAt(point); }};

    const size_t inset = std::min(stride, (reach->last - reach->first) / 4),
                 spring = reach->first + inset, outlet = reach->last - inset;
    const float tall = 4 * channel.depth + channel.width,
                breadth
                = 0.75f * channel.width
                  * std::sqrt(std::sqrt(std::min(reach->water[spring] / channel.depth, 1.0f)));
    if (river.flow > 0) {
        lowered.source = {reach->across(spring, {channel.width / 2, tall, breadth},
                                        reach->bed[spring] - tall / 2),
                          reach->course.directionAt(spring) * channel.speedAt(reach->water[spring]),
                          river.flow};
        lowered.drain = reach->across(outlet, {1.5f * channel.width, tall, 1.5f * channel.width},
                                      reach->bed[reach->last] + reach->water[reach->last]);
    }
    return lowered;
}

} // namespace

const ObjectType& riverType()
{
    static const ObjectType type = [] {
        Table<River> table;
        addPlacement(table);
        table.holdStill();
        table
            .add("points", &River::points, "Points",
                 "What it runs through, measured from its position. It lies on the ground whatever "
                 "their y is, and runs from its higher end.")
            .in("m")
            .range(-1e5, 1e5);
        table
            .add("width", &River::width, "Width",
                 "From bank to bank. It is never less than three cells.")
            .in("m")
            .range(0.01, 1e4);
        table
            .add("depth", &River::depth, "Depth",
                 "Of its bed. On a steep slope the water is faster, and does not fill that.")
            .in("m")
            .range(0.001, 1e3);
        table
            .add("flow", &River::flow, "Flow",
                 "What enters at its source, and leaves at its mouth.")
            .in("m³/s")
            .range(0, 1e6);
        addLifetime(table);
        table.onlyIf(nowhere("A pond always draws its ground."), {"hidden"});
        return ObjectType{
            {"river",
             "River",
             "Carves a bed downhill along a curve, and keeps water running through it.",
             table.rows(),
             {Trait::Object, Trait::River, Trait::LifeSize}},
            lowerRiver};
    }();
    return type;
}

} // namespace tw
