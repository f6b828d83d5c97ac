#include "core/base/input_error.h"
#include "core/pack/pack.h"
#include "core/scene/edits.h"
#include "editor/exchange/exporters.h"
#include "editor/exchange/files.h"

namespace tw {
namespace {

void exportPack(const ExportJob& job)
{
    if (job.frames.first > 0)
        throw InputError("a pack is simulated where it is played, so it always starts at time 0");
    const SceneSettings timing = job.scene.timing();
    Scene scene = job.scene;
    if (job.frames.last != timing.lastFrame())
        scene = withValue(scene, sceneKind().name, "duration",
                          std::max(timing.timeOf(job.frames.last), 0.001));

    OutputFile file(job.path);
    file.write(writePack(scene, job.bakes));
    if (job.progress(1))
        file.commit();
}

} // namespace

const Exporter& packExporter()
{
    static const Exporter exporter{
        {"pack", "Pack", "The scene with its bakes, for the runtime."}, "tidepack", exportPack};
    return exporter;
}

} // namespace tw
