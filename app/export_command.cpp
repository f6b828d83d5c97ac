#include "app/arguments.h"
#include "app/farm.h"
#include "app/interruptible.h"

#include "core/base/wording.h"

#include "editor/io/export/formats.h"
#include "editor/io/files.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <filesystem>

namespace tw {
namespace {

const Format& formatNamed(const std::string& name)
{
    std::vector<std::string> names;
    for (const Format* format : formats()) {
        if (format->name == lowerCase(name))
            return *format;
        names.push_back(format->name);
    }
    throw InputError("unknown format " + inQuotes(name) + suggestion(name, names));
}

// However each is spelt.
size_t countPlaces(const std::vector<std::string>& paths)
{
    std::set<std::filesystem::path> places;
    for (const std::string& path : paths) {
        std::error_code unreachable; // Writing there will say why.
        places.insert(std::filesystem::weakly_canonical(
            QFileInfo(QDir::cleanPath(QString::fromStdString(path))).filesystemAbsoluteFilePath(),
            unreachable));
    }
    return places.size();
}

// So that several formats cost one simulation.
std::unique_ptr<QTemporaryDir> scratchBeside(const QString& output)
{
    auto folder = std::make_unique<QTemporaryDir>(QFileInfo(QDir::cleanPath(output)).path()
                                                  + "/.tidewright-XXXXXX");
    if (!folder->isValid())
        throw OutputError((output + ": " + folder->errorString()).toStdString());
    return folder;
}

} // namespace

void runExport(const Command& command, Launch launch)
{
    const QCoreApplication application(launch.argc, launch.argv);
    QStringList names;
    for (const Format* format : formats())
        names << QString::fromStdString(format->name);
    const Arguments arguments(
        command,
        QList<QCommandLineOption>{
            {"format",
             "One of: " + names.join(", ") + ". May be repeated, each time with an output.", "F"},
            {{"o", "output"}, "Where to write it.", "OUT"},
            {"option",
             "An option of the formats that have it, or with FORMAT. before it of one. May be "
             "repeated.",
             "KEY=JSON"},
            forceOption()}
            + farmOptions() + runOptions());
    arguments.text("format");
    arguments.text("output");
    const std::vector<std::string> outputs = arguments.all("output");
    std::vector<const Kind*> kinds;
    for (const std::string& name : arguments.all("format"))
        kinds.push_back(&formatNamed(name));
    if (kinds.size() != outputs.size() || countPlaces(outputs) != outputs.size())
        throw InputError(
            "each --format needs an --output of its own, and one of them is given more than once");
    const auto formatAt
        = [&](size_t i) -> const Format& { return static_cast<const Format&>(*kinds[i]); };
    if ((arguments.has("slurm") || arguments.has("task"))
        && (kinds.size() > 1 || !formatAt(0).isSeries))
        throw InputError(
            "--slurm takes one format that has files for each frame: ply, vdb, usd or blender");
    RunRequest request(arguments);

    runInterruptibly(request.threads, [&](const Progress& progress) {
        std::vector<ExportJob> jobs;
        jobs.reserve(kinds.size());
        for (size_t i = 0; i < kinds.size(); ++i) {
            jobs.push_back(request.jobFor(
                QString::fromStdString(outputs[i]), readOptions(arguments, *kinds[i], kinds),
                arguments.has("force"), [&, i](double share) {
                    return progress((double(i) + share) / double(kinds.size()));
                }));
            jobs.back().share = shareOf(arguments);
            requireFit(formatAt(i), jobs.back());
        }
        if (arguments.has("slurm"))
            return runRangesOnSlurm(
                request, jobs.front(),
                Sampling(jobs.front(), {jobs.front().options.get<double>("fps"),
                                        jobs.front().options.get<double>("speed")}),
                1, true);
        const std::unique_ptr<QTemporaryDir> scratch
            = jobs.size() > 1 ? scratchBeside(jobs.front().output.path) : nullptr;
        for (size_t i = 0; i < jobs.size(); ++i) {
            ExportJob job = jobs[i];
            if (scratch)
                job.archives.push_back(std::make_shared<FrameFolder>(
                    scratch->path(),
                    i + 1 < jobs.size() ? FrameFolder::Use::Write : FrameFolder::Use::Read));
            if (!exportScene(formatAt(i), job))
                return;
        }
    });
}

} // namespace tw
