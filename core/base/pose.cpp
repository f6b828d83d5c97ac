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

// The turn about x makes up for any error in that about z, which is large near gimbal lock.
Vec3 anglesWith(const Mat3& rotation, float aboutZ)
{
    const Mat3 rest = Mat3::fromAngles({0, 0, -aboutZ}) * rotation;
    return {float(atan2Degrees(-rest.z.y, rest.y.y)) + 0.0f,
            float(atan2Degrees(-rest.x.z, rest.x.x)), aboutZ};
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
    if (length(x.x, x.y) > 1e-5f)
        return anglesWith(*this, float(atan2Degrees(x.y, x.x)));
    // Where x stands upright, turns about x and about z are the same.
    return anglesWith(*this, float(atan2Degrees(-y.x, y.y)));
}

Vec3 Mat3::anglesNear(Vec3 near) const
{
    const auto unwound = [&](Vec3 turned) {
        for (int axis = 0; axis < 3; ++axis)
            turned[axis] += 360 * std::round((near[axis] - turned[axis]) / 360);
        return turned;
    };
    const Vec3 first = length(x.x, x.y) < 1e-4f ? anglesWith(*this, near.z) : angles();
    const Vec3 a = unwound(first), b = unwound({first.x + 180, 180 - first.y, first.z + 180});
    return length(a - near) <= length(b - near) ? a : b;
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
