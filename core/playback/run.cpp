#include "core/playback/run.h"

#include "core/base/parallel.h"
#include "core/base/wording.h"
#include "core/playback/flow_shares.h"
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

CheckpointView CheckpointView::read(ByteReader& reader, size_t domains)
{
    CheckpointView view{0, std::vector<std::string_view>(domains)};
    reader.value(view.frame);
    view.bodies = reader.bytes();
    for (std::string_view& domain : view.domains)
        domain = reader.bytes();
    if (view.frame < 0 || view.frame > 2000000000)
        throw InputError("it has no sensible frame");
    return view;
}

StateList Run::bodiesState() const
{
    StateList list;
    m_bodies.listState(list);
    list.array("firings", m_history.firings).unhashed();
    list.array("rides", m_history.rides).unhashed();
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

Run::Run(Evaluator evaluator, Start start)
    : m_evaluator(std::move(evaluator))
    , m_domains(m_evaluator.domains())
    , m_grounds(m_domains.size())
    , m_unsettled(m_evaluator.prerollFrames())
{
    for (const EntityPtr& domain : m_evaluator.scene().domains)
        m_drivers.emplace_back(solverOf(*domain).create(*domain));
    if (isSettled()) {
        advanceTo(0);
    } else if (start == Start::Settled) {
        startFrom(m_evaluator.bake(m_evaluator.prerollDigest(), [&] {
            for (int before = m_unsettled; before >= 0; --before)
                advance(m_evaluator.prerollInputs(before), {});
            return bakeState();
        }));
    } else {
        ++m_unsettled; // The first step only pours.
    }
}

void Run::settle()
{
    advance(m_evaluator.prerollInputs(--m_unsettled), {});
    if (isSettled())
        startFrom(m_evaluator.bake(m_evaluator.prerollDigest(), [&] { return bakeState(); }));
}

Bake Run::bakeState() const
{
    requireFinite();
    Checkpoint settled = save();
    settled.domains.insert(settled.domains.begin(), std::move(settled.bodies));
    return {.field = {}, .mesh = {}, .states = std::move(settled.domains)};
}

// It may have come from a pack, and so is checked like any stored state.
void Run::startFrom(BakePtr preroll)
{
    m_preroll = std::move(preroll);
    const std::vector<std::string>& states = m_preroll->states;
    if (states.size() == m_drivers.size() + 1)
        restore(CheckpointView{0, {states.begin() + 1, states.end()}, states.front()});
    if (states.size() != m_drivers.size() + 1 || !isValid(1e12f))
        throw InputError("the water of the preroll does not fit the scene");
    for (SubstepDriver& driver : m_drivers)
        driver.clearAccount();
    StepInputs first = m_evaluator.inputs(0); // Its blasts have waited.
    first.fills.clear();
    first.floods = false;
    advance(first, {});
    watchProbes();
    m_times = {};
}

void Run::step()
{
    while (!isSettled())
        settle();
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

StepInputs Run::inputsAt(int frame) const
{
    StepInputs inputs = m_evaluator.inputs(frame, m_history);
    inputs.earthworks.insert(inputs.earthworks.end(), m_additions.earthworks.begin(),
                             m_additions.earthworks.end());
    for (Body& body : inputs.bodies)
        if (const auto found = m_additions.roles.find(body.id); found != m_additions.roles.end())
            body.role = found->second;
    return inputs;
}

void Run::keepWaitingOrders(BodyOrders orders, const StepInputs& inputs)
{
    const std::vector<EntityPtr>& objects = m_evaluator.scene().objects;
    const auto waits = [&](uint64_t id) {
        return std::none_of(inputs.bodies.begin(), inputs.bodies.end(),
                            [&](const Body& body) { return body.id == id; })
               && std::any_of(objects.begin(), objects.end(), [&](const EntityPtr& object) {
                      return object->identity() == id && object->get<double>("start") > inputs.time;
                  });
    };
    std::erase_if(orders.shoves,
                  [&](const Shove& shove) { return shove.isImpulse == 0 || !waits(shove.body); });
    std::erase_if(orders.placements,
                  [&](const BodyPlacement& placement) { return !waits(placement.body); });
    m_events.bodies = {{}, std::move(orders.shoves), std::move(orders.placements)};
}

void Run::advanceTo(int frame)
{
    m_history.rides = m_bodies.rides(m_evaluator.carriers(), float(m_evaluator.timing().timeOf(1)));
    StepInputs inputs = inputsAt(frame);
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

    runWithCrew([&] { advance(inputs, events.bodies); });
    keepWaitingOrders(events.bodies, inputs);
    m_frame = frame;
    watchProbes();
}

void Run::watchProbes()
{
    if (!m_evaluator.hasTriggers() && m_additions.probes.empty())
        return;
    std::vector<Evaluator::NamedProbe> probes = m_evaluator.probes(m_frame, m_history);
    std::erase_if(probes, [&](const Evaluator::NamedProbe& named) {
        return (!named.isAwaited && !m_additions.probes.contains(named.id)) || !named.exists
               || std::any_of(firings().begin(), firings().end(),
                              [&](const Firing& firing) { return firing.probe == named.id; });
    });
    if (probes.empty())
        return;
    const ProbeSubjects subjects = subjectsOf(probes);
    for (const Evaluator::NamedProbe& named : probes)
        if (fires(named.probe, subjects))
            m_history.firings.push_back({named.id, m_frame});
}

void Run::advance(const StepInputs& inputs, const BodyOrders& orders)
{
    m_outputs.assign(m_domains.size(), {});
    m_times.start();
    m_bodies.step(inputs, orders, m_domains,
                  [&](size_t domain, const std::vector<Collider>& visitors, FreeBodies* own) {
                      StepInputs seen = inputsOf(domain, inputs);
                      seen.colliders.insert(seen.colliders.end(), visitors.begin(), visitors.end());
                      seen.freeBodies = own;
                      if (own)
                          m_times.lap("bodies");
                      const Domain& box = m_domains[domain];
                      if (box.within < 0) {
                          m_outputs[domain] = m_drivers[domain].step(seen, m_times);
                          return;
                      }
                      SubstepDriver& pond = m_drivers[size_t(box.within)];
                      const StepInputs outer = inputsOf(size_t(box.within), inputs);
                      seen.pond = std::dynamic_pointer_cast<const HeightFields>(
                          pond.measure(outer, box.bounds()));
                      seen.floods
                          |= inputs.dt == 0 && m_drivers[domain].statistics().particles == 0;
                      m_times.lap("nesting");
                      m_outputs[domain] = m_drivers[domain].step(seen, m_times);
                      pond.follow(outer, m_drivers[domain], box, m_outputs[domain]);
                      m_times.lap("nesting");
                  });
}

StepInputs Run::lastInputsOf(size_t domain, const StepInputs& all)
{
    StepInputs seen = inputsOf(domain, all);
    const std::vector<Collider> bodies = m_bodies.solidsIn(domain, m_domains, all.bodies);
    seen.colliders.insert(seen.colliders.end(), bodies.begin(), bodies.end());
    return seen;
}

StepInputs Run::inputsOf(size_t domain, const StepInputs& all)
{
    StepInputs seen = all.seenBy(m_domains[domain]);
    takeShareOfFlow(seen.sources, m_domains, domain);
    divideInputs(seen, m_domains, domain);
    for (size_t box = 0; box < m_domains.size(); ++box)
        if (m_domains[box].within == int32_t(domain))
            seen.boxes.push_back({m_domains[box], m_drivers[box].owed()});
    if (const int32_t pond = m_domains[domain].within; pond >= 0)
        m_grounds[domain].layInto(seen, m_domains[size_t(pond)]);
    return seen;
}

FramePtr Run::writeFrame()
{
    auto frame = std::make_shared<Frame>();
    frame->index = m_frame;
    frame->time = m_evaluator.timing().timeOf(m_frame);
    frame->tank = m_evaluator.tank().poseAt(frame->time);
    const StepInputs inputs = lastInputs();
    for (size_t i = 0; i < m_drivers.size(); ++i)
        frame->domains.push_back(m_drivers[i].writeFrame(lastInputsOf(i, inputs)));
    frame->bodies = m_bodies.poses(inputs.bodies);
    frame->probes = readProbes();
    frame->firings = firings();
    return frame;
}

Frame Run::sounds() const
{
    Frame frame = m_evaluator.frameAt(m_evaluator.timing().timeOf(m_frame));
    for (const SubstepDriver& driver : m_drivers)
        frame.domains.push_back({.sounds = driver.sounds()});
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
    const StepInputs inputs = lastInputs();
    std::vector<FieldsPtr> fields;
    for (size_t i = 0; i < m_drivers.size(); ++i)
        fields.push_back(m_drivers[i].measure(lastInputsOf(i, inputs), area));
    return fields;
}

std::vector<ViewPtr> Run::views(const Bounds& area)
{
    const StepInputs inputs = lastInputs();
    std::vector<ViewPtr> all;
    for (size_t i = 0; i < m_drivers.size(); ++i)
        all.push_back(m_drivers[i].view(lastInputsOf(i, inputs), area));
    return all;
}

std::vector<double> Run::volumes()
{
    const StepInputs inputs = lastInputs();
    std::vector<double> all;
    for (size_t i = 0; i < m_drivers.size(); ++i)
        all.push_back(m_drivers[i].volume(lastInputsOf(i, inputs)));
    return all;
}

std::optional<OpenSea> Run::sea() const
{
    const auto open = std::find_if(m_domains.begin(), m_domains.end(), [](const Domain& domain) {
        return domain.within < 0 && domain.isOpenWater();
    });
    const std::optional<Sea> now = open == m_domains.end() ? std::nullopt : lastInputs().sea;
    return now ? std::optional(OpenSea{seaIn(*open, *now), m_evaluator.timing().timeOf(m_frame)})
               : std::nullopt;
}

std::vector<double> Run::readProbes()
{
    const std::vector<Evaluator::NamedProbe> probes = m_evaluator.probes(m_frame, m_history);
    return probes.empty() ? std::vector<double>{} : tw::readProbes(probes, subjectsOf(probes));
}

ProbeSubjects Run::subjectsOf(const std::vector<Evaluator::NamedProbe>& probes)
{
    Bounds area;
    for (const Evaluator::NamedProbe& named : probes)
        area = area.joined(named.probe.region.bounds()).joined(named.probe.region.pose.position);
    ProbeSubjects subjects{measure(area), m_bodies.poses(lastInputs().bodies), m_bodies.impulses(),
                           m_evaluator.timing().timeOf(1), sea()};
    for (const SubstepDriver& driver : m_drivers)
        subjects.impulses.insert(subjects.impulses.end(), driver.impulses().begin(),
                                 driver.impulses().end());
    return subjects;
}

Checkpoint Run::save() const
{
    Checkpoint checkpoint{m_frame, {}, bodiesState().save()};
    for (SubstepDriver& driver : m_drivers)
        checkpoint.domains.push_back(driver.state().save());
    return checkpoint;
}

void Run::writeTo(ByteWriter& writer) const
{
    writer.value(m_frame);
    bodiesState().writeTo(writer);
    for (SubstepDriver& driver : m_drivers)
        driver.state().writeTo(writer);
}

bool Run::isCoveredBy(const CheckpointView& checkpoint) const
{
    return bodiesState().isCoveredBy(checkpoint.bodies)
           && std::equal(m_drivers.begin(), m_drivers.end(), checkpoint.domains.begin(),
                         checkpoint.domains.end(),
                         [](SubstepDriver& driver, std::string_view state) {
                             return driver.state().isCoveredBy(state);
                         });
}

void Run::restore(const CheckpointView& checkpoint)
{
    for (size_t i = 0; i < m_drivers.size(); ++i)
        m_drivers[i].restore(checkpoint.domains[i]);
    bodiesState().restore(checkpoint.bodies);
    m_frame = checkpoint.frame;
    m_unsettled = 0;
    m_spentBlasts.clear();
    for (const Blast& blast : lastInputs().blasts)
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
        m_drivers[i] = SubstepDriver(solverOf(domain).create(domain));
        m_drivers[i].restore(state);
    }
    m_evaluator = std::move(evaluator);
    m_domains = m_evaluator.domains();
}

} // namespace tw
