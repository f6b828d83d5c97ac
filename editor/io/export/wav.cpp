#include "core/audio/synthesiser.h"
#include "core/base/input_error.h"
#include "editor/io/export/formats.h"
#include "editor/io/soundtrack.h"

namespace tw {

namespace {

struct WavOptions {
    std::string camera;
};

void exportWav(const ExportJob& job)
{
    if (job.frames.first == job.frames.last)
        throw InputError("a sound needs some length: its end must come after its start");
    ExportJob reporting = job;
    reporting.progress = [&](double share) { return report(job, share), true; };
    const SceneSettings timing = job.scene.timing();
    writeSoundtrack(reporting, job.options.read<WavOptions>().camera,
                    timing.timeOf(job.frames.first), timing.timeOf(job.frames.last));
}

double estimateWav(const ExportJob& job)
{
    return job.scene.timing().timeOf(job.frames.last - job.frames.first) * audio::sampleRate
           * sizeof(audio::Sample);
}

} // namespace

const Format& wavFormat()
{
    static const Format format = [] {
        Table<WavOptions> table;
        table.add("camera", &WavOptions::camera, "Camera",
                  "The camera whose left and right are heard. Without one, the first.");
        return Format{
            {"wav", "Sound", "The sound of the water: 48 kHz, 16 bits, stereo.", table.rows()},
            "wav",
            exportWav,
            estimateWav};
    }();
    return format;
}

} // namespace tw
