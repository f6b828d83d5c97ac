#include "editor/io/bake/frame_folder.h"

#include "core/base/parallel.h"
#include "core/pack/bake_records.h"
#include "editor/io/files.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <filesystem>

namespace tw {
namespace {

// Each noun is also the extension of such files.
constexpr Envelope frameEnvelope{"frame", "TIDEFRAM", 1},
    checkpointEnvelope{"checkpoint", "TIDECHEK", 1}, firingsEnvelope{"firings", "TIDEFIRE", 1};
constexpr size_t mostPendingBytes = size_t(64) << 20;

QString stemOf(FrameId id)
{
    return QString("%1-%2")
        .arg(id.index, 5, 10, QChar('0'))
        .arg(QString::fromStdString(hexDigest(Hasher(solverDigest()).add(id.key).value())));
}

const QRegularExpression& ownName()
{
    static const QRegularExpression pattern(
        R"(^(\d{5,7})-[0-9a-f]{16}\.(frame|checkpoint|firings)(\.\d+\.part)?$)");
    return pattern;
}

} // namespace

FrameFolder::FrameFolder(const QString& path, Use use, Warn warn, qint64 budget)
    : m_folder(QDir(path).absolutePath())
    , m_use(use)
    , m_warn(std::move(warn))
    , m_budget(budget)
{
}

FrameFolder::~FrameFolder()
{
    std::unique_lock lock(m_mutex);
    m_isClosing = true;
    lock.unlock();
    m_changed.notify_all();
    if (m_writer.joinable())
        m_writer.join();
}

QString FrameFolder::pathOf(FrameId id, const char* extension) const
{
    const QString stem
        = m_numbered && m_numbered->contains(id.index) ? m_numbered->at(id.index) : stemOf(id);
    return m_folder.path() + '/' + stem + '.' + extension;
}

void FrameFolder::trustNumbers()
{
    m_numbered.emplace();
    for (const QFileInfo& file : m_folder.entryInfoList({"*.frame"}, QDir::Files))
        (*m_numbered)[file.baseName().section('-', 0, 0).toInt()] = file.baseName();
}

bool FrameFolder::has(FrameId id)
{
    const std::lock_guard lock(m_mutex);
    return std::any_of(m_pending.begin(), m_pending.end(),
                       [&](const Pending& pending) { return pending.frame && pending.id == id; })
           || (!m_damaged.contains(id.key) && QFile::exists(pathOf(id, frameEnvelope.noun)));
}

bool FrameFolder::read(FrameId id, const Envelope& envelope,
                       FunctionRef<void(std::string_view)> use)
{
    QFile file(pathOf(id, envelope.noun));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return false;
    try {
        const QByteArray bytes = file.readAll();
        const std::string_view contents
            = unseal(envelope, {bytes.constData(), size_t(bytes.size())});
        uint64_t key = 0;
        const size_t size = contents.size() - std::min(contents.size(), sizeof key);
        ByteReader(std::string_view(contents).substr(size)).value(key);
        if (key != id.key && !m_numbered)
            throw InputError("it holds another frame than its name says");
        use({contents.data(), size});
        if (m_use == Use::Cache)
            file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
        return true;
    } catch (const InputError& error) {
        const std::lock_guard lock(m_mutex);
        if ((collects() ? file.remove() : m_damaged.insert(id.key).second) && m_warn && !m_numbered)
            m_warn(file.fileName().toStdString() + ": " + error.what() + "; it is simulated again");
        return false;
    }
}

FramePtr FrameFolder::readFrame(FrameId id, bool mayShare)
{
    if (const std::lock_guard lock(m_mutex); m_lastRead.frame && m_lastRead.id == id)
        return m_lastRead.frame;
    FramePtr found;
    read(id, frameEnvelope, [&](std::string_view bytes) {
        FrameRecord record = readFrameRecord(bytes);
        const FramePtr owner
            = record.layersFrom && mayShare ? readFrame(*record.layersFrom, false) : nullptr;
        if (record.frame.index != id.index)
            throw InputError("it holds another frame than its name says");
        if (record.layersFrom && (!owner || owner->domains.size() != record.frame.domains.size()))
            throw InputError("the frame whose water it shares is missing");
        for (size_t i = 0; owner && i < owner->domains.size(); ++i)
            record.frame.domains[i].layers = owner->domains[i].layers;
        found = std::make_shared<Frame>(std::move(record.frame));
        if (const std::lock_guard lock(m_mutex); !owner)
            m_lastRead = {id, found};
    });
    return found;
}

FramePtr FrameFolder::frame(FrameId id)
{
    std::unique_lock lock(m_mutex);
    for (const Pending& pending : m_pending)
        if (pending.frame && pending.id == id)
            return pending.frame;
    lock.unlock();
    FramePtr found = readFrame(id, true);
    if (!found && m_numbered)
        throw InputError(m_folder.path().toStdString() + ": frame " + std::to_string(id.index)
                         + " is missing or damaged, and cannot be simulated again, since another "
                           "version of Tidewright made this bake");
    return found;
}

std::optional<Checkpoint> FrameFolder::checkpoint(FrameId id)
{
    std::optional<Checkpoint> found;
    if (!m_numbered)
        read(id, checkpointEnvelope,
             [&](std::string_view bytes) { found = readCheckpointRecord(bytes); });
    return found && found->frame == id.index ? std::move(found) : std::nullopt;
}

bool FrameFolder::hasCheckpoint(FrameId id)
{
    std::unique_lock lock(m_mutex);
    if (std::any_of(m_pending.begin(), m_pending.end(),
                    [&](const Pending& pending) { return pending.checkpoint && pending.id == id; }))
        return true;
    lock.unlock();
    return read(id, checkpointEnvelope, [](std::string_view) {});
}

std::vector<Firing> FrameFolder::firings(FrameId id)
{
    std::vector<Firing> found;
    read(id, firingsEnvelope, [&](std::string_view bytes) { ByteReader(bytes).array(found); });
    return found;
}

void FrameFolder::keep(FrameId id, FramePtr frame)
{
    const size_t bytes = 1024 + frame->bytes();
    enqueue({id, std::move(frame), {}, bytes});
}

void FrameFolder::keep(FrameId id, Checkpoint checkpoint)
{
    const size_t bytes = checkpoint.bytes();
    enqueue({id, nullptr, std::move(checkpoint), bytes});
}

void FrameFolder::enqueue(Pending pending)
{
    std::unique_lock lock(m_mutex);
    const auto hasRoom = [this] {
        size_t bytes = 0;
        for (const Pending& each : m_pending)
            bytes += each.bytes;
        return bytes < mostPendingBytes || m_pending.size() < 2;
    };
    if (m_use == Use::Cache && !hasRoom())
        return;
    m_changed.wait(lock, hasRoom);
    if (!m_failure.empty())
        throw OutputError(m_failure);
    m_pending.push_back(std::move(pending));
    if (!m_writer.joinable())
        m_writer = std::thread(&FrameFolder::writePending, this,
                               m_use == Use::Cache ? 1 : (threadCount() + 1) / 2);
    m_changed.notify_all();
}

void FrameFolder::flush()
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_pending.empty(); });
    if (!m_failure.empty())
        throw OutputError(m_failure);
}

