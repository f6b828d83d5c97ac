#include "core/solvers/pond/blast.h"

#include "core/base/random.h"

namespace tw::pond {
namespace {

// In radii of the blast, at a strength of 1. All proportions here are tuned by eye.
constexpr float cavityDepth = 0.225f, ringReach = 1.7f, columnHeight = 3.4f;
constexpr float thrownShare = 0.04f;

// One part of a blast's spray. Speeds are shares of that which reaches the column's top.
struct Plume {
    float reach; // Of the radius, within which it starts.
    float rise, outward;
    int drops;
};

void throwPlume(State& state, const Blast& blast, Vec3 centre, const Plume& plume, float topSpeed,
                float gravity, float volumeEach)
{
    const float grain = std::min(std::sqrt(blast.radius / 3), 1.0f);
    const int puffs = std::clamp(int(8 * blast.radius * std::sqrt(blast.strength)), 8, 36);
    for (int i = 0; i < plume.drops + puffs; ++i) {
        Random random(++state.created);
        const bool puff = i < puffs;
        const Vec3 outward = Mat3::fromAngles({0, random.between(0, 360), 0}).x;
        const float off = std::sqrt(random.between(0, 1));
        // Whitewater is spread evenly up to 0.8 of the height of the drops.
        const float height = puff ? 0.8f * float(i + 1) / float(puffs)
                                  : random.between(0.08f, 1) * (1 - 0.3f * off * off * off);
        const Vec3 velocity = (Vec3{0, plume.rise * std::sqrt(height), 0}
                               + outward * (plume.outward * off * (puff ? 0.6f : 1)))
                              * topSpeed;
        const float width
            = puff ? blast.radius * random.between(0.5f, 0.85f) * (1.1f - 0.4f * height)
                   : grain * mix(0.12f, 0.35f, random.between(0, 1) * off * (1 - height));
        state.spray.push_back({centre + outward * (plume.reach * blast.radius * off), velocity,
                               puff ? 0 : volumeEach, width, 0,
                               puff ? 2.1f * velocity.y / gravity : 0, state.created});
    }
}

} // namespace

void setOff(Basin basin, const Blast& blast)
{
    const float radius = std::max(blast.radius, 1.5f * basin.columns.box.cell);
    const auto forDisc = [&](const auto& visit) {
        basin.columns.forEachUnder(
            Bounds{blast.position, blast.position}.grown(ringReach * radius),
            [&](int i, Vec3 floor) {
                const Vec3 away = (floor - blast.position) * Vec3{1, 0, 1} / radius;
                // Water far above or below it is another pond's, as beyond a dam.
                const float above = std::max(blast.position.y - basin.surfaceY(i),
                                             basin.bedY(i) - blast.position.y)
                                    / radius;
                if (basin.depth(i) > 0 && above < 1)
                    visit(i, length(away), normalized(away), above > 0 ? 1 - above * above : 1);
            });
    };
    const auto ringAt = [&](int i, float reach) {
        return std::max((reach - 0.85f) * (ringReach - reach), 0.0f)
               * std::min(basin.depth(i), radius);
    };
    double ring = 0, taken = 0, height = 0;
    forDisc([&](int i, float reach, Vec3, float nearness) { ring += ringAt(i, reach) * nearness; });
    forDisc([&](int i, float reach, Vec3, float nearness) {
        if (reach >= 1 || ring == 0)
            return;
        const float surface = basin.surfaceY(i);
        const double gone = -basin.add(
            i,
            -std::min(cavityDepth * radius * blast.strength * nearness * (1 - reach * reach),
                      0.85f * basin.depth(i)),
            {});
        basin.froth(i, 1);
        taken += gone;
        height += gone * surface;
    });

    const bool splash = blast.splashSpeed > 0;
    const float energy
        = waterDensity * basin.gravity * blast.strength * radius * radius * radius * radius;
    basin.state.sounds.events.push_back({splash ? SoundEvent::Kind::Slap : SoundEvent::Kind::Boom,
                                         blast.position, energy * (splash ? 8 : 1),
                                         splash ? 0.1f * radius : radius});
    if (taken <= 0)
        return;

    ring = 0;
    forDisc([&](int i, float reach, Vec3, float nearness) { ring += ringAt(i, reach) * nearness; });
    const double rise = taken * (1 - thrownShare) / (ring * basin.cellArea());
    double thrown = taken;
    forDisc([&](int i, float reach, Vec3 outward, float nearness) {
        const auto metres = float(rise * ringAt(i, reach) * nearness);
        if (metres == 0)
            return;
        thrown -= basin.add(i, metres, basin.flow(i));
        basin.setFlow(i, basin.flow(i)
                             + outward * (metres * std::sqrt(basin.gravity / basin.depth(i))));
        basin.froth(i, 0.6f * saturate(ringReach - reach));
    });

    const Plume dome = splash ? Plume{0.7f, 1, 0.7f, 220} : Plume{0.85f, 0.58f, 0.36f, 520},
                column{0.3f, 1, 0.12f, splash ? 0 : 380};
    const float topSpeed
        = splash ? std::min(0.42f * blast.splashSpeed, 12.0f)
                 : std::sqrt(2 * basin.gravity * columnHeight * radius * std::sqrt(blast.strength));
    const Vec3 centre{blast.position.x, float(height / taken), blast.position.z};
    for (const Plume& plume : {dome, column})
        if (plume.drops > 0)
            throwPlume(basin.state, blast, centre, plume, topSpeed, basin.gravity,
                       float(std::max(thrown, 0.0) / (dome.drops + column.drops)));
}

} // namespace tw::pond
