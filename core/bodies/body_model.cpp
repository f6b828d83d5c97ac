#include "core/bodies/body_model.h"

#include "core/base/eigen.h"
#include "core/base/exact_math.h"
#include "core/geometry/shape_lanes.h"

namespace tw {
namespace {

Int3 divide(Vec3 size, float along, int least)
{
    return Int3::floorWithin(size * (along / largest(size)) + Vec3::all(0.5f), Int3::all(least),
                             Int3::all(64));
}

// Whether there is hull below a point and to both sides of it.
bool isAboard(const Shape& shape, Vec3 point)
{
    for (const Vec3 direction : {Vec3{0, -1, 0}, Vec3{0, 0, 1}, Vec3{0, 0, -1}}) {
        Vec3 at = point;
        for (float gap = shape.distance(at); gap > 0; gap = shape.distance(at)) {
            at += direction * std::max(gap, 0.3f * shape.thickness());
            if (!shape.bounds().contains(at))
                return false;
        }
    }
    return true;
}

// Of a box, an ellipsoid or a cylinder: its share of its box, and the variance of its mass along
// each axis as a share of that side's square.
std::pair<float, Vec3> momentsOf(Shape::Kind kind)
{
    constexpr auto circle = float(pi / 4);
    return kind == Shape::Kind::Box      ? std::pair(1.0f, Vec3::all(1.0f / 12))
           : kind == Shape::Kind::Sphere ? std::pair(circle * 2 / 3, Vec3::all(1.0f / 20))
                                         : std::pair(circle, Vec3{1.0f / 16, 1.0f / 12, 1.0f / 16});
}

// Calls visit(point, its share inside) on a lattice of `count` points that fills `box`. `toShape`
// takes them to the shape's frame.
template <class Visit>
void forCoverage(const Shape& shape, const Pose& toShape, const Bounds& box, Int3 count,
                 Visit visit)
{
    const Vec3 step = box.size() / count.toVec3();
    forEachIn({}, {(count.x + 7) / 8, count.y, count.z}, [&](Int3 at) {
        Points8 points;
        for (int lane = 0; lane < 8; ++lane)
            points.set(lane,
                       box.low
                           + step * (Int3{8 * at.x + lane, at.y, at.z}.toVec3() + Vec3::all(0.5f)));
        float distances[8];
        distancesAt(shape, toShape, {&points, 1}, distances);
        for (int lane = 0; lane < 8 && 8 * at.x + lane < count.x; ++lane)
            visit(points[lane], saturate(0.5f - distances[lane] / largest(step)));
    });
}

BodyModel::Piece solidPartOf(const Shape& shape)
{
    const Vec3 size = shape.bounds().size();
    if (shape.kind() < Shape::Kind::Painted)
        return {{}, momentsOf(shape.kind()).first * size.x * size.y * size.z};
    const float step = largest(size) / 96;
    const Int3 count = Int3::floorWithin(size / step + Vec3::all(2), {}, Int3::all(98));
    const Vec3 half = count.toVec3() * (step / 2), middle = shape.bounds().middle();
    Eigen::Vector3d moment = Eigen::Vector3d::Zero();
    double inside = 1e-6;
    forCoverage(shape, {}, {middle - half, middle + half}, count, [&](Vec3 point, float share) {
        moment += toEigen(point - middle).cast<double>() * share;
        inside += share;
    });
    return {middle + fromEigen((moment / inside).cast<float>()),
            float(inside) * step * step * step};
}

std::vector<BodyModel::Piece> piecesOf(const Body& body, Int3 count)
{
    constexpr int fine = 3;
    const Shape& shape = body.region.shape;
    const Vec3 each = shape.bounds().size() / count.toVec3();
    std::vector<BodyModel::Piece> pieces;
    forEachIn({}, count, [&](Int3 at) {
        Vec3 sum;
        float inside = 0;
        forEachIn({}, Int3::all(fine), [&](Int3 part) {
            const Vec3 point = shape.bounds().low
                               + each * (at.toVec3() + (part.toVec3() + Vec3::all(0.5f)) / fine);
            if (body.boat ? isAboard(shape, point) : shape.distance(point) <= 0) {
                sum += point;
                ++inside;
            }
        });
        if (inside > 0)
            pieces.push_back(
                {sum / inside, inside / (fine * fine * fine) * each.x * each.y * each.z});
    });
    if (pieces.empty()) // It is too thin for any point to have hit it.
        pieces.push_back({shape.bounds().middle(), each.x * each.y * each.z});
    return pieces;
}

} // namespace

BodyModel::BodyModel(const Body& body)
    : size(body.region.shape.bounds().size())
    , solid(solidPartOf(body.region.shape))
{
    const Shape& shape = body.region.shape;
    const bool isPlain = shape.kind() < Shape::Kind::Painted;
    const Int3 count = divide(size,
                              shape.kind() == Shape::Kind::Box ? 6
                              : isPlain                        ? 8
                                                               : 14,
                              isPlain ? 4 : 9);
    pieceSize = size / count.toVec3();
    pieces = piecesOf(body, count);

    float keel = std::numeric_limits<float>::max();
    for (const Piece& piece : pieces) {
        volume += piece.volume;
        centre += piece.middle * piece.volume;
        keel = std::min(keel, piece.middle.y);
    }
    centre = isPlain ? Vec3{} : centre / volume;
    centre.y = body.boat ? mix(centre.y, keel, 0.7f) : centre.y;
    solid.middle -= centre;

    // The covariance of its mass gives the inertia tensor.
    Eigen::Matrix3f covariance = toEigen(pieceSize * pieceSize / 12).asDiagonal();
    for (Piece& piece : pieces) {
        piece.middle -= centre;
        covariance
            += toEigen(piece.middle) * toEigen(piece.middle).transpose() * (piece.volume / volume);
        piece.volume *= body.boat ? 1 : solid.volume / volume;
    }
    volume = body.boat ? volume : solid.volume;
    if (isPlain)
        covariance = toEigen(size * size * momentsOf(shape.kind()).second).asDiagonal();
    inertia = toMat3(Eigen::Matrix3f::Identity() * (1.00001f * covariance.trace()) - covariance);

    skin = ContactMesh(shape, centre);
    for (const Vec3 point : skin.points)
        radius = std::max(radius, length(point) + skin.radius);
}

float BodyModel::massOf(const Body& body) const
{
    return body.mass > 0      ? body.mass
           : body.density > 0 ? body.density * solid.volume
                              : (body.boat ? 0.3f : 0.5f) * waterDensity * volume;
}

BodySlice::BodySlice(const Body& body, const BodyModel& model, const GridBox& domain)
{
    constexpr int points = 128;
    const Region& region = body.region;
    const Mat3& turn = region.pose.rotation;
    const Vec3 size = Pose{{}, turn}.toParent(region.shape.bounds()).size();
    const float side = 1.02f * std::max(size.x, size.y), step = side / points;
    Vec3 middle = turn * region.shape.bounds().middle();
    middle.z = domain.reach().low.z - region.pose.position.z;
    const Vec3 half{side / 2, side / 2, 0};
    // The distance in space says nothing of the outline where the body is thinner than a step.
    const bool isSharp = size.z < 2 * step;
    Bounds cut;
    Vec3 moment;
    float inside = 0, aboard = 0;
    forCoverage(region.shape, {{}, turn.transposed()}, {middle - half, middle + half},
                {points, points, 1}, [&](Vec3 point, float share) {
                    share = isSharp ? float(share > 0.5f) : share;
                    inside += share;
                    moment += point * share;
                    aboard += body.boat && isAboard(region.shape, turn.transposeTimes(point))
                                  ? 1
                                  : share;
                    cut = share > 0.5f ? cut.joined(point) : cut;
                });
    if (cut.empty())
        return;
    const float each = step * step * domain.thickness;
    scale = aboard * each / model.volume;
    solid = {turn.transposeTimes(moment / inside) - model.centre, inside * each};
    width = largest(cut.size()) + step;
}

} // namespace tw
