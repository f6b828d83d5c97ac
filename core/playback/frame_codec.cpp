#include "core/playback/frame_codec.h"

#include "core/base/bytes.h"

namespace tw {
namespace {

constexpr uint32_t frameVersion = 2;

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
        archive.array(array.data);
    });
}

bool fitsTogether(const Layer& layer)
{
    const Vec3 cells = layer.box.cells.toVec3();
    bool fits = smallest(cells) >= 1 && double(cells.x) * cells.y * cells.z < 1e9
                && layer.kind <= Layer::Kind::HeightField
                && (layer.kind == Layer::Kind::Points || layer.count == layer.box.cells.product());
    for (const AttributeArray& array : layer.arrays) {
        fits &= !array.attributes.empty()
                && array.data.size() == uint64_t(layer.count) * array.stride;
        for (const Attribute& attribute : array.attributes)
            fits &= attribute.scalar <= Attribute::Scalar::Float && attribute.components <= 16
                    && uint64_t(attribute.offset) + attribute.bytes() <= array.stride;
    }
    return fits;
}

void carryLayer(ByteWriter& writer, const LayerPtr& layer)
{
    carryContents(writer, *layer);
}

void carryLayer(ByteReader& reader, LayerPtr& layer)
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

std::string encodeFrame(const Frame& frame)
{
    ByteWriter writer;
    writer.value(frameVersion);
    carryFrame(writer, frame);
    return writer.take();
}

Frame decodeFrame(std::string_view bytes)
{
    ByteReader reader(bytes);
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
