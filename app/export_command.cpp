#include "app/arguments.h"
#include "app/progress_bar.h"
#include "core/base/parallel.h"
#include "core/base/wording.h"
#include "core/scene/scene_file.h"
#include "core/scene/validation.h"
#include "editor/exchange/exporters.h"

#include <QCoreApplication>

namespace tw {
namespace {

const Exporter& exporterNamed(const std::string& name)
{
    std::vector<std::string> names;
    for (const Exporter* exporter : exporters()) {
        if (exporter->name == lowerCase(name))
            return *exporter;
        names.push_back(exporter->name);
    }
    throw InputError("unknown format " + inQuotes(name) + suggestion(name, names));
}

Entity readOptions(const Exporter& exporter, const std::vector<std::string>& assignments)
{
    Entity options{&exporter, exporter.name};
    for (const std::string& text : assignments) {
        at("--option " + inQuotes(text), [&] {
            const size_t equals = text.find('=');
            const std::string key = text.substr(0, equals);
            const Property* property = exporter.find(key);
            if (!property)
                throw InputError(exporter.name + " has no option " + inQuotes(key)
                                 + suggestion(key, exporter.keys()));
            if (equals == std::string::npos)
                throw InputError("expected KEY=JSON");
            options.values[key] = readValue(text.substr(equals + 1), *property);
        });
    }
    return options;
}

} // namespace

void runExport(const Command& command, Launch launch)
{
    const QCoreApplication application(launch.argc, launch.argv);
    QStringList formats;
    for (const Exporter* exporter : exporters())
        formats << QString::fromStdString(exporter->name);
    const Arguments arguments(
        command, QList<QCommandLineOption>{{"format", "One of: " + formats.join(", ") + '.', "F"},
                                           {{"o", "output"}, "Where to write it.", "OUT"},
                                           {"option", "An option of the format. May be repeated.",
                                            "KEY=JSON"}}
                     + runOptions());
    const Exporter& exporter = exporterNamed(arguments.text("format").toStdString());
    RunRequest request(arguments);

    ProgressBar bar;
    const ExportJob job{request.scene,
                        request.bakes,
                        request.frames,
                        readOptions(exporter, arguments.all("option")),
                        arguments.output("output"),
                        std::ref(bar)};
    runWithThreads(request.threads, [&] { exporter.run(job); });
}

} // namespace tw
