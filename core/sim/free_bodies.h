#pragma once

#include "core/base/function_ref.h"
#include "core/sim/primitives.h"

// How a solver and the rigid bodies in its domain push each other.

namespace tw {

/// A part of a frame.
struct Substep {
    float from, to; ///< Fractions of the frame.
    float dt;
};

/// The water at one point, for a body that is not part of a pressure solve.
struct LocalWater {
    float depth = -HUGE_VALF; ///< Metres below the surface.
    Vec3 velocity{};
    Vec3 thrust{}; ///< -∇p/ρ in m/s², which is against gravity in still water.
    float density = waterDensity;
    float column = 0; ///< Metres from the bed to the surface, in shallow water.
};

/// A piece of such a body that is under water.
struct Displacement {
    Vec3 position, velocity;
    float volume = 0; ///< m³
    float width = 0; ///< Metres to the next piece.
    Vec3 push{}; ///< N·s that its drag and added mass have given to the water.
};

/// A body as a pressure solve sees it. Moments are about its centre of mass.
struct CoupledBody {
    int collider = -1; ///< Its place among the free bodies' colliders, if it has one.
    Twist unforced{}; ///< How its velocity would change in this step without the water.
    float volume = 0; ///< m³ of its solid parts.
    Vec3 centroid{}; ///< Of those, from the centre of mass.
    float flooded = 0; ///< m³ of them that hold water, and give no buoyancy.
    /// kg of water that is counted in its inertia, since it moves with it in a layer too thin for
    /// the grid. The solver drags that toward its own flow.
    float carried = 0;

    // The solver fills these in.
    Twist impulse{}, change{}; ///< From the water; of its velocity in all.
    float liquidDensity = 0; ///< kg/m³ round it, or 0 if it is dry.
    bool isSubmerged = false; ///< No air is beside it.
};

/// How the velocities of some coupled bodies answer to impulses on them, while their joints and
/// resting contacts hold.
struct Mobility {
    std::vector<int> bodies;
    std::vector<float> matrix; ///< Symmetric, with six rows for each: linear, and then angular.
};

/// A step is `beginStep`, the solver's pressure solve if it has bodies in that, and `endStep`.
class FreeBodies {
public:
    /// What the solver tells of itself as a step begins.
    struct Setting {
        Bounds water{}; ///< Bodies are coupled only within this.
        const Ground* ground = nullptr;
        bool isFirst = false; ///< What is in the water already was there before it.
        bool isAsleep = false; ///< The water is, and what floats in it stays where it is.
    };
    using Medium = FunctionRef<LocalWater(Vec3 point)>;

    static constexpr float longestStep = 1.0f / 59; ///< Seconds.

    virtual ~FreeBodies() = default;

    /// m/s of the fastest part of any that can reach the area in this frame, or what floats in it.
    virtual float speedNear(const Bounds& area) const = 0;
    virtual void beginStep(const Substep& step, const Kick& kick, const Setting& setting) = 0;
    virtual void endStep(Medium medium) = 0;

    uint64_t digest = 0; ///< Of what they are, and not of where.
    /// Those that are large enough for the grid. They stand still until `endStep` gives their ends.
    std::vector<Collider> colliders;
    // `beginStep` fills these two.
    std::vector<CoupledBody> coupled;
    std::vector<Mobility> mobilities;
    // `endStep` fills the first, and adds to the second.
    std::vector<Displacement> displacements;
    std::vector<Blast> splashes;
    /// After `endStep`, whether one is on its way up or down under the surface. However slow it is,
    /// it has not come to rest.
    bool anyRisesOrSinks = false;
};

} // namespace tw
