// Times the handling of a scene, and of one with ten times as much of something in it.
#include "core/playback/timeline.h"
#include "core/runtime/catalogue.h"
#include "core/scene/edits.h"
#include "core/scene/problems.h"
#include "core/scene/scene_file.h"
#include "editor/document/edit.h"
#include "tests/support/json_list.h"
#include "tests/support/scene_run.h"

#include <QElapsedTimer>

#include <QCoreApplication>
#include <cstdio>

using namespace tw;
using namespace tw::test;

namespace {

std::string tankWith(const std::string& objects, const std::string& more = {})
{
    return R"("domains": [{"solver": "flip", "cell": 0.1}], "objects": [{"type": "water", "size": [1, 0.4, 2]}, )"
           + objects + "]" + more;
}

struct Case {
    const char* noun;
    int usual;
    std::string (*keys)(int count);
};

const Case cases[] = {
    {"objects", 1000,
     [](int n) {
         return tankWith(
             listOf(n, R"({"type": "wall", "position": [%2, 0, %3], "size": [0.02, 0.02, 0.02]})"));
     }},
    {"shapes", 20,
     [](int n) {
         return tankWith(listOf(n, R"({"type": "boulder", "position": [%2, 0, %3], "seed": %1})"));
     }},
    {"strokes", 200,
     [](int n) {
         return tankWith(
             R"({"type": "wall", "shape": "painted", "strokes": [)"
             + listOf(n,
                      R"({"radius": 0.01, "points": [[%2, 0, %3], [%2, 0.1, %3], [%2, 0.2, %3]]})")
             + "]}");
     }},
    {"keys", 5000,
     [](int n) {
         return tankWith(R"({"type": "force"})",
                         R"(, "tracks": [{"target": "Force", "property": "position", "keys": [)"
                             + listOf(n, R"({"time": %1, "value": [%2, 0, %3]})") + "]}]");
     }},
    {"seconds", 10, [](int n) {
         return tankWith(R"({"type": "attractor"})", R"(, "duration": )" + std::to_string(n));
     }}};

double millisecondsOf(FunctionRef<void()> work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

std::vector<double> timeAll(const std::string& keys)
{
    Scene scene;
    BakeCache bakes;
    std::vector<double> times{millisecondsOf([&] { scene = sceneOf(keys); }),
                              millisecondsOf([&] { writeScene(scene); })};
    Document document(catalogue(), scene);
    times.push_back(millisecondsOf([&] {
        applyEdit(document, "Move", [](const Scene& old) {
            return withValue(old, "Water", "position", Triple{0.1, 0, 0});
        });
        document.undo();
    }));
    times.push_back(millisecondsOf([&] { findProblems(Evaluator(scene, bakes)); }));
    times.push_back(
        millisecondsOf([&] { Timeline(scene, bakes).seek(scene.timing().lastFrame()); }));
    return times;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    std::printf("| Milliseconds | Load | Save | Edit and undo | Bake and check | Simulate "
                "|\n|---|---|---|---|---|---|\n");
    for (const Case& one : cases) {
        const std::vector<double> usual = timeAll(one.keys(one.usual)),
                                  tenfold = timeAll(one.keys(10 * one.usual));
        std::printf("| %d, then %d %s |", one.usual, 10 * one.usual, one.noun);
        for (size_t i = 0; i < usual.size(); ++i)
            std::printf(" %.1f, %.1f |", usual[i], tenfold[i]);
        std::printf("\n");
        std::fflush(stdout);
    }
    return 0;
}
