#pragma once

#include "core/geometry/bake_cache.h"
#include "core/playback/frame_cache.h"
#include "core/playback/frame_source.h"
#include "editor/io/destination.h"

namespace tw {

/// Told the share done, from 0 to 1. Returns false to cancel, which leaves no output.
using Progress = std::function<bool(double)>;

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

    FrameSource source(FrameSource::Watcher watcher) const
    {
        return FrameSource(Evaluator(scene, bakes), knownFrames, std::move(watcher));
    }
};

} // namespace tw
