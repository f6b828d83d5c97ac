#include "core/playback/run.h"

#include "core/base/wording.h"
#include "core/playback/flow_shares.h"
#include "core/playback/probes.h"
#include "core/scene/solver_type.h"

#include <utility>

namespace tw {

size_t Checkpoint::bytes() const
{
    size_t total = bodies.size();
    for (const std::string& state : domains)
        total += state.size();
    return total;
}

StateList Run::bodiesState() const
{
    StateList list;
    m_bodies.listState(list);
    return list;
}

uint64_t Run::hash() const
{
    Hasher hasher;
    hasher.add(m_frame, bodiesState().digest());
    for (SubstepDriver& driver : m_drivers)
        hasher.add(driver.state().digest());
    return hasher.value();
}

Run::Run(Evaluator evaluator)
    : m_evaluator(std::move(evaluator))
{
    for (const EntityPtr& domain : m_evaluator.scene().domains) {
        m_domains.push_back(domainOf(*domain));
        m_drivers.emplace_back(solverOf(*domain).create(*domain));
    }
    advanceTo(0);
}

void Run::step()
{
    advanceTo(m_frame + 1);
    const bool tooFast
        = std::any_of(m_drivers.begin(), m_drivers.end(), [](const SubstepDriver& driver) {
              return !std::isfinite(driver.statistics().maxSpeed);
          });
    if (tooFast || m_frame % 64 == 0)
        requireFinite();
}

void Run::requireFinite() const
{
    if (!isValid())
        throw std::runtime_error(
            "a solver has failed by " + numberText(m_evaluator.timing().timeOf(m_frame))
            + " s, and its numbers are no longer finite; try gentler forces or a higher rate");
}

bool Run::isValid(float most) const
{
    Validator validator(most);
    bodiesState().validate(validator);
    for (SubstepDriver& driver : m_drivers)
        driver.state().validate(validator);
    return validator.holds();
}

void Run::advanceTo(int frame)
{
    StepInputs inputs = m_evaluator.inputs(frame);
    const Events events = std::exchange(m_events, {});
    inputs.fills.insert(inputs.fills.end(), events.fills.begin(), events.fills.end());
    inputs.stirs.insert(inputs.stirs.end(), events.stirs.begin(), events.stirs.end());
    if (m_hand) {
        // It lags a little, since the mouse is not heard from in step with the frames.
        Stir stir = *m_hand;
        stir.to = m_hand->from = mix(stir.from, stir.to, inputs.dt / (inputs.dt + 0.04f));
        inputs.stirs.push_back(stir);
    }
    std::set<uint64_t> spent;
    std::erase_if(inputs.blasts, [&](const Blast& blast) {
        return m_spentBlasts.contains(*spent.insert(blast.key).first);
    });
    m_spentBlasts = std::move(spent);
    inputs.blasts.insert(inputs.blasts.end(), events.blasts.begin(), events.blasts.end());

    m_outputs.clear();
    m_times.start();
    m_bodies.step(inputs, events.launches, m_domains,
                  [&](size_t domain, const std::vector<Collider>& visitors, FreeBodies* own) {
                      StepInputs seen = inputsOf(domain, inputs);
                      seen.colliders.insert(seen.colliders.end(), visitors.begin(), visitors.end());
                      seen.freeBodies = own;
                      if (own)
                          m_times.lap("bodies");
                      m_outputs.push_back(m_drivers[domain].step(seen, m_times));
                  });
    m_frame = frame;
}

StepInputs Run::lastInputsOf(size_t domain, const StepInputs& all)
{
    StepInputs seen = inputsOf(domain, all);
    const std::vector<Collider> bodies = m_bodies.solidsIn(domain, m_domains, all.bodies);
    seen.colliders.insert(seen.colliders.end(), bodies.begin(), bodies.end());
    return seen;
}

StepInputs Run::inputsOf(size_t domain, const StepInputs& all) const
{
    StepInputs seen = all.seenBy(m_domains[domain]);
    takeShareOfFlow(seen.sources, m_domains, domain);
    return seen;
}

FramePtr Run::writeFrame()
{
    auto frame = std::make_shared<Frame>();
    frame->index = m_frame;
    frame->time = m_evaluator.timing().timeOf(m_frame);
    frame->tank = m_evaluator.tank().poseAt(frame->time);
    const StepInputs inputs = m_evaluator.inputs(m_frame);
    for (size_t i = 0; i < m_drivers.size(); ++i)
        frame->domains.push_back(m_drivers[i].writeFrame(lastInputsOf(i, inputs)));
    frame->bodies = m_bodies.poses(inputs.bodies);
    frame->probes = readProbes();
    return frame;
}

std::vector<DomainStatistics> Run::statistics() const
{
    std::vector<DomainStatistics> all;
    all.reserve(m_drivers.size());
    for (const SubstepDriver& driver : m_drivers)
        all.push_back(driver.statistics());
    return all;
}

std::vector<FieldsPtr> Run::measure(const Bounds& area)
{
    const StepInputs inputs = m_evaluator.inputs(m_frame);
    std::vector<FieldsPtr> fields;
    for (size_t i = 0; i < m_drivers.size(); ++i)
        fields.push_back(m_drivers[i].measure(lastInputsOf(i, inputs), area));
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
    ProbeSubjects subjects{measure(area), m_bodies.poses(m_evaluator.inputs(m_frame).bodies),
                           m_bodies.impulses(), m_evaluator.timing().timeOf(1)};
    for (const SubstepDriver& driver : m_drivers)
        subjects.impulses.insert(subjects.impulses.end(), driver.impulses().begin(),
                                 driver.impulses().end());
    return tw::readProbes(probes, subjects);
}

Checkpoint Run::save() const
{
    Checkpoint checkpoint{m_frame, {}, bodiesState().save()};
    for (SubstepDriver& driver : m_drivers)
        checkpoint.domains.push_back(driver.state().save());
    return checkpoint;
}

void Run::restore(const Checkpoint& checkpoint)
{
    for (size_t i = 0; i < m_drivers.size(); ++i)
        m_drivers[i].restore(checkpoint.domains[i]);
    bodiesState().restore(checkpoint.bodies);
    m_frame = checkpoint.frame;
    m_spentBlasts.clear();
    for (const Blast& blast : m_evaluator.inputs(m_frame).blasts)
        m_spentBlasts.insert(blast.key);
    m_outputs.clear();
    m_events = {};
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
    for (size_t i = 0; i < m_drivers.size(); ++i) {
        const Entity& domain = *evaluator.scene().domains[i];
        if (domain == *m_evaluator.scene().domains[i])
            continue;
        const std::string state = m_drivers[i].state().save();
        m_domains[i] = domainOf(domain);
        m_drivers[i] = SubstepDriver(solverOf(domain).create(domain));
        m_drivers[i].restore(state);
    }
    m_evaluator = std::move(evaluator);
}

} // namespace tw
