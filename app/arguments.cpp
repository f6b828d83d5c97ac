#include "app/arguments.h"

#include "core/base/simd.h"
#include "core/base/wording.h"
#include "core/runtime/catalogue.h"
#include "core/scene/json_values.h"
#include "core/scene/problems.h"
#include "core/scene/scene_file.h"
#include "core/scene/validation.h"
#include "editor/io/import/imports.h"
#include "editor/io/scene_source.h"

#include <QCoreApplication>
#include <iostream>
#include <nlohmann/json.hpp>

namespace tw {

Arguments::Arguments(const Command& command, const QList<QCommandLineOption>& options)
{
    m_parser.addOptions(options);
    m_parser.addOption({{"h", "help"}, "Prints this."});
    QStringList words = QCoreApplication::arguments();
    words.removeAt(1);
    const bool parsed = m_parser.parse(words);
    const std::string usage = std::string("tidewright ") + command.name + ' ' + command.usage;
    if (has("help"))
        throw HelpRequest{"Usage: " + usage + "\n" + command.summary + ".\n"
                          + m_parser.helpText().section('\n', 1).toStdString()};
    if (const QStringList unknown = m_parser.unknownOptionNames(); !unknown.empty()) {
        std::vector<std::string> known;
        for (const QCommandLineOption& option : options)
            if (!option.flags().testFlag(QCommandLineOption::HiddenFromHelp))
                known.push_back("--" + option.names().back().toStdString());
        const std::string word
            = (unknown.front().size() > 1 ? "--" : "-") + unknown.front().toStdString();
        throw InputError("unknown option " + word + suggestion(word, known));
    }
    if (!parsed)
        throw InputError(m_parser.errorText().toStdString());
    if (m_parser.positionalArguments().size() != 1)
        throw InputError("expected one file: " + usage);
}

QString Arguments::text(const QString& option) const
{
    if (!has(option))
        throw InputError("--" + option.toStdString() + " is needed");
    return m_parser.value(option);
}

std::vector<std::string> Arguments::all(const QString& option) const
{
    std::vector<std::string> values;
    for (const QString& value : m_parser.values(option))
        values.push_back(value.toStdString());
    return values;
}

double Arguments::number(const QString& option, double low, double high, double fallback) const
{
    if (!has(option))
        return fallback;
    bool isNumber = false;
    const double value = text(option).toDouble(&isNumber);
    if (!isNumber || !(value >= low && value <= high))
        throw InputError("--" + option.toStdString() + " must be a number from " + numberText(low)
                         + " to " + numberText(high) + ", not "
                         + inQuotes(text(option).toStdString()));
    return value;
}

int Arguments::wholeNumber(const QString& option, int low, int high, int fallback) const
{
    const double value = number(option, low, high, fallback);
    if (value != int(value))
        throw InputError("--" + option.toStdString() + " must be a whole number, not "
                         + numberText(value));
    return int(value);
}

QString Arguments::single(const QString& option) const
{
    if (m_parser.values(option).size() > 1)
        throw InputError("--" + option.toStdString()
                         + " is given more than once; run the command once for each");
    return text(option);
}

QCommandLineOption forceOption()
{
    return {"force", "Replaces files in a folder that no earlier export left there."};
}

QList<QCommandLineOption> farmOptions()
{
    QCommandLineOption task("task", {}, "TASK");
    task.setFlags(QCommandLineOption::HiddenFromHelp);
    return {{"slurm", "Does the work as a job array on Slurm, and waits for it."}, task};
}

Entity readOptions(const Arguments& arguments, const Kind& kind,
                   const std::vector<const Kind*>& all)
{
    Entity options{&kind, kind.name};
    for (const std::string& text : arguments.all("option")) {
        at("--option " + inQuotes(text), [&] {
            const size_t equals = text.find('='), dot = text.substr(0, equals).find('.');
            const std::string key = text.substr(0, equals).substr(dot + 1);
            const auto isFor = [&](const Kind* one) {
                return one->find(key)
                       && (dot == std::string::npos || text.substr(0, dot) == one->name);
            };
            if (std::none_of(all.begin(), all.end(), isFor))
                throw InputError(
                    (all.size() == 1 ? kind.name + " has no" : "none of the formats has an")
                    + " option " + inQuotes(text.substr(0, equals)) + suggestion(key, kind.keys()));
            if (equals == std::string::npos)
                throw InputError("expected KEY=JSON");
            if (isFor(&kind)) {
                at("the value is not JSON (text needs double quotes)",
                   [&] { return parseJson(text.substr(equals + 1)); });
                options.values[key] = readValue(text.substr(equals + 1), *kind.find(key));
            }
        });
    }
    return options;
}

void needNoDisplay()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("DISPLAY");
}

