#include "editor/io/bake/bake_folder.h"

#include "core/pack/pack.h"
#include "core/scene/problems.h"
#include "editor/io/files.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <filesystem>

namespace tw {
namespace {

constexpr const char *bakeFormat = "tidewright-bake", *manifestName = "bake.json",
                     *packName = "scene.tidepack", *framesName = "frames";
constexpr int bakeVersion = 1;

struct NewerBake : InputError {
    using InputError::InputError;
};

QString solverName()
{
    return QString::fromStdString(hexDigest(solverDigest()));
}

void writeManifest(const QString& folder, int lastFrame)
{
    const QJsonObject json{{"format", bakeFormat},
                           {"version", bakeVersion},
                           {"solver", solverName()},
                           {"last_frame", lastFrame}};
    writeFile(folder + '/' + manifestName, QJsonDocument(json).toJson().toStdString());
}

bool holdsWhole(FrameFolder& folder, FrameId id, const Frame& frame)
{
    const bool fires = !frame.firings.empty() && frame.firings.back().frame == frame.index;
    return folder.has(id) && !(fires && folder.firings(id).empty());
}

// Makes it if need be, and returns what it held.
std::optional<BakeManifest> checkFolder(const Destination& output)
{
    if (const QFileInfo place(output.path); place.exists() && !place.isDir())
        throw InputError(output.path.toStdString() + ": this is a file, and a bake is a folder");
    std::optional<BakeManifest> old;
    try {
        old = BakeManifest::read(output.path);
    } catch (const NewerBake&) {
        throw;
    } catch (const InputError&) {
        // It is then as foreign as any other file.
    }
    QStringList foreign;
    for (const QString& file : ownFilesOf(output.path))
        if (!old && QFileInfo::exists(checkedPath({file, output.inputs}, Contents::Pack)))
            foreign << QFileInfo(file).fileName();
    if (old && !old->isOfThisSolver) // This solver could not make its water again.
        foreign << "frames that another version of Tidewright baked";
    if (!foreign.empty() && !output.force)
        throw ForeignFiles(output.path, foreign);
    std::error_code error;
    if (std::filesystem::create_directory(QFileInfo(output.path).filesystemFilePath(), error);
        error)
        throw OutputError(output.path.toStdString() + ": " + error.message());
    return old;
}

} // namespace

std::optional<BakeManifest> BakeManifest::read(const QString& folder)
{
    const QString path = folder + '/' + manifestName;
    if (!QFileInfo(path).isFile())
        return std::nullopt;
    const QJsonObject json = QJsonDocument::fromJson(readFile(path, 1 << 16)).object();
    if (json["format"] != bakeFormat || json["version"].toInt() < 1
        || json["last_frame"].toInt(-1) < 0)
        throw InputError(path.toStdString()
                         + ": this is damaged, or is not a bake's; bake the scene into the folder "
                           "again with --force");
    if (json["version"].toInt() > bakeVersion)
        throw NewerBake(folder.toStdString() + ": the bake is of version "
                        + std::to_string(json["version"].toInt())
                        + ", and this Tidewright reads version " + std::to_string(bakeVersion));
    return BakeManifest{json["solver"] == solverName(), json["last_frame"].toInt()};
}

QString sceneFileOf(const QString& bake)
{
    return QDir(bake).filePath(packName);
}

QStringList ownFilesOf(const QString& bake)
{
    return {sceneFileOf(bake), QDir(bake).filePath(manifestName)};
}

QString bakeBeside(const QString& sceneFile)
{
    const QFileInfo file(sceneFile);
    return file.dir().filePath(file.completeBaseName() + ".tidebake");
}

std::shared_ptr<FrameFolder> framesOfBake(const QString& bake, FrameFolder::Warn warn)
{
    return std::make_shared<FrameFolder>(bake + '/' + framesName, FrameFolder::Use::Read,
                                         std::move(warn));
}

Archives archivesOf(const QString& file, const FrameFolder::Warn& warn)
{
    const std::optional<BakeManifest> manifest = BakeManifest::read(file);
    if (!manifest && !QFileInfo(bakeBeside(file)).isDir())
        return {};
    const std::shared_ptr<FrameFolder> frames
        = framesOfBake(manifest ? file : bakeBeside(file), warn);
    if (manifest && !manifest->isOfThisSolver)
        frames->trustNumbers();
    return {frames};
}

BakeReport bakeScene(const ExportJob& job)
{
    const QString path = job.output.path;
    const int last = job.frames.last;
    Evaluator evaluator(job.scene, job.bakes);
    requireFiles(evaluator);
    const std::optional<BakeManifest> old = checkFolder(job.output);
    QLockFile lock(path + "/.tidewright-lock");
    lock.setStaleLockTime(0); // One whose process has gone is stale all the same.
    if (!lock.tryLock())
        throw OutputError(path.toStdString()
                          + (lock.error() == QLockFile::LockFailedError
                                 ? ": another process is baking into this folder; if none is, "
                                   "delete .tidewright-lock in it"
                                 : ": the folder cannot be written"));

    const std::string pack = writePack(job.scene, job.bakes);
    const auto folder
        = std::make_shared<FrameFolder>(path + '/' + framesName, FrameFolder::Use::Write, job.warn);
    Archives archives{folder};
    archives.insert(archives.end(), job.archives.begin(), job.archives.end());
    int simulated = -1;
    bool goesOn = true;
    double done = 0;
    FrameSource source(
        std::move(evaluator), job.knownFrames,
        [&](int index) { return simulated = index, goesOn = job.progress(done); }, archives);
    // Frames tell what has fired too, should the files that do so have been lost.
    for (int index = 0;
         source.evaluator().hasTriggers() && job.progress(0) && source.stored(index);)
        ++index;
    BakeReport report{.removed = folder->prune([&](int index) { return source.idOf(index); })};
    const bool isLonger = old && old->lastFrame > last && folder->has(source.idOf(old->lastFrame));
    writeManifest(path, isLonger ? old->lastFrame : last);
    writeFile(sceneFileOf(path), pack);

    for (int index = 0; index <= last && goesOn; ++index) {
        done = double(index) / (last + 1);
        const bool wasThere = index > simulated && folder->frame(source.idOf(index));
        ++(wasThere ? report.kept : report.added);
        const FramePtr frame = source.frame(index);
        if (frame && !holdsWhole(*folder, source.idOf(index), *frame))
            folder->keep(source.idOf(index), frame);
        goesOn = goesOn && job.progress(done);
        // One is also made where it stops, so that nothing is simulated twice.
        const bool isDue
            = (index > 0 && index % FrameArchive::checkpointSpacing == 0) || index == last;
        if ((goesOn ? isDue : simulated == index) && !folder->hasCheckpoint(source.idOf(index)))
            if (const Run* run = source.runAt(index))
                folder->keep(source.idOf(index), run->save());
    }
    folder->flush();
    source.requireFinite();
    report.isFinished = goesOn;
    return report;
}

} // namespace tw
