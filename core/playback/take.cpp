#include "core/playback/take.h"

#include "core/scene/scene_file.h"
#include "core/sim/standard_layers.h"

namespace tw {
namespace {

uint64_t settingsDigest(const Evaluator& evaluator)
{
    Hasher hasher;
    hasher.add(evaluator.timing().rate,
               evaluator.prerollFrames() > 0 ? evaluator.prerollDigest() : 0);
    for (const EntityPtr& domain : evaluator.scene().domains) {
        hasher.addBytes(domain->kind->name);
        for (const Property& property : domain->kind->properties)
            if (property.effect != Effect::Look)
                hasher.addBytes(valueText(domain->get(property.key)));
    }
    return hasher.value();
}

// A checkpoint knows these objects by their identities.
uint64_t identitiesDigest(const StepInputs& inputs)
{
    Hasher hasher;
    for (const Source& source : inputs.sources)
        hasher.add(source.id);
    for (const Collider& collider : inputs.colliders)
        if (collider.isGauged || !inputs.bodies.empty())
            hasher.add(collider.id);
    for (const Joint& joint : inputs.joints)
        hasher.add(joint.id);
    return hasher.value();
}

// Null if it is no state of this scene.
std::unique_ptr<Run> runFrom(const Checkpoint& checkpoint, const Evaluator& evaluator)
{
    if (checkpoint.domains.size() != evaluator.domains().size())
        return nullptr;
    auto run = std::make_unique<Run>(evaluator, Run::Start::Unsettled);
    try {
        run->restore(checkpoint);
    } catch (const InputError&) {
        return nullptr;
    }
    return run->isValid(1e12f) ? std::move(run) : nullptr;
}

} // namespace

bool fitsScene(const Frame& frame, const Evaluator& evaluator)
{
    const auto moderate = [](float number) { return std::abs(number) < 1e12f; };
    const auto fits = [&](const DomainFrame& water, const GridBox& box) {
        bool holds = true;
        for (const LayerPtr& layer : water.layers)
            holds &= layer->box == box && moderate(layer->scaleOf("velocity"))
                     && layer->spacing >= 0 && layer->spacing <= box.cell;
        const SurfaceLayer surface(water);
        for (const SurfaceLayer::Column& column : surface.columns)
            holds &= moderate(column.level);
        return holds && (surface.details.empty() || surface)
               && (!PointLayer(water) || PointLayer(water).spacing == box.cell / 2);
    };
    return std::equal(frame.domains.begin(), frame.domains.end(), evaluator.domains().begin(),
                      evaluator.domains().end(), fits)
           && std::abs(frame.time - evaluator.timing().timeOf(frame.index)) < 1e-9;
}

// Where no earlier frame has changed, the same probes have fired and bodies carry what rides on
// them in the same way.
uint64_t Take::keyAfter(const Evaluator& evaluator, int frame) const
{
    History history{m_firings};
    std::erase_if(history.firings, [&](const Firing& firing) { return firing.frame >= frame; });
    Hasher hasher(frame == 0 ? settingsDigest(evaluator) : m_keys[size_t(frame) - 1]);
    const StepInputs inputs = evaluator.inputs(frame, history);
    hasher.add(inputs.digest(), identitiesDigest(inputs), evaluator.ridersDigest(),
               evaluator.timing().throwingGravity(),
               evaluator.tank().poseAt(evaluator.timing().timeOf(frame)));
    for (const Firing& firing : history.firings)
        hasher.add(firing);
    for (const Evaluator::NamedProbe& named : evaluator.probes(frame, history))
        hasher.add(named.probe.measure, named.probe.region.digest(), named.probe.target,
                   named.exists, named.isAwaited ? named.id : 0, named.probe.threshold,
                   named.probe.firesBelow);
    return hasher.value();
}

FrameId Take::idOf(const Evaluator& evaluator, int frame)
{
    for (auto next = int(m_keys.size()); next <= frame; ++next) {
        const FrameId id{next, m_keys.emplace_back(keyAfter(evaluator, next))};
        for (size_t i = 0; i < m_archives.size() && evaluator.hasTriggers(); ++i)
            for (const Firing& firing : m_archives[i]->firings(id))
                if (std::find(m_firings.begin(), m_firings.end(), firing) == m_firings.end())
                    m_firings.push_back(firing);
    }
    return {frame, m_keys[size_t(frame)]};
}

void Take::learn(const Evaluator& evaluator, int frame, const std::vector<Firing>& firings)
{
    const auto [known, told]
        = std::mismatch(m_firings.begin(), m_firings.end(), firings.begin(), firings.end());
    const int64_t first = std::min(known == m_firings.end() ? INT32_MAX : known->frame,
                                   told == firings.end() ? INT32_MAX : told->frame);
    if (first <= frame) {
        m_keys.resize(std::min(m_keys.size(), size_t(std::max<int64_t>(first, 0))));
        m_firings = firings;
    }
    idOf(evaluator, frame);
}

int Take::firstChangedBy(const Evaluator& other) const
{
    int frame = 0;
    while (frame < int(m_keys.size()) && keyAfter(other, frame) == m_keys[size_t(frame)])
        ++frame;
    return frame;
}

void Take::dropFrom(int frame)
{
    m_keys.resize(std::min(m_keys.size(), size_t(frame)));
    std::erase_if(m_firings, [&](const Firing& firing) { return firing.frame >= frame; });
}

bool Take::isArchived(const Evaluator& evaluator, int frame)
{
    return std::any_of(m_archives.begin(), m_archives.end(),
                       [&](const auto& archive) { return archive->has(idOf(evaluator, frame)); });
}

FramePtr Take::load(const Evaluator& evaluator, int frame)
{
    for (const std::shared_ptr<FrameArchive>& archive : m_archives)
        if (FramePtr found = archive->frame(idOf(evaluator, frame));
            found && fitsScene(*found, evaluator)) {
            learn(evaluator, frame, found->firings);
            return found;
        }
    return nullptr;
}

std::unique_ptr<Run> Take::resume(const Evaluator& evaluator, int reached, int frame)
{
    for (; frame > reached; --frame)
        for (const std::shared_ptr<FrameArchive>& archive : m_archives)
            if (const std::optional<Checkpoint> saved = archive->checkpoint(idOf(evaluator, frame)))
                if (std::unique_ptr<Run> run = runFrom(*saved, evaluator))
                    return run;
    return nullptr;
}

void Take::keep(const Run& run, FunctionRef<FramePtr()> frame)
{
    learn(run.evaluator(), run.frameIndex(), run.firings());
    const FrameId id = idOf(run.evaluator(), run.frameIndex());
    for (const std::shared_ptr<FrameArchive>& archive : m_archives) {
        if (!archive->collects() || isArchived(run.evaluator(), id.index))
            continue;
        archive->keep(id, frame());
        if (id.index > 0 && id.index % FrameArchive::checkpointSpacing == 0)
            archive->keep(id, run.save());
    }
}

} // namespace tw
