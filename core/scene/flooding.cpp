#include "core/scene/flooding.h"

namespace tw {
namespace {

constexpr double mostNodes = 4e6;

// How far each node is from solids and from the room's sides, up to three cells.
void measureFreeSpace(DistanceField& space, const Bounds& room, const std::vector<Region>& solids,
                      const GridBox& domain)
{
    const float reach = 3 * space.cell;
    forEachIn({}, space.nodes, [&](Int3 node) {
        const Vec3 point = space.position(node);
        space.values.push_back(
            std::min({smallest(point - room.low), smallest(room.high - point), reach}));
    });
    for (const Region& solid : solids) {
        Bounds near = solid.bounds().grown(reach);
        if (domain.isSlice()) {
            near.low.z = space.origin.z;
            near.high.z = space.bounds().high.z;
        }
        const auto nodeAt = [&](Vec3 point) {
            return Int3::floorWithin((point - space.origin) / space.cell + Vec3::all(1), {},
                                     space.nodes);
        };
        forEachIn(nodeAt(near.low), nodeAt(near.high), [&](Int3 node) {
            Vec3 point = space.position(node);
            point.z = domain.isSlice() ? room.middle().z : point.z;
            float& value = space.values[size_t(space.nodes.offsetOf(node))];
            value = std::min(value, solid.distance(point));
        });
    }
}

// Turns distances from solids into signed ones from the water. Beyond a wall those differ: a dry
// node there is no nearer to the water than the free balls about its wet neighbours are.
void signByWater(DistanceField& space, const std::vector<bool>& isWet)
{
    std::vector<float> toWater(isWet.size(), space.cell);
    forEachIn({}, space.nodes, [&](Int3 node) {
        const float free = space.at(node);
        if (!isWet[size_t(space.nodes.offsetOf(node))] || free > 1.8f * space.cell)
            return;
        CellBox{node, node + Int3::all(1)}.grown(1, space.nodes).forEach([&](Int3 other) {
            // The balls do not quite fill the water, and so overstate the distance a little.
            float& least = toWater[size_t(space.nodes.offsetOf(other))];
            least = std::min(least, (length((other - node).toVec3()) - 0.15f) * space.cell - free);
        });
    });
    for (size_t i = 0; i < isWet.size(); ++i)
        space.values[i]
            = isWet[i] ? -space.values[i]
                       : std::max({std::abs(space.values[i]), toWater[i], 1e-3f * space.cell});
}

} // namespace

Bake floodFill(const GridBox& domain, const std::vector<Region>& solids, Vec3 seed, float level)
{
    Bounds room = domain.bounds();
    room.high.y = std::min(room.high.y, level);
    if (!domain.reach().contains({seed.x, room.low.y, seed.z}) || room.high.y <= room.low.y)
        return {.field = {}, .mesh = {}, .goesInPacks = false};

    DistanceField space;
    space.cell = domain.cell / 2;
    const auto nodesAt = [&](float cell) { return room.size() / cell + Vec3::all(4); };
    while (double(nodesAt(space.cell).x) * nodesAt(space.cell).y * nodesAt(space.cell).z
           > mostNodes)
        space.cell *= 1.25f;
    space.origin = room.low - Vec3::all(1.5f * space.cell);
    space.nodes = Int3::floorWithin(nodesAt(space.cell) + Vec3::all(1), {}, Int3::all(1 << 20));
    measureFreeSpace(space, room, solids, domain);

    // Two nodes whose distances add up to more than a cell have no wall between them.
    std::vector<bool> isWet(space.values.size());
    std::vector<Int3> front;
    Bounds wet;
    const auto reach = [&](Int3 node, float before) {
        const auto i = size_t(space.nodes.offsetOf(node));
        if (isWet[i] || space.values[i] <= 0 || space.values[i] + before <= space.cell)
            return;
        isWet[i] = true;
        wet = wet.joined(space.position(front.emplace_back(node)));
    };
    seed = clamp(seed, room.low + Vec3::all(0.6f * space.cell),
                 max(room.high - Vec3::all(space.cell), room.low + Vec3::all(0.6f * space.cell)));
    reach(Int3::floorWithin((seed - space.origin) / space.cell + Vec3::all(0.5f), {},
                            space.nodes - Int3::all(1)),
          space.cell);
    for (size_t next = 0; next < front.size(); ++next)
        for (int way = 0; way < 6; ++way) {
            const Int3 node = front[next], step = Int3::unit(way / 2);
            reach(way % 2 == 0 ? node + step : node - step, 1.01f * space.at(node));
        }
    if (front.empty())
        return {.field = {}, .mesh = {}, .goesInPacks = false};

    signByWater(space, isWet);
    const Bounds bounds = wet.grown(space.cell);
    Bake baked = bake(
        [&](Vec3 point) {
            return ShapeSample{space.distance(point), Material::Plain};
        },
        bounds, 48);
    // The whole field, since a coarser one would cross thin walls.
    DistanceField& kept = baked.field
        = {wet.low - Vec3::all(2 * space.cell),
           space.cell,
           Int3::floorWithin(wet.size() / space.cell + Vec3::all(5.5f), {}, space.nodes),
           {}};
    forEachIn({}, kept.nodes,
              [&](Int3 node) { kept.values.push_back(space.distance(kept.position(node))); });
    baked.goesInPacks = false;
    return baked;
}

} // namespace tw