void FrameFolder::writePending(int threads)
{
    Workers workers(threads);
    std::unique_lock lock(m_mutex);
    for (;;) {
        m_changed.wait(lock, [this] { return m_isClosing || !m_pending.empty(); });
        if (m_pending.empty())
            return;
        const Pending& next = m_pending.front();
        lock.unlock();
        std::string failure;
        try {
            workers.run([&] { write(next); });
        } catch (const std::exception& error) {
            failure = m_use == Use::Cache ? "" : causeOf(error);
        }
        lock.lock();
        m_failure = m_failure.empty() ? failure : m_failure;
        m_pending.pop_front();
        m_changed.notify_all();
    }
}

void FrameFolder::write(const Pending& pending)
{
    if (pending.checkpoint)
        return write(pending.id, checkpointEnvelope, writeCheckpointRecord(*pending.checkpoint));
    const Frame& frame = *pending.frame;
    std::vector<Firing> own = frame.firings;
    if (std::erase_if(own, [&](const Firing& firing) { return firing.frame != frame.index; });
        !own.empty()) {
        ByteWriter writer;
        writer.array(own);
        write(pending.id, firingsEnvelope, writer.take());
    }
    const bool shares = m_lastWritten.frame && m_lastWritten.id.index < frame.index
                        && frame.sharesLayersWith(*m_lastWritten.frame) && has(m_lastWritten.id);
    write(pending.id, frameEnvelope,
          writeFrameRecord({frame, shares ? std::optional(m_lastWritten.id) : std::nullopt}));
    if (!shares)
        m_lastWritten = {pending.id, pending.frame};
}

// It does not wait for the disk to have it, since the checksum tells what a power cut has spoilt.
void FrameFolder::write(FrameId id, const Envelope& envelope, std::string contents)
{
    contents.append(reinterpret_cast<const char*>(&id.key), sizeof id.key);
    const std::string bytes = seal(envelope, contents);
    m_folder.mkpath(m_folder.path());
    if (m_use == Use::Cache)
        makeRoom(qint64(bytes.size()));
    const QString path = pathOf(id, envelope.noun);
    QFile file(path + QString(".%1.part").arg(QRandomGenerator::global()->generate()));
    std::error_code error;
    const bool isWritten
        = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && writeAll(file, bytes);
    const std::string cause = file.errorString().toStdString();
    file.close();
    if (isWritten)
        std::filesystem::rename(file.filesystemFileName(), QFileInfo(path).filesystemFilePath(),
                                error);
    if (!isWritten || error) {
        file.remove();
        throw OutputError(path.toStdString() + ": " + (isWritten ? error.message() : cause));
    }
}

void FrameFolder::makeRoom(qint64 bytes)
{
    constexpr qint64 block = 4096, leftFree = qint64(1) << 30;
    if (m_bytes < 0 || m_bytes + bytes + block > m_budget) {
        const qint64 wanted = m_bytes < 0 ? m_budget : m_budget / 10 * 8;
        m_bytes = 0;
        bool isFull = false;
        for (const QFileInfo& file : m_folder.entryInfoList(QDir::Files, QDir::Time)) {
            isFull = isFull || m_bytes + file.size() + bytes + 2 * block > wanted;
            if (ownName().match(file.fileName()).hasMatch()
                && !(isFull && QFile::remove(file.filePath())))
                m_bytes += file.size() + block;
        }
    }
    std::error_code error;
    if (bytes + block > m_budget
        || qint64(std::filesystem::space(m_folder.filesystemPath(), error).available)
               < leftFree + bytes)
        throw OutputError("the cache has no room");
    m_bytes += bytes + block;
}

int FrameFolder::prune(FunctionRef<FrameId(int)> idOf)
{
    int removed = 0;
    for (const QString& name : m_folder.entryList(QDir::Files))
        if (const QRegularExpressionMatch match = ownName().match(name);
            match.hasMatch()
            && (name.endsWith(".part")
                || !name.startsWith(stemOf(idOf(match.captured(1).toInt())))))
            removed += int(m_folder.remove(name) && name.endsWith(".frame"));
    return removed;
}

} // namespace tw
