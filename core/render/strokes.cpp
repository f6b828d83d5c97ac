#include "core/render/strokes.h"

#include "core/surface/height_meshes.h"

#include <numeric>

namespace tw::render {
namespace {

constexpr uint8_t onSurface = 0, asFleck = 7;

// A stroke is known by its point and its kind until its place in the order is found.
struct Choice {
    uint32_t scrambled; // From its id.
    uint32_t pointAndKind;
};

// By a radix sort of 21 bits, with the flecks last.
void sortForPainting(std::vector<Choice>& choices)
{
    const auto keyOf = [](Choice choice) {
        return choice.scrambled >> 11 | uint32_t(choice.pointAndKind % 8 == asFleck) << 21;
    };
    std::array<std::array<uint32_t, 2048>, 2> starts{};
    for (const Choice choice : choices) {
        ++starts[0][keyOf(choice) & 2047];
        ++starts[1][keyOf(choice) >> 11];
    }
    std::vector<Choice> spare(choices.size());
    for (size_t pass = 0; pass < 2; ++pass) {
        std::exclusive_scan(starts[pass].begin(), starts[pass].end(), starts[pass].begin(), 0U);
        for (const Choice choice : choices)
            spare[starts[pass][keyOf(choice) >> 11 * pass & 2047]++] = choice;
        choices.swap(spare);
    }
}

std::vector<Choice> choose(const FrameView& shown, const WaterVolume& volume,
                           const PointLayer& points, const WhitewaterLayer& flecks)
{
    // Beyond these a particle is against a side that faces the eye.
    constexpr float nearGlass = 0.85f;
    const FieldGrid grid = volume.grid();
    Bounds inner = Bounds{{}, grid.box.cells.toVec3()}.grown(1);
    for (int axis = 0; axis < 3; ++axis) {
        inner.low[axis] += shown.towardEye(grid.box.origin)[axis] < 0 ? 1 + nearGlass : 0;
        inner.high[axis] -= shown.towardEye(grid.box.bounds().high)[axis] > 0 ? 1 + nearGlass : 0;
    }
    std::vector<Choice> choices;
    choices.reserve(points.points.size() / 2 + flecks.points.size());
    const auto add = [&](const PointLayer& layer, uint32_t i, int kind) {
        choices.push_back({uint32_t(scramble(layer.points[i].id + 1)), 8 * i + uint32_t(kind)});
    };
    for (uint32_t i = 0; i < points.points.size(); ++i) {
        const Vec3 place = volume.placeOf(points.points[i]);
        const int cell = grid.indexOfCell({int(place.x), int(place.y), int(place.z)});
        if (volume.driest[cell] < 0.5f
            && (volume.fill[cell] < 0.7f || grid.at(place).of(volume.fill) < 0.96f))
            add(points, i, onSurface);
        if (inner.contains(place) || volume.fill[cell] < 0.3f)
            continue;
        for (int axis = 0; axis < 3; ++axis)
            if (place[axis] < inner.low[axis] || place[axis] > inner.high[axis])
                add(points, i, 1 + 2 * axis + int(place[axis] > inner.high[axis]));
    }
    for (uint32_t i = 0; i < flecks.points.size() && shown.scenery.look.foam > 0; ++i)
        if (flecks.kindOf(i) != WhitewaterLayer::Kind::Bubble)
            add(flecks, i, asFleck);
    return choices;
}

} // namespace

BrushStrokes layStrokes(const FrameView& shown, const WaterVolume& volume, const DomainFrame& water)
{
    const PointLayer points(water);
    const WhitewaterLayer flecks(water);
    std::vector<Choice> choices = choose(shown, volume, points, flecks);
    sortForPainting(choices);

    BrushStrokes laid{std::vector<BrushStroke>(choices.size()),
                      std::max({points.topSpeed, flecks.topSpeed, 1e-9f})};
    const uint8_t pointSteps = toByte(points.topSpeed / laid.topSpeed),
                  fleckSteps = toByte(flecks.topSpeed / laid.topSpeed);
    const float foam = std::min(shown.scenery.look.foam, 1.0f);
    const bool hasThinWalls = volume.solids.hasThinWalls(), isTinted = !volume.dye.empty();
    BrushStroke* stroke = laid.strokes.data();
    for (const Choice choice : choices) {
        const uint32_t index = choice.pointAndKind / 8;
        const auto kind = uint8_t(choice.pointAndKind % 8);
        const PointLayer::Point& point = (kind == asFleck ? flecks.points : points.points)[index];
        float opacity = kind == asFleck ? flecks.strengthOf(index) * foam : 1;
        if (hasThinWalls) { // It would show on the far side of a thin wall.
            const Vec3 place = volume.placeOf(point),
                       inward = volume.grid()
                                    .at(place)
                                    .sample([&](int node) { return volume.fill[node]; })
                                    .gradient;
            opacity *= smoothStep(
                0.8f, 1.3f,
                volume.solids.distanceToThinWall(place, place - normalized(inward) * 0.7f));
        }
        stroke->point = point;
        stroke->point.id = choice.scrambled;
        stroke->traits
            = {kind, uint8_t(255 * opacity), kind == asFleck ? fleckSteps : pointSteps, 0};
        if (isTinted) {
            const DensityField::Sample liquid = volume.at(volume.placeOf(point));
            stroke->tint = tintOf(liquid.color, liquid.tinted);
        }
        ++stroke;
    }
    return laid;
}

} // namespace tw::render
