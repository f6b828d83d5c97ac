#include "core/bodies/body_model.h"

#include "core/base/eigen.h"
#include "core/sim/frame.h"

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

// Where the lines through a lattice on each side of its box first meet it.
std::vector<Vec3> skinOf(const Shape& shape)
{
    const Bounds& box = shape.bounds();
    const Int3 count = divide(box.size(), shape.kind() == Shape::Kind::Box ? 5 : 9, 2);
    const float near = 1e-4f * largest(box.size());
    std::vector<Vec3> points;
    forEachIn({}, count + Int3::all(1), [&](Int3 at) {
        if ((count - Int3::all(1)).contains(at - Int3::all(1)))
            return;
        Vec3 point = box.low + box.size() * at.toVec3() / count.toVec3();
        for (int step = 0; step < 8 && shape.distance(point) > near; ++step)
            point -= shape.normal(point) * shape.distance(point);
        if (shape.distance(point) < 100 * near)
            points.push_back(point);
    });
    return points;
}

} // namespace

BodyModel::BodyModel(const Body& body)
    : size(body.region.shape.bounds().size())
{
    const Shape& shape = body.region.shape;
    const Int3 count = divide(size,
                              shape.kind() == Shape::Kind::Box      ? 6
                              : shape.kind() < Shape::Kind::Painted ? 8
                                                                    : 14,
                              shape.kind() < Shape::Kind::Painted ? 4 : 9);
    pieceSize = size / count.toVec3();
    constexpr int fine = 3;
    forEachIn({}, count, [&](Int3 at) {
        Vec3 sum;
        float inside = 0;
        forEachIn({}, Int3::all(fine), [&](Int3 part) {
            const Vec3 point
                = shape.bounds().low
                  + pieceSize * (at.toVec3() + (part.toVec3() + Vec3::all(0.5f)) / fine);
            if (body.boat ? isAboard(shape, point) : shape.distance(point) <= 0) {
                sum += point;
                ++inside;
            }
        });
        if (inside > 0)
            pieces.push_back({sum / inside, inside / (fine * fine * fine) * pieceSize.x
                                                * pieceSize.y * pieceSize.z});
    });
    if (pieces.empty()) // It is too thin for any point to have hit it.
        pieces.push_back({shape.bounds().middle(), pieceSize.x * pieceSize.y * pieceSize.z});

    float keel = std::numeric_limits<float>::max();
    for (const Piece& piece : pieces) {
        volume += piece.volume;
        centre += piece.middle * piece.volume;
        keel = std::min(keel, piece.middle.y);
    }
    centre = centre / volume;
    centre.y = body.boat ? mix(centre.y, keel, 0.7f) : centre.y;
    mass = body.mass > 0 ? body.mass : (body.boat ? 0.3f : 0.5f) * waterDensity * volume;

    // The covariance of its mass gives the inertia tensor.
    Eigen::Matrix3f covariance = toEigen(pieceSize * pieceSize / 12).asDiagonal();
    for (Piece& piece : pieces) {
        piece.middle -= centre;
        covariance
            += toEigen(piece.middle) * toEigen(piece.middle).transpose() * (piece.volume / volume);
    }
    // Inverted at a size of 1, where its determinant can neither overflow nor underflow.
    const Eigen::Matrix3f shapeOnly = Eigen::Matrix3f::Identity() - covariance / covariance.trace();
    const float scale = mass * covariance.trace();
    inverseInertia = toMat3((shapeOnly + 1e-6f * Eigen::Matrix3f::Identity()).inverse() / scale);
    greatestInertia = shapeOnly.diagonal().maxCoeff() * scale;

    for (const Vec3 point : skinOf(shape))
        radius = std::max(radius, length(skin.emplace_back(point - centre)));
}

} // namespace tw
