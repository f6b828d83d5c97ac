#include "core/playback/timeline.h"

#include <set>
#include <utility>

namespace tw {
namespace {

constexpr int firstCheckpointSpacing = 15;

// Whether the scenes differ in a setting for which the water must be poured again.
bool needsRestart(const Scene& a, const Scene& b)
{
    if (a.domains.size() != b.domains.size() || a.timing().rate != b.timing().rate
        || a.timing().preroll != b.timing().preroll)
        return true;
    for (size_t i = 0; i < a.domains.size(); ++i) {
        const Entity &first = *a.domains[i], &second = *b.domains[i];
        if (first.kind != second.kind)
            return true;
        for (const Property& property : first.kind->properties)
            if (property.effect == Effect::Restart
                && first.get(property.key) != second.get(property.key))
                return true;
    }
    return false;
}

uint64_t firstWaterDigest(const Evaluator& evaluator)
{
    StepInputs water;
    const StepInputs first = evaluator.inputs(0);
    water.fills = first.fills;
    return Hasher(water.digest()).add(first.floods).value();
}

// The water of new objects that was due by frame `now`. An edit takes time to reach a running
// simulation, which may have passed that moment meanwhile.
std::vector<Fill> missedFills(const Evaluator& before, const Evaluator& after, int now)
{
    std::set<int> starts;
    for (const EntityPtr& object : after.scene().objects)
        if (!before.scene().find(object->name))
            starts.insert(after.timing().frameAt(object->get<double>("start")));
    starts.erase(starts.upper_bound(now), starts.end());

    std::vector<Fill> missed;
    for (const int frame : starts) {
        std::set<uint64_t> poured; // A renamed object is not new water.
        for (const Fill& fill : before.inputs(frame).fills)
            poured.insert(fill.region.digest());
        for (const Fill& fill : after.inputs(frame).fills)
            if (!poured.contains(fill.region.digest()))
                missed.push_back(fill);
    }
    return missed;
}

} // namespace

Timeline::Timeline(const Scene& scene, BakeCache& bakes, size_t budget, Observer observer,
                   Archives archives)
    : m_bakes(bakes)
    , m_observer(std::move(observer))
    , m_checkpointBudget(budget / 4)
    , m_take(std::move(archives))
    , m_frames(budget - budget / 4)
{
    restart(Evaluator(scene, bakes));
}

void Timeline::restart(Evaluator evaluator)
{
    dropFrom(0);
    // A preroll that is not known yet is run step by step, so that an edit can cut it short.
    const bool isKnown = evaluator.prerollFrames() == 0 || m_bakes.find(evaluator.prerollDigest());
    m_run = std::make_unique<Run>(std::move(evaluator),
                                  isKnown ? Run::Start::Settled : Run::Start::Unsettled);
    m_live = false;
    m_runIsExact = true;
    m_moves.clear();
    m_checkpointSpacing = firstCheckpointSpacing;
    if (m_run->isSettled())
        record();
}

void Timeline::dropFrom(int frame)
{
    m_take.dropFrom(frame);
    m_searchedFor = -1;
    m_frames.dropFrom(frame);
    if (m_observer.dropped)
        m_observer.dropped(frame);
    for (auto it = m_checkpoints.lower_bound(frame); it != m_checkpoints.end();
         it = m_checkpoints.erase(it))
        m_checkpointBytes -= it->second.bytes();
}

void Timeline::setScene(const Scene& scene)
{
    endLiveRun();
    Evaluator evaluator(scene, m_bakes);
    const int firstChanged = m_take.firstChangedBy(evaluator);
    if (firstChanged == 0 || !m_run->isSettled()) {
        restart(std::move(evaluator));
        return;
    }
    dropFrom(firstChanged);
    m_runIsExact &= m_run->frameIndex() < firstChanged;
    m_run->continueIn(std::move(evaluator));
}

bool Timeline::editLive(const Scene& scene)
{
    Evaluator evaluator(scene, m_bakes);
    const Evaluator& current = m_run->evaluator();
    if (!m_run->isSettled() || needsRestart(scene, current.scene())
        || firstWaterDigest(evaluator) != firstWaterDigest(current)) {
        restart(std::move(evaluator));
        return false;
    }
    const int firstChanged = m_take.firstChangedBy(evaluator);
    dropFrom(firstChanged);
    m_live |= firstChanged <= m_run->frameIndex();
    if (m_live)
        for (const Fill& fill : missedFills(current, evaluator, m_run->frameIndex()))
            m_run->events().fills.push_back(fill);
    m_run->continueIn(std::move(evaluator));
    m_run->setTankMoves(m_moves);
    return true;
}

void Timeline::moveTank(TankMove move)
{
    startMove(m_moves, move, timing().timeOf(m_run->frameIndex()));
    m_run->setTankMoves(m_moves);
    m_live = true;
}

void Timeline::stir(const std::optional<Stir>& hand)
{
    m_run->setHand(hand);
    m_live |= hand.has_value();
}

FramePtr Timeline::stepLive()
{
    m_run->step();
    ++m_stepsTaken;
    return makeFrame();
}

FramePtr Timeline::makeFrame()
{
    FramePtr frame = m_run->writeFrame();
    if (m_observer.made)
        m_observer.made(frame, m_run.get(), m_live);
    return frame;
}

void Timeline::endLiveRun()
{
    if (!m_live)
        return;
    m_live = m_runIsExact = false;
    m_searchedFor = -1;
    m_moves.clear();
    m_run->setTankMoves(m_moves);
}

bool Timeline::resumeFromArchive(int reached, int frame)
{
    std::unique_ptr<Run> resumed
        = std::exchange(m_searchedFor, frame) == frame
              ? nullptr
              : m_take.resume(m_run->evaluator(), reached + int(reached >= 0), frame);
    if (!resumed)
        return false;
    m_run = std::move(resumed);
    return true;
}

bool Timeline::windTo(int frame)
{
    endLiveRun();
    const auto later = m_checkpoints.upper_bound(frame);
    const int kept = later == m_checkpoints.begin() ? -1 : std::prev(later)->first,
              reached = m_runIsExact && m_run->isSettled() && m_run->frameIndex() <= frame
                            ? m_run->frameIndex()
                            : -1;
    if (resumeFromArchive(std::max(kept, reached), frame)) {
        m_runIsExact = true;
    } else if (!m_run->isSettled()) {
        m_run->settle();
    } else if (kept > reached) {
        m_run->restore(m_checkpoints.at(kept));
        m_runIsExact = true;
    } else if (reached < 0) { // A live edit has changed frame 0, or the run began from an archive.
        restart(m_run->evaluator());
    } else if (reached < frame) {
        m_run->step();
        ++m_stepsTaken;
    }
    if (m_run->isSettled())
        record();
    return m_run->isSettled() && m_run->frameIndex() == frame;
}

void Timeline::record()
{
    const int frame = m_run->frameIndex();
    if (!m_frames.find(frame))
        m_frames.insert(makeFrame());
    m_take.keep(*m_run, [&] { return m_frames.find(frame); });
    if (frame % m_checkpointSpacing != 0 || m_checkpoints.count(frame) > 0)
        return;
    m_checkpointBytes += m_checkpoints.emplace(frame, m_run->save()).first->second.bytes();
    while (m_checkpointBytes > m_checkpointBudget && m_checkpoints.size() > 1) {
        m_checkpointSpacing *= 2;
        std::erase_if(m_checkpoints, [&](const auto& entry) {
            const bool thinned = entry.first % m_checkpointSpacing != 0;
            m_checkpointBytes -= thinned ? entry.second.bytes() : 0;
            return thinned;
        });
    }
}

FramePtr Timeline::workToward(int frame)
{
    endLiveRun();
    if (m_frames.contains(frame))
        return m_frames.find(frame);
    if (const FramePtr loaded = m_take.load(m_run->evaluator(), frame)) {
        m_frames.insert(loaded);
        if (m_observer.made)
            m_observer.made(loaded, nullptr, false);
    } else {
        windTo(frame);
    }
    return m_frames.find(frame);
}

FramePtr Timeline::seek(int frame)
{
    FramePtr found;
    while (!found)
        found = workToward(frame);
    return found;
}

} // namespace tw
