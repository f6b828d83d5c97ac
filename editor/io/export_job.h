#pragma once

#include "core/geometry/bake_cache.h"
#include "core/playback/frame_cache.h"
#include "core/playback/frame_source.h"
#include "editor/io/destination.h"

namespace tw {

/// Told the share done, from 0 to 1. Returns false to cancel.
using Progress = std::function<bool(double)>;

/// One task's part of a job that is split over a farm.
struct FarmShare {
    QString stamp; ///< The folder's ledger marks its files with this.
    std::optional<FrameRange>
        numbers; ///< Of its frames' files. Without any it writes all the rest.
};

struct ExportJob {
    Scene scene;
    BakeCache& bakes;
    FrameRange frames;
    Entity options; ///< Of the format's kind.
    Destination output;
    Progress progress;
    /// Told of what the output leaves out, or leaves as it was.
    std::function<void(const std::string&)> warn = [](const std::string&) {};
    FrameStore knownFrames{};
    Archives archives{};
    std::optional<std::array<double, 2>> seconds{}; ///< That `frames` were rounded from.
    std::optional<FarmShare> share{};

    FrameSource source(FrameSource::Watcher watcher) const
    {
        return FrameSource(Evaluator(scene, bakes), knownFrames, std::move(watcher), archives);
    }
};

} // namespace tw
