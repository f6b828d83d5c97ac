#pragma once

#include "core/geometry/grid_box.h"
#include "core/geometry/shape.h"

#include <map>
#include <optional>

namespace tw {

/// The cells above one another at some x and z, in metres.
struct WaterColumn {
    double depth = 0;
    double level = 0; ///< The y of the highest surface, or of the ground where it is dry.
};

/// The level and the flow of a domain's water, wherever they are kept.
class WaterView {
public:
    explicit WaterView(const GridBox& part)
        : box(part)
    {
    }
    virtual ~WaterView() = default;

    /// By the x and z of a cell.
    virtual WaterColumn column(Int3 foot) const = 0;
    /// A cell's m/s, and a weight that is in proportion to its water.
    virtual std::pair<Vec3, float> flowIn(Int3 cell) const = 0;
    /// Whether a point is in its box, or straight above or below it.
    virtual bool spans(Vec3 point) const;

    WaterColumn columnAt(Vec3 point) const;
    Vec3 velocityAt(Vec3 point) const;

    GridBox box;
};

using ViewPtr = std::shared_ptr<const WaterView>;

/// The water of a domain at its cell centres, with x running fastest. Probes, bodies and exports
/// sample it. There is a class for each kind of grid.
class WaterFields : public WaterView {
public:
    using WaterView::WaterView;

    std::pair<Vec3, float> flowIn(Int3 cell) const final
    {
        return {velocity[box.cells.offsetOf(cell)], fill[box.cells.offsetOf(cell)]};
    }
    /// Whether a point is its to answer for.
    virtual bool holds(Vec3 point) const = 0;
    virtual double volume() const = 0; ///< m³
    virtual double volumeIn(const Region& region) const = 0;
    /// The greatest x that water reaches in the region, or minus infinity.
    virtual double frontIn(const Region& region) const = 0;
    virtual double pressureAt(Vec3 point) const = 0;

    /// 0 if it has none of that name.
    double scalarAt(std::string_view name, Vec3 point) const;

    std::vector<float> open; ///< The share of the cell that is not solid.
    std::vector<float> fill; ///< The share of that which water takes up.
    std::vector<float> pressure; ///< Pa above the air's.
    std::vector<Vec3> velocity; ///< m/s
    /// What only some solvers have. "dye" is the sum of its channels, "damp" is 1 on wet ground and
    /// falls as that dries, and "ground" is its y without solids.
    std::map<std::string_view, std::vector<float>> scalars;

protected:
    double valueAt(const std::vector<float>& values, Vec3 point, bool extrapolate) const;
};

using FieldsPtr = std::shared_ptr<const WaterFields>;

/// Of a grid in space, or in an upright slice.
class VolumeFields final : public WaterFields {
public:
    using WaterFields::WaterFields;

    WaterColumn column(Int3 foot) const override;
    bool holds(Vec3 point) const override;
    double volume() const override;
    double volumeIn(const Region& region) const override;
    double frontIn(const Region& region) const override;
    double pressureAt(Vec3 point) const override { return valueAt(pressure, point, true); }

    /// The space that each cell's water may take up, in cells. Beside a thin wall that is on one
    /// side only.
    std::vector<float> ownVolume;
};

/// Of shallow water. It has one layer of cells, whose fill is the depth over their height, and
/// whose pressure is that on the bed.
class HeightFields final : public WaterFields {
public:
    struct Drop {
        Vec3 position;
        float volume;
    };

    struct Box : GridBox {
        double owed = 0; ///< m³ that have left the pond for it, and have not arrived yet.
    };

    using WaterFields::WaterFields;

    WaterColumn column(Int3 foot) const override;
    bool holds(Vec3 point) const override { return spans(point); }
    bool spans(Vec3 point) const override;
    double volume() const override;
    double volumeIn(const Region& region) const override;
    double frontIn(const Region& region) const override;
    double pressureAt(Vec3 point) const override;

    /// The level and the flow between the wet columns about a point, if there are any.
    std::optional<std::pair<float, Vec3>> wetAt(Vec3 point) const;

    std::vector<float> level;
    /// 3D domains that lie within it. They answer for their footprints, down to their floors.
    std::vector<Box> boxes;
    std::vector<Drop> drops; ///< What is in no column: in the air, or in pockets beside solids.

private:
    double volumeOfColumn(Int3 foot, const Region& region) const;
    /// The share of a column's water that is in none of the boxes.
    double ownShare(Int3 foot) const;
};

/// Whether a point is over a pond, and over none of the boxes within it.
bool isOverPond(const GridBox& pond, const std::vector<HeightFields::Box>& boxes, Vec3 point);

/// The share of a column of shallow water that is in a box's footprint.
float shareUnder(const GridBox& pond, Int3 foot, const GridBox& box);

} // namespace tw
