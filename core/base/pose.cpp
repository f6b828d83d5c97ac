#include "core/base/pose.h"

#include "core/base/exact_math.h"

namespace tw {

Mat3 Mat3::fromAngles(Vec3 degrees)
{
    const auto sine = [&](int axis) { return float(sinDegrees(degrees[axis])); };
    const auto cosine = [&](int axis) { return float(cosDegrees(degrees[axis])); };
    const Mat3 aboutX{{1, 0, 0}, {0, cosine(0), sine(0)}, {0, -sine(0), cosine(0)}};
    const Mat3 aboutY{{cosine(1), 0, -sine(1)}, {0, 1, 0}, {sine(1), 0, cosine(1)}};
    const Mat3 aboutZ{{cosine(2), sine(2), 0}, {-sine(2), cosine(2), 0}, {0, 0, 1}};
    return aboutZ * aboutY * aboutX;
}

Mat3 Mat3::fromTurn(Vec3 turn)
{
    const double degrees = length(turn) / radiansPerDegree;
    const Mat3 k = crossWith(normalized(turn));
    return Mat3{} + k * float(sinDegrees(degrees)) + k * k * float(1 - cosDegrees(degrees));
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
