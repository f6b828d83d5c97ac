#include "core/geometry/shape_lanes.h"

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

// As DistanceField::distance. Each row is read from two nodes before, so as to end within the
// field.
HWY_INLINE Float8 inField(const Vector8& point, const DistanceField& field)
{
    const Int3 stride{1, field.nodes.x, field.nodes.x * field.nodes.y};
    Float8 t[3], squares = 0;
    Int8 first = truncate(0);
    HWY_UNROLL(3)
    for (int axis = 0; axis < 3; ++axis) {
        const Float8 wanted = (point[axis] - field.origin[axis]) * (1 / field.cell);
        const Float8 inside = clamp(wanted, 0, float(field.nodes[axis] - 1));
        const Int8 base = truncate(min(inside, float(field.nodes[axis] - 2)));
        t[axis] = inside - toFloat(base);
        squares = squares + (wanted - inside) * (wanted - inside);
        first = first + base * stride[axis];
    }
    int32_t offsets[8];
    store(offsets, first);
    Float8 rows[4];
    HWY_UNROLL(4)
    for (int row = 0; row < 4; ++row) {
        const int back = row == 0 ? 0 : 2;
        const Quad8 quad = gatherQuads(
            field.values.data() + ((row & 1) * stride.y + (row >> 1) * stride.z - back), offsets);
        rows[row] = mix(quad.at[back], quad.at[back + 1], t[0]);
    }
    const Float8 value = mix(mix(rows[0], rows[1], t[1]), mix(rows[2], rows[3], t[1]), t[2]);
    return select(squares > 0, sqrt(value * value + squares * (field.cell * field.cell)), value);
}

} // namespace

void findDistances(const Shape& shape, const Pose& toShape, const Points8& points, float* distances)
{
    const Float8 x = load(points.along[0]), y = load(points.along[1]), z = load(points.along[2]);
    Vector8 local;
    HWY_UNROLL(3)
    for (int axis = 0; axis < 3; ++axis)
        local[axis] = x * toShape.rotation.x[axis] + y * toShape.rotation.y[axis]
                      + z * toShape.rotation.z[axis] + toShape.position[axis];

    if (const DistanceField* field = shape.denseField())
        return store(distances, inField(local, *field));
    const Float8 least = toBox(local, shape.bounds());
    Float8 distance = least;
    if (shape.kind() == Shape::Kind::Sphere) {
        distance = toEllipsoid(local, shape.bounds().high, 1);
    } else if (shape.kind() == Shape::Kind::Cylinder) {
        distance = toCylinder(local, shape.bounds().high);
    } else if (shape.kind() != Shape::Kind::Box) {
        for (int lane = 0; lane < 8; ++lane)
            distances[lane] = shape.distance(toShape.toParent(points[lane]));
        distance = load(distances);
    }
    store(distances, select(least > 0, max(distance, least), distance));
}

} // namespace tw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw {

HWY_EXPORT(findDistances);

void distancesAt(const Shape& shape, const Pose& toShape, const Points8& points, float* distances)
{
    HWY_DYNAMIC_DISPATCH(findDistances)(shape, toShape, points, distances);
}

} // namespace tw
#endif
