#pragma once

#include "core/playback/frame_archive.h"

namespace tw {

// The contents of a bake's files. See docs/bakes.md. Reading throws InputError.

struct FrameRecord {
    Frame frame;
    /// An earlier frame whose layers it shares, and so does not hold. Water that sleeps costs
    /// nothing.
    std::optional<FrameId> layersFrom{};
};

std::string writeFrameRecord(const FrameRecord& record);
FrameRecord readFrameRecord(std::string_view bytes);

std::string writeCheckpointRecord(const Checkpoint& checkpoint);
Checkpoint readCheckpointRecord(std::string_view bytes);

} // namespace tw
