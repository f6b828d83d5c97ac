#include "core/solvers/mpm/mpm_simulation.h"

#include "core/base/exact_math.h"
#include "core/particles/forces.h"
#include "core/solvers/mpm/collide.h"
#include "core/solvers/mpm/extrapolate.h"
#include "core/solvers/mpm/to_particles.h"

namespace tw::mpm {
namespace {

// Of motion too fine for the grid, in each 1/60 s. Affine transfers alone lose it all in every
// substep, so the liquid would be thicker at a higher frame rate.
constexpr double liveliness = 0.85; // Tuned so that small waves keep their height.

} // namespace

MpmSimulation::MpmSimulation(const Settings& settings)
    : Parts{CutCells2D(Plane(settings.box), settings.noSlip)}
    , ParticleSimulation(particles, grid, walls, settings.viscosity, settings.surfaceTension)
    , m_settings(settings)
{
}

bool MpmSimulation::beginFrame(const StepInputs& inputs, StepOutputs& outputs, StageTimes& times)
{
    if (!ParticleSimulation::beginFrame(inputs, outputs, times))
        return false;
    sortParticles(particles, m_bands, grid.layout);
    times.lap("sort");
    return true;
}

float MpmSimulation::longestSubstep(const StepInputs& inputs)
{
    // Elastic stress is explicit, and its waves run up to twice as fast in stretched liquid.
    const float elastic = 0.35f * m_settings.box.cell / std::max(blend().shearSpeed, 1e-6f);
    return std::min(ParticleSimulation::longestSubstep(inputs), std::max(elastic, shortestSubstep));
}

void MpmSimulation::advance(const StepInputs& inputs, const Kick& kick, float dt, StageTimes& times)
{
    const GridBox& box = m_settings.box;
    const float ripple = inputs.rippleSpeed(box);
    FreeSurfaceProjection& pressure = projection();

    transferToGrid(grid, particles, m_bands, walls, m_settings.viscosity);
    applyBodyForces(grid, walls, inputs.pulls, kick);
    if (blend().shearSpeed > 0)
        applyStress(grid, particles, m_bands, kick.dt / box.cell);
    times.lap("to_grid");

    assembleProjection(inputs, kick, times);
    if (blend().viscosity > 0) {
        pressure.anticipate(pressure.pressure, kick.dt);
        times.lap("pressure");
        if (!m_viscosity)
            m_viscosity.emplace(grid);
        extrapolate(grid, walls, 1e20f); // It has its own grip.
        applyViscosity(grid, walls, *m_viscosity, kick.dt / (box.cell * box.cell));
        times.lap("viscosity");
        pressure.projectRest(pressure.pressure, kick.dt);
    } else {
        pressure.project(kick.dt);
    }
    times.lap("pressure");
    moveBodies(inputs, times);
    extrapolate(grid, walls, 0.5f * ripple * box.cell);
    times.lap("pressure");

    // Tuned so that the area holds and still liquid falls asleep.
    pressure.correctDensity({.rate = 0.6f, .deadBand = 0.03f, .calmSpeed = 0.4f * ripple});
    times.lap("spacing");

    transferToParticles(particles, grid,
                        {.dt = dt,
                         .kickDt = kick.dt,
                         .cell = box.cell,
                         .retained = float(power(liveliness, 60.0 * dt)),
                         .speedLimit = speedLimit(),
                         .stretches = blend().shearSpeed > 0,
                         .settling = settling(inputs, dt)});
    times.lap("to_particles");

    moveAmongWalls(particles, walls, dt);
}

void MpmSimulation::comeToRest()
{
    for (int axis = 0; axis < 2; ++axis)
        std::fill_n(particles[particles.acceleration + axis], particles.count, 0.0f);
}

bool MpmSimulation::isDeep(int cell) const
{
    bool deep = grid.wetness[cell] > 0.5f;
    for (int axis = 0; axis < 2; ++axis) {
        for (const int step : {-grid.layout.stride[axis], grid.layout.stride[axis]}) {
            int i = cell;
            for (int reach = 0; reach < 2 && deep && walls.open[axis][std::max(i, i + step)] > 0;
                 ++reach)
                deep = grid.wetness[i += step] > 0.5f;
        }
    }
    return deep;
}

// Deep in the liquid a cell counts as full however many particles it has, so swelling shows.
FieldsPtr MpmSimulation::measure(const StepInputs& inputs, const Bounds& /*area*/)
{
    placeColliders(inputs, 1, 1, walls.box.bounds());
    transferToGrid(grid, particles, m_bands, walls, 0);

    std::vector<Vec3> sums(
        grid.layout.size()); // The velocity at the frame's time, and the weight in z.
    for (int i = 0; i < particles.count; ++i) {
        const Vec3 place = particles.positionOf(i) - Vec3{0.5f, 0.5f, 0};
        const Int3 low{int(place.x), int(place.y), 0};
        const Vec3 rate{particles[particles.acceleration][i],
                        particles[particles.acceleration + 1][i], 0};
        const Vec3 own = particles.velocityOf(i) + rate * pendingKick().dt + Vec3{0, 0, 1};
        for (int corner = 0; corner < 4; ++corner)
            sums[grid.layout.index(low + Int3::corner(corner))]
                += own * cornerWeight(corner, place - low.toVec3());
    }
    const auto fields = std::make_shared<VolumeFields>(m_settings.box);
    walls.inside.forEach([&](Int3 cell) {
        const int i = grid.layout.index(cell);
        fields->open.push_back(walls.openVolume[i]);
        fields->fill.push_back(isDeep(i) ? 1 : std::min(grid.wetness[i], 1.25f));
        fields->pressure.push_back(pascalsAt(i));
        fields->velocity.push_back(sums[i].z > 0 ? sums[i] * Vec3{1, 1, 0} / sums[i].z : Vec3{});
    });
    fields->ownVolume = fields->open;
    return fields;
}

} // namespace tw::mpm
