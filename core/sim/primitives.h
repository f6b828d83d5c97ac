#pragma once

#include "core/base/color.h"
#include "core/colliders/collider.h"
#include "core/geometry/import.h"
#include "core/geometry/shape.h"
#include "core/sim/domain.h"
#include "core/sim/frame.h"
#include "core/sim/ground.h"
#include "core/sim/sea.h"
#include "core/sim/water_fields.h"

#include <vector>

// All that a solver knows of a scene. Everything is in the tank's frame, in SI units.

namespace tw {

/// What a liquid is made of, for a solver that tells liquids apart.
struct Liquid {
    static constexpr uint32_t untinted = 1000000; ///< It has the palette's colours.

    float density = 1000; ///< kg/m³
    float viscosity = 0; ///< m²/s, on top of the domain's.
    float elasticity = 0; ///< The shear modulus in Pa.
    uint32_t tint = untinted; ///< Its place among the scenery's `liquids`.

    bool operator==(const Liquid&) const = default;
};

/// Water that appears all at once.
struct Fill {
    Region region;
    Vec3 velocity;
    Liquid liquid{};
    bool floods = false; ///< In a pond it spreads from its middle to all the ground below its top.
    /// The share of `velocity` over the x-z plane of the region's box. Null where it is all 1.
    std::shared_ptr<const Import> pace{};

    /// Over a place of a pond: the y of its surface and its velocity, if it is there. Null where
    /// the region and `velocity` say that.
    std::function<std::optional<std::pair<float, Vec3>>(Vec3 point)> stream{};

    Vec3 velocityAt(Vec3 point) const
    {
        const Vec3 share = (region.pose.toLocal(point) - region.shape.bounds().low)
                           / region.shape.bounds().size();
        return pace ? velocity * pace->map.at(share.x, share.z) : velocity;
    }
};

/// How a source breaks into drops, for a solver whose grid has no air to throw water through.
struct Spray {
    float spread = 0; ///< The most m/s that a drop has across the source's velocity.
    float dropWidth = 0; ///< Metres. At 0 there is no spray.
    float dropsPerSecond = 0;
};

struct Source {
    Region region; ///< In the middle of the frame. Its velocity is held here.
    Vec3 velocity;
    float flow = 0; ///< m³/s
    bool parabolic = false;
    Liquid liquid{};
    Spray spray{};
    MovingRegion path{}; ///< Where its flow appears during the frame.
    uint64_t id = 0; ///< The identity of its object.

    /// The velocity to hold at a point inside. A parabola has `velocity` as its mean.
    /// In a slice it is a parabola across the slice alone.
    Vec3 velocityAt(Vec3 point, bool inSlice = false) const;
};

struct Push {
    Region region;
    Vec3 acceleration;
};

/// Pulls toward a point, with a force that fades to nothing within `softness` of it.
struct Pull {
    Vec3 position;
    float strength = 0; ///< m/s²
    float softness = 0;
};

struct Dye {
    Region region;
    Vec3 rate; ///< Of red, green and blue, for each second.
};

/// A hand in the water, which takes what is within its radius along from `from` to `to`.
struct Stir {
    static constexpr float usualStrength = 20; ///< Times its colour, for each second.

    Vec3 from, to;
    float radius = 0;
    Vec3 dye{}; ///< As a Dye's rate.

    /// How firmly it holds what is at a point: 1 along its way, and 0 beyond its radius.
    float gripAt(Vec3 point) const;
    Bounds bounds() const { return Bounds{from, from}.joined(to).grown(radius); }
};

struct Blast {
    uint64_t key = 0; ///< Tells it from the others, so that it goes off once.
    Vec3 position;
    float radius = 0, strength = 0;
    float splashSpeed = 0; ///< m/s of the body whose splash it is, or 0 for an explosion.

    /// m/s that it gives to loose water at a point. `gravity` is as in StepInputs.
    Vec3 kickAt(Vec3 point, float gravity) const;
};

/// A rigid body as it is let go.
struct Body {
    uint64_t key = 0; ///< A body with a new key starts afresh.
    Region region;
    Vec3 velocity; ///< It is given this as it starts, and again whenever this changes.
    /// kg, or else kg/m³ of its shape. With neither it floats half under, or higher if it is a
    /// boat.
    float mass = 0, density = 0;
    float friction = 0, bounce = 0; ///< Coulomb's coefficient, and that of restitution.
    Twist drive{}; ///< N and N·m, in its own axes.
    bool hollow = false;
    bool boat = false; ///< It is ballasted, and what its sides enclose keeps water out.
    uint64_t id = 0; ///< The identity of its object.
    uint64_t drawnDigest = 0; ///< Of its region as it is drawn, which no domain's cell changes.
    /// A proxy stands in for a body of the host's, and so passes through its domain's sides. A
    /// kinematic one has no weight, and nothing stops it.
    enum class Role : uint32_t { Free, Proxy, Kinematic } role = Role::Free;

