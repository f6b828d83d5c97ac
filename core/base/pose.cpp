#include "core/base/pose.h"

#include "core/base/eigen.h"
#include "core/base/exact_math.h"

namespace tw {

namespace {

Eigen::Quaternionf quaternionOf(Vec3 turn)
{
    const double half = length(turn) / radiansPerDegree / 2;
    const Vec3 axis = normalized(turn) * float(sinDegrees(half));
    return {float(cosDegrees(half)), axis.x, axis.y, axis.z};
}

} // namespace

// By matrices, which are exact at right angles as quaternions are not.
Mat3 Mat3::fromAngles(Vec3 degrees)
{
    const auto sine = [&](int axis) { return float(sinDegrees(degrees[axis])); };
    const auto cosine = [&](int axis) { return float(cosDegrees(degrees[axis])); };
    const Mat3 aboutX{{1, 0, 0}, {0, cosine(0), sine(0)}, {0, -sine(0), cosine(0)}};
    const Mat3 aboutY{{cosine(1), 0, -sine(1)}, {0, 1, 0}, {sine(1), 0, cosine(1)}};
    const Mat3 aboutZ{{cosine(2), sine(2), 0}, {-sine(2), cosine(2), 0}, {0, 0, 1}};
    return aboutZ * aboutY * aboutX;
}

Vec3 Mat3::angles() const
{
    const auto angle = [](float across, float along) { return float(atan2Degrees(across, along)); };
    const float level = length(x.x, x.y);
    // Where x stands upright, turns about x and about z are the same.
    return level > 1e-5f ? Vec3{angle(y.z, z.z), angle(-x.z, level), angle(x.y, x.x)}
                         : Vec3{0, angle(-x.z, level), angle(-y.x, y.y)};
}

Mat3 Mat3::fromTurn(Vec3 turn)
{
    return toMat3(quaternionOf(turn).toRotationMatrix());
}

Mat3 Mat3::between(const Mat3& from, const Mat3& to, float fraction)
{
    if (from == to)
        return from;
    const Eigen::Quaternionf a(toEigen(from)), b(toEigen(to));
    const Eigen::Quaternionf blend(a.coeffs() * (1 - fraction)
                                   + b.coeffs() * std::copysign(fraction, a.dot(b)));
    return toMat3(blend.normalized().toRotationMatrix());
}

Mat3 Mat3::turnedBy(Vec3 turn) const
{
    if (turn == Vec3{})
        return *this;
    return toMat3(
        (quaternionOf(turn) * Eigen::Quaternionf(toEigen(*this))).normalized().toRotationMatrix());
}

Bounds Pose::toParent(const Bounds& local) const
{
    if (local.empty())
        return local;
    const Vec3 middle = toParent(local.middle());
    const Vec3 reach
        = Mat3{abs(rotation.x), abs(rotation.y), abs(rotation.z)} * local.size() * 0.5f;
    return {middle - reach, middle + reach};
}

} // namespace tw
