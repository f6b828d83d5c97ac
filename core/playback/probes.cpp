#include "core/playback/probes.h"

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

// The cells above one another at some x and z. Heights are in cells.
struct Column {
    const WaterFields& fields;
    Int3 foot;

    int height() const { return fields.box.cells.y; }
    float open(int y) const
    {
        return y < height() ? fields.open[fields.box.cells.offsetOf({foot.x, y, foot.z})] : 0;
    }
    float fill(int y) const
    {
        return open(y) > 0 ? fields.fill[fields.box.cells.offsetOf({foot.x, y, foot.z})] : 0;
    }

    double depth() const
    {
        double sum = 0;
        for (int y = 0; y < height(); ++y)
            sum += fill(y) * open(y);
        return sum;
    }

    double level() const
    {
        for (int y = height() - 1; y >= 0; --y)
            if (fill(y) > 0.5f)
                return double(y) + fill(y) + fill(y + 1);
        int ground = 0;
        while (ground < height() && open(ground) == 0)
            ++ground;
        return ground == height() ? ground : double(ground) + 1 - open(ground) * (1 - fill(ground));
    }
};

double overColumns(const WaterFields& fields, Vec3 point, double (Column::*measure)() const)
{
    double sum = 0;
    forCentresAbout(fields.box, point, false, [&](Int3 cell, float weight) {
        sum += weight * (Column{fields, cell}.*measure)();
    });
    return sum * fields.box.cell;
}

// The share of a cell that is inside the region: exact for a box that is not turned.
float shareInside(const GridBox& box, Int3 cell, const Region& region)
{
    const Vec3 low = box.toMetres(cell.toVec3()), size = box.cellSize();
    if (region.shape.kind() == Shape::Kind::Box && region.pose.rotation == Mat3{}) {
        const Bounds bounds = region.bounds();
        const Vec3 shared = max(min(bounds.high, low + size) - max(bounds.low, low), {}) / size;
        return shared.x * shared.y
               * (box.isSlice() ? float(bounds.overlaps(box.reach())) : shared.z);
    }
    return saturate(0.5f - region.distance(low + size / 2) / box.cell);
}

double volumeIn(const WaterFields& fields, const Region& region)
{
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

void read(std::vector<double>& values, const Probe& probe, const std::vector<WaterFields>& domains)
{
    const Vec3 point = probe.region.pose.position;
    double sum = 0, highest = -never;
    Vec3 velocity;
    for (const WaterFields& fields : domains) {
        const Bounds bounds = fields.box.bounds().grown(1e-3f * fields.box.cell);
        const bool above = bounds.contains({point.x, bounds.middle().y, point.z});
        if (probe.measure == Measure::Depth && above)
            sum += overColumns(fields, point, &Column::depth);
        else if (probe.measure == Measure::Level && above)
            highest = std::max(highest,
                               fields.box.origin.y + overColumns(fields, point, &Column::level));
        else if (probe.measure == Measure::Volume)
            sum += volumeIn(fields, probe.region);
        else if (probe.measure == Measure::Front)
            highest = std::max(
                {highest, frontIn(fields, probe.region), double(probe.region.bounds().low.x)});
        else if (probe.measure == Measure::Pressure && bounds.contains(point))
            sum = valueAt(fields, fields.pressure, point, true);
        else if (probe.measure == Measure::Dye && bounds.contains(point) && !fields.dye.empty())
            sum = valueAt(fields, fields.dye, point, false);
        else if (probe.measure == Measure::Velocity && bounds.contains(point))
            velocity = velocityAt(fields, point);
    }
    if (probe.measure == Measure::Velocity)
        values.insert(values.end(), {velocity.x, velocity.y, velocity.z});
    else
        values.push_back(highest > -never ? highest : sum);
}

} // namespace

std::vector<std::string> probeColumns(const std::vector<Evaluator::NamedProbe>& probes)
{
    std::vector<std::string> columns;
    for (const Evaluator::NamedProbe& named : probes) {
        if (named.probe.measure == Measure::Velocity)
            columns.insert(columns.end(),
                           {named.name + ".x", named.name + ".y", named.name + ".z"});
        else
            columns.push_back(named.name);
    }
    return columns;
}

std::vector<double> readProbes(const std::vector<Evaluator::NamedProbe>& probes,
                               const std::vector<WaterFields>& domains)
{
    std::vector<double> values;
    for (const Evaluator::NamedProbe& named : probes) {
        const auto first = ptrdiff_t(values.size());
        read(values, named.probe, domains);
        if (!named.exists)
            std::fill(values.begin() + first, values.end(),
                      std::numeric_limits<double>::quiet_NaN());
    }
    return values;
}

} // namespace tw
