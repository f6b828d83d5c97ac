// picture_benchmark: times meshing, and the renderer's work outside OpenGL. See
// docs/performance.md.
#include "core/base/parallel.h"
#include "core/render/viewpoint.h"
#include "core/surface/colored_mesh.h"
#include "editor/io/render/offscreen.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

// Mean milliseconds for a frame. `work` returns its own seconds.
void report(const char* title, const std::vector<FramePtr>& frames,
            FunctionRef<double(const Frame&)> work)
{
    std::array<double, 2> sums{};
    double particles = 0;
    for (const FramePtr& frame : frames)
        particles += frame->domains[0].statistics.particles;
    for (const int threads : {1, 2})
        runWithThreads(threads, [&] {
            work(*frames.back());
            for (const FramePtr& frame : frames)
                sums[size_t(threads - 1)] += work(*frame);
        });
    const double each = 1e3 / double(frames.size());
    std::printf(
        "  %s: %.1f ms on one thread, which is %.1f million particles a second; %.1f on two\n",
        title, sums[0] * each, particles / sums[0] / 1e6, sums[1] * each);
}

void measure(const char* title, const Scene& scene, Offscreen& offscreen)
{
    SceneRun run(scene);
    std::vector<FramePtr> frames;
    while (frames.size() < 12) {
        run.advance(1.0 / 6);
        frames.push_back(run.writeFrame());
    }
    std::printf("%s, %d particles\n", title, run.water().particles);
    Scenery scenery = run.evaluator().scenery(0);
    WaterMesher mesher;
    report("Meshing", frames, [&](const Frame& frame) {
        const auto start = std::chrono::steady_clock::now();
        mesher.mesh(scenery, frame, 0);
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    });
    View view{usualCamera(scenery, 1.6f), 320, 200};
    const auto draw = [&](const Frame& frame) {
        offscreen.draw(scenery, frame, view);
        return offscreen.preparationSeconds();
    };
    report("Painted", frames, draw);
    scenery.look.style = Look::Style::Clear;
    report("Clear, for a render", frames, draw);
    view.isLive = true;
    report("Clear, live", frames, draw);
}

} // namespace

int main()
{
    Offscreen offscreen;
    std::printf("%s\n", Renderer::description().c_str());
    measure("Dam break, 40 cells a side", sceneFile("tests/scenes/dam-break.tide"), offscreen);
    measure("Dam break, 64 cells a side",
            sceneFile("tests/scenes/dam-break.tide", {"Tank.cell=0.015625"}), offscreen);
    measure("The Wreck", sceneFile("resources/samples/wreck.tide"), offscreen);
    measure("The Wreck with cells of 0.02",
            sceneFile("resources/samples/wreck.tide", {"Tank.cell=0.02"}), offscreen);
}
