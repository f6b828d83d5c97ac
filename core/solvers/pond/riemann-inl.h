// Approximate Riemann solvers of the shallow-water equations, for eight faces at a time.
// Highway includes this file once for each instruction set, hence the unusual guard.
#if defined(TW_POND_RIEMANN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef TW_POND_RIEMANN_INL_H
#undef TW_POND_RIEMANN_INL_H
#else
#define TW_POND_RIEMANN_INL_H
#endif

#include "core/base/float8-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::pond::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

/// The water on one side of a face.
struct Side8 {
    Float8 depth;
    Float8 overSill; ///< The part of that which stands above the higher of the two beds.
    Float8 speed; ///< m/s across the face, from side A toward side B.
};

/// For each metre of the face's width.
struct Flux8 {
    Float8 mass; ///< m²/s
    Float8 onA, onB; ///< Momentum, less the hydrostatic pressure of that side's own water.
};

/// Harten, Lax and van Leer's flux, with the hydrostatic reconstruction of Audusse and others
/// (2004): only what stands above the sill can cross.
HWY_INLINE Flux8 hllFlux(const Side8& a, const Side8& b, float g)
{
    const Float8 waveA = sqrt(a.overSill * g), waveB = sqrt(b.overSill * g);
    const Float8 back = min(min(a.speed - waveA, b.speed - waveB), 0),
                 ahead = max(max(a.speed + waveA, b.speed + waveB), 0);
    const Float8 inverse = 1 / max(ahead - back, 1e-12f), shareA = ahead * inverse,
                 shareB = 1 - shareA, mixing = shareA * back;
    const Float8 massA = a.overSill * a.speed, massB = b.overSill * b.speed;
    const Float8 carried
        = shareA * massA * a.speed + shareB * massB * b.speed + mixing * (massB - massA);
    const Float8 excess = (b.overSill - a.overSill) * (b.overSill + a.overSill) * (0.5f * g);
    return {shareA * massA + shareB * massB + mixing * (b.overSill - a.overSill),
            carried + shareB * excess, carried - shareA * excess};
}

/// Replaces the flux where slow water covers a step up from A to B. The hydrostatic reconstruction
/// keeps A's speed on to the sill, and so passes little more than half of a weir's flow.
///
/// Water that climbs the step keeps its head (Bernoulli), up to critical flow. Water that comes
/// down it loses what Borda and Carnot's sudden expansion does. The state on the sill is the one
/// with that head which B's outgoing Riemann invariant allows.
HWY_INLINE void crossStep(Flux8& flux, Mask8 lanes, const Side8& a, const Side8& b, float g)
{
    const Float8 waveA = sqrt(a.depth * g), waveB = sqrt(b.overSill * g);
    const Float8 gained = select(a.speed > 0, a.speed * 0.5f, max(a.speed - b.speed, 0)) * a.speed;
    const Float8 head = max(a.overSill * g + gained, 0); // m²/s²
    // At √(2/3) of the speed of waves in still water of that head, the flow is critical.
    const Float8 still = sqrt(head), invariant = min(b.speed - waveB * 2, still * -0.81649658f);
    const Float8 wave = select(
        invariant + still * 2 > 0,
        (sqrt(max(head * 3 - invariant * invariant * 0.5f, 0)) - invariant) * (1.0f / 3), still);
    const Float8 speed = invariant + wave * 2, depth = wave * wave * (1 / g);

    // A is no boundless reservoir: the two sides share the change by their wave speeds, which is
    // exact for small waves and changes nothing in steady flow.
    const Float8 massA = a.depth * a.speed,
                 change = (massA - depth * speed) * wave / (waveA + wave + 1e-12f);
    const Float8 mass = depth * speed + change;

    // Flow that is supercritical as it arrives, or falls freely, takes no notice of the step.
    lanes = lanes & (abs(a.speed) < waveA) & (b.speed + waveB > -1e-20f) & (speed + wave > 0);
    // Water that barely trembles keeps the first flux, which damps what rounding stirs up.
    lanes = lanes & (abs(a.speed) + abs(b.speed) > waveA * 1e-3f);
    flux.mass = select(lanes, mass, flux.mass);
    flux.onA = select(lanes, massA * a.speed + (a.speed - waveA) * (mass - massA), flux.onA);
    flux.onB
        = select(lanes,
                 depth * speed * speed + (depth - b.overSill) * (depth + b.overSill) * (0.5f * g)
                     + (speed + wave) * change,
                 flux.onB);
}

/// Limits a flux from A to B to what passes under a solid through `opening` metres, as under a
/// sluice gate, free or drowned (Henry 1950). The jet contracts where it `enters`, and not where it
/// leaves.
HWY_INLINE void passUnder(Flux8& flux, Mask8 lanes, const Side8& a, Float8 overSillB,
                          Float8 opening, Mask8 enters, float g)
{
    constexpr float contraction = 0.611f; // Physical: Kirchhoff's π / (π + 2), behind a sharp edge.
    const Float8 blocked = clamp((a.overSill - opening) * 3 / max(opening, 1e-9f), 0, 1);
    const Float8 jet = opening * (1 - keepIf(enters, blocked * (1 - contraction)));
    const Float8 approach = max(a.speed, 0),
                 speed
                 = sqrt(max((a.overSill - max(overSillB, jet)) * (2 * g), 0) + approach * approach);
    const Float8 mass = jet * speed, massA = a.depth * a.speed;
    lanes = lanes & (mass < flux.mass);
    flux.mass = select(lanes, mass, flux.mass);
    flux.onA
        = select(lanes, massA * a.speed + (a.speed - sqrt(a.depth * g)) * (mass - massA), flux.onA);
    flux.onB = select(
        lanes, mass * speed + max(jet - overSillB, 0) * (jet + overSillB) * (0.5f * g), flux.onB);
}

HWY_INLINE Flux8 fluxBetween(const Side8& a, const Side8& b, float g)
{
    Flux8 flux = hllFlux(a, b, g);

    // Below this share of the depth, a step is only the mismatch of two slopes, and the two
    // treatments agree to within about as much.
    constexpr float leastStep = 0.03f;
    const Mask8 upward = a.overSill < a.depth * (1 - leastStep),
                downward = b.overSill < b.depth * (1 - leastStep);
    if (HWY_LIKELY(!any(upward | downward)))
        return flux;

    // A step down is a step up seen from the other side.
    const auto either = [&](Float8 up, Float8 down) HWY_ATTR { return select(upward, up, down); };
    const Side8 low{either(a.depth, b.depth), either(a.overSill, b.overSill),
                    either(a.speed, 0 - b.speed)},
        high{either(b.depth, a.depth), either(b.overSill, a.overSill),
             either(b.speed, 0 - a.speed)};
    Flux8 turned{either(flux.mass, 0 - flux.mass), either(flux.onA, flux.onB),
                 either(flux.onB, flux.onA)};
    crossStep(turned, (upward | downward) & (low.overSill > 0), low, high, g);

    // A wall pushes back on what runs into it.
    const Mask8 blocked = a.overSill + b.overSill < 1e-20f;
    return {either(turned.mass, 0 - turned.mass),
            either(turned.onA, turned.onB) + keepIf(blocked, a.depth * a.speed * sqrt(a.depth * g)),
            either(turned.onB, turned.onA)
                - keepIf(blocked, b.depth * b.speed * sqrt(b.depth * g))};
}

} // namespace tw::pond::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
