#include "core/solvers/pond/readout.h"

#include "core/base/exact_math.h"
#include "core/base/parallel.h"

#include <cstring>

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

// The bytes of a tile's row of columns, as little-endian words so that the loop is vectorised.
struct PackedRow {
    std::array<uint32_t, Columns::tileWidth> traits, details;
};

PackedRow packRow(const Water& water, int first, const GridBox& box)
{
    const float film = std::min(SurfaceLayer::film, 0.02f * box.cell),
                perDepth = 1 / SurfaceLayer::deepestIn(box);
    const auto steps = [](float value) { return int(std::min(std::max(value, -127.0f), 127.0f)); };
    const auto byte = [](int value, int place) { return (uint32_t(value) & 255) << (8 * place); };
    const float *depth = &water.depth[first], *foam = &water.foam[first],
                *flowX = &water.flow[0][first], *flowZ = &water.flow[1][first];
    PackedRow row;
    for (size_t k = 0; k < Columns::tileWidth; ++k) {
        const float x = flowX[k] * (1 / SurfaceLayer::speedStep),
                    z = flowZ[k] * (1 / SurfaceLayer::speedStep);
        row.traits[k] = byte(int(255 * foam[k]), 0) | byte(int(depth[k] > film), 1)
                        | byte(steps(x), 2) | byte(steps(z), 3);
        row.details[k]
            = uint32_t(int(65535 * std::sqrt(std::min(depth[k] * perDepth, 1.0f)) + 0.5f))
              | byte(steps((x - float(steps(x))) * 127), 2)
              | byte(steps((z - float(steps(z))) * 127), 3);
    }
    return row;
}

} // namespace

ViewPtr viewInPlace(const Water& water, const Columns& columns, const Bed& bed,
                    const std::vector<HeightFields::Box>& boxes)
{
    return std::make_shared<ColumnView>(water, columns, bed, boxes);
}

LayerPtr packSurface(const State& state, const Columns& columns, const Bed& bed)
{
    const GridBox& box = columns.box;
    const auto layer = SurfaceLayer::make(box);
    const std::span<SurfaceLayer::Detail> details = SurfaceLayer::addDetail(*layer.first);
    parallelFor(columns.tilesDeep, [&](int band) {
        for (int z = band * Columns::tileDepth;
             z < std::min((band + 1) * Columns::tileDepth, box.cells.z); ++z)
            for (int x = 0; x < box.cells.x; x += Columns::tileWidth) {
                const int i = columns.index({x, 0, z}), first = box.cells.offsetOf({x, 0, z});
                const PackedRow row = packRow(state.water, i, box);
                for (int k = 0; k < std::min(Columns::tileWidth, box.cells.x - x); ++k) {
                    SurfaceLayer::Column& column = layer.second[first + k];
                    column.level = box.origin.y + bed[i + k] + state.water.depth[i + k];
                    column.wetAt = state.wetAt[i + k];
                    std::memcpy(reinterpret_cast<char*>(&column)
                                    + offsetof(SurfaceLayer::Column, foam),
                                &row.traits[k], sizeof row.traits[k]);
                    std::memcpy(&details[first + k], &row.details[k], sizeof details[0]);
                }
            }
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
