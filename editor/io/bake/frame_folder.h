#pragma once

#include "core/base/envelope.h"
#include "core/playback/frame_archive.h"

#include <QDir>
#include <condition_variable>
#include <deque>
#include <thread>

namespace tw {

/// Of the source of all that makes the water.
uint64_t solverDigest();

/// An archive with a file for each frame and checkpoint. Their names hold their ids and the
/// solver's digest, so one folder can serve any scenes, and any number of processes.
class FrameFolder final : public FrameArchive {
public:
    enum class Use {
        Read,
        Write, ///< Keeping waits for the disk, and throws OutputError if an earlier write failed.
        Cache ///< Keeping never waits or fails. What was used longest ago makes way.
    };
    using Warn = std::function<void(const std::string&)>;

    FrameFolder(const QString& path, Use use, Warn warn = {}, qint64 budget = 0);
    /// Finishes what is waiting to be written.
    ~FrameFolder() override;

    bool has(FrameId id) override;
    FramePtr frame(FrameId id) override;
    std::optional<Checkpoint> checkpoint(FrameId id) override;
    std::vector<Firing> firings(FrameId id) override;
    bool collects() const override { return m_use != Use::Read; }
    void keep(FrameId id, FramePtr frame) override;
    void keep(FrameId id, Checkpoint checkpoint) override;

    /// Waits until all is written. Throws OutputError if anything could not be.
    void flush();
    /// Whether it has that checkpoint, undamaged.
    bool hasCheckpoint(FrameId id);
    /// Removes what has not the id that `idOf` gives its frame. Returns the number of such frames.
    int prune(FunctionRef<FrameId(int)> idOf);
    /// For a bake of another solver: takes each frame by its number alone, and throws InputError
    /// for one that is missing, since this solver's would not join up with the rest.
    void trustNumbers();

private:
    struct Pending {
        FrameId id;
        FramePtr frame;
        std::optional<Checkpoint> checkpoint;
        size_t bytes;
    };
    struct Known {
        FrameId id;
        FramePtr frame;
    };

    QString pathOf(FrameId id, const char* extension) const;
    /// Returns false if there is no such file, or `use` has thrown InputError.
    bool read(FrameId id, const Envelope& envelope, FunctionRef<void(std::string_view)> use);
    FramePtr readFrame(FrameId id, bool mayShare);
    void enqueue(Pending pending);
    void writePending(int threads);
    void write(const Pending& pending);
    void write(FrameId id, const Envelope& envelope, std::string contents);
    void makeRoom(qint64 bytes);

    QDir m_folder;
    Use m_use;
    Warn m_warn;
    qint64 m_budget;
    std::optional<std::map<int, QString>> m_numbered;

    std::mutex m_mutex; // Guards the members in this block.
    std::condition_variable m_changed;
    std::deque<Pending> m_pending;
    std::set<uint64_t> m_damaged;
    Known m_lastRead;
    std::string m_failure;
    bool m_isClosing = false;
    std::thread m_writer;

    // The writer's own.
    Known m_lastWritten;
    qint64 m_bytes = -1; ///< Of a cache's files, once they have been counted.
};

} // namespace tw
