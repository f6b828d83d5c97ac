#include "core/solvers/mpm/readout.h"

#include "core/base/random.h"
#include "core/sim/lottery.h"

namespace tw::mpm {
namespace {

bool isDeep(const Grid& grid, const Walls& walls, int i)
{
    bool deep = grid.wetness[i] > 0.5f;
    for (int axis = 0; axis < 2; ++axis) {
        for (const int step : {-grid.layout.stride[axis], grid.layout.stride[axis]}) {
            int cell = i;
            for (int reach = 0;
                 reach < 2 && deep && walls.open[axis][std::max(cell, cell + step)] > 0; ++reach)
                deep = grid.wetness[cell += step] > 0.5f;
        }
    }
    return deep;
}

} // namespace

PointLayer packPoints(const State& state, const Plane& plane)
{
    const Particles& particles = state.particles;
    PointLayer layer{plane.box.bounds(), state.topSpeed, plane.box.cell / 2, {}};
    layer.points.reserve(size_t(particles.count));
    layer.tints.reserve(size_t(particles.count));
    const Lattice corners = plane.corners();
    for (int i = 0; i < particles.count; ++i) {
        layer.add(corners.toMetres(particles[Particles::X][i], particles[Particles::Y][i]),
                  particles.pair(Particles::U, i), particles.id[i]);
        layer.tints.push_back(uint16_t(state.liquids[particles.liquid[i]].tint));
    }
    return layer;
}

CellLayer packCells(const State& state, const Walls& walls)
{
    const Plane& plane = walls.plane;
    const float top = std::max(*std::max_element(state.head.begin(), state.head.end()), 1e-9f);
    CellLayer layer{plane.box, top * waterDensity * plane.box.cell, {}, {}, {}};
    layer.pressure.reserve(plane.box.cells.product());
    plane.inside().forEach([&](int x, int y) {
        const int i = plane.layout.index(x, y);
        layer.pressure.push_back(uint8_t(std::max(state.head[i], 0.0f) * (255 / top) + 0.5f));
        if (walls.hasSolids())
            layer.solid.push_back(uint8_t(255 * saturate(1 - walls.openVolume[i])));
    });
    return layer;
}

WaterFields measureFields(const State& state, const Grid& grid, const Walls& walls)
{
    const Plane& plane = walls.plane;
    const Particles& particles = state.particles;
    std::vector<Vec3> sums(
        plane.layout.size()); // The velocity at the frame's time, and the weight in z.
    for (int i = 0; i < particles.count; ++i) {
        const Vec3 place = particles.pair(Particles::X, i) - Vec3{0.5f, 0.5f, 0};
        const Int3 low{int(place.x), int(place.y), 0};
        const Vec3 own = particles.pair(Particles::U, i)
                         + particles.pair(Particles::RateU, i) * state.pending.seconds
                         + Vec3{0, 0, 1};
        for (int corner = 0; corner < 4; ++corner)
            sums[plane.layout.index(low + Int3::corner(corner))]
                += own * cornerWeight(corner, place - low.toVec3());
    }
    WaterFields fields{plane.box, {}, {}, {}, {}, {}};
    plane.inside().forEach([&](int x, int y) {
        const int i = plane.layout.index(x, y);
        fields.open.push_back(walls.openVolume[i]);
        fields.fill.push_back(isDeep(grid, walls, i) ? 1 : std::min(grid.wetness[i], 1.25f));
        fields.pressure.push_back(state.head[i] * waterDensity * plane.box.cell);
        fields.velocity.push_back(sums[i].z > 0 ? sums[i] * Vec3{1, 1, 0} / sums[i].z : Vec3{});
    });
    fields.room = fields.open;
    return fields;
}

float observe(State& state, const Grid& grid, const Walls& walls, const StepInputs& inputs)
{
    const Plane& plane = walls.plane;
    const Particles& particles = state.particles;
    const float cell = plane.box.cell,
                each = waterDensity * float(plane.box.cellVolume()) / particlesPerCell;
    const float quiet = inputs.rippleSpeed(plane.box);
    Sounds& sounds = state.sounds = {};
    std::array<SoundEvent, 4> slaps{};
    Lottery bubbles, drops;
    double mass = 0, squares = 0, moment = 0;
    float topSquare = 0;
    for (int i = 0; i < particles.count; ++i) {
        const Vec3 place = particles.pair(Particles::X, i),
                   velocity = particles.pair(Particles::U, i);
        const float square = dot(velocity, velocity), density = particles[Particles::Density][i];
        mass += density;
        squares += square * density;
        moment += square * density * place.x;
        topSquare = std::max(topSquare, square);

        // It is heard if it is fast, and is braked at more than three times gravity.
        const float braking = -dot(particles.pair(Particles::RateU, i), velocity);
        if (square <= quiet * quiet || braking * cell <= 3 * quiet * quiet * std::sqrt(square)
            || inputs.seconds == 0)
            continue;
        const int node = plane.layout.index(int(place.x), int(place.y));
        const float energy = each * density * std::min(braking * inputs.seconds, square);
        if (walls.distance[node] < 2) {
            SoundEvent& slap
                = slaps[size_t(place.x * float(slaps.size()) / float(plane.layout.cells.x))];
            slap = {SoundEvent::Kind::Slap, slap.position + plane.toMetres(place) * energy,
                    slap.energy + energy, slap.radius + 1};
        } else if (grid.wetness[node] < 0.85f
                   && state.liquids[particles.liquid[i]].viscosity < 1e-3f) {
            Random random(Hasher().add(particles.id[i], place).value());
            const bool drop = grid.wetness[node] < 0.45f;
            const float lot = random.between(0, 1),
                        radius = (drop ? 0.0006f : 0.0016f) / random.between(0.12f, 1);
            if (lot < 2 * inputs.seconds)
                (drop ? drops : bubbles)
                    .offer({drop ? SoundEvent::Kind::Drop : SoundEvent::Kind::Bubble,
                            plane.toMetres(place), 8 * energy, radius},
                           lot);
        }
    }
    for (const SoundEvent& slap : slaps)
        if (slap.energy > 0)
            sounds.events.push_back({slap.kind, slap.position / slap.energy, slap.energy,
                                     2 * cell * std::sqrt(slap.radius)});
    bubbles.appendTo(sounds.events);
    drops.appendTo(sounds.events);
    sounds.mass = float(mass * each);
    sounds.kineticEnergy = float(0.5 * squares * each);
    sounds.middle = plane.box.bounds().middle();
    if (squares > 0)
        sounds.middle.x = plane.toMetres({float(moment / squares), 0, 0}).x;
    state.topSpeed = std::sqrt(topSquare);
    return mass > 0 ? float(std::sqrt(squares / mass)) : 0;
}

} // namespace tw::mpm
