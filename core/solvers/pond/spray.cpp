#include "core/solvers/pond/spray.h"

#include "core/base/random.h"
#include "core/sim/event_reservoir.h"

namespace tw::pond {

void throwSpray(Basin basin, const std::vector<Source>& sources, float dt)
{
    State& state = basin.state;
    for (size_t s = 0; s < sources.size(); ++s) {
        const Source& source = sources[s];
        if (source.spray.dropWidth == 0)
            continue;
        const int count
            = std::max(int(state.arrears.pay(s, double(source.spray.dropsPerSecond) * dt)), 1);
        const Vec3 along = normalized(source.velocity),
                   size = source.path.start.shape.bounds().size();
        for (int i = 0; i < count; ++i) {
            Random random(++state.created);
            const Vec3 any = random.inCube(1), aside = normalized(any - along * dot(any, along));
            // Most keep to the middle, and those that stray furthest are the finest.
            const float lot = random.between(0, 1), stray = lot * lot * lot;
            const Vec3 velocity
                = source.velocity * random.between(0.9f, 1) + aside * (source.spray.spread * stray);
            const Vec3 start = source.region.pose.toParent(aside * size * (0.5f * std::sqrt(lot)));
            const float width
                = source.spray.dropWidth * random.between(0.5f, 1.2f) * (1 - 0.4f * stray),
                early = random.between(0, dt);
            const bool puff = lot < 0.04f || (lot < 0.5f && state.created % 32 == 0);
            const float volume = source.flow * dt / float(count);
            const Vec3 fall{0, -basin.gravity * early, 0};
            state.spray.push_back({start + (velocity + fall / 2) * early, velocity + fall, volume,
                                   puff ? 7 * width : width, early, puff ? 1.6f : 0,
                                   state.created});
            basin.outputs.added += volume;
        }
    }
}

void flySpray(Basin basin, const StepInputs& inputs)
{
    State& state = basin.state;
    const Bounds interior = basin.columns.box.bounds().grown(-1e-3f * basin.columns.box.cell);
    const float dt = inputs.dt;
    EventReservoir heard;
    std::vector<SprayDrop> mist;
    std::erase_if(state.spray, [&](SprayDrop& drop) {
        const Vec3 change = inputs.acceleration.at(drop.position) * dt;
        drop.position += (drop.velocity + change * 0.5f) * dt;
        drop.velocity += change;
        drop.age += dt;
        drop.position
            = {std::clamp(drop.position.x, interior.low.x, interior.high.x), drop.position.y,
               std::clamp(drop.position.z, interior.low.z, interior.high.z)};
        const int i = basin.columns.index(basin.columns.under(drop.position));
        const bool landed
            = drop.position.y <= basin.surfaceY(i) && (drop.velocity.y < 0 || drop.age > 0.5f);
        if (!landed && drop.age < 60) // Without gravity it would never come down.
            return false;

        const float metres = drop.volume / basin.cellArea(), speed = length(drop.velocity);
        // What is thrown on to shallow water runs off sideways, and a fall plunges in.
        const bool plunges = (drop.id & ofFall) != 0;
        basin.add(i, metres,
                  drop.velocity
                      + normalized(drop.velocity * Vec3{1, 0, 1}) * (plunges ? 0 : 0.4f * speed));
        basin.froth(i, std::min(0.3f * speed * drop.width * drop.width / basin.cellArea(), 0.5f));
        const int reach = int(0.5f / basin.columns.box.cell) > 0 ? 1 : 0; // It splashes a little.
        for (int z = -reach; z <= reach; ++z)
            for (int x = -reach; x <= reach; ++x) {
                float& wetAt = state.wetAt[i + x + z * basin.columns.pitch];
                // Each drop takes a share off the time that it has had to dry.
                const float dried
                    = std::min(float(state.time) - wetAt, 4 * SurfaceLayer::secondsToHalfDry);
                wetAt = float(state.time) - dried * (1 - 0.8f / float(1 + 2 * (x * x + z * z)));
            }
        Random random(drop.id);
        const float lot = random.between(0, 1);
        // Tuned by eye: a fall whitens its pool, and throws up mist.
        const float plunge
            = plunges ? metres * std::max(speed - 2, 0.0f) / basin.columns.box.cell : 0;
        basin.froth(i, 2 * plunge);
        if (const Vec3 any = random.inCube(0.15f * speed); lot < std::min(0.5f * plunge, 0.1f))
            mist.push_back({{drop.position.x, basin.surfaceY(i), drop.position.z},
                            any + Vec3{0, 0.4f * speed, 0},
                            0,
                            0.03f * speed * speed / basin.gravity + 2 * basin.columns.box.cell,
                            0,
                            0.8f * speed / basin.gravity,
                            ++state.created & ~ofFall});
        heard.offer({SoundEvent::Kind::Drop, drop.position,
                     0.5f * waterDensity * drop.width * speed * speed,
                     0.0008f / random.between(0.12f, 1)},
                    lot);
        state.sounds.kineticEnergy += 0.5f * waterDensity * drop.volume * speed * speed * 4 / dt;
        return true;
    });
    state.spray.insert(state.spray.end(), mist.begin(), mist.end());
    heard.appendTo(state.sounds.events);
}

} // namespace tw::pond
