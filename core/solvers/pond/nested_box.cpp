#include "core/solvers/pond/nested_box.h"

namespace tw::pond {
namespace {

double volumeUnder(const Basin& basin, const GridBox& box)
{
    double metres = 0;
    basin.columns.forEachUnder(box.bounds(), [&](int i, Vec3 floor) {
        metres += double(shareUnder(basin.columns.box, basin.columns.under(floor), box))
                  * std::clamp(basin.surfaceY(i) - box.origin.y, 0.0f, basin.depth(i));
    });
    return metres * basin.cellArea();
}

// The mean of the box's columns that a column of the pond covers.
InnerWater::Column meanOver(const InnerWater& inner, Vec3 middle, float width)
{
    InnerWater::Column sum{0};
    float count = 0;
    const Vec3 reach{0.49f * width, 0, 0.49f * width};
    const Int3 low = inner.box.cellAt(middle - reach), high = inner.box.cellAt(middle + reach);
    forEachIn({low.x, 0, low.z}, {high.x + 1, 1, high.z + 1}, [&](Int3 foot) {
        const InnerWater::Column& column
            = inner.columns[size_t(foot.x) + size_t(inner.box.cells.x * foot.z)];
        if (std::isnan(column.level))
            return;
        sum = {sum.level + column.level, sum.flow + column.flow, std::max(sum.foam, column.foam)};
        ++count;
    });
    return count > 0 ? InnerWater::Column{sum.level / count, sum.flow / count, sum.foam}
                     : InnerWater::Column{};
}

} // namespace

void followBox(Basin basin, const InnerWater& inner, NestAccount& account, float dt)
{
    const GridBox& box = inner.box;
    const double arrived = volumeUnder(basin, box) - account.underBox;
    account.owed += dt > 0 ? arrived - inner.taken : 0;
    basin.outputs.exchange(-inner.taken);

    const Bounds bounds = box.bounds();
    const float cell = basin.columns.box.cell, ripple = std::sqrt(basin.gravity * box.cell);
    const float band = std::min(bandWithin(box, basin.columns.box),
                                0.25f * std::min(bounds.size().x, bounds.size().z));
    std::vector<int> shore;
    basin.columns.forEachUnder(bounds, [&](int i, Vec3 floor) {
        const Vec3 inward = min(floor - bounds.low, bounds.high - floor);
        const float inside = std::min(inward.x, inward.z) / band;
        if (inside > 0 && inside < 0.6f && basin.depth(i) > box.cell)
            shore.push_back(i);
        if (inner.columns.empty() || inside < 0.5f)
            return;
        const InnerWater::Column wanted = meanOver(inner, floor, cell);
        if (std::isnan(wanted.level))
            return;
        const float rate = 4 * std::sqrt(basin.gravity / band) * smoothStep(0.5f, 1.3f, inside),
                    share = dt > 0 ? 1 - 1 / (1 + rate * dt) : 1;
        if (const float gap = toldByParticles(
                (std::max(wanted.level, basin.bedY(i)) - basin.surfaceY(i)) / box.cell,
                length(wanted.flow) / ripple);
            gap != 0)
            basin.add(i, gap * box.cell * share, wanted.flow);
        if (basin.depth(i) == 0)
            return;
        // Water below the box's floor stands still.
        const Vec3 slip
            = wanted.flow * saturate((basin.surfaceY(i) - box.origin.y) / basin.depth(i))
              - basin.flow(i);
        if (length(slip) > 0.003f * ripple)
            basin.setFlow(i, basin.flow(i) + slip * share);
        if (wanted.foam > basin.state.water.foam[i])
            basin.froth(i, (wanted.foam - basin.state.water.foam[i]) * share);
    });

    // Slowly beside the waves that cross the band.
    const double area = double(shore.size()) * basin.cellArea(),
                 seconds = 6 * std::sqrt(band / basin.gravity);
    if (const double spare = 0.006 * box.cell * bounds.size().x * bounds.size().z;
        std::abs(account.owed) > spare)
        for (const int i : shore)
            basin.add(i,
                      float((account.owed - std::copysign(spare, account.owed)) / area
                            * std::min(dt / seconds, 1.0)),
                      basin.flow(i));
    account.underBox = volumeUnder(basin, box);
}

} // namespace tw::pond
