#include "core/pack/bake_records.h"

#include "core/base/bytes.h"
#include "core/pack/array_packing.h"
#include "core/pack/compression.h"

namespace tw {

std::string writeFrameRecord(const FrameRecord& record)
{
    Frame own = record.frame;
    for (size_t i = 0; record.layersFrom && i < own.domains.size(); ++i)
        own.domains[i].layers.clear();
    std::string bytes = encodeFrame(own, &packedArrays());
    ByteWriter tail;
    tail.value(int64_t(record.layersFrom ? record.layersFrom->index : -1));
    tail.value(record.layersFrom ? record.layersFrom->key : 0);
    bytes += tail.take();
    return bytes;
}

FrameRecord readFrameRecord(std::string_view bytes)
{
    constexpr size_t tailBytes = 16;
    ByteReader(bytes).require(tailBytes, 1);
    ByteReader tail(bytes.substr(bytes.size() - tailBytes));
    int64_t index = 0;
    uint64_t key = 0;
    tail.value(index);
    tail.value(key);
    FrameRecord record{decodeFrame(bytes.substr(0, bytes.size() - tailBytes), &packedArrays())};
    if (index >= record.frame.index)
        throw InputError("it takes its layers from no earlier frame");
    if (index >= 0)
        record.layersFrom = {int(index), key};
    return record;
}

std::string writeCheckpointRecord(const Checkpoint& checkpoint)
{
    constexpr int level = -1; // Floats hardly compress. It is the empty cells that do.
    ByteWriter writer;
    writer.value(int64_t(checkpoint.frame));
    writer.array(checkpoint.bodies);
    for (const std::string& state : checkpoint.domains)
        writer.array(compress(state, level));
    return writer.take();
}

Checkpoint readCheckpointRecord(std::string_view bytes)
{
    ByteReader reader(bytes);
    int64_t frame = 0;
    reader.value(frame);
    Checkpoint checkpoint{int(frame), {}, std::string(reader.bytes())};
    while (!reader.rest().empty())
        checkpoint.domains.push_back(decompress(reader.bytes()));
    return checkpoint;
}

} // namespace tw
