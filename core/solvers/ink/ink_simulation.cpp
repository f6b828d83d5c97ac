#include "core/solvers/ink/ink_simulation.h"

#include "core/base/exact_math.h"
#include "core/colliders/pressure_impulse.h"
#include "core/solvers/ink/drive.h"
#include "core/solvers/ink/readout.h"
#include "core/solvers/ink/sparkles.h"

namespace tw::ink {
namespace {

// Any step is stable, but one in which the fluid crosses more of the domain than this looks ragged.
constexpr float smoothReach = 1.0f / 20;
constexpr int mostSubsteps = 4;

} // namespace

InkSimulation::InkSimulation(const Settings& settings)
    : m_settings(settings)
    , m_plane(settings.box)
    , m_state(m_plane)
    , m_occupancy(m_plane.layout)
    , m_boundaries(m_plane, settings.noSlip)
    , m_slices(m_plane.centres(), 1)
    , m_advection(m_plane)
    , m_projection(m_plane)
{
}

bool InkSimulation::beginFrame(const StepInputs& inputs, StepOutputs& /*outputs*/,
                               StageTimes& times)
{
    m_boundaries.update(inputs);
    times.lap("solids");
    const GridBox& box = m_settings.box;
    const float reach = smoothReach * float(std::max(box.cells.x, box.cells.y)) * box.cell;
    m_longestSubstep = std::max(reach / m_state.topSpeed, inputs.dt / mostSubsteps);
    return true;
}

// The same all through a frame, so that the matrices of diffusion are too.
float InkSimulation::longestSubstep(const StepInputs& /*inputs*/)
{
    return m_longestSubstep;
}

void InkSimulation::substep(const StepInputs& inputs, const Substep& step, StepOutputs& outputs,
                            StageTimes& times)
{
    const float dt = step.dt;
    const float cell = m_settings.box.cell, spread = dt / (cell * cell);

    const float faded = m_settings.fade * dt;
    advect(m_state, m_occupancy, m_advection, m_boundaries, dt,
           faded > 0 ? float(power(0.36787944117144233, faded)) : 1);
    times.lap("advect");

    accelerate(m_state, m_plane, m_slices, inputs, dt);
    inject(m_state, m_occupancy, m_boundaries, m_slices, inputs, dt);
    if (m_settings.vorticity > 0)
        confineVorticity(m_state, m_advection, m_boundaries,
                         std::min(m_settings.vorticity * dt, 0.4f));
    times.lap("drive");

    if (m_settings.viscosity > 0) {
        // With the last pressure on, or what it pushes would slip along the walls.
        PlaneField& pushed = m_advection.carried;
        pushByPressure(pushed, m_state, m_boundaries, dt);
        for (int axis = 0; axis < 2; ++axis)
            diffuse(m_state.velocity[axis], pushed[axis], axis, m_settings.viscosity * spread);
    }
    if (m_settings.diffusion > 0) {
        for (Floats& channel : m_state.dye)
            diffuse(channel, m_advection.dye[0] = channel, Diffusion::ofCells,
                    m_settings.diffusion * spread);
        m_occupancy.survey(m_state);
    }
    times.lap("diffuse");

    FreeBodies* bodies = inputs.freeBodies;
    if (bodies)
        fillBodies(m_state, m_plane, m_slices, bodies->colliders);

    const float width = float(std::max(m_settings.box.cells.x, m_settings.box.cells.y)) * cell;
    m_projection.project(m_state, m_boundaries, dt, width / dt);
    report(inputs, dt, outputs);
    times.lap("pressure");

    if (bodies) { // They have no weight, as the fluid has none.
        bodies->beginStep(step, {dt, {}}, {});
        bodies->endStep([&](Vec3 point) {
            const Bounds box = inputs.domain->bounds().grown(inputs.domain->cell);
            return box.contains({point.x, point.y, box.middle().z})
                       ? LocalWater{.depth = HUGE_VALF, .velocity = flowAt(m_state, m_plane, point)}
                       : LocalWater{};
        });
        times.lap("bodies");
    }

    moveSparkles(m_state, m_boundaries, dt);
    times.lap("sparkles");
}

bool InkSimulation::endFrame(const StepInputs& inputs, StepOutputs& /*outputs*/,
                             StageTimes& /*times*/)
{
    if (inputs.dt == 0) {
        moveSparkles(m_state, m_boundaries, 0);
        return true;
    }
    m_slices.dropUnused();
    if (m_state.steps % 16 == 0) // So that each thread reads the rows that it has in cache.
        std::sort(m_state.sparkles.begin(), m_state.sparkles.end(),
                  [](const Sparkle& a, const Sparkle& b) {
                      return std::pair(a.y, a.id) < std::pair(b.y, b.id);
                  });
    if (++m_state.steps % 64 == 0) // Before the constant has wandered far enough to cost precision.
        levelSealedChambers(m_state.pressure, m_boundaries);
    return true;
}

void InkSimulation::diffuse(Floats& field, const Floats& from, int axis, float amount)
{
    std::optional<Diffusion>& diffusion = m_diffusions[size_t(axis)];
    if (!diffusion)
        diffusion.emplace(m_plane, axis);
    diffusion->spread(field, from, m_boundaries, std::min(amount, 1e5f));
}

void InkSimulation::report(const StepInputs& inputs, float dt, StepOutputs& outputs) const
{
    const GridBox& box = m_settings.box;
    const Layout& layout = m_plane.layout;
    for (const Boundaries::Gate& gate : m_boundaries.gates) {
        const float speed = m_state.velocity[gate.axis][gate.index];
        const double volume = gate.sign * speed * (box.cellVolume() / box.cell) * dt;
        const Int3 node = layout.nodeAt(gate.index);
        if (volume < 0)
            outputs.outflow.push_back({m_plane.toMetres(Plane::faceOf(node.x, node.y, gate.axis)),
                                       Vec3::unit(gate.axis) * speed, -volume});
        else
            outputs.added += volume;
    }

    const auto nodeOf = [&](Int3 cell) { return layout.index(cell + m_plane.inside().low); };
    const auto isWall = [&](int i) { return m_boundaries.cells[i] == Cell::Wall; };
    addPressureImpulses(
        outputs.impulses, inputs.colliders,
        {box,
         [&](Int3 cell) { return m_state.pressure[nodeOf(cell)] * waterDensity * box.cell; },
         [&](Int3 cell, int axis) {
             return float(!isWall(nodeOf(cell))
                          && !isWall(m_boundaries.before(nodeOf(cell), axis)));
         },
         {}},
        dt);
}

DomainStatistics InkSimulation::statistics() const
{
    return {.maxSpeed = m_state.topSpeed};
}

std::vector<LayerPtr> InkSimulation::writeLayers(const StepInputs& inputs)
{
    m_boundaries.update(inputs);
    return ink::writeLayers(m_state, m_boundaries);
}

FieldsPtr InkSimulation::measure(const StepInputs& inputs, const Bounds& /*area*/)
{
    m_boundaries.update(inputs);
    return measureFields(m_state, m_boundaries);
}

void InkSimulation::listState(StateList& state)
{
    for (size_t axis = 0; axis < 2; ++axis)
        state.field("velocity." + std::to_string(axis), m_state.velocity[axis]);
    for (size_t channel = 0; channel < 3; ++channel)
        state.field("dye." + std::to_string(channel), m_state.dye[channel]);
    state.field("pressure", m_state.pressure);
    state.array("sparkles", m_state.sparkles).unhashed();
    state.value("steps", m_state.steps);
    state.value("top_speed", m_state.topSpeed).within(0);
    state.require([this] {
        const Bounds inside{m_plane.inside().low.toVec3(), m_plane.inside().high.toVec3()};
        return std::all_of(m_state.sparkles.begin(), m_state.sparkles.end(),
                           [&](const Sparkle& sparkle) {
                               return inside.contains({sparkle.x, sparkle.y, 0});
                           });
    });
}

} // namespace tw::ink
