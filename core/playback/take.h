#pragma once

#include "core/playback/frame_archive.h"

namespace tw {

/// Whether a frame from outside has the grids and the time that this scene would give it.
bool fitsScene(const Frame& frame, const Evaluator& evaluator);

/// One scene's frames as archives know them. Each call takes that scene's evaluator, without live
/// moves of the tank.
///
/// A frame's key is a digest of the key before it and of its own inputs. Those depend on what has
/// fired, which is learnt from archives and frames. Until it is, later keys are a guess that no
/// archive can have, so a wrong guess only misses.
class Take {
public:
    explicit Take(Archives archives = {})
        : m_archives(std::move(archives))
    {
    }
    void setArchives(Archives archives) { m_archives = std::move(archives); }
    bool hasArchives() const { return !m_archives.empty(); }

    FrameId idOf(const Evaluator& evaluator, int frame);
    /// Takes all that has fired up to a frame.
    void learn(const Evaluator& evaluator, int frame, const std::vector<Firing>& firings);
    /// The first frame that another scene may not share. At most it is the first that has no key
    /// yet.
    int firstChangedBy(const Evaluator& other) const;
    void dropFrom(int frame);

    bool isArchived(const Evaluator& evaluator, int frame);
    /// Null if no archive has it.
    FramePtr load(const Evaluator& evaluator, int frame);
    /// At the last checkpoint after `reached` and no later than `frame`, or null.
    std::unique_ptr<Run> resume(const Evaluator& evaluator, int reached, int frame);
    /// Learns from a run that has made an exact frame, and offers that to the archives that lack
    /// it.
    void keep(const Run& run, FunctionRef<FramePtr()> frame);

private:
    uint64_t keyAfter(const Evaluator& evaluator, int frame) const;

    Archives m_archives;
    std::vector<uint64_t> m_keys;
    std::vector<Firing> m_firings;
};

} // namespace tw
