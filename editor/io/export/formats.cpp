#include "editor/io/export/formats.h"

#include "core/scene/problems.h"
#include "core/scene/solver_type.h"
#include "core/scene/validation.h"

namespace tw {

const std::vector<const Format*>& formats()
{
    static const std::vector<const Format*> all{
        &packFormat(),    &webFormat(),      &gltfFormat(), &vatFormat(),
        &flowmapFormat(), &flipbookFormat(), &vdbFormat(),  &plyFormat(),
        &usdFormat(),     &blenderFormat(),  &wavFormat()};
    return all;
}

void requireFit(const Format& format, const ExportJob& job)
{
    if (!format.fits(job.scene)) {
        std::string others;
        for (const Format* other : formats())
            if (other->fits(job.scene))
                others += (others.empty() ? "" : ", ") + other->name;
        const Entity& domain = *job.scene.domains.front();
        throw InputError(format.name + " does not fit " + placeOf(domain) + ", whose solver is "
                         + domain.kind->name + "; these formats do: " + others);
    }
    if (format.startsAtZero && job.frames.first > 0)
        throw InputError(
            "a " + format.name
            + " export is simulated where it is played, so it always starts at time 0");
}

bool exportScene(const Format& format, const ExportJob& job)
{
    requireFit(format, job);
    requireFiles(Evaluator(job.scene, job.bakes));
    try {
        format.write(job);
        return true;
    } catch (const Cancelled&) {
        return false;
    }
}

void report(const ExportJob& job, double share)
{
    if (!job.progress(share))
        throw Cancelled{};
}

} // namespace tw
