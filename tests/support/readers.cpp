#include "tests/support/readers.h"

#include "core/base/envelope.h"
#include "core/pack/bake_records.h"
#include "core/playback/take.h"
#include "core/runtime/catalogue.h"
#include "core/runtime/session.h"
#include "core/scene/scene_file.h"
#include "core/scene/solver_type.h"
#include "core/sim/frame_fields.h"
#include "core/surface/colored_mesh.h"
#include "tests/support/scene_run.h"

namespace tw::test {
namespace {

void useScene(std::string_view text)
{
    const Scene scene = readScene(text, catalogue());
    if (!(readScene(writeScene(scene), catalogue()) == scene))
        throw std::logic_error("saving changed the scene");
}

std::vector<std::string> sampleScenes()
{
    return {fileText("tests/scenes/everything.tide"), fileText("tests/fixtures/version-1.tide"),
            fileText("resources/samples/pour.tide")};
}

Scene tinyScene(const std::string& solver, const std::string& more = {})
{
    return sceneOf(R"("domains": [{"size": [0.2, 0.2, 0.2], "viscosity": 0.001, "solver": ")"
                   + solver + R"("}], "objects": [
        {"type": "water", "position": [0.1, 0, 0.1], "size": [0.2, 0.1, 0.1]}, {"type": "wall", "size": [0.1, 0.1, 1]},
        {"type": "body", "position": [0.1, 0.05, 0.1], "size": [0.06, 0.06, 0.06]},
        {"type": "inflow", "position": [0.1, 0.1, 0.1], "size": [0.1, 0.1, 0.1], "flow": 0.001},
        {"type": "probe", "position": [0.1, 0, 0.1]})"
                   + more + "]");
}

// Others are as valid, but would take too long to run by the thousand.
bool isTiny(const Scene& scene)
{
    return scene.timing().rate >= 60 && scene.domains.size() == 1
           && gridOf(*scene.domains[0]).cells.product() < 500;
}

void usePack(std::string_view contents)
{
    BakeCache bakes;
    Pack pack = readPackContents(contents, catalogue(), bakes);
    if (!isTiny(pack.scene))
        return;
    Session session(std::move(pack), bakes);
    session.step();
    session.frame();
}

std::vector<std::string> samplePacks()
{
    std::vector<std::string> packs;
    for (const SolverType* solver : catalogue().solvers) {
        Scene scene = tinyScene(solver->name,
                                R"(, {"type": "terrain", "file": "map", "size": [0.4, 0.02, 0.4]},
            {"type": "wall", "shape": "mesh", "file": "mesh"})");
        Import map, mesh;
        map.digest = 1;
        map.map = {2, 2, {0, 0.5f, 1, 0.2f}, {1, 0, 0, 1}};
        mesh.digest = 2;
        mesh.points = {{-0.5f, -0.5f, -0.5f}, {0.5f, -0.5f, 0.5f}, {0, 0.5f, 0}};
        mesh.triangles = {{0, 1, 2}};
        scene.imports
            = {{"map", std::make_shared<Import>(map)}, {"mesh", std::make_shared<Import>(mesh)}};

        // Real bakes are so large that nearly every change would fall among their distances.
        BakeCache bakes;
        const Evaluator filler(scene, [&](uint64_t key, FunctionRef<Bake()>) {
            return bakes.get(key, [] {
                return bake(
                    [](Vec3 point) {
                        return ShapeSample{length(point) - 0.05f, Material::Plain};
                    },
                    Bounds{{}, {}}.grown(0.05f), 2);
            });
        });
        packs.push_back(writePackContents(scene, bakes));
    }
    return packs;
}

void useState(std::string_view contents)
{
    // A state begins with the digest of its pack.
    static std::map<std::string, Session> sessions;
    for (size_t i = sessions.size(); i < catalogue().solvers.size(); ++i) {
        const Pack pack{tinyScene(catalogue().solvers[i]->name), {}};
        sessions.try_emplace(
            std::string(unseal(stateEnvelope, Session(pack, sharedBakes()).save()).substr(0, 8)),
            pack, sharedBakes());
    }
    const auto found = sessions.find(std::string(contents.substr(0, 8)));
    Session& session = (found == sessions.end() ? sessions.begin() : found)->second;
    session.restore(seal(stateEnvelope, contents));
    session.frame();
    if (!isTiny(session.scene()))
        return;
    session.step();
    session.frame();
}

std::vector<std::string> sampleStates()
{
    std::vector<std::string> states;
    for (const SolverType* solver : catalogue().solvers) {
        Session session({tinyScene(solver->name), {}}, sharedBakes());
        session.nudgeTank({0, {0.1, 0, 0}, {}});
        session.add(readObject(R"({"type": "blast", "position": [0.1, 0, 0.1], "radius": 0.05})",
                               catalogue()));
        session.step();
        session.step();
        session.blast({0.1, 0, 0.1}, 0.05, 1, 0.01);
        session.addProxy("Hand", {.size = Vec3::all(0.05f)}, {{0.1f, 0.1f, 0.1f}}, 1);
        session.step();
        session.shove("Hand", {.linear = {1, 0, 0}});
        session.place("Hand", {{0.1f, 0.05f, 0.1f}}, {});
        session.stir({{0.1f, 0, 0.1f}, {0.1f, 0.1f, 0.1f}, 0.05f});
        states.emplace_back(unseal(stateEnvelope, session.save()));
    }
    return states;
}

// A frame is taken as far as its mesh, and a checkpoint as far as its parts.
void useBake(std::string_view contents)
{
    if (contents.starts_with('c')) {
        readCheckpointRecord(contents.substr(1));
        return;
    }
    const auto frame
        = std::make_shared<Frame>(readFrameRecord(contents.substr(contents.empty() ? 0 : 1)).frame);
    static std::vector<Evaluator> evaluators;
    for (size_t i = evaluators.size(); i < catalogue().solvers.size(); ++i)
        evaluators.emplace_back(tinyScene(catalogue().solvers[i]->name), sharedBakes());
    for (const Evaluator& evaluator : evaluators)
        if (fitsScene(*frame, evaluator)) {
            WaterMesher().mesh(evaluator.scenery(*frame), *frame, 0);
            fieldsOf(frame->domains[0], evaluator.domains()[0]);
        }
}

std::vector<std::string> sampleBakes()
{
    std::vector<std::string> records;
    for (const SolverType* solver : catalogue().solvers) {
        Run run(Evaluator(tinyScene(solver->name), sharedBakes()));
        run.step();
        records.push_back('f' + writeFrameRecord({*run.writeFrame()}));
        if (records.size() == 1)
            records.push_back('c' + writeCheckpointRecord(run.save()));
    }
    return records;
}

} // namespace

const std::vector<Reader>& readers()
{
    static const std::vector<Reader> all{{"scene", useScene, sampleScenes},
                                         {"pack", usePack, samplePacks},
                                         {"state", useState, sampleStates},
                                         {"bake", useBake, sampleBakes}};
    return all;
}

} // namespace tw::test
