#pragma once

#include "core/scene/edits.h"
#include "editor/io/export_job.h"

namespace tw {

/// The job's scene, lasting until its last frame, for a format that is simulated where it is
/// played.
inline Scene playableScene(const ExportJob& job)
{
    const SceneSettings timing = job.scene.timing();
    if (job.frames.last == timing.lastFrame())
        return job.scene;
    return withValue(job.scene, sceneKind().name, "duration",
                     std::max(timing.timeOf(job.frames.last), 0.001));
}

} // namespace tw
