#pragma once

#include "core/scene/scene.h"
#include "core/sim/primitives.h"

namespace tw {

/// One press of a tank key: a short smooth move from rest to rest, on top of the tank's tracks.
struct TankMove {
    static constexpr double seconds = 0.5;

    double start = 0;
    Triple slide{}; ///< Metres.
    /// Degrees. That about y adds to the tank's own angle, and those about x and z then tip it in
    /// the world.
    Triple turn{};

    // What the keys do, for unit directions in world axes. A slide is no further than the tank
    // could go with about a quarter of gravity, or a big one would be flung.
    static TankMove slideStep(Vec3 direction, const Bounds& tank)
    {
        return {0, toTriple(direction * std::min(0.1f * largest(tank.size()), 0.15f)), {}};
    }
    static TankMove tiltStep(Vec3 toward)
    {
        return {0, {}, toTriple(cross({0, 1, 0}, toward) * 10)};
    }
    static TankMove spinStep(float sign) { return {0, {}, {0, sign * 22.5, 0}}; }

    /// How its slide or its turn builds up. Live moves and recorded keys both follow this.
    Track curveOf(const Triple& change) const
    {
        return {{}, {}, {{start, Triple{}}, {start + seconds, change}}};
    }
};

/// One move that ends where they all do.
TankMove sumOf(const std::vector<TankMove>& moves);

/// Adds one that starts now. Finished moves are folded into one, so that a long game does not slow
/// down.
void startMove(std::vector<TankMove>& moves, TankMove move, double now);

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

    Channel m_position, m_rotation, m_tilt, m_acceleration;
    Vec3 m_pivot;
    double m_gravity;
};

} // namespace tw
