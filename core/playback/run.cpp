#include "core/playback/run.h"

#include "core/base/wording.h"
#include "core/playback/probes.h"
#include "core/scene/solver_type.h"
#include "core/sim/soundness.h"

#include <utility>

namespace tw {

size_t Checkpoint::bytes() const
{
    size_t total = bodies.size();
    for (const std::string& state : domains)
        total += state.size();
    return total;
}

uint64_t Run::hash() const
{
    Hasher hasher;
    hasher.add(m_frame).addBytes(m_bodies.save());
    for (const auto& simulation : m_simulations)
        hasher.add(simulation->digest());
    return hasher.value();
}

Run::Run(Evaluator evaluator)
    : m_evaluator(std::move(evaluator))
{
    for (const EntityPtr& domain : m_evaluator.scene().domains)
        m_simulations.push_back(solverOf(*domain).create(*domain));
    advanceTo(0);
}

void Run::step()
{
    advanceTo(m_frame + 1);
    const bool tooFast
        = std::any_of(m_simulations.begin(), m_simulations.end(), [](const auto& simulation) {
              return !std::isfinite(simulation->topSpeed());
          });
    if (tooFast || m_frame % 64 == 0)
        requireFinite();
}

void Run::requireFinite() const
{
    if (!isSound())
        throw std::runtime_error(
            "a solver has failed by " + numberText(m_evaluator.timing().timeOf(m_frame))
            + " s, and its numbers are no longer finite; try gentler forces or a higher rate");
}

bool Run::isSound(float most) const
{
    Soundness soundness(most);
    m_bodies.inspect(soundness);
    for (const auto& simulation : m_simulations)
        simulation->inspect(soundness);
    return soundness.holds();
}

void Run::advanceTo(int frame)
{
    StepInputs inputs = m_evaluator.inputs(frame);
    inputs.fills.insert(inputs.fills.end(), m_lateFills.begin(), m_lateFills.end());
    m_lateFills.clear();
    inputs.stirs.insert(inputs.stirs.end(), m_lateStirs.begin(), m_lateStirs.end());
    m_lateStirs.clear();
    if (m_hand) {
        // It lags a little, since the mouse is not heard from in step with the frames.
        Stir stir = *m_hand;
        stir.to = m_hand->from = mix(stir.from, stir.to, inputs.seconds / (inputs.seconds + 0.04f));
        inputs.stirs.push_back(stir);
    }
    std::set<uint64_t> spent;
    std::erase_if(inputs.blasts, [&](const Blast& blast) {
        return m_spentBlasts.contains(*spent.insert(blast.key).first);
    });
    m_spentBlasts = std::move(spent);

    m_times.start();
    std::vector<GridBox> boxes;
    for (const EntityPtr& domain : m_evaluator.scene().domains)
        boxes.push_back(gridOf(*domain));
    const StepInputs last = inputs.bodies.empty() ? StepInputs{} : lastInputs();
    m_bodies.step(inputs, boxes, [&](size_t domain, const Bounds& area) {
        return m_simulations[domain]->measure(inputsOf(domain, last), area);
    });
    m_bodies.addAsSolids(inputs);
    if (!inputs.bodies.empty())
        m_times.lap("bodies");
    for (size_t i = 0; i < m_simulations.size(); ++i)
        m_simulations[i]->step(inputsOf(i, inputs), m_times);
    m_frame = frame;
}

StepInputs Run::lastInputs()
{
    StepInputs inputs = m_evaluator.inputs(m_frame);
    m_bodies.addAsSolids(inputs);
    return inputs;
}

StepInputs Run::inputsOf(size_t domain, const StepInputs& all) const
{
    const GridBox box = gridOf(*m_evaluator.scene().domains[domain]);
    return all.within(box.reach().grown(box.cell));
}

FramePtr Run::writeFrame()
{
    auto frame = std::make_shared<Frame>();
    frame->index = m_frame;
    frame->time = m_evaluator.timing().timeOf(m_frame);
    frame->tank = m_evaluator.tank().poseAt(frame->time);
    frame->domains = writeDomains();
    frame->bodies = m_bodies.poses(m_evaluator.inputs(m_frame).bodies);
    frame->probes = readProbes();
    return frame;
}

std::vector<DomainFrame> Run::writeDomains()
{
    const StepInputs inputs = lastInputs();
    std::vector<DomainFrame> domains;
    for (size_t i = 0; i < m_simulations.size(); ++i)
        domains.push_back(m_simulations[i]->writeFrame(inputsOf(i, inputs)));
    return domains;
}

std::vector<DomainStatistics> Run::statistics()
{
    std::vector<DomainStatistics> all;
    all.reserve(m_simulations.size());
    for (const DomainFrame& domain : writeDomains())
        all.push_back(domain.statistics);
    return all;
}

std::vector<WaterFields> Run::measure(const Bounds& area)
{
    const StepInputs inputs = lastInputs();
    std::vector<WaterFields> fields;
    for (size_t i = 0; i < m_simulations.size(); ++i)
        fields.push_back(m_simulations[i]->measure(inputsOf(i, inputs), area));
    return fields;
}

std::vector<double> Run::readProbes()
{
    const std::vector<Evaluator::NamedProbe> probes = m_evaluator.probes(m_frame);
    if (probes.empty())
        return {};
    Bounds area;
    for (const Evaluator::NamedProbe& named : probes)
        area = area.joined(named.probe.region.bounds()).joined(named.probe.region.pose.position);
    return tw::readProbes(probes, measure(area),
                          m_bodies.poses(m_evaluator.inputs(m_frame).bodies));
}

Checkpoint Run::save() const
{
    Checkpoint checkpoint{m_frame, {}, m_bodies.save()};
    for (const auto& simulation : m_simulations)
        checkpoint.domains.push_back(simulation->save());
    return checkpoint;
}

void Run::restore(const Checkpoint& checkpoint)
{
    for (size_t i = 0; i < m_simulations.size(); ++i)
        m_simulations[i]->restore(checkpoint.domains[i]);
    m_bodies.restore(checkpoint.bodies);
    m_frame = checkpoint.frame;
    m_spentBlasts.clear();
    for (const Blast& blast : m_evaluator.inputs(m_frame).blasts)
        m_spentBlasts.insert(blast.key);
    m_lateFills.clear();
    m_lateStirs.clear();
    m_hand.reset();
}

void Run::setHand(const std::optional<Stir>& hand)
{
    const std::optional<Stir> before = std::exchange(m_hand, hand);
    if (before && m_hand)
        m_hand->from = before->from;
}

void Run::continueIn(Evaluator evaluator)
{
    for (size_t i = 0; i < m_simulations.size(); ++i) {
        const Entity& domain = *evaluator.scene().domains[i];
        if (domain == *m_evaluator.scene().domains[i])
            continue;
        const std::string state = m_simulations[i]->save();
        m_simulations[i] = solverOf(domain).create(domain);
        m_simulations[i]->restore(state);
    }
    for (const auto& keys : evaluator.keysRenamedSince(m_evaluator)) {
        if (m_spentBlasts.erase(keys.first) > 0)
            m_spentBlasts.insert(keys.second);
        m_bodies.rekey(keys.first, keys.second);
    }
    m_evaluator = std::move(evaluator);
}

} // namespace tw
