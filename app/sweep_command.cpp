#include "app/farm.h"
#include "app/interruptible.h"
#include "app/run_summary.h"
#include "app/variations.h"
#include "core/playback/probes.h"
#include "core/runtime/catalogue.h"
#include "core/scene/edits.h"
#include "core/scene/json_values.h"
#include "core/scene/problems.h"
#include "core/scene/scene_file.h"
#include "core/scene/validation.h"
#include "editor/io/import/imports.h"
#include "editor/io/output_folder.h"
#include "editor/io/probe_table.h"
#include "editor/io/render/contact_sheet.h"
#include "editor/io/render/render_job.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <iostream>
#include <nlohmann/json.hpp>

namespace tw {
namespace {

constexpr QSize pictureSize{480, 270};
constexpr const char *tableName = "summary.csv", *sheetName = "sheet.png";

class Sweep {
public:
    explicit Sweep(const Arguments& arguments)
        : m_arguments(arguments)
        , m_variations(arguments.all("vary"))
        , m_request(arguments)
        , m_folder(arguments.single("output"))
    {
        m_request.archives.clear(); // Runs are timed.
        // A mistake in any value is found before the first run.
        for (int index = 0; index < count(); ++index) {
            Scene scene = at("--vary", [&] {
                return withOverrides(m_request.scene, m_variations.assignmentsOf(index),
                                     catalogue());
            });
            scene.imports.merge(withImports(scene, QFileInfo(m_request.file).dir()).imports);
            m_request.scene.imports = scene.imports;
            m_request.inputs += inputsOf(scene, m_request.file);
            m_scenes.push_back(std::move(scene));
        }
        m_request.inputs.removeDuplicates();
    }

    int count() const { return m_variations.count(); }
    int threads() const { return m_request.threads; }

    void checkFolder() { OutputFolder(jobOf(0, {}), "sweep").checkNames({tableName, sheetName}); }

    // Returns false if it was cancelled.
    bool run(int index, const Progress& progress)
    {
        ExportJob job = jobOf(index, progress);
        job.share = FarmShare{stampOf(index), {}};
        requireFiles(Evaluator(job.scene, job.bakes));
        OutputFolder folder(job, "sweep " + nameOf(index).toStdString());
        const QString probesName = nameOf(index) + "/probes.csv",
                      pictureName = nameOf(index) + "/picture.png",
                      resultName = nameOf(index) + "/result.json";
        folder.checkNames({probesName, pictureName, resultName});
        OutputFile probes(folder.pathOf(probesName));
        auto ending = simulate(job, &probes);
        if (!ending)
            return false;
        probes.commit();
        const FramePtr last = ending->second;
        QJsonArray values;
        const std::vector<std::string> columns
            = probeColumns(Evaluator(job.scene, job.bakes).probes(0));
        for (size_t i = 0; i < columns.size(); ++i)
            values.append(QJsonObject{{"name", QString::fromStdString(columns[i])},
                                      {"value", last->probes[i]}});
        ending->first["probes"] = values;
        folder.write(resultName, QJsonDocument(ending->first).toJson().toStdString());

        job.scene
            = withValue(job.scene, job.scene.settings->name, "shutter", 0.0); // It has one frame.
        job.output = {folder.pathOf(pictureName)};
        job.knownFrames = [&](int frame) { return frame == last->index ? last : nullptr; };
        job.progress = [&](double) { return progress(1); };
        if (!renderScene(job, {.size = pictureSize}))
            return false;
        folder.commit();
        return true;
    }

    bool runHere(const Progress& progress)
    {
        for (int index = 0; index < count(); ++index) {
            try {
                if (!isDone(index) && !run(index, [&](double share) {
                        return progress((index + share) / count());
                    }))
                    return false;
            } catch (const ForeignFiles&) {
                throw;
            } catch (const std::exception& error) {
                m_failures[QString::number(index + 1)]
                    = labelOf(index).toStdString() + " failed: " + causeOf(error);
            }
        }
        return true;
    }

    bool runOnFarm(const Progress& progress)
    {
        std::vector<FarmTask> tasks;
        tasks.reserve(size_t(count()));
        for (int index = 0; index < count(); ++index)
            tasks.push_back({QString::number(index + 1), labelOf(index),
                             [this, index] { return isDone(index); }});
        const auto failures = runOnSlurm(tasks, m_folder.path(), threads(), progress);
        m_failures = failures.value_or(m_failures);
        return failures.has_value();
    }