    uint64_t digest() const
    {
        return Hasher()
            .add(key, region.digest(), velocity, mass, density, friction, bounce, drive, hollow)
            .value();
    }
};

/// Ties a body to another, or to the tank, as they stand when all of them are first there.
struct Joint {
    enum class Kind : uint32_t { Hinge, Slider, Rope };

    Kind kind = Kind::Hinge;
    Vec3 position, axis;
    Vec3 attachment; ///< Of a rope, in the body's own frame. Its other end is at `position`.
    float length = 0; ///< Of a rope. At 0 it starts taut.
    float motorSpeed = 0; ///< rad/s or m/s. At 0 the joint is free.
    float motorLimit = 0; ///< N·m or N. At 0 there is none.
    uint64_t id = 0, body = 0, to = 0; ///< The identities of objects. `to` is 0 for the tank.

    uint64_t digest() const
    {
        return Hasher()
            .add(kind, position, axis, attachment, length, motorSpeed, motorLimit, body, to)
            .value();
    }
};

/// A vector that varies linearly with position.
struct AffineField {
    Vec3 atOrigin{};
    Mat3 gradient = Mat3::zero();

    Vec3 at(Vec3 point) const { return atOrigin + gradient * point; }
    AffineField operator*(float s) const { return {atOrigin * s, gradient * s}; }
    AffineField operator+(const AffineField& other) const
    {
        return {atOrigin + other.atOrigin, gradient + other.gradient};
    }
};

/// What acts between the middles of two substeps.
struct Kick {
    float dt = 0;
    AffineField change{}; ///< From gravity and the tank's motion, in m/s.

    /// Taking this as the half of the last substep that is still owed: adds the first half of the
    /// next and returns the two, leaving its second half owed. That makes free fall exact.
    Kick leap(const AffineField& acceleration, float substep)
    {
        const Kick owed = *this;
        *this = {substep / 2, acceleration * (substep / 2)};
        return {owed.dt + dt, owed.change + change};
    }
};

class FreeBodies;

/// What acts on the water during one frame.
struct StepInputs {
    float dt = 0;
    AffineField acceleration{}; ///< Gravity and the tank's motion, averaged over the frame.
    Vec3 spin{}; ///< The tank's angular velocity in rad/s, for the Coriolis force.
    std::vector<Collider> colliders{};
    std::vector<Fill> fills{}; ///< These appear at the frame's end.
    std::vector<Source> sources{};
    std::vector<Region> drains{};
    std::vector<Push> pushes{};
    std::vector<Pull> pulls{};
    std::vector<Dye> dyes{};
    std::vector<Stir> stirs{};
    std::vector<Earthwork> earthworks{};
    /// From a scene, all that have gone off so far. A solver is given those that do so now.
    std::vector<Blast> blasts{};
    std::vector<Body> bodies{};
    std::vector<Joint> joints{};
    /// Those of the bodies that are in the solver's domain, which it steps. Null if there are none.
    FreeBodies* freeBodies = nullptr;
    /// m/s² that blasts and jets throw against, so that they reach their height on any planet: the
    /// strength of the scene's gravity, or the Earth's where there is none.
    float gravity = standardGravity;
    double time = 0; ///< Seconds as the frame begins. They are negative in a preroll.
    std::optional<Sea> sea{};
    bool floods = false; ///< The sea, or the pond round the domain, fills it at the frame's end.

    // These four are for one domain, and the last three for those that are nested.
    const Domain* domain = nullptr;
    std::vector<HeightFields::Box> boxes{}; ///< Those that lie within it.
    std::shared_ptr<const HeightFields> pond{}; ///< Round it, at the frame's end.
    std::shared_ptr<const Ground> ground{}; ///< That pond's.

    uint64_t digest() const;
    /// Without what cannot reach the domain, with regions that its grid cannot miss, and with a
    /// drain in the outermost cells of each open side. The domain must outlive the result.
    StepInputs seenBy(const Domain& seer) const;
    /// No less than the acceleration anywhere in `bounds`, in m/s².
    float strongestAcceleration(const Bounds& bounds) const;
    /// The same for the speed that sources and hands give, in m/s.
    float fastestDrive() const;
    /// Of a wave as long as a few cells: the scale by which water is fast or calm.
    float rippleSpeed(const GridBox& box) const;
    /// The CFL limit of a particle solver: seconds in which water at `speed`, speeding up, crosses
    /// two cells, or less if ripples one cell long would be unstable.
    float cflLimit(const GridBox& box, float speed) const;
};

} // namespace tw
