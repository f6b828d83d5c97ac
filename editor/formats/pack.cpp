#include "core/pack/pack.h"
#include "editor/exchange/files.h"
#include "editor/formats/formats.h"
#include "editor/formats/playable.h"

namespace tw {

namespace {

void write(const ExportJob& job)
{
    OutputFile file(checkedPath(job.output, Contents::Pack));
    file.write(writePack(playableScene(job), job.bakes));
    report(job, 1);
    file.commit();
}

double bytes(const ExportJob& job)
{
    return double(writePack(job.scene, job.bakes).size());
}

} // namespace

const Format& packFormat()
{
    static const Format format{
        {"pack", "Pack", "The scene with its bakes, for a game that embeds the runtime."},
        "tidepack",
        write,
        bytes,
        {},
        true};
    return format;
}

} // namespace tw
