#include "core/scene/tank_motion.h"

#include "core/base/exact_math.h"
#include "core/scene/solver_type.h"

namespace tw {
namespace {

Mat3 rotationOf(Motion angles)
{
    for (double& angle : angles.value) // A tank that spins for long would outgrow single precision.
        angle -= 360 * std::trunc(angle / 360);
    return Mat3::fromAngles(toVec3(angles.value));
}

// In rad/s, in the axes that have been turned.
Vec3 spinOf(const Motion& angles)
{
    const Vec3 degrees = toVec3(angles.value), rate = toVec3(angles.rate) * float(radiansPerDegree);
    const Vec3 aboutZ = Mat3::fromAngles({0, degrees.y, 0}).transposeTimes({0, 0, rate.z});
    return Mat3::fromAngles({degrees.x, 0, 0}).transposeTimes(aboutZ + Vec3{rate.x, rate.y, 0});
}

} // namespace

TankMove sumOf(const std::vector<TankMove>& moves)
{
    TankMove sum;
    for (const TankMove& move : moves) {
        for (size_t axis = 0; axis < 3; ++axis) {
            sum.slide[axis] += move.slide[axis];
            sum.turn[axis] += move.turn[axis];
        }
    }
    return sum;
}

void startMove(std::vector<TankMove>& moves, TankMove move, double now)
{
    move.start = now;
    const auto underWay
        = std::partition_point(moves.begin(), moves.end(), [&](const TankMove& old) {
              return old.start + TankMove::seconds < now;
          });
    TankMove finished = sumOf({moves.begin(), underWay});
    finished.start = -1 - TankMove::seconds;
    moves.insert(moves.erase(moves.begin(), underWay), finished);
    moves.push_back(move);
}

TankMotion::TankMotion(const Scene& scene, const std::vector<TankMove>& moves)
    : m_pivot(gridOf(*scene.domains.front()).bounds().middle())
    , m_gravity(scene.timing().gravity)
{
    const auto channel = [&](const char* key) {
        const Track* track = scene.trackOf(scene.tank->name, key);
        return Channel{track ? *track : Track{{}, {}, {{0, scene.tank->get(key)}}}};
    };
    m_position = channel("position");
    m_rotation = channel("rotation");
    m_acceleration = channel("acceleration");
    for (const TankMove& move : moves) {
        m_position.push_back(move.curveOf(move.slide));
        m_rotation.push_back(move.curveOf({0, move.turn[1], 0}));
        m_tilt.push_back(move.curveOf({move.turn[0], 0, move.turn[2]}));
    }
}

Motion TankMotion::sum(const Channel& channel, double time, Limit limit)
{
    Motion total;
    for (const Track& track : channel) {
        const Motion motion = track.motionAt(time, limit);
        for (size_t axis = 0; axis < 3; ++axis) {
            total.value[axis] += motion.value[axis];
            total.rate[axis] += motion.rate[axis];
        }
    }
    return total;
}

Pose TankMotion::poseAt(double time) const
{
    Mat3 rotation = rotationOf(sum(m_rotation, time, Limit::After));
    if (!m_tilt.empty())
        rotation = rotationOf(sum(m_tilt, time, Limit::After)) * rotation;
    return {toVec3(sum(m_position, time, Limit::After).value) + m_pivot - rotation * m_pivot,
            rotation};
}

// In rad/s, in the tank's own axes.
Vec3 TankMotion::spinAt(double time, Limit limit) const
{
    const Motion angles = sum(m_rotation, time, limit);
    return m_tilt.empty()
               ? spinOf(angles)
               : spinOf(angles)
                     + rotationOf(angles).transposeTimes(spinOf(sum(m_tilt, time, limit)));
}

void TankMotion::findForces(StepInputs& inputs, double from, double to) const
{
    const double middle = (from + to) / 2, seconds = inputs.dt;
    const Triple before = sum(m_position, from, Limit::Before).rate,
                 after = sum(m_position, to, Limit::Before).rate;
    Triple felt = sum(m_acceleration, middle, Limit::After).value;
    felt[1] += m_gravity;
    for (size_t axis = 0; axis < 3; ++axis)
        felt[axis] = -(felt[axis] + (after[axis] - before[axis]) / seconds);

    inputs.spin = spinAt(middle, Limit::After);
    const Vec3 spinRate = (spinAt(to, Limit::Before) - spinAt(from, Limit::Before)) / inputs.dt;
    const Mat3 swing = Mat3::crossWith(inputs.spin);
    const Mat3 eulerAndCentrifugal = (Mat3::crossWith(spinRate) + swing * swing) * -1;
    inputs.acceleration
        = {poseAt(middle).rotation.transposeTimes(toVec3(felt)) - eulerAndCentrifugal * m_pivot,
           eulerAndCentrifugal};
}

} // namespace tw
