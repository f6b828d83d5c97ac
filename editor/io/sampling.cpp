#include "editor/io/sampling.h"

namespace tw {

Sampling::Sampling(const ExportJob& job, Pace pace, int mostFrames)
    : Pace(pace)
{
    constexpr double mostNumbers = 1e7;
    const SceneSettings timing = job.scene.timing();
    const double from
        = std::min(timing.timeOf(job.frames.first), job.seconds ? (*job.seconds)[0] : HUGE_VAL),
        until = std::max(timing.timeOf(job.frames.last), job.seconds ? (*job.seconds)[1] : 0);
    if (until * fps / speed > mostNumbers)
        throw InputError("that would be more than ten million frames; lower fps, or raise speed");
    fps /= std::floor((until - from) * fps / speed / mostFrames + 1e-9) + 1;
    first = int(std::ceil(from * fps / speed - 1e-6));
    count = int(std::floor(until * fps / speed + 1e-6)) - first + 1;
    if (count < 1) {
        count = 1;
        offset = from - timeOf(first);
    }
}

Sampling Sampling::over(FrameRange numbers) const
{
    Sampling other = *this;
    other.first = numbers.first;
    other.count = numbers.last - numbers.first + 1;
    return other;
}

} // namespace tw
