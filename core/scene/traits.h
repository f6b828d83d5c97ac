#pragma once

#include "core/base/enum_set.h"

namespace tw {

/// What a kind declares about itself. Ask for one of these, and never guess from its keys.
enum class Trait {
    Domain,
    Nests, ///< A domain that may lie `within` a pond.
    Object, ///< It has a place, a lifetime, `hidden` and `locked`.

    Sized, ///< It fills its `size`. Any other object stands on its position.
    Round, ///< It has a `radius` instead.
    Shaped, ///< It has a `shape`, which may be a mesh or painted.
    IgnoresRotation, ///< So it has no `pivot` either.
    Paintable, ///< The brush offers it.
    Seeded, ///< It is grown from a `seed`.
    HasMaterial, ///< It brings a liquid that is made of something.
    Solid, ///< It stands fast, and a probe can measure the force on it.
    Probe, ///< It measures, and its `target` may name another object.
    Group, ///< What is under it also takes its lifetime, `hidden` and `locked`.
    Model, ///< Its file has nodes, which what is under it may name as its `part`.

    // What the editor has a tool or a panel for.
    Water, ///< It is poured once, at its start.
    Inflow,
    Force,
    Earthwork,
    Terrain,
    Boulder,
    Hull,
    Camera,
    Body,
    Joint,
    Sea,
    River,
    Blast,

    Breakable, ///< A blast breaks it.
    StandsUntilStart, ///< It is there from the first, and `start` is when it breaks.
    LifeSize, ///< Its defaults are those of the real thing, and not for a 1 m tank.
    FeelsGravity, ///< By itself, and so even where the fluid does not.
};

using Traits = EnumSet<Trait>;

} // namespace tw
