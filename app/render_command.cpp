#include "app/arguments.h"
#include "app/farm.h"
#include "app/interruptible.h"
#include "core/base/input_error.h"

#include "core/base/wording.h"
#include "core/render/diagnostics.h"
#include "editor/io/render/render_job.h"

#include <QGuiApplication>
#include <QRegularExpression>
#include <iostream>

namespace tw {
namespace {

QSize readSize(const QString& text)
{
    const QRegularExpressionMatch match = QRegularExpression("^([0-9]+)[xX]([0-9]+)$").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty() || std::max(size.width(), size.height()) > longestPictureSide)
        throw InputError("--size must be like 1280x720, with sides from 1 to "
                         + std::to_string(longestPictureSide) + ", not "
                         + inQuotes(text.toStdString()));
    return size;
}

Diagnostic readDiagnostic(const std::string& name)
{
    const std::vector<std::string> names(diagnosticNames.begin(), diagnosticNames.end());
    const auto found = std::find(names.begin(), names.end(), lowerCase(name));
    if (found == names.end())
        throw InputError("unknown view " + inQuotes(name) + suggestion(name, names));
    return Diagnostic(found - names.begin());
}

const Kind& renderKind()
{
    static const Kind kind = [] {
        Table<Pace> table;
        addPace(table);
        return Kind{"render", "", "", table.rows()};
    }();
    return kind;
}

RenderOptions renderOptionsOf(const Arguments& arguments)
{
    RenderOptions options{outputFor(arguments.single("output"))};
    if (arguments.has("size"))
        options.size = readSize(arguments.text("size"));
    if (arguments.has("camera"))
        options.camera = arguments.text("camera").toStdString();
    if (arguments.has("show"))
        options.diagnostic = readDiagnostic(arguments.text("show").toStdString());
    options.every = arguments.wholeNumber("every", 1, 100000, 1);
    const Entity pace = readOptions(arguments, renderKind(), {&renderKind()});
    options.fps = pace.values.contains("fps") ? pace.get<double>("fps") : 0;
    options.speed = pace.get<double>("speed");
    if ((arguments.has("slurm") || arguments.has("task"))
        && options.output != RenderOptions::Output::Sequence)
        throw InputError("with --slurm the output must be a folder");
    options.transparent = arguments.has("transparent");
    options.draft = arguments.has("draft");
    const bool namesExr = arguments.single("output").endsWith(".exr", Qt::CaseInsensitive);
    if (arguments.has("exr") && options.output == RenderOptions::Output::Still && !namesExr)
        throw InputError("with --exr the output must be an .exr or a folder");
    options.linear
        = arguments.has("exr") || (namesExr && options.output == RenderOptions::Output::Still);
    options.hearRenderer = [](const std::string& renderer) {
        std::cout << "Drawing with " << renderer << '\n' << std::flush;
    };
    return options;
}

} // namespace

void runRender(const Command& command, Launch launch)
{
    std::optional<QCoreApplication> application(std::in_place, launch.argc, launch.argv);
    const Arguments arguments(
        command,
        QList<QCommandLineOption>{
            {{"o", "output"},
             "A .png or an .exr for the frame at --until, a folder for every frame, or an .mp4.",
             "OUT"},
            {"size", "In pixels, instead of 1280x720.", "WxH"},
            {"camera", "The camera to look through, instead of the first.", "NAME"},
            {"every", "Draws only every Nth frame of a folder or an MP4.", "N"},
            {"option", "fps=N sets the frame rate, and speed=0.25 slows it down.", "KEY=JSON"},
            {"transparent", "Leaves out the table and the room."},
            {"exr", "Fills a folder with EXR pictures of linear light, instead of PNG."},
            {"draft", "Skips supersampling, which is about twice as fast."},
            {"show", "speed, pressure, density, velocity, grid or solids, with a legend.", "VIEW"},
            forceOption()}
            + farmOptions() + runOptions());
    const RenderOptions options = renderOptionsOf(arguments);
    std::optional<QGuiApplication> withFonts;
    if (options.diagnostic != Diagnostic::None) {
        application.reset();
        needNoDisplay();
        withFonts.emplace(launch.argc, launch.argv);
    }
    RunRequest request(arguments);

    runInterruptibly(request.threads, [&](const Progress& progress) {
        ExportJob job
            = request.jobFor(arguments.single("output"), {}, arguments.has("force"), progress);
        job.share = shareOf(arguments);
        if (arguments.has("slurm"))
            runRangesOnSlurm(request, job, samplingOf(job, options), options.every, false);
        else
            renderScene(job, options);
    });
}

} // namespace tw
