#include "core/solvers/pond/readout.h"

#include "core/base/exact_math.h"
#include "core/base/parallel.h"

namespace tw::pond {
namespace {

class ColumnView final : public WaterView {
public:
    ColumnView(const Water& water, const Columns& columns, const Bed& bed,
               std::vector<HeightFields::Box> boxes)
        : WaterView(columns.box)
        , m_water(water)
        , m_columns(columns)
        , m_bed(bed)
        , m_boxes(std::move(boxes))
    {
    }

    WaterColumn column(Int3 foot) const override
    {
        const int i = m_columns.index(foot);
        return {m_water.depth[i], box.origin.y + m_bed[i] + m_water.depth[i]};
    }
    std::pair<Vec3, float> flowIn(Int3 cell) const override
    {
        const int i = m_columns.index(cell);
        return {{m_water.flow[0][i], 0, m_water.flow[1][i]}, m_water.depth[i]};
    }
    bool spans(Vec3 point) const override { return isOverPond(box, m_boxes, point); }

private:
    const Water& m_water;
    const Columns& m_columns;
    const Bed& m_bed;
    std::vector<HeightFields::Box> m_boxes;
};

} // namespace

ViewPtr viewInPlace(const Water& water, const Columns& columns, const Bed& bed,
                    const std::vector<HeightFields::Box>& boxes)
{
    return std::make_shared<ColumnView>(water, columns, bed, boxes);
}

LayerPtr packSurface(const State& state, const Columns& columns, const Bed& bed)
{
    const GridBox& box = columns.box;
    const Water& water = state.water;
    const auto layer = SurfaceLayer::make(box);
    const auto steps = [](float speed) {
        return int8_t(std::clamp(speed * (1 / SurfaceLayer::speedStep), -127.0f, 127.0f));
    };
    const auto rest = [&](float speed) {
        return int8_t(std::clamp(
            (speed * (1 / SurfaceLayer::speedStep) - float(steps(speed))) * 127, -127.0f, 127.0f));
    };
    const std::span<SurfaceLayer::Detail> details = SurfaceLayer::addDetail(*layer.first);
    const float perDepth = 1 / SurfaceLayer::deepestIn(box);
    parallelFor(columns.tilesDeep, [&](int band) {
        forEachIn({0, 0, band * Columns::tileDepth},
                  {box.cells.x, 1, std::min((band + 1) * Columns::tileDepth, box.cells.z)},
                  [&](Int3 column) {
                      const int i = columns.index(column);
                      const bool wet
                          = water.depth[i] > std::min(SurfaceLayer::film, 0.02f * box.cell);
                      layer.second[box.cells.offsetOf(column)]
                          = {box.origin.y + bed[i] + water.depth[i],
                             state.wetAt[i],
                             uint8_t(255 * water.foam[i]),
                             wet,
                             {steps(water.flow[0][i]), steps(water.flow[1][i])}};
                      details[box.cells.offsetOf(column)] = {
                          uint16_t(65535 * std::sqrt(saturate(water.depth[i] * perDepth)) + 0.5f),
                          {rest(water.flow[0][i]), rest(water.flow[1][i])}};
                  });
    });
    return layer.first;
}

FieldsPtr measureFields(const State& state, const Columns& columns, const Bed& bed, Bounds area,
                        float gravity, const std::vector<HeightFields::Box>& boxes)
{
    area = area.grown(2 * columns.box.cell);
    const Int3 low = columns.under(area.low), high = columns.under(area.high) + Int3::all(1);
    HeightFields fields(columns.box);
    std::vector<float>&ground = fields.scalars["ground"], &damp = fields.scalars["damp"];
    fields.box.origin = columns.box.toMetres(low.toVec3());
    fields.box.cells = high - low;
    fields.boxes = boxes;
    fields.open = std::vector<float>(fields.box.cells.product(), 1);
    const Water& water = state.water;
    forEachIn(low, high, [&](Int3 column) {
        const int i = columns.index(column);
        const double halvings
            = water.depth[i] > SurfaceLayer::film
                  ? 0
                  : (state.time - state.wetAt[i]) / SurfaceLayer::secondsToHalfDry;
        fields.fill.push_back(water.depth[i] / columns.box.thickness);
        fields.pressure.push_back(waterDensity * gravity * water.depth[i]);
        fields.velocity.push_back({water.flow[0][i], 0, water.flow[1][i]});
        ground.push_back(bed.ground().at(column.x, column.z));
        fields.level.push_back(columns.box.origin.y + bed[i] + water.depth[i]);
        damp.push_back(halvings <= 0 ? 1 : halvings > 20 ? 0 : float(power(0.5, halvings)));
    });
    for (const State::Pocket& pocket : state.pockets)
        if (const int i = pocket.cover.index; pocket.water != 0)
            fields.drops.push_back(
                {columns.floorOf(i)
                     + Vec3{0, bed.groundAt(i) + pocket.cover.base + 0.01f * columns.box.cell, 0},
                 pocket.water * columns.box.cell * columns.box.cell});
    for (const HeightFields::Box& box : boxes)
        fields.drops.push_back({box.bounds().middle(), float(box.owed)});
    for (const SprayDrop& drop : state.spray)
        fields.drops.push_back({drop.position, drop.volume});
    return std::make_shared<HeightFields>(std::move(fields));
}

} // namespace tw::pond
