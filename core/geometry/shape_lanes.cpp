#include "core/geometry/shape_lanes.h"

#include "core/geometry/paint.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/geometry/shape_lanes.cpp"
#include <hwy/foreach_target.h>

#include "core/base/float8-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::HWY_NAMESPACE {
namespace {

using Vector8 = Float8[3];

HWY_INLINE Float8 toBox(const Vector8& point, const Bounds& box)
{
    const Vec3 middle = box.middle(), half = box.size() * 0.5f;
    Float8 squares = 0, deepest = -HUGE_VALF;
    HWY_UNROLL(3)
    for (int axis = 0; axis < 3; ++axis) {
        const Float8 beyond = abs(point[axis] - middle[axis]) - half[axis];
        squares = squares + max(beyond, 0) * max(beyond, 0);
        deepest = max(deepest, beyond);
    }
    return sqrt(squares) + min(deepest, 0);
}

// As ellipsoidDistance, over every `step`th axis.
HWY_INLINE Float8 toEllipsoid(const Vector8& point, Vec3 radii, int step)
{
    Float8 reach = 0, slope = 0;
    for (int axis = 0; axis < 3; axis += step) {
        const float inverse = 1 / radii[axis];
        const Float8 share = point[axis] * inverse;
        reach = reach + share * share;
        slope = slope + share * share * (inverse * inverse);
    }
    reach = sqrt(reach);
    return select(slope > 0, reach * (reach - 1) / sqrt(max(slope, 1e-30f)),
                  -std::min({radii.x, radii[step], radii.z}));
}

HWY_INLINE Float8 toCylinder(const Vector8& point, Vec3 half)
{
    const Float8 side = toEllipsoid(point, half, 2), cap = abs(point[1]) - half.y;
    return sqrt(max(side, 0) * max(side, 0) + max(cap, 0) * max(cap, 0)) + min(max(side, cap), 0);
}

// As Paint::nearer. The points go down the tree together, wherever any of them needs to.
void approach(Float8& nearest, const Vector8& point, const Paint& paint, const Paint::Node& node)
{
    if (!any(toBox(point, node.bounds) < max(nearest, 0) + 1e-9f))
        return;
    if (node.second != 0) {
        const Vec3 first{firstLane(point[0]), firstLane(point[1]), firstLane(point[2])};
        const Paint::Node* halves[] = {&node + 1, &paint.nodes()[size_t(node.second)]};
        const int closer
            = halves[1]->bounds.distanceTo(first) < halves[0]->bounds.distanceTo(first) ? 1 : 0;
        approach(nearest, point, paint, *halves[closer]);
        return approach(nearest, point, paint, *halves[1 - closer]);
    }
    for (int i = node.begin; i < node.end; ++i) {
        const Paint::Capsule& capsule = paint.capsules()[size_t(i)];
        const Vec3 along = capsule.to - capsule.from;
        const Float8 x = point[0] - capsule.from.x, y = point[1] - capsule.from.y,
                     z = point[2] - capsule.from.z;
        const Float8 t
            = clamp(ratioOrZero(x * along.x + y * along.y + z * along.z, dot(along, along)), 0, 1);
        const Float8 dx = x - t * along.x, dy = y - t * along.y, dz = z - t * along.z;
        nearest = min(nearest, sqrt(dx * dx + dy * dy + dz * dz) - capsule.radius);
    }
}

HWY_INLINE Float8 toPaint(const Vector8& point, const Paint& paint)
{
    Float8 nearest = Paint::farAway;
    for (const Paint::Coat& coat : paint.coats()) {
        const float sign = coat.erase ? -1 : 1;
        nearest = nearest * sign;
        approach(nearest, point, paint, paint.nodes()[size_t(coat.root)]);
        nearest = nearest * sign;
    }
    return nearest;
}

// As DistanceField::distance, in two stages: one chain of so many steps would leave a processor
// waiting, where it can overlap those of several groups.
struct InField {
    HWY_INLINE void locate(const Vector8& point, const DistanceField& field, float perMetre)
    {
        const Int3 stride{1, field.nodes.x, field.nodes.x * field.nodes.y};
        Int8 first = truncate(0);
        squares = 0;
        HWY_UNROLL(3)
        for (int axis = 0; axis < 3; ++axis) {
            const Float8 wanted = (point[axis] - field.origin[axis]) * perMetre;
            const Float8 inside = clamp(wanted, 0, float(field.nodes[axis] - 1));
            const Int8 base = truncate(min(inside, float(field.nodes[axis] - 2)));
            t[axis] = inside - toFloat(base);
            squares = squares + (wanted - inside) * (wanted - inside);
            first = first + base * stride[axis];
        }
        store(offsets, first);
    }

