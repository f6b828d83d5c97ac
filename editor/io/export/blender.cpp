#include "editor/io/export/engine_files.h"
#include "editor/io/export/ply_file.h"
#include "editor/io/export/shot.h"
#include "editor/io/export/staged_glb.h"

namespace tw {
namespace {

constexpr const char *addOnName = "tidewright_shot.py", *stageName = "stage.glb";
constexpr UpAxis blendersAxes{UpAxis::Up::Z};

QStringList plyNames(int number)
{
    const QString name = frameFileName(number, "ply");
    return {"water/" + name, "whitewater/" + name, "figures/" + name};
}

// Blender's importer of glTF turns the stage upright, and takes its times by a whole rate.
void writeGlbStage(const ExportJob& job, OutputFolder& folder, const Sampling& sampling,
                   Staging staging, Json& manifest)
{
    const double wholeRate = std::max(std::round(sampling.fps), 1.0);
    for (float& time : staging.times)
        time = float(time / wholeRate);
    folder.write(stageName, StagedGlb(job.scene.timing().name, staging).bytes());
    folder.write(addOnName, engineText(addOnName));
    const Bounds bounds = Evaluator(job.scene, job.bakes).scenery(0).bounds();
    manifest = manifestOf(job, sampling, bounds, blendersAxes);
    manifest["whole_fps"] = int(wholeRate);
    manifest["radius"] = fleckRadiusOf(job.scene);
    manifest["fields_of_view"] = Json::array();
    for (const Staging::Lens& lens : staging.cameras)
        manifest["fields_of_view"].push_back(lens.fieldsOfView);
}

void exportBlender(const ExportJob& job)
{
    const auto pace = job.options.read<Pace>();
    exportShot(
        job, pace,
        {.stageNames = {addOnName, stageName},
         .frameNames = plyNames,
         .writeFrame =
             [&](OutputFolder& folder, int number, const ShotFrame& shot) {
                 const QStringList names = plyNames(number);
                 folder.write(names[0], plyOf(shot.water, blendersAxes, pace.speed));
                 folder.write(names[1], plyOf(shot.whitewater, true, blendersAxes, pace.speed));
                 if (!shot.figures.triangles.empty())
                     folder.write(names[2], plyOf(shot.figures, blendersAxes, pace.speed));
             },
         .writeStage
         = [&](OutputFolder& folder, const Sampling& sampling, const Staging& staging,
               Json& manifest) { writeGlbStage(job, folder, sampling, staging, manifest); }});
}

} // namespace

const Format& blenderFormat()
{
    static const Format format = [] {
        Table<Pace> table;
        addPace(table);
        return Format{
            {"blender", "Blender shot",
             "The water, whitewater, solids, bodies and cameras, with an add-on that imports them "
             "all with materials and motion blur.",
             table.rows()},
            "",
            exportBlender,
            [](const ExportJob& job) { return estimateShot(job, job.options.read<Pace>(), 69); },
            {Capability::Dye},
            false,
            true};
    }();
    return format;
}

} // namespace tw