    // Throws if a run has failed, once all is written.
    void summarise()
    {
        std::vector<QJsonObject> results;
        std::vector<SheetCell> cells;
        const QSize size = pictureSize / (count() > 100 ? 2 : 1);
        for (int index = 0; index < count(); ++index) {
            const bool isThere = failureOf(index).empty();
            const QDir own(m_folder.filePath(nameOf(index)));
            results.push_back(
                isThere ? QJsonDocument::fromJson(readFile(own.filePath("result.json"))).object()
                        : QJsonObject());
            SheetCell& cell = cells.emplace_back(
                SheetCell{{}, {QString(isThere ? "Run %1" : "Run %1 failed").arg(index + 1)}});
            if (isThere)
                cell.picture = QImage(own.filePath("picture.png"))
                                   .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            for (const std::string& assignment : m_variations.assignmentsOf(index))
                cell.lines << QString::fromStdString(assignment);
        }
        const auto across = int(m_variations.all().back().values.size());
        OutputFolder folder(jobOf(0, {}), "sweep");
        folder.write(tableName, tableOf(results));
        folder.write(sheetName,
                     encodePng(contactSheet(cells,
                                            across > 1 && across <= 8 && count() <= 16 * across
                                                ? across
                                                : int(std::ceil(std::sqrt(count()))),
                                            size)));
        folder.commit();
        for (const auto& failure : m_failures)
            std::cerr << failure.second << '\n';
        if (!m_failures.empty())
            throw std::runtime_error(std::to_string(m_failures.size()) + " of "
                                     + std::to_string(count())
                                     + " runs are not done; the same command does only those");
    }

private:
    static QString nameOf(int index) { return QString("run_%1").arg(index + 1, 4, 10, QChar('0')); }
    static QString labelOf(int index) { return QString("run %1").arg(index + 1); }
    std::string failureOf(int index) const
    {
        const auto found = m_failures.find(QString::number(index + 1));
        return found == m_failures.end() ? "" : found->second;
    }

    FrameRange framesOf(int index) const
    {
        const SceneSettings timing = m_scenes[size_t(index)].timing();
        const int last
            = m_arguments.has("until") ? timing.frameAt(m_request.seconds[1]) : timing.lastFrame();
        return {std::min(timing.frameAt(m_request.seconds[0]), last), last};
    }

    ExportJob jobOf(int index, const Progress& progress)
    {
        ExportJob job = m_request.jobFor(m_folder.path(), {}, m_arguments.has("force"), progress);
        job.scene = m_scenes[size_t(index)];
        job.frames = framesOf(index);
        job.seconds.reset();
        return job;
    }

    QString stampOf(int index) const
    {
        return takeOf(m_scenes[size_t(index)],
                      Hasher(solverDigest()).add(framesOf(index), index).value());
    }
    bool isDone(int index) const
    {
        return FolderLedger::read(m_folder).vouchesForTask(m_folder, stampOf(index));
    }

    // A number stays one, so that a spreadsheet can plot it, and text loses its JSON quotes.
    static std::string cellOf(const std::string& json)
    {
        const Json value = Json::parse(json);
        return value.is_number() ? json
                                 : csvCell(value.is_string() ? value.get<std::string>() : json);
    }

    std::string tableOf(const std::vector<QJsonObject>& results) const
    {
        QStringList probes;
        for (const QJsonObject& result : results)
            for (const QJsonValue probe : result["probes"].toArray())
                probes << probe["name"].toString();
        probes.removeDuplicates();
        std::string table = "run";
        const auto add = [&](const std::string& cell) { table.append(",").append(cell); };
        for (const Variation& variation : m_variations.all())
            add(csvCell(variation.key));
        add("status,hash,solver_seconds,particles,volume_end");
        for (const QString& probe : probes)
            add(csvCell(probe.toStdString()));
        for (int index = 0; index < count(); ++index) {
            const QJsonObject& result = results[size_t(index)];
            table.append("\n").append(std::to_string(index + 1));
            for (const std::string& value : m_variations.valuesOf(index))
                add(cellOf(value));
            add(result.isEmpty() ? csvCell(failureOf(index)) : "done");
            add(result["hash"].toString().toStdString());
            add(csvCell(result["solver_seconds"].toDouble(NAN)));
            for (const char* key : {"particles", "volume_end"}) {
                double sum = result.isEmpty() ? NAN : 0;
                for (const QJsonValue domain : result["domains"].toArray())
                    sum += domain[key].toDouble();
                add(csvCell(sum));
            }
            std::vector<double> values(size_t(probes.size()), NAN);
            for (const QJsonValue probe : result["probes"].toArray())
                values[size_t(probes.indexOf(probe["name"].toString()))]
                    = probe["value"].toDouble(NAN);
            for (const double value : values)
                add(csvCell(value));
        }
        return table + '\n';
    }

    const Arguments& m_arguments;
    Variations m_variations;
    RunRequest m_request;
    QDir m_folder;
    std::vector<Scene> m_scenes;
    std::map<QString, std::string> m_failures; // By task.
};

} // namespace

void runSweep(const Command& command, Launch launch)
{
    needNoDisplay();
    const QGuiApplication application(launch.argc, launch.argv);
    const Arguments arguments(
        command,
        QList<QCommandLineOption>{
            {"vary", "A key as for --set, with a list of its values. May be repeated.",
             "NAME.KEY=[JSON, ...]"},
            {{"o", "output"}, "The folder. Runs that it has already are not made again.", "DIR"},
            forceOption()}
            + farmOptions() + runOptions());
    arguments.text("vary");
    Sweep sweep(arguments);
    runInterruptibly(sweep.threads(), [&](const Progress& progress) {
        if (arguments.has("task")) {
            sweep.run(arguments.wholeNumber("task", 1, sweep.count(), 1) - 1, progress);
        } else if (sweep.checkFolder();
                   arguments.has("slurm") ? sweep.runOnFarm(progress) : sweep.runHere(progress)) {
            sweep.summarise();
        }
    });
}

} // namespace tw
