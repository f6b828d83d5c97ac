// picture_benchmark: times meshing, and the renderer's work outside OpenGL, on one thread. See
// docs/performance.md.
#include "core/base/parallel.h"
#include "core/render/viewpoint.h"
#include "core/surface/colored_mesh.h"
#include "editor/io/render/offscreen.h"
#include "tests/support/scene_run.h"

using namespace tw;
using namespace tw::test;

namespace {

// Milliseconds for each frame, on average and at most. `work` returns its own seconds.
void report(const char* title, const std::vector<FramePtr>& frames,
            FunctionRef<double(const Frame&)> work)
{
    double sum = 0, most = 0, particles = 0;
    runWithThreads(1, [&] {
        work(*frames.back());
        for (const FramePtr& frame : frames) {
            const double seconds = work(*frame);
            sum += seconds;
            most = std::max(most, seconds);
            particles += frame->domains[0].statistics.particles;
        }
    });
    std::printf("  %s: %.1f ms, %.1f at most; %.1f million particles a second\n", title,
                1e3 * sum / double(frames.size()), 1e3 * most, particles / sum / 1e6);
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
