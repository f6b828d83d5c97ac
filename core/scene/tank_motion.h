#pragma once

#include "core/scene/scene.h"
#include "core/sim/primitives.h"

namespace tw {

/// One press of a tank key: a short smooth move from rest to rest, on top of the tank's tracks.
struct TankMove {
    static constexpr double seconds = 0.5;

    double start = 0;
    Triple slide{}; ///< Metres.
    Triple turn{}; ///< Degrees.

    /// How its slide or its turn builds up. Live moves and recorded keys both follow this.
    Track curveOf(const Triple& change) const
    {
        return {{}, {}, {{start, Triple{}}, {start + seconds, change}}};
    }
};

/// One move that ends where they all do.
TankMove sumOf(const std::vector<TankMove>& moves);

/// Where the tank is, and the forces that its motion puts on what rides in it.
class TankMotion {
public:
    explicit TankMotion(const Scene& scene, const std::vector<TankMove>& moves = {});

    /// From the tank's frame to the world.
    Pose poseAt(double time) const;

    /// Fills in the acceleration and spin for the frame between these times. They come from the
    /// change in the exact velocities, so a jump in velocity arrives whole, as an impulse.
    void findForces(StepInputs& inputs, double from, double to) const;

private:
    /// The sum of some tracks.
    using Channel = std::vector<Track>;

    static Motion sum(const Channel& channel, double time, Limit limit);
    Vec3 spinAt(double time, Limit limit) const;

    Channel m_position, m_rotation, m_acceleration;
    Vec3 m_pivot;
    double m_gravity;
};

} // namespace tw
