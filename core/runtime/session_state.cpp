// Saving and restoring a session. docs/runtime.md has the layout.
#include "core/runtime/catalogue.h"
#include "core/runtime/event_checks.h"
#include "core/runtime/session.h"
#include "core/scene/scene_file.h"
#include "core/scene/solver_type.h"
#include "core/scene/validation.h"

namespace tw {
namespace {

constexpr size_t keptTexts = 32;
constexpr float largestNumber = 1e12f;

uint64_t digestOf(const Scene& scene)
{
    return Hasher().addBytes(writeScene(scene)).value();
}

bool hasSameDomains(const Scene& a, const Scene& b)
{
    return std::equal(a.domains.begin(), a.domains.end(), b.domains.begin(), b.domains.end(),
                      [](const EntityPtr& one, const EntityPtr& other) { return *one == *other; });
}

Checkpoint upgradeVersion1(const CheckpointView& old, const Evaluator& evaluator)
{
    const Scene& scene = evaluator.scene();
    std::vector<Body> bodies;
    for (const Lowered& object : evaluator.objectsAtTheirStart())
        if (object.body)
            bodies.push_back(*object.body);
    Checkpoint checkpoint{old.frame, std::vector<std::string>(old.domains.size()),
                          Bodies::upgradeVersion1(old.bodies, bodies)};
    for (size_t i = 0; i < scene.domains.size(); ++i)
        checkpoint.domains[i] = solverOf(*scene.domains[i])
                                    .upgradeVersion1(old.domains[i], gridOf(*scene.domains[i]));
    return checkpoint;
}

} // namespace

StateList Session::Host::list(Events& events)
{
    StateList state;
    state.array("launches", events.bodies.launches);
    state.array("shoves", events.bodies.shoves);
    state.array("placements", events.bodies.placements);
    state.array("proxies", proxies);
    state.array("craters", waitingCraters);
    for (size_t i = 0; i < craters.size(); ++i)
        craters[i].listState(state, "craters." + std::to_string(i) + '.');
    return state;
}

const std::string& Session::textOf(const Scene& scene)
{
    const auto found = std::find_if(m_texts.begin(), m_texts.end(),
                                    [&](const SceneText& each) { return each.scene == scene; });
    if (found != m_texts.end())
        std::rotate(m_texts.begin(), found, found + 1);
    else
        m_texts.push_front({scene, writeScene(scene)});
    if (m_texts.size() > keptTexts)
        m_texts.pop_back();
    return m_texts.front().text;
}

Scene Session::sceneOf(std::string_view text)
{
    const auto found = std::find_if(m_texts.begin(), m_texts.end(),
                                    [&](const SceneText& each) { return each.text == text; });
    Scene scene = found != m_texts.end() ? found->scene : readScene(std::string(text), catalogue());
    scene.imports = m_pack.scene.imports;
    return scene;
}

std::string Session::save(std::string old)
{
    if (!m_packDigest)
        m_packDigest = digestOf(m_pack.scene);
    ByteWriter state(std::move(old));
    state.value(std::array<char, Envelope::headerSize>{});
    state.value(*m_packDigest);
    state.array(textOf(m_authored));
    state.array(textOf(m_scene));
    state.flag(m_live);
    state.array(m_host.nudges);
    state.array(m_run->events().stirs);
    state.array(m_run->events().blasts);
    m_host.list(m_run->events()).writeTo(state);
    writeHostMeshes(state, m_scene);
    m_run->writeTo(state);
    std::string file = state.take();
    sealInPlace(stateEnvelope, file);
    return file;
}

void Session::restore(std::string_view bytes)
{
    ByteReader state(unseal(stateEnvelope, bytes));
    const bool isVersion1 = versionOf(stateEnvelope, bytes) == 1;
    if (!m_packDigest)
        m_packDigest = digestOf(m_pack.scene);
    uint64_t pack = 0;
    state.value(pack);
    if (pack != *m_packDigest)
        throw InputError("the state was saved from another pack");
    at("the state is damaged", [&] {
        Scene authored = sceneOf(state.bytes()), scene = sceneOf(state.bytes());
        bool live = false;
        Host host(scene);
        Events events;
        state.flag(live);
        state.array(host.nudges);
        state.array(events.stirs);
        Validator validator(largestNumber);
        if (!isVersion1) {
            state.array(events.blasts);
            const StateList parts = host.list(events);
            parts.restore(state.bytes());
            parts.validate(validator);
            readHostMeshes(state, scene.imports, m_scene.imports);
        }
        std::for_each(host.nudges.begin(), host.nudges.end(), checkMove);
        std::for_each(events.stirs.begin(), events.stirs.end(), checkStir);
        for (const Blast& blast : events.blasts)
            checkBlast(blast);
        if (!validator.holds())
            throw InputError("what the host has done is out of range");
        restoreRun(scene, CheckpointView::read(state, scene.domains.size()), isVersion1);

        m_run->events() = std::move(events);
        m_edition += scene == m_scene ? 0 : 1;
        m_authored = std::move(authored);
        m_scene = std::move(scene);
        m_runIsBehind = false;
        m_live = live;
        m_host = std::move(host);
        updateAdditions();
    });
}

// If the domains are the same, the run is written over, and so keeps its memory and all that it has
// worked out of the solids.
void Session::restoreRun(const Scene& scene, const CheckpointView& checkpoint, bool isVersion1)
{
    const auto fill = [](Run& water, const CheckpointView& from) {
        water.restore(from);
        if (!water.isValid(largestNumber))
            throw InputError("its water does not fit the scene");
    };
    m_derived = {};
    if (isVersion1 || !hasSameDomains(scene, m_scene) || !m_run->isCoveredBy(checkpoint)) {
        auto fresh = std::make_unique<Run>(Evaluator(scene, m_bakes), Run::Start::Unsettled);
        if (isVersion1)
            fill(*fresh, CheckpointView::of(upgradeVersion1(checkpoint, fresh->evaluator())));
        else
            fill(*fresh, checkpoint);
        m_run = std::move(fresh);
        return;
    }

    ByteWriter undo(std::move(m_undo));
    m_run->writeTo(undo);
    m_undo = undo.take();
    const Events events = m_run->events();
    try {
        if (!(m_run->evaluator().scene() == scene)) {
            m_runIsBehind = true;
            m_run->continueIn(Evaluator(scene, m_bakes));
        }
        fill(*m_run, checkpoint);
    } catch (...) {
        ByteReader before(m_undo);
        run().restore(CheckpointView::read(before, scene.domains.size()));
        m_run->events() = events;
        throw;
    }
}

} // namespace tw
