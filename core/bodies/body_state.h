#pragma once

#include "core/sim/validator.h"

namespace tw {

/// All that a checkpoint needs of a body. It has no padding.
struct BodyState {
    /// A contact that bore a load in the last step, which starts the next solve (warm starting).
    struct Touch {
        uint64_t other = 0; ///< What it touched. 0 ends the list.
        Vec3 point; ///< Of its contact mesh.
        Vec3 force; ///< N
    };

    static constexpr float secondsUntilSleep = 0.5f;

    bool isAsleep() const { return stillSeconds >= secondsUntilSleep; }
    Pose pose() const
    {
        return {{float(position[0]), float(position[1]), float(position[2])}, rotation};
    }
    /// From its centre of mass, without the rounding that `pose` has far from the origin.
    Vec3 armTo(const std::array<double, 3>& point) const
    {
        return {float(point[0] - position[0]), float(point[1] - position[1]),
                float(point[2] - position[2])};
    }
    Vec3 armTo(Vec3 point) const { return armTo(std::array<double, 3>{point.x, point.y, point.z}); }
    void validate(Validator& validator) const;

    uint64_t key = 0;
    uint64_t surroundings = 0; ///< A digest of its settings and of what is near. A change wakes it.
    std::array<double, 3> position{}; ///< Of its centre of mass.
    std::array<Touch, 12> touches{};
    Mat3 rotation;
    Twist velocity; ///< In the middle of the last step.
    Vec3 launch; ///< The last `velocity` that the scene gave it.
    Twist restingLoad; ///< All but contacts and joints, as it fell asleep.
    float stillSeconds = 0;
    /// The surface that shallow water makes way for, in the body's own frame: its normal, and its
    /// height over the centre of mass. It follows the real one slowly, or the body's own waves
    /// would come back to it in step and feed its bobbing for ever.
    Vec3 waterNormal;
    float waterHeight = 0;
    float wetSeconds = 0; ///< Since it first touched water.
    uint16_t domain = 0; ///< That which stepped it last.
    uint16_t isWet = 0;
    uint16_t hasMoved = 0;
    uint16_t isEnclosed = 0; ///< It has been under the domain's top, which now keeps it in.
};

/// The same of a joint. Points and axes are in the frames of its body and of what that is tied to.
struct JointState {
    void validate(Validator& validator) const;

    uint64_t key = 0;
    std::array<Pose, 2> frames; ///< From each centre of mass, with the axis as z.
    float length = 0; ///< Of a rope as it was tied.
    std::array<float, 7> forces{}; ///< Of its rows in the last step.
};

} // namespace tw
