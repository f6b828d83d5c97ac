#include "core/playback/frame_codec.h"

#include "core/base/bytes.h"

namespace tw {
namespace {

constexpr uint32_t frameVersion = 2;

struct FrameWriter : ByteWriter {
    const ArrayCodec* codec;
};

struct FrameReader : ByteReader {
    const ArrayCodec* codec;
};

void carryRecords(FrameWriter& writer, const AttributeArray& array, size_t /*count*/)
{
    if (writer.codec)
        writer.array(writer.codec->pack(array));
    else
        writer.array(array.data);
}

void carryRecords(FrameReader& reader, AttributeArray& array, size_t count)
{
    bool fits = !array.attributes.empty() && array.stride > 0 && array.stride <= 1024;
    for (const Attribute& attribute : array.attributes)
        fits &= attribute.scalar <= Attribute::Scalar::Float && attribute.components <= 16
                && uint64_t(attribute.offset) + attribute.bytes() <= array.stride;
    if (fits && reader.codec)
        reader.codec->unpack(reader.bytes(), count, array);
    else if (fits)
        reader.array(array.data);
    if (!fits || array.data.size() != uint64_t(count) * array.stride)
        throw InputError("a layer of the frame does not fit its arrays");
}

// One function lists each thing for the writer and the reader alike.
template <class Item, class Carry>
void carryEach(ByteWriter& writer, const std::vector<Item>& items, Carry carry)
{
    writer.value(uint64_t(items.size()));
    std::for_each(items.begin(), items.end(), carry);
}

template <class Item, class Carry>
void carryEach(ByteReader& reader, std::vector<Item>& items, Carry carry)
{
    uint64_t count = 0;
    reader.value(count);
    reader.require(count, sizeof count);
    while (items.size() < count)
        carry(items.emplace_back());
}

template <class Archive, class AnyLayer>
void carryContents(Archive& archive, AnyLayer& layer)
{
    archive.array(layer.name);
    archive.value(layer.kind);
    archive.value(layer.box);
    archive.value(layer.count);
    archive.value(layer.spacing);
    carryEach(archive, layer.arrays, [&](auto& array) {
        carryEach(archive, array.attributes, [&](auto& attribute) {
            archive.array(attribute.name);
            archive.value(attribute.scalar);
            archive.value(attribute.components);
            archive.value(attribute.offset);
            archive.value(attribute.scale);
        });
        archive.value(array.stride);
        carryRecords(archive, array, layer.count);
    });
}

// Readers find layers by name, and take the count of a grid for granted.
bool isOfPoints(const Layer& layer)
{
    return layer.kind == Layer::Kind::Points && layer.name != "cells" && layer.name != "dye"
           && layer.name != "surface";
}

bool fitsTogether(const Layer& layer)
{
    const Vec3 cells = layer.box.cells.toVec3();
    return smallest(cells) >= 1 && double(cells.x) * cells.y * cells.z < 1e9
           && layer.kind <= Layer::Kind::HeightField
           && (isOfPoints(layer) || layer.count == layer.box.cells.product());
}

void carryLayer(FrameWriter& writer, const LayerPtr& layer)
{
    carryContents(writer, *layer);
}

void carryLayer(FrameReader& reader, LayerPtr& layer)
{
    Layer read({}, {}, {}, 0);
    carryContents(reader, read);
    if (!fitsTogether(read))
        throw InputError("a layer of the frame does not fit its arrays");
    layer = std::make_shared<Layer>(std::move(read));
}

template <class Archive, class AnyFrame>
void carryFrame(Archive& archive, AnyFrame& frame)
{
    archive.value(frame.index);
    archive.value(frame.time);
    archive.value(frame.tank);
    archive.array(frame.bodies);
    archive.array(frame.probes);
    archive.array(frame.firings);
    carryEach(archive, frame.domains, [&](auto& domain) {
        carryEach(archive, domain.layers, [&](auto& layer) { carryLayer(archive, layer); });
        archive.value(domain.statistics.particles);
        archive.value(domain.statistics.maxSpeed);
        archive.value(domain.statistics.added);
        archive.value(domain.statistics.removed);
        archive.flag(domain.statistics.asleep);
        archive.value(domain.sounds.kineticEnergy);
        archive.value(domain.sounds.middle);
        archive.value(domain.sounds.mass);
        archive.array(domain.sounds.events);
    });
}

} // namespace

std::string encodeFrame(const Frame& frame, const ArrayCodec* codec)
{
    FrameWriter writer{{}, codec};
    writer.reserve(frame.bytes() + 4096);
    writer.value(frameVersion);
    carryFrame(writer, frame);
    return writer.take();
}

Frame decodeFrame(std::string_view bytes, const ArrayCodec* codec)
{
    FrameReader reader{ByteReader(bytes), codec};
    uint32_t version = 0;
    reader.value(version);
    if (version != frameVersion)
        throw InputError("the frame is of version " + std::to_string(version)
                         + ", and this Tidewright reads version " + std::to_string(frameVersion));
    Frame frame;
    carryFrame(reader, frame);
    return frame;
}

} // namespace tw
