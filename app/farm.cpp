#include "app/farm.h"

#include "core/base/wording.h"
#include "editor/io/files.h"
#include "editor/io/output_folder.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUuid>
#include <iostream>

namespace tw {
namespace {

constexpr int framesPerTask = 12, mostRanges = 200;

// Within single quotes, a POSIX shell gives no character a meaning.
QString shellWord(QString text)
{
    return '\'' + text.replace('\'', R"('\'')") + '\'';
}

QStringList ownWords()
{
    QStringList words = QCoreApplication::arguments().mid(1);
    words.removeAll("--slurm");
    return words;
}

// Slurm reads directives only before the first command, so no name or value can become one.
QString scriptFor(const std::vector<const FarmTask*>& tasks, const QDir& logs)
{
    QString script
        = "#!/bin/sh\nlog=" + shellWord(logs.path())
          + "/$SLURM_ARRAY_TASK_ID\nexec >\"$log.log\" 2>&1\ncase $SLURM_ARRAY_TASK_ID in\n";
    for (size_t i = 0; i < tasks.size(); ++i)
        script += QString::number(i) + ") task=" + shellWord(tasks[i]->task) + " ;;\n";
    const QStringList words = ownWords();
    script += "esac\ncd " + shellWord(QDir::currentPath()) + " &&\n"
              + shellWord(QCoreApplication::applicationFilePath()) + ' ' + shellWord(words.front())
              + " --task \"$task\"";
    for (const QString& word : words.mid(1))
        script += ' ' + shellWord(word);
    return script + "\nstatus=$?\necho $status >\"$log.status\"\nexit $status\n";
}

bool submitAndWait(const QString& name, const QDir& logs, size_t count, int threads,
                   const Progress& progress)
{
    QStringList options{"--wait", "--job-name=" + name, QString("--array=0-%1").arg(count - 1),
                        "--output=/dev/null"};
    if (threads > 0)
        options << QString("--cpus-per-task=%1").arg(threads);
    QProcess sbatch;
    sbatch.start("sbatch", options << logs.filePath("job.sh"));
    // sbatch asks the controller less and less often, so the tasks' own marks may tell sooner.
    for (size_t ended = 0; ended < count; ended = size_t(logs.entryList({"*.status"}).size())) {
        const bool isOver = sbatch.waitForFinished(300) || sbatch.state() == QProcess::NotRunning;
        if (!progress(double(ended) / double(count))) {
            QProcess::execute("scancel", {"--name=" + name});
            break;
        }
        if (isOver && !sbatch.readAllStandardOutput().contains("Submitted")
            && logs.entryList({"*.log"}).empty() && sbatch.exitCode() != 0)
            if (const QByteArray said = sbatch.readAllStandardError().trimmed(); !said.isEmpty())
                throw std::runtime_error("Slurm did not take the job: " + said.toStdString());
        if (isOver)
            break;
    }
    sbatch.kill();
    sbatch.waitForFinished();
    return progress(1);
}

std::string fateOf(const QDir& logs, size_t task)
{
    const QString stem = logs.filePath(QString::number(task));
    if (!QFileInfo::exists(stem + ".status"))
        return " was lost: Slurm cancelled it, or its time, its memory or its node ran out";
    const QByteArray said = readFile(stem + ".log").trimmed();
    return " failed with status " + readFile(stem + ".status").trimmed().toStdString() + ": "
           + said.mid(said.lastIndexOf('\n') + 1).toStdString() + " (see " + stem.toStdString()
           + ".log)";
}

} // namespace

std::optional<std::map<QString, std::string>> runOnSlurm(const std::vector<FarmTask>& tasks,
                                                         const QString& folder, int threads,
                                                         const Progress& progress)
{
    std::vector<const FarmTask*> missing;
    for (const FarmTask& task : tasks)
        if (!task.isDone())
            missing.push_back(&task);
    std::cout << missing.size() << " of " << tasks.size() << " tasks are to be done.\n"
              << std::flush;
    std::map<QString, std::string> failures;
    if (missing.empty())
        return failures;
    if (QStandardPaths::findExecutable("sbatch").isEmpty())
        throw std::runtime_error("--slurm needs Slurm's sbatch, which is not on the PATH");
    const QString name = "tidewright-" + QUuid::createUuid().toString(QUuid::Id128).left(8);
    const QDir logs(QDir(folder).absoluteFilePath("slurm/" + name));
    if (!logs.mkpath(logs.path()))
        throw OutputError(logs.path().toStdString() + ": the folder could not be made");
    writeFile(logs.filePath("job.sh"), scriptFor(missing, logs).toLocal8Bit().toStdString());
    if (!submitAndWait(name, logs, missing.size(), threads, progress))
        return std::nullopt;
    for (size_t i = 0; i < missing.size(); ++i)
        if (!missing[i]->isDone())
            failures[missing[i]->task] = missing[i]->label.toStdString() + fateOf(logs, i);
    return failures;
}

void runRangesOnSlurm(const RunRequest& request, const ExportJob& job, const Sampling& sampling,
                      int every, bool hasIndex)
{
    if (!request.bake)
        throw InputError("--slurm takes a bake as its FILE, since each task would otherwise "
                         "simulate from the start; run tidewright bake first");
    QStringList words = ownWords();
    words.removeAll("--force");
    const QString stamp = takeOf(
        job.scene, Hasher(solverDigest()).addBytes(words.join(QChar(0)).toStdString()).value());
    const QDir folder(job.output.path);
    std::vector<FarmTask> tasks;
    const auto add = [&](const QString& part, const QString& label) {
        const QString task = stamp + ':' + part;
        tasks.push_back({task, label, [folder, task] {
                             return FolderLedger::read(folder).vouchesForTask(folder, task);
                         }});
    };
    const int first = (sampling.first + every - 1) / every, last = sampling.last() / every,
              each = std::max(framesPerTask, (last - first) / mostRanges + 1);
    if (first > last)
        throw InputError("there is no frame to draw between the start and the end");
    for (int low = first; low <= last; low += each) {
        const int from = low * every, until = std::min(low + each - 1, last) * every;
        add(QString("%1-%2").arg(from).arg(until), QString("frames %1 to %2").arg(from).arg(until));
    }
    if (hasIndex)
        add("index", "the files that describe all frames");
    const auto failures = runOnSlurm(tasks, job.output.path, request.threads, job.progress);
    if (!failures || failures->empty())
        return;
    for (const auto& failure : *failures)
        std::cerr << failure.second << '\n';
    throw std::runtime_error(std::to_string(failures->size()) + " of "
                             + std::to_string(tasks.size())
                             + " tasks are not done; the same command does only those");
}

std::optional<FarmShare> shareOf(const Arguments& arguments)
{
    if (!arguments.has("task"))
        return std::nullopt;
    static const QRegularExpression form(R"(^[0-9a-f]+:(?:(\d{1,8})-(\d{1,8})|index)$)");
    const QRegularExpressionMatch match = form.match(arguments.text("task"));
    if (!match.hasMatch())
        throw InputError("--task is for the jobs that --slurm submits");
    return FarmShare{match.captured(), match.hasCaptured(1) ? std::optional(FrameRange{
                                           match.captured(1).toInt(), match.captured(2).toInt()})
                                                            : std::nullopt};
}

} // namespace tw
