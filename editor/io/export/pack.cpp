#include "core/pack/pack.h"
#include "editor/io/export/formats.h"
#include "editor/io/export/playable.h"
#include "editor/io/files.h"

namespace tw {

namespace {

void exportPack(const ExportJob& job)
{
    OutputFile file(checkedPath(job.output, Contents::Pack));
    file.write(writePack(playableScene(job), job.bakes));
    report(job, 1);
    file.commit();
}

double estimatePack(const ExportJob& job)
{
    return double(writePack(job.scene, job.bakes).size());
}

} // namespace

const Format& packFormat()
{
    static const Format format{
        {"pack", "Pack", "The scene with its bakes, for a game that embeds the runtime."},
        "tidepack",
        exportPack,
        estimatePack,
        {},
        true};
    return format;
}

} // namespace tw
