#include "core/playback/probes.h"

#include "core/sim/water_column.h"

namespace tw {
namespace {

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

double overColumns(const WaterFields& fields, Vec3 point, double (WaterColumn::*measure)() const)
{
    double sum = 0;
    forCentresAbout(fields.box, point, false, [&](Int3 cell, float weight) {
        sum += weight * (WaterColumn{fields, cell}.*measure)();
    });
    return sum;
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

// The m³ of a pond's column that are inside the region.
double volumeOfColumn(const WaterFields& fields, Int3 column, const Region& region)
{
    const int i = fields.box.cells.offsetOf(column);
    const double depth = double(fields.fill[i]) * fields.box.thickness;
    const int layers = region.shape.kind() == Shape::Kind::Box && region.pose.rotation == Mat3{}
                           ? 1
                           : int(depth / fields.box.cell) + 1;
    GridBox wet = fields.box;
    wet.origin.y = float(fields.level[i] - depth);
    wet.thickness = std::max(float(depth) / float(layers), 1e-4f);
    double share = 0;
    for (int layer = 0; layer < layers; ++layer)
        share += shareInside(wet, {column.x, layer, column.z}, region);
    return share / layers * depth * fields.box.cell * fields.box.cell;
}

double volumeInPond(const WaterFields& fields, const Region& region)
{
    double volume = 0;
    fields.box.forCellsIn(region.bounds(), [&](Int3 column) {
        volume += fields.fill[fields.box.cells.offsetOf(column)] > 0
                      ? volumeOfColumn(fields, column, region)
                      : 0;
    });
    for (const WaterFields::Drop& drop : fields.drops)
        volume += region.distance(drop.position) <= 0 ? drop.volume : 0;
    return volume;
}

double volumeIn(const WaterFields& fields, const Region& region)
{
    if (fields.box.isPond())
        return volumeInPond(fields, region);
    double cells = 0;
    fields.box.forCellsIn(region.bounds(), [&](Int3 cell) {
        const int i = fields.box.cells.offsetOf(cell);
        if (fields.fill[i] > 0)
            cells += fields.fill[i] * fields.room[i] * shareInside(fields.box, cell, region);
    });
    return cells * fields.box.cellVolume();
}

// A tongue of water counts from a quarter of a cell thick and two cells long. Drops are less.
double frontIn(const WaterFields& fields, const Region& region)
{
    const GridBox& box = fields.box;
    double front = -never;
    box.forCellsIn(region.bounds(), [&](Int3 cell) {
        if (box.isPond()) { // There it is a hundredth of a cell.
            if (fields.fill[box.cells.offsetOf(cell)] * box.thickness > 0.01f * box.cell
                && volumeOfColumn(fields, cell, region) > 0)
                front = std::max(front, double(box.origin.x + float(cell.x + 1) * box.cell));
            return;
        }
        const auto fill = [&](int step) {
            const Int3 other{std::max(cell.x + step, 0), cell.y, cell.z};
            const int i = box.cells.offsetOf(other);
            return box.cells.contains(other) && fields.open[i] > 0 ? fields.fill[i] : 0;
        };
        if (std::min({fill(0), fill(-1), fill(-2)}) < 0.25f || shareInside(box, cell, region) == 0)
            return;
        const float beyond
            = (fill(0) + (fill(1) < 0.25f ? fill(1) : 0)) / std::max(fill(0), fill(-1));
        front = std::max(front, double(box.origin.x + (float(cell.x) + beyond) * box.cell));
    });
    return std::min(front, double(region.bounds().high.x));
}

double valueAt(const WaterFields& fields, const std::vector<float>& values, Vec3 point,
               bool extrapolate)
{
    double sum = 0, total = 0;
    forCentresAbout(fields.box, point, extrapolate, [&](Int3 cell, float weight) {
        const int i = fields.box.cells.offsetOf(cell);
        sum += fields.open[i] > 0 ? weight * values[i] : 0;
        total += fields.open[i] > 0 ? weight : 0;
    });
    return total > 0.01 ? sum / total : 0;
}

Vec3 velocityAt(const WaterFields& fields, Vec3 point)
{
    Vec3 sum;
    float total = 0;
    forCentresAbout(fields.box, point, false, [&](Int3 cell, float weight) {
        const int i = fields.box.cells.offsetOf(cell);
        sum += fields.velocity[i] * (weight * fields.fill[i]);
        total += weight * fields.fill[i];
    });
    return total > 0 ? sum / total : Vec3{};
}

double pressureAt(const WaterFields& fields, Vec3 point)
{
    const double atCells = valueAt(fields, fields.pressure, point, !fields.box.isPond());
    if (!fields.box.isPond() || atCells == 0)
        return atCells;
    // A pond's is given at its bed.
    const double under = overColumns(fields, point, &WaterColumn::level) - point.y;
    return atCells * std::clamp(under / overColumns(fields, point, &WaterColumn::depth), 0.0, 1.0);
}

void read(std::vector<double>& values, const Probe& probe, const std::vector<WaterFields>& domains)
{
    const Vec3 point = probe.region.pose.position;
    double sum = 0, highest = -never;
    Vec3 velocity;
    for (const WaterFields& fields : domains) {
        const Bounds bounds = fields.box.bounds().grown(1e-3f * fields.box.cell);
        const bool above = bounds.contains({point.x, bounds.middle().y, point.z});
        const bool within = fields.box.isPond() ? above : bounds.contains(point);
        if (probe.measure == Measure::Depth && above)
            sum += overColumns(fields, point, &WaterColumn::depth);
        else if (probe.measure == Measure::Level && above)
            highest = std::max(highest, overColumns(fields, point, &WaterColumn::level));
        else if (probe.measure == Measure::Volume)
            sum += volumeIn(fields, probe.region);
        else if (probe.measure == Measure::Front)
            highest = std::max(
                {highest, frontIn(fields, probe.region), double(probe.region.bounds().low.x)});
        else if (probe.measure == Measure::Pressure && within)
            sum = pressureAt(fields, point);
        else if (probe.measure == Measure::Dye && within && !fields.dye.empty())
            sum = valueAt(fields, fields.dye, point, false);
        else if (probe.measure == Measure::Damp && within && !fields.damp.empty())
            sum = valueAt(fields, fields.damp, point, false);
        else if (probe.measure == Measure::Velocity && within)
            velocity = velocityAt(fields, point);
    }
    if (probe.measure == Measure::Velocity)
        values.insert(values.end(), {velocity.x, velocity.y, velocity.z});
    else
        values.push_back(highest > -never ? highest : sum);
}

void follow(std::vector<double>& values, uint64_t key, const std::vector<BodyPose>& bodies)
{
    const auto body = std::find_if(bodies.begin(), bodies.end(),
                                   [&](const BodyPose& each) { return each.key == key; });
    for (int axis = 0; axis < 3; ++axis)
        values.push_back(body == bodies.end() ? std::numeric_limits<double>::quiet_NaN()
                                              : body->pose.position[axis]);
}

} // namespace

WaterSample sampleWater(const std::vector<WaterFields>& domains, Vec3 point)
{
    // Of domains that stand one over another, the nearest.
    const WaterFields* nearest = nullptr;
    for (const WaterFields& fields : domains)
        if (const Bounds bounds = fields.box.bounds();
            bounds.contains({point.x, bounds.middle().y, point.z})
            && (!nearest || bounds.distanceTo(point) < nearest->box.bounds().distanceTo(point)))
            nearest = &fields;
    if (!nearest)
        return {};
    const auto level = float(overColumns(*nearest, point, &WaterColumn::level));
    // Above the water it is that at the surface, which is what carries a floating thing.
    const Vec3 wet{point.x, std::min(point.y, level - nearest->box.cell / 2), point.z};
    return {level, float(overColumns(*nearest, point, &WaterColumn::depth)),
            velocityAt(*nearest, wet)};
}

std::vector<std::string> probeColumns(const std::vector<Evaluator::NamedProbe>& probes)
{
    std::vector<std::string> columns;
    for (const Evaluator::NamedProbe& named : probes) {
        if (named.probe.measure == Measure::Velocity || named.probe.measure == Measure::Position)
            columns.insert(columns.end(),
                           {named.name + ".x", named.name + ".y", named.name + ".z"});
        else
            columns.push_back(named.name);
    }
    return columns;
}

std::vector<double> readProbes(const std::vector<Evaluator::NamedProbe>& probes,
                               const std::vector<WaterFields>& domains,
                               const std::vector<BodyPose>& bodies)
{
    std::vector<double> values;
    for (const Evaluator::NamedProbe& named : probes) {
        const auto first = ptrdiff_t(values.size());
        if (named.probe.measure == Measure::Position)
            follow(values, named.probe.body, bodies);
        else
            read(values, named.probe, domains);
        if (!named.exists)
            std::fill(values.begin() + first, values.end(),
                      std::numeric_limits<double>::quiet_NaN());
    }
    return values;
}

} // namespace tw
