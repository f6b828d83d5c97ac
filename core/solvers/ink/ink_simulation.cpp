#include "core/solvers/ink/ink_simulation.h"

#include "core/base/bytes.h"
#include "core/base/exact_math.h"
#include "core/sim/soundness.h"
#include "core/solvers/ink/drive.h"
#include "core/solvers/ink/readout.h"
#include "core/solvers/ink/sparkles.h"

namespace tw::ink {
namespace {

// Any step is stable, but one in which the fluid crosses more of the domain than this looks ragged.
constexpr float smoothReach = 1.0f / 20;
constexpr int mostSubsteps = 4;

template <class Archive, class AnyState>
void listFields(Archive& archive, AnyState& state)
{
    for (auto* field : {&state.velocity[0], &state.velocity[1], &state.dye[0], &state.dye[1],
                        &state.dye[2], &state.head})
        archive.items(field->data(), field->size());
    archive.array(state.sparkles);

    archive.value(state.steps);
    archive.value(state.topSpeed);
    archive.value(state.added);
    archive.value(state.removed);
}

} // namespace

InkSimulation::InkSimulation(const Settings& settings)
    : m_settings(settings)
    , m_plane(settings.box)
    , m_state(m_plane)
    , m_boundaries(m_plane, settings.noSlip)
    , m_slices(m_plane.centres(), 1)
    , m_advection(m_plane)
    , m_projection(m_plane)
{
}

void InkSimulation::substep(const StepInputs& inputs, float seconds, StageTimes& times)
{
    const float cell = m_settings.box.cell, spread = seconds / (cell * cell);

    const float faded = m_settings.fade * seconds;
    advect(m_state, m_advection, m_boundaries, seconds,
           faded > 0 ? float(power(0.36787944117144233, faded)) : 1);
    times.lap("advect");

    accelerate(m_state, m_plane, m_slices, inputs, seconds);
    inject(m_state, m_boundaries, m_slices, inputs, seconds);
    if (m_settings.vorticity > 0)
        confineVorticity(m_state, m_advection, m_boundaries,
                         std::min(m_settings.vorticity * seconds, 0.4f));
    times.lap("drive");

    if (m_settings.viscosity > 0) {
        // With the last pressure on, or what it pushes would slip along the walls.
        pushByPressure(m_state, m_boundaries, seconds);
        for (int axis = 0; axis < 2; ++axis)
            diffuse(m_state.velocity[axis], axis, m_settings.viscosity * spread);
        pushByPressure(m_state, m_boundaries, -seconds);
    }
    if (m_settings.diffusion > 0)
        for (Floats& channel : m_state.dye)
            diffuse(channel, Diffusion::ofCells, m_settings.diffusion * spread);
    times.lap("diffuse");

    const float width = float(std::max(m_settings.box.cells.x, m_settings.box.cells.y)) * cell;
    m_projection.project(m_state, m_boundaries, seconds, width / seconds);
    countFlow(seconds);
    times.lap("pressure");

    moveSparkles(m_state, m_boundaries, seconds);
    times.lap("sparkles");
}

void InkSimulation::step(const StepInputs& inputs, StageTimes& times)
{
    times.start();
    m_boundaries.update(inputs);
    times.lap("solids");
    if (inputs.seconds == 0)
        return moveSparkles(m_state, m_boundaries, 0);

    const GridBox& box = m_settings.box;
    const float reach = smoothReach * float(std::max(box.cells.x, box.cells.y)) * box.cell;
    const int substeps
        = 1 + int(std::min(m_state.topSpeed * inputs.seconds / reach, float(mostSubsteps - 1)));
    for (int i = 0; i < substeps; ++i)
        substep(inputs, inputs.seconds / float(substeps), times);
    m_slices.dropUnused();
    if (m_state.steps % 16 == 0) // So that each thread reads the rows that it has in cache.
        std::sort(m_state.sparkles.begin(), m_state.sparkles.end(),
                  [](const Sparkle& a, const Sparkle& b) {
                      return std::pair(a.y, a.id) < std::pair(b.y, b.id);
                  });
    if (++m_state.steps % 64 == 0) // Before the constant has wandered far enough to cost precision.
        levelSealedRooms(m_state.head, m_boundaries);
}

void InkSimulation::diffuse(Floats& field, int axis, float amount)
{
    std::optional<Diffusion>& diffusion = m_diffusions[size_t(axis)];
    if (!diffusion)
        diffusion.emplace(m_plane, axis);
    diffusion->spread(field, m_boundaries, std::min(amount, 1e5f));
}

void InkSimulation::countFlow(float seconds)
{
    const double area = double(m_settings.box.cell) * m_settings.box.thickness;
    for (const Boundaries::Gate& gate : m_boundaries.gates) {
        const double volume = gate.sign * m_state.velocity[gate.axis][gate.index] * area * seconds;
        (volume > 0 ? m_state.added : m_state.removed) += std::abs(volume);
    }
}

DomainFrame InkSimulation::writeFrame(const StepInputs& inputs)
{
    m_boundaries.update(inputs);
    return {std::make_shared<PointLayer>(packSparkles(m_state, m_plane)),
            {0, m_state.topSpeed, m_state.added, m_state.removed},
            std::make_shared<CellLayer>(packCells(m_state, m_boundaries))};
}

WaterFields InkSimulation::measure(const StepInputs& inputs, const Bounds& /*area*/)
{
    m_boundaries.update(inputs);
    return measureFields(m_state, m_boundaries);
}

std::string InkSimulation::save() const
{
    ByteWriter writer;
    listFields(writer, m_state);
    return writer.take();
}

void InkSimulation::restore(std::string_view state)
{
    ByteReader reader(state);
    listFields(reader, m_state);
}

void InkSimulation::inspect(Soundness& soundness) const
{
    soundness.check(m_state.velocity[0], m_state.velocity[1], m_state.dye[0], m_state.dye[1],
                    m_state.dye[2], m_state.head);
    soundness.amount(m_state.topSpeed);
    const Window inside = Plane(m_settings.box).inside();
    for (const Sparkle& sparkle : m_state.sparkles) {
        soundness.between(&sparkle.x, 1, float(inside.low.x), float(inside.high.x));
        soundness.between(&sparkle.y, 1, float(inside.low.y), float(inside.high.y));
        soundness.check(sparkle.secondsLeft);
    }
}

} // namespace tw::ink
