#include "core/sim/water_fields.h"

#include <array>
#include <numeric>
#include <span>

namespace tw {
namespace {

constexpr double nowhere = -std::numeric_limits<double>::infinity();

// Calls visit(cell, weight) for the centres about a point. Within half a cell of the tank's side
// the weights either stop at the last centre or carry on its trend.
template <class Visit>
void forCentresAbout(const GridBox& box, Vec3 point, bool extrapolate, Visit visit)
{
    const Vec3 place = box.toCells(point) - Vec3::all(0.5f);
    const Int3 last = box.cells - Int3::all(1);
    Int3 base = Int3::floorWithin(place, {}, last);
    Vec3 t;
    for (int axis = 0; axis < 3; ++axis) {
        base[axis] = std::min(base[axis], std::max(last[axis] - 1, 0));
        const float reach = extrapolate ? 0.5f : 0;
        t[axis]
            = last[axis] == 0 ? 0 : std::clamp(place[axis] - float(base[axis]), -reach, 1 + reach);
    }
    for (int corner = 0; corner < 8; ++corner)
        if (const Int3 cell = base + Int3::corner(corner); box.cells.contains(cell))
            visit(cell, cornerWeight(corner, t));
}

// The share of a cell that is inside the region: exact for a box that is not turned.
float shareInside(const GridBox& box, Int3 cell, const Region& region)
{
    const Vec3 low = box.toMetres(cell.toVec3()), size = box.cellSize();
    if (region.shape.kind() == Shape::Kind::Box && region.pose.rotation == Mat3{}) {
        const Bounds bounds = region.bounds();
        const Vec3 shared
            = max(min(bounds.high - low, size) - max(bounds.low - low, {}), {}) / size;
        return shared.x * shared.y
               * (box.isSlice() ? float(bounds.overlaps(box.reach())) : shared.z);
    }
    return saturate(0.5f - region.distance(low + size / 2) / box.cell);
}

bool isOver(const GridBox& box, Vec3 point)
{
    const Bounds bounds = box.bounds().grown(1e-3f * box.cell);
    return bounds.contains({point.x, bounds.middle().y, point.z});
}

} // namespace

bool WaterView::spans(Vec3 point) const
{
    return isOver(box, point);
}

WaterColumn WaterView::columnAt(Vec3 point) const
{
    struct Weighed {
        WaterColumn column;
        float weight = 0;
    };
    std::array<Weighed, 8> near;
    size_t count = 0, nearest = 0;
    forCentresAbout(box, {point.x, box.origin.y, point.z}, false, [&](Int3 cell, float weight) {
        if (weight <= 0)
            return;
        near[count] = {column(cell), weight};
        nearest = weight > near[nearest].weight ? count : nearest;
        ++count;
    });
    // Beside a wall or a bank, the ground of a dry column says nothing of the water's level.
    WaterColumn sum;
    double wet = 0;
    for (const auto& [each, weight] : std::span(near).first(count)) {
        const float say = each.depth < 0.01 * near[nearest].column.depth ? 0 : weight;
        sum = {sum.depth + weight * each.depth, sum.level + say * each.level};
        wet += say;
    }
    return {sum.depth, wet > 0 ? sum.level / wet : 0};
}

Vec3 WaterView::velocityAt(Vec3 point) const
{
    Vec3 sum;
    float total = 0;
    forCentresAbout(box, point, false, [&](Int3 cell, float weight) {
        const std::pair<Vec3, float> flow = flowIn(cell);
        sum += flow.first * (weight * flow.second);
        total += weight * flow.second;
    });
    return total > 0 ? sum / total : Vec3{};
}

double WaterFields::scalarAt(std::string_view name, Vec3 point) const
{
    const auto found = scalars.find(name);
    return found == scalars.end() ? 0 : valueAt(found->second, point, false);
}

double WaterFields::valueAt(const std::vector<float>& values, Vec3 point, bool extrapolate) const
{
    double sum = 0, total = 0;
    forCentresAbout(box, point, extrapolate, [&](Int3 cell, float weight) {
        const int i = box.cells.offsetOf(cell);
        sum += open[i] > 0 ? weight * values[i] : 0;
        total += open[i] > 0 ? weight : 0;
    });
    return total > 0.01 ? sum / total : 0;
}

WaterColumn VolumeFields::column(Int3 foot) const
{
    const int height = box.cells.y;
    const auto openAt = [&](int y) {
        return y < height ? open[box.cells.offsetOf({foot.x, y, foot.z})] : 0;
    };
    const auto fillAt = [&](int y) {
        return openAt(y) > 0 ? fill[box.cells.offsetOf({foot.x, y, foot.z})] : 0;
    };
    double depth = 0;
    int top = -1, ground = height;
    for (int y = 0; y < height; ++y) {
        depth += fillAt(y) * openAt(y);
        top = fillAt(y) > 0.5f ? y : top;
        ground = openAt(y) > 0 ? std::min(ground, y) : ground;
    }
    const double level = top >= 0 ? double(top) + fillAt(top) + fillAt(top + 1)
                         : ground == height
                             ? ground
                             : double(ground) + 1 - openAt(ground) * (1 - fillAt(ground));
    return {depth * box.cell, box.origin.y + level * box.cell};
}

bool VolumeFields::holds(Vec3 point) const
{
    return box.bounds().grown(1e-3f * box.cell).contains(point);
}

double VolumeFields::volume() const
{
    return std::inner_product(fill.begin(), fill.end(), ownVolume.begin(), 0.0) * box.cellVolume();
}

double VolumeFields::volumeIn(const Region& region) const
{
    double cells = 0;
    box.forCellsIn(region.bounds(), [&](Int3 cell) {
        if (const int i = box.cells.offsetOf(cell); fill[i] > 0)
            cells += fill[i] * ownVolume[i] * shareInside(box, cell, region);
    });
    return cells * box.cellVolume();
}

// A tongue of water counts from a quarter of a cell thick and two cells long. Drops are less.
double VolumeFields::frontIn(const Region& region) const
{
    double front = nowhere;
    box.forCellsIn(region.bounds(), [&](Int3 cell) {
        const auto wet = [&](int step) {
            const Int3 other{std::max(cell.x + step, 0), cell.y, cell.z};
            const int i = box.cells.offsetOf(other);
            return box.cells.contains(other) && open[i] > 0 ? fill[i] : 0;
        };
        if (std::min({wet(0), wet(-1), wet(-2)}) < 0.25f || shareInside(box, cell, region) == 0)
            return;
        const float beyond = (wet(0) + (wet(1) < 0.25f ? wet(1) : 0)) / std::max(wet(0), wet(-1));
        front = std::max(front, double(box.origin.x + (float(cell.x) + beyond) * box.cell));
    });
    return front;
}

WaterColumn HeightFields::column(Int3 foot) const
{
    const int i = box.cells.offsetOf({foot.x, 0, foot.z});
    return {double(fill[i]) * box.thickness, level[i]};
}

float shareUnder(const GridBox& pond, Int3 foot, const GridBox& box)
{
    const Vec3 shared = clamp(pond.toCells(box.bounds().high) - foot.toVec3(), {}, Vec3::all(1))
                        - clamp(pond.toCells(box.origin) - foot.toVec3(), {}, Vec3::all(1));
    return shared.x * shared.z;
}

double HeightFields::ownShare(Int3 foot) const
{
    const WaterColumn water = column(foot);
    double share = 1;
    for (const GridBox& inner : boxes)
        share -= shareUnder(box, foot, inner)
                 * std::clamp((water.level - inner.origin.y) / (water.depth + 1e-9), 0.0, 1.0);
    return std::max(share, 0.0);
}

bool HeightFields::spans(Vec3 point) const
{
    return isOverPond(box, boxes, point);
}

bool isOverPond(const GridBox& pond, const std::vector<HeightFields::Box>& boxes, Vec3 point)
{
    return isOver(pond, point)
           && std::none_of(boxes.begin(), boxes.end(),
                           [&](const GridBox& inner) { return isOver(inner, point); });
}

std::optional<std::pair<float, Vec3>> HeightFields::wetAt(Vec3 point) const
{
    float total = 0, height = 0;
    Vec3 flow;
    forCentresAbout(box, {point.x, box.origin.y, point.z}, false, [&](Int3 cell, float weight) {
        const int i = box.cells.offsetOf(cell);
        weight = fill[i] * box.thickness > 0.02f * box.cell ? weight : 0;
        total += weight;
        height += weight * level[i];
        flow += velocity[i] * weight;
    });
    return total > 0 ? std::optional(std::pair(height / total, flow / total)) : std::nullopt;
}

double HeightFields::volume() const
{
    double aloft = 0;
    if (!boxes.empty())
        forEachIn({}, box.cells, [&](Int3 foot) {
            aloft -= (1 - ownShare(foot)) * column(foot).depth * box.cell * box.cell;
        });
    for (const Drop& drop : drops)
        aloft += drop.volume;
    return std::accumulate(fill.begin(), fill.end(), 0.0) * box.cellVolume() + aloft;
}

double HeightFields::volumeOfColumn(Int3 foot, const Region& region) const
{
    const WaterColumn water = column(foot);
    const int layers = region.shape.kind() == Shape::Kind::Box && region.pose.rotation == Mat3{}
                           ? 1
                           : int(water.depth / box.cell) + 1;
    GridBox wet = box;
    wet.origin.y = float(water.level - water.depth);
    wet.thickness = std::max(float(water.depth) / float(layers), 1e-4f);
    double share = 0;
    for (int layer = 0; layer < layers && water.depth > 0; ++layer)
        share += shareInside(wet, {foot.x, layer, foot.z}, region);
    return share / layers * ownShare(foot) * water.depth * box.cell * box.cell;
}

double HeightFields::volumeIn(const Region& region) const
{
    double sum = 0;
    box.forCellsIn(region.bounds(), [&](Int3 foot) { sum += volumeOfColumn(foot, region); });
    for (const Drop& drop : drops)
        sum += region.distance(drop.position) <= 0 ? drop.volume : 0;
    return sum;
}

// A tongue of water counts from a hundredth of a cell thick.
double HeightFields::frontIn(const Region& region) const
{
    double front = nowhere;
    box.forCellsIn(region.bounds(), [&](Int3 foot) {
        if (column(foot).depth > 0.01f * box.cell && volumeOfColumn(foot, region) > 0)
            front = std::max(front, double(box.origin.x + float(foot.x + 1) * box.cell));
    });
    return front;
}

double HeightFields::pressureAt(Vec3 point) const
{
    const WaterColumn water = columnAt(point);
    return water.depth > 0 ? valueAt(pressure, point, false)
                                 * std::clamp((water.level - point.y) / water.depth, 0.0, 1.0)
                           : 0;
}

} // namespace tw
