#include "core/playback/substep_driver.h"

namespace tw {
namespace {

void stepBodiesAlone(const StepInputs& inputs, StageTimes& times)
{
    if (!inputs.freeBodies)
        return;
    const float steps = std::ceil(inputs.dt / FreeBodies::longestStep), dt = inputs.dt / steps;
    for (int step = 0; step < int(steps); ++step) {
        inputs.freeBodies->beginStep({float(step) / steps, float(step + 1) / steps, dt},
                                     {dt, inputs.acceleration * dt}, {.isAsleep = true});
        inputs.freeBodies->endStep([](Vec3) { return LocalWater{}; });
    }
    times.lap("bodies");
}

} // namespace

StepOutputs SubstepDriver::step(const StepInputs& inputs, StageTimes& times)
{
    StepOutputs outputs;
    times.start();
    if (!m_simulation->beginFrame(inputs, outputs, times)) {
        stepBodiesAlone(inputs, times);
        if (m_simulation->sleepThrough(inputs))
            m_layers.clear();
        return {.impulses = m_impulses};
    }
    if (inputs.dt > 0)
        takeSubsteps(inputs, outputs, times);
    if (m_simulation->endFrame(inputs, outputs, times))
        m_layers.clear();

    m_added += inputs.dt > 0 ? outputs.added : 0; // The first water is where the account starts.
    m_removed += outputs.absorbed;
    for (const Parcel& parcel : outputs.outflow)
        m_removed += parcel.volume;
    m_impulses = outputs.impulses;
    return outputs;
}

void SubstepDriver::follow(const StepInputs& inputs, SubstepDriver& boxDriver, const Domain& box,
                           const StepOutputs& boxOutputs)
{
    InnerWater inner = boxOutputs.inner.value_or(InnerWater{});
    inner.box = box;
    StepOutputs outputs;
    m_simulation->follow(inputs, inner, boxDriver.m_nest, outputs);
    if (inputs.dt > 0) {
        m_added += outputs.added;
        m_removed += outputs.absorbed;
    }
    if (!inner.columns.empty() || outputs.added + outputs.absorbed > 0)
        m_layers.clear();
}

// What is left of the frame is cut into equal substeps, and again whenever their limit changes.
void SubstepDriver::takeSubsteps(const StepInputs& inputs, StepOutputs& outputs, StageTimes& times)
{
    // Water too fast even for so many runs slow, so that no scene can hang.
    const int most = std::max(400, int(24000 * inputs.dt));
    float planned = 0, dt = 0, done = 0;
    for (int count = 0; done < 1 && count < most; ++count, --planned) {
        const float left = (1 - done) * inputs.dt;
        const float longest = std::min(m_simulation->longestSubstep(inputs),
                                       inputs.freeBodies ? FreeBodies::longestStep : HUGE_VALF);
        const float pieces = std::max(1.0f, std::ceil(left / longest - 1e-4f));
        if (pieces != planned)
            dt = left / (planned = pieces);
        const float until = pieces == 1 ? 1 : done + (1 - done) / pieces;
        m_simulation->substep(inputs, {done, until, dt}, outputs, times);
        done = until;
    }
}

DomainFrame SubstepDriver::writeFrame(const StepInputs& inputs)
{
    if (m_layers.empty())
        m_layers = m_simulation->writeLayers(inputs);
    return {m_layers, statistics(), m_simulation->sounds()};
}

DomainStatistics SubstepDriver::statistics() const
{
    DomainStatistics all = m_simulation->statistics();
    all.added = m_added;
    all.removed = m_removed;
    return all;
}

StateList SubstepDriver::state()
{
    StateList list;
    m_simulation->listState(list);
    list.value("added", m_added);
    list.value("removed", m_removed);
    list.value("nest", m_nest);
    list.array("impulses", m_impulses).unhashed();
    return list;
}

void SubstepDriver::restore(std::string_view bytes)
{
    state().restore(bytes);
    m_simulation->restored();
    m_layers.clear();
}

} // namespace tw
