#include "app/arguments.h"
#include "app/interruptible.h"

#include "core/base/wording.h"
#include "core/scene/scene_file.h"
#include "core/scene/validation.h"
#include "editor/io/export/formats.h"

#include <QCoreApplication>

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

Entity readOptions(const Format& format, const std::vector<std::string>& assignments)
{
    Entity options{&format, format.name};
    for (const std::string& text : assignments) {
        at("--option " + inQuotes(text), [&] {
            const size_t equals = text.find('=');
            const std::string key = text.substr(0, equals);
            const Property* property = format.find(key);
            if (!property)
                throw InputError(format.name + " has no option " + inQuotes(key)
                                 + suggestion(key, format.keys()));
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
    QStringList names;
    for (const Format* format : formats())
        names << QString::fromStdString(format->name);
    const Arguments arguments(
        command, QList<QCommandLineOption>{{"format", "One of: " + names.join(", ") + '.', "F"},
                                           {{"o", "output"}, "Where to write it.", "OUT"},
                                           {"option", "An option of the format. May be repeated.",
                                            "KEY=JSON"},
                                           forceOption()}
                     + runOptions());
    const Format& format = formatNamed(arguments.single("format").toStdString());
    RunRequest request(arguments);

    const Entity options = readOptions(format, arguments.all("option"));
    runInterruptibly(request.threads, [&](const Progress& progress) {
        exportScene(format, request.jobFor(arguments.single("output"), options,
                                           arguments.has("force"), progress));
    });
}

} // namespace tw
