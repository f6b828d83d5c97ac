#pragma once

#include "core/render/camera.h"
#include "core/scene/evaluator.h"
#include "editor/io/export_job.h"

namespace tw {

/// Through the camera of that name, or else the first that exists at that time, or else the usual
/// view of the whole tank. Throws InputError if a name is given and no camera has it.
Camera cameraOf(const Evaluator& evaluator, const Frame& frame, const std::string& name,
                float aspect = 1);
/// The same, as if the water did nothing.
inline Camera cameraOf(const Evaluator& evaluator, double time, const std::string& name,
                       float aspect = 1)
{
    return cameraOf(evaluator, evaluator.frameAt(time), name, aspect);
}

/// Writes what is heard between two times of the scene as a WAV file: 48 kHz, 16 bits, stereo. The
/// samples are the same as that part of a whole run's. Left and right are those of the camera. A
/// lower speed spreads the sounds out, and keeps their pitch. Returns false if it was cancelled.
bool writeSoundtrack(const ExportJob& job, const std::string& camera, double from, double until,
                     double speed = 1);

} // namespace tw