void printWarning(const QString& file, const std::string& text)
{
    std::cerr << file.toStdString() << ": warning: " << text << '\n';
}

QList<QCommandLineOption> runOptions()
{
    return {{"from", "Where the output starts. The water always runs from 0.", "SECONDS"},
            {"until", "Where to stop, instead of at the scene's duration.", "SECONDS"},
            {"threads", "How many threads to use, instead of one for each core.", "N"},
            {"simd", "scalar, sse4, avx2, avx512 or best. The water is the same with each.", "SET"},
            {"set", "Changes a key of a domain, an object, tank or scene. May be repeated.",
             "NAME.KEY=JSON"}};
}

RunRequest::RunRequest(const Arguments& arguments)
    : file(arguments.file())
    , threads(arguments.wholeNumber("threads", 1, 256, 0))
{
    if (arguments.has("simd") && !chooseSimd(arguments.text("simd").toLower().toStdString()))
        throw InputError("--simd must be scalar, sse4, avx2, avx512 or best, and one that this "
                         "processor has, not "
                         + inQuotes(arguments.text("simd").toStdString()));

    source = loadSceneOrPack(arguments.file(), catalogue(), bakes);
    scene = at(arguments.file().toStdString(), [&] {
        Scene changed = withOverrides(source.scene, arguments.all("set"), catalogue());
        // A pack has its files in it, so only those that --set brings are looked for.
        changed.imports.merge(withImports(changed, QFileInfo(arguments.file()).dir()).imports);
        const Evaluator evaluator(changed, bakes);
        requireFiles(evaluator);
        for (const Problem& problem : findProblems(evaluator))
            if (problem.cause != Problem::Cause::TooHeavy) // Nothing here runs in real time.
                printWarning(file, describe(problem));
        return changed;
    });
    bake = BakeManifest::read(file);
    archives = archivesOf(
        file, [](const std::string& text) { std::cerr << "warning: " << text << '\n'; });
    if (bake && !bake->isOfThisSolver && !(scene == source.scene))
        throw InputError(
            file.toStdString()
            + ": another version of Tidewright made this bake, so --set cannot change it");
    inputs = inputsOf(source.scene, file) + inputsOf(scene, file) + ownFilesOf(file);

    const SceneSettings timing = scene.timing();
    const double until = arguments.number("until", 0, sceneKind().find("duration")->high,
                                          bake && timing.duration == source.scene.timing().duration
                                              ? source.scene.timing().timeOf(bake->lastFrame)
                                              : timing.timeOf(timing.lastFrame()));
    seconds = {arguments.number("from", 0, until, 0), until};
    frames = {timing.frameAt(seconds[0]), timing.frameAt(until)};
}

ExportJob RunRequest::jobFor(const QString& path, const Entity& options, bool force,
                             const Progress& progress)
{
    return {scene,
            bakes,
            frames,
            options,
            {path, inputs, force},
            progress,
            [this](const std::string& text) { printWarning(file, text); },
            {},
            archives,
            seconds};
}

} // namespace tw
