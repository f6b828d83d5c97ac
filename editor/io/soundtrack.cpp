#include "editor/io/soundtrack.h"

#include "core/audio/synthesiser.h"
#include "core/base/bytes.h"
#include "core/base/wording.h"
#include "core/render/viewpoint.h"
#include "editor/io/files.h"

namespace tw {
namespace {

std::string wavHeader(uint32_t samples)
{
    constexpr uint16_t pcm = 1, channels = 2, bytesEach = sizeof(audio::Sample), bits = 16;
    constexpr uint32_t rate = audio::sampleRate;
    ByteWriter header;
    header.reserve(44);
    const auto chunk = [&](const char* name, uint32_t bytes) {
        header.items(name, 4);
        header.value(bytes);
    };
    chunk("RIFF", 36 + samples * bytesEach);
    header.items("WAVE", 4);
    chunk("fmt ", 16);
    header.value(std::array{pcm, channels});
    header.value(std::array{rate, rate * bytesEach});
    header.value(std::array{bytesEach, bits});
    chunk("data", samples * bytesEach);
    return header.take();
}

} // namespace

Camera cameraOf(const Evaluator& evaluator, const Frame& frame, const std::string& name,
                float aspect)
{
    if (const std::optional<Viewpoint> viewpoint = evaluator.viewpoint(frame, name))
        return cameraAt(*viewpoint);
    if (name.empty())
        return usualCamera(evaluator.scenery(frame), aspect);
    std::vector<std::string> names;
    for (const Lowered& object : evaluator.objectsAtTheirStart())
        if (object.prop.viewpoint)
            names.push_back(object.prop.name);
    throw InputError("the scene has no camera named " + inQuotes(name) + suggestion(name, names));
}

bool writeSoundtrack(const ExportJob& job, const std::string& camera, double from, double until,
                     double speed)
{
    OutputFile file(checkedPath(job.output));
    const SceneSettings timing = job.scene.timing();
    const auto sampleAt
        = [&](double time) { return std::llround(time / speed * audio::sampleRate); };
    const int64_t begin = sampleAt(from), end = sampleAt(until);
    if (end - begin > int64_t(UINT32_MAX / sizeof(audio::Sample)) - 44)
        throw InputError("the sound would be too long for a WAV file; ask for less time");
    file.write(wavHeader(uint32_t(end - begin)));

    FrameSource source = job.source({});
    const Bounds tank = source.evaluator().scenery(0).bounds();
    audio::Synthesiser synthesiser;
    std::vector<audio::Sample> samples;
    // From the very start, since what happened before the first frame may still be ringing.
    for (int index = 1; sampleAt(timing.timeOf(index - 1)) < end; ++index) {
        const FramePtr frame = source.frame(index);
        const Vec3 right = cameraOf(source.evaluator(), *frame, camera).pose().rotation.x;
        synthesiser.hear(*frame, {tank, right}, 1 / timing.rate / speed);
        const int64_t first = sampleAt(timing.timeOf(index - 1));
        samples.resize(size_t(sampleAt(timing.timeOf(index)) - first));
        synthesiser.render(samples.data(), int(samples.size()));
        const int64_t low = std::max(begin, first),
                      high = std::min(end, first + int64_t(samples.size()));
        if (low < high)
            file.write({reinterpret_cast<const char*>(&samples[size_t(low - first)]),
                        size_t(high - low) * sizeof(audio::Sample)});
        if (!job.progress(std::min(frame->time / until, 1.0)))
            return false;
    }
    source.requireFinite();
    file.commit();
    return true;
}

} // namespace tw