    // Each row is read from two nodes before, so as to end within the field.
    HWY_INLINE Float8 read(const DistanceField& field) const
    {
        const int y = field.nodes.x, z = y * field.nodes.y;
        Float8 rows[4];
        HWY_UNROLL(4)
        for (int row = 0; row < 4; ++row) {
            const int back = row == 0 ? 0 : 2;
            const Quad8 quad = gatherQuads(
                field.values.data() + ((row & 1) * y + (row >> 1) * z - back), offsets);
            rows[row] = mix(quad.at[back], quad.at[back + 1], t[0]);
        }
        const Float8 value = mix(mix(rows[0], rows[1], t[1]), mix(rows[2], rows[3], t[1]), t[2]);
        return select(squares > 0, sqrt(value * value + squares * (field.cell * field.cell)),
                      value);
    }

    Float8 t[3], squares;
    int32_t offsets[8];
};

HWY_INLINE void toLocal(Vector8& local, const Pose& toShape, const Points8& points)
{
    const Float8 x = load(points.along[0]), y = load(points.along[1]), z = load(points.along[2]);
    HWY_UNROLL(3)
    for (int axis = 0; axis < 3; ++axis)
        local[axis] = x * toShape.rotation.x[axis] + y * toShape.rotation.y[axis]
                      + z * toShape.rotation.z[axis] + toShape.position[axis];
}

void readField(const DistanceField& field, const Pose& toShape, std::span<const Points8> groups,
               float* distances)
{
    constexpr size_t batch = 8;
    const float perMetre = 1 / field.cell;
    for (size_t first = 0; first < groups.size(); first += batch) {
        const size_t count = std::min(batch, groups.size() - first);
        InField places[batch];
        for (size_t k = 0; k < count; ++k) {
            Vector8 local;
            toLocal(local, toShape, groups[first + k]);
            places[k].locate(local, field, perMetre);
        }
        for (size_t k = 0; k < count; ++k)
            store(distances + 8 * (first + k), places[k].read(field));
    }
}

} // namespace

void findDistances(const Shape& shape, const Pose& toShape, std::span<const Points8> groups,
                   float* distances)
{
    if (const DistanceField* field = shape.denseField())
        return readField(*field, toShape, groups, distances);
    for (const Points8& points : groups) {
        Vector8 local;
        toLocal(local, toShape, points);
        const Float8 least = toBox(local, shape.bounds());
        Float8 distance = least;
        if (shape.kind() == Shape::Kind::Sphere) {
            distance = toEllipsoid(local, shape.bounds().high, 1);
        } else if (shape.kind() == Shape::Kind::Cylinder) {
            distance = toCylinder(local, shape.bounds().high);
        } else if (const Paint* paint = shape.barePaint()) {
            distance = toPaint(local, *paint);
        } else if (shape.kind() != Shape::Kind::Box) {
            Points8 own;
            for (int axis = 0; axis < 3; ++axis)
                store(own.along[axis], local[axis]);
            for (int lane = 0; lane < 8; ++lane)
                distances[lane] = shape.distance(own[lane]);
            distance = load(distances);
        }
        store(distances, select(least > 0, max(distance, least), distance));
        distances += 8;
    }
}

} // namespace tw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw {

HWY_EXPORT(findDistances);

void distancesAt(const Shape& shape, const Pose& toShape, std::span<const Points8> groups,
                 float* distances)
{
    HWY_DYNAMIC_DISPATCH(findDistances)(shape, toShape, groups, distances);
}

} // namespace tw
#endif
