#include "core/sim/standard_layers.h"

namespace tw {

using Scalar = Attribute::Scalar;

std::span<PointLayer::Point> PointLayer::addPoints(Layer& layer, float topSpeed)
{
    return layer.add<Point>(
        {{"position", Scalar::Uint16, 3, offsetof(Point, position), 1.0f / 65535},
         {"velocity", Scalar::Int16, 3, offsetof(Point, velocity), topSpeed / 32767},
         {"id", Scalar::Uint32, 1, offsetof(Point, id)}});
}

PointLayer::PointLayer(const DomainFrame& domain, std::string_view name)
{
    if (const Layer* layer = domain.find(name)) {
        revision = layer->revision;
        bounds = layer->box.bounds();
        topSpeed = layer->scaleOf("velocity") * 32767;
        spacing = layer->spacing;
        points = layer->records<Point>("position");
        tints = layer->records<float>("tint");
    }
}

std::span<WhitewaterLayer::Traits> WhitewaterLayer::addTraits(Layer& layer)
{
    return layer.add<Traits>(
        {{"kind", Scalar::Uint8, 1, offsetof(Traits, kind)},
         {"strength", Scalar::Uint8, 1, offsetof(Traits, strength), 1.0f / 255}});
}

WhitewaterLayer::WhitewaterLayer(const DomainFrame& domain)
    : PointLayer(domain, name)
{
    if (const Layer* layer = domain.find(name))
        traits = layer->records<Traits>("kind");
    points = points.first(std::min(points.size(), traits.size()));
}

std::shared_ptr<Layer> CellLayer::make(const GridBox& box)
{
    return std::make_shared<Layer>("cells", Layer::Kind::Grid, box, box.cells.product());
}

std::span<uint8_t> CellLayer::addPressure(Layer& layer, float topPressure)
{
    return layer.add<uint8_t>(
        {{.name = "pressure", .scalar = Scalar::Uint8, .scale = topPressure / 255}});
}

std::span<uint8_t> CellLayer::addShare(Layer& layer, const char* name)
{
    return layer.add<uint8_t>({{.name = name, .scalar = Scalar::Uint8, .scale = 1.0f / 255}});
}

std::span<CellLayer::Flow> CellLayer::addFlow(Layer& layer, float topSpeed)
{
    return layer.add<Flow>(
        {{.name = "velocity", .scalar = Scalar::Int8, .components = 2, .scale = topSpeed / 127}});
}

CellLayer::CellLayer(const DomainFrame& domain)
{
    if (const Layer* layer = domain.find("cells")) {
        box = layer->box;
        pressureStep = layer->scaleOf("pressure");
        speedStep = layer->scaleOf("velocity");
        pressure = layer->records<uint8_t>("pressure");
        solid = layer->records<uint8_t>("solid");
        damp = layer->records<uint8_t>("damp");
        flow = layer->records<Flow>("velocity");
    }
}

std::pair<LayerPtr, std::span<DyeLayer::Texel>> DyeLayer::make(const GridBox& box)
{
    const auto layer = std::make_shared<Layer>("dye", Layer::Kind::Grid, box, box.cells.product());
    return {layer, layer->add<Texel>({{"root", Scalar::Uint8, 3, 0, std::sqrt(mostDye) / 255},
                                      {"wall", Scalar::Uint8, 1, 3, 1.0f / 255}})};
}

DyeLayer::DyeLayer(const DomainFrame& domain)
{
    if (const Layer* layer = domain.find("dye")) {
        box = layer->box;
        texels = layer->records<Texel>("root");
    }
}

std::pair<std::shared_ptr<Layer>, std::span<SurfaceLayer::Column>>
SurfaceLayer::make(const GridBox& box)
{
    const auto layer
        = std::make_shared<Layer>("surface", Layer::Kind::HeightField, box, box.cells.product());
    return {layer,
            layer->add<Column>({{"level", Scalar::Float, 1, offsetof(Column, level)},
                                {"wet_at", Scalar::Float, 1, offsetof(Column, wetAt)},
                                {"foam", Scalar::Uint8, 1, offsetof(Column, foam), 1.0f / 255},
                                {"wet", Scalar::Uint8, 1, offsetof(Column, wet)},
                                {"velocity", Scalar::Int8, 2, offsetof(Column, flow), speedStep}})};
}

std::span<SurfaceLayer::Detail> SurfaceLayer::addDetail(Layer& layer)
{
    return layer.add<Detail>(
        {{"root_depth", Scalar::Uint16, 1, offsetof(Detail, depth),
          std::sqrt(deepestIn(layer.box)) / 65535},
         {"velocity_rest", Scalar::Int8, 2, offsetof(Detail, flow), Detail::speedStep}});
}

SurfaceLayer::SurfaceLayer(const DomainFrame& domain)
{
    if (const Layer* layer = domain.find("surface")) {
        box = layer->box;
        columns = layer->records<Column>("level");
        details = layer->records<Detail>("root_depth");
    }
}

LayerPtr makeSprayLayer(const GridBox& box, const std::vector<SprayDrop>& drops)
{
    const auto layer = std::make_shared<Layer>("spray", Layer::Kind::Points, box, drops.size());
    const std::span<SprayDrop> copies
        = layer->add<SprayDrop>({{"position", Scalar::Float, 3, offsetof(SprayDrop, position)},
                                 {"velocity", Scalar::Float, 3, offsetof(SprayDrop, velocity)},
                                 {"volume", Scalar::Float, 1, offsetof(SprayDrop, volume)},
                                 {"width", Scalar::Float, 1, offsetof(SprayDrop, width)},
                                 {"age", Scalar::Float, 1, offsetof(SprayDrop, age)},
                                 {"life", Scalar::Float, 1, offsetof(SprayDrop, life)},
                                 {"id", Scalar::Uint32, 1, offsetof(SprayDrop, id)}});
    std::copy(drops.begin(), drops.end(), copies.begin());
    return layer;
}

std::span<const SprayDrop> sprayOf(const DomainFrame& domain)
{
    const Layer* layer = domain.find("spray");
    return layer ? layer->records<SprayDrop>("position") : std::span<const SprayDrop>();
}

} // namespace tw
