#include "app/web/frame_bytes.h"

#include "core/base/bytes.h"

namespace tw::web {

namespace {

template <class Archive>
void listFields(Archive& archive, auto& layer, const PointLayer* /*type*/)
{
    archive.value(layer.bounds);
    archive.value(layer.topSpeed);
    archive.value(layer.spacing);
    archive.array(layer.points);
    archive.array(layer.tints);
}

template <class Archive>
void listFields(Archive& archive, auto& layer, const CellLayer* /*type*/)
{
    archive.value(layer.box);
    archive.value(layer.topPressure);
    archive.value(layer.topSpeed);
    for (auto* bytes : {&layer.pressure, &layer.solid, &layer.damp})
        archive.array(*bytes);
    archive.array(layer.flow);
    archive.array(layer.dye);
}

template <class Archive>
void listFields(Archive& archive, auto& layer, const SurfaceLayer* /*type*/)
{
    archive.value(layer.box);
    archive.array(layer.columns);
    archive.array(layer.spray);
}

template <class Layer>
void carry(ByteWriter& writer, const std::shared_ptr<const Layer>& layer)
{
    writer.value(layer != nullptr);
    if (layer)
        listFields(writer, *layer, layer.get());
}

template <class Layer>
void carry(ByteReader& reader, std::shared_ptr<const Layer>& layer)
{
    bool present = false;
    reader.value(present);
    if (!present)
        return;
    const auto read = std::make_shared<Layer>();
    listFields(reader, *read, read.get());
    layer = read;
}

template <class Archive, class AnyFrame>
void listFrame(Archive& archive, AnyFrame& frame)
{
    archive.value(frame.index);
    archive.value(frame.time);
    archive.value(frame.tank);
    archive.array(frame.bodies);
    for (auto& domain : frame.domains) {
        archive.value(domain.statistics);
        carry(archive, domain.points);
        carry(archive, domain.cells);
        carry(archive, domain.surface);
    }
}

} // namespace

std::string packFrame(const Frame& frame)
{
    ByteWriter writer;
    writer.value(frame.domains.size());
    listFrame(writer, frame);
    return writer.take();
}

Frame unpackFrame(std::string_view bytes)
{
    ByteReader reader(bytes);
    size_t domains = 0;
    reader.value(domains);
    Frame frame;
    frame.domains.resize(domains);
    listFrame(reader, frame);
    return frame;
}

} // namespace tw::web
