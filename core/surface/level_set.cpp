#include "core/surface/level_set.h"
#include <utility>

namespace tw {
namespace {

// A floor is dry under a film whose density is less than this: about a sixteenth of a cell.
constexpr float leastDensity = 0.035f;
// At the foot of a cliff of water the density is a quarter, and half of the room is air.
constexpr float fringe = 0.25f / 0.5f;

enum NodeTrait : uint8_t { Inside = 1, Outside = 2, Damp = 4, Dry = 8, NearSolid = 16, Floor = 32 };

} // namespace

void LevelSet::build(const DensityField& from, const PointLayer& points,
                     const SurfaceSettings& settings)
{
    field = &from;
    const FieldGrid& grid = from.grid();
    resolution = settings.resolution;
    for (int axis = 0; axis < 3; ++axis) {
        const int margin = grid.margin[axis], division = margin > 0 ? resolution : 1;
        voxel[axis] = 1 / float(division);
        lastNode[axis] = grid.box.cells[axis] * division;
        tileCount[axis] = (lastNode[axis] + 2) / tileNodes + 1;
        std::vector<Taps>& taps = m_taps[size_t(axis)] = {};
        for (int node = -2; node <= tileCount[axis] * tileNodes; ++node) {
            const float place = std::clamp(float(node) / float(division) + float(margin) - 0.5f,
                                           0.5f, float(grid.layout.cells[axis]) - 1.501f);
            const int middle = int(place + 0.5f);
            const float t = place - float(middle);
            taps.push_back(margin == 0 ? Taps{0, {1, 0, 0}}
                                       : Taps{middle - 1,
                                              {0.5f * (0.5f - t) * (0.5f - t), 0.75f - t * t,
                                               0.5f * (0.5f + t) * (0.5f + t)}});
        }
        wetTiles.low[axis] = std::max((from.wetNodes.low[axis] - margin) * division, 0) / tileNodes;
        wetTiles.high[axis] = std::min(
            ((from.wetNodes.high[axis] - margin) * division + 2) / tileNodes + 1, tileCount[axis]);
    }
    if (from.wetNodes.product() == 0) {
        wetTiles = {};
        return;
    }
    for (int axis = 0; axis < 3; ++axis) {
        m_nodes.low[axis] = tapsAt(axis, wetTiles.low[axis] * tileNodes - 2).first;
        m_nodes.high[axis] = std::min(tapsAt(axis, wetTiles.high[axis] * tileNodes).first + 3,
                                      grid.layout.cells[axis]);
    }
    findBody(settings);
    findDrops(points, settings.dropSize);
}

void LevelSet::findBody(const SurfaceSettings& settings)
{
    const FieldGrid& grid = field->grid();
    const float *density = field->density.data(), *backing = field->solids.backing.data(),
                *solid = field->solids.solid.data();
    resizeField(m_body, grid.layout.size());
    resizeField(m_traits, grid.layout.size());
    grid.forRows(m_nodes, [=, body = m_body.data()](Int3, int first, int count) {
        for (int i = first; i < first + count; ++i)
            body[i] = density[i] + backing[i] - 0.5f;
    });
    const int passes = int(std::ceil(settings.smoothing));
    for (int pass = 0; pass < passes; ++pass)
        grid.blur(m_body, m_nodes, m_spare, 0.25f * settings.smoothing / float(passes));
    // A floor's backing would take the kernel's fringe round deeper water for a film.
    resizeField(m_film, grid.layout.size());
    grid.forRows(m_nodes, [&](Int3, int first, int count) {
        std::copy_n(density + first, count, &m_film[first]);
    });
    grid.dilate(m_film, m_nodes, m_spare);
    const float* open = field->solids.open.data();
    grid.forRows(m_nodes, [=, body = m_body.data(), film = m_film.data(),
                           traits = m_traits.data()](Int3, int first, int count) {
        for (int i = first; i < first + count; ++i) {
            const float floored = saturate(2 * backing[i] / (1.001f - open[i]) - 1),
                        besideDeep = saturate((film[i] - 0.4f) / 0.45f),
                        air = 1 - density[i] / std::max(open[i], 0.1f);
            film[i] = density[i] - std::max(leastDensity, fringe * floored * besideDeep * air);
        }
        for (int i = first; i < first + count; ++i)
            traits[i]
                = uint8_t((body[i] > 0 ? Inside : Outside) | (film[i] > 0 ? Damp : Dry)
                          | (solid[i] > 0 ? NearSolid : 0) | (backing[i] > 0.52f ? Floor : 0));
    });
}

// The thresholds are tuned so that no particle is more than half a cell from the surface, and none
// shows on calm water. All change smoothly, so that no drop pops into being.
void LevelSet::findDrops(const PointLayer& points, float dropSize)
{
    const FieldGrid& grid = field->grid();
    m_drops.clear();
    m_dropsByTile.resize(wetTiles.product());
    for (std::vector<uint32_t>& drops : m_dropsByTile)
        drops.clear();
    if (dropSize == 0)
        return;
    resizeField(m_fullness, grid.layout.size());
    resizeField(m_fullest, grid.layout.size());
    grid.forRows(m_nodes, [body = m_body.data(), backing = field->solids.backing.data(),
                           open = field->solids.open.data(), fullness = m_fullness.data(),
                           fullest = m_fullest.data()](Int3, int first, int count) {
        for (int i = first; i < first + count; ++i) // Against the room that walls leave.
            fullest[i] = fullness[i]
                = 0.5f + body[i] / std::max(2 * (open[i] + backing[i]) - 1, 0.3f);
    });
    grid.dilate(m_fullest, m_nodes, m_spare);

    // In voxels. A lone drop must be sure to hold a node, and a sheet to hold a layer of them.
    const float own = 0.62f * points.spacing / grid.box.cell * float(resolution);
    const float lone = dropSize * std::max(own, 0.92f),
                crowded = dropSize * std::max(0.8f * own, 0.66f);
    m_dropReach = lone + 1.05f;
    for (const PointLayer::Point& point : points.points) {
        const Vec3 place = field->placeOf(point);
        const int nearest = grid.indexOfCell({int(place.x), int(place.y), int(place.z)});
        if (m_fullness[nearest] > 0.75f && m_fullest[nearest] > 1 && field->density[nearest] > 0.3f)
            continue;
        const Trilinear at = grid.at(place);
        const float density = at.of(field->density);
        const float weight = std::max({smoothStep(0.32f, 0.2f, at.of(m_fullness)),
                                       smoothStep(0.88f, 0.7f, at.of(m_fullest)),
                                       smoothStep(0.085f, 0.05f, density)});
        if (weight < 0.02f)
            continue;
        const Drop drop{place / voxel * grid.box.gridAxes(), weight,
                        weight * mix(lone, crowded, smoothStep(0.08f, 0.3f, density))};
        const Vec3 reach = grid.box.gridAxes() * m_dropReach;
        const Int3 low
            = Int3::floorWithin((drop.place - reach - Vec3::all(0.001f)) / tileNodes, wetTiles.low,
                                wetTiles.high),
            high = Int3::floorWithin((drop.place + reach + Vec3::all(2)) / tileNodes + Vec3::all(1),
                                     wetTiles.low, wetTiles.high);
        forEachIn(low, high, [&](Int3 tile) {
            m_dropsByTile[size_t((wetTiles.high - wetTiles.low).offsetOf(tile - wetTiles.low))]
                .push_back(uint32_t(m_drops.size()));
        });
        m_drops.push_back(drop);
    }
}

// Along one axis at a time. A node gets the same bits in every tile that has it.
void LevelSet::upsample(const Floats& coarse, Int3 first, float* fine) const
{
    constexpr int most = span + 3; // Nodes of the field along a tile.
    const Layout& layout = field->grid().layout;
    const Taps *xs = &tapsAt(0, first.x), *ys = &tapsAt(1, first.y), *zs = &tapsAt(2, first.z);
    const int rows = ys[span - 1].first + 3 - ys[0].first,
              planes = zs[span - 1].first + 3 - zs[0].first;
    const auto blend = [](float* __restrict to, const float* __restrict from, int step, int count,
                          const Taps& taps) {
        const auto [a, b, c] = taps.weights;
        for (int i = 0; i < count; ++i)
            to[i] = a * from[i] + b * from[i + step] + c * from[i + 2 * step];
    };
    float alongX[most][pitch] = {}, alongY[most][span][pitch];
    for (int z = 0; z < planes; ++z) {
        const float* plane = &coarse[layout.index({0, ys[0].first, zs[0].first + z})];
        for (int x = 0; x < span; ++x) {
            const auto [a, b, c] = xs[x].weights;
            const float* from = plane + xs[x].first;
            for (int y = 0; y < rows; ++y, from += layout.stride.y)
                alongX[y][x] = a * from[0] + b * from[1] + c * from[2];
        }
        for (int y = 0; y < span; ++y)
            blend(alongY[z][y], alongX[ys[y].first - ys[0].first], pitch, pitch, ys[y]);
    }
    for (int z = 0; z < span; ++z)
        blend(fine + Tile::indexOf({0, 0, z}), alongY[zs[z].first - zs[0].first][0], span * pitch,
              span * pitch, zs[z]);
}

void LevelSet::addDrops(const std::vector<uint32_t>& drops, Tile& tile) const
{
    // For each row: the weights, and by those the way to the drops along each axis and their
    // radius.
    using Row = std::array<std::array<float, pitch + 4>, 5>;
    std::array<Row, size_t(span) * span> rows;
    std::array<bool, size_t(span) * span> isUsed{};
    const bool isFlat = field->grid().layout.isFlat();
    const float inverse = 1 / (m_dropReach * m_dropReach);
    for (const uint32_t index : drops) {
        const Drop& drop = m_drops[index];
        const Vec3 local = drop.place - tile.first.toVec3();
        const Int3 low = Int3::floorWithin(local + Vec3::all(1 - m_dropReach), {}, Int3::all(span)),
                   high
                   = Int3::floorWithin(local + Vec3::all(1 + m_dropReach), {}, Int3::all(span));
        forEachIn({0, low.y, isFlat ? 0 : low.z}, {1, high.y, isFlat ? span : high.z},
                  [&](Int3 at) {
                      const float y = drop.place.y - float(tile.first.y + at.y),
                                  z = isFlat ? 0 : drop.place.z - float(tile.first.z + at.z),
                                  left = 1 - (y * y + z * z) * inverse;
                      if (left <= 0)
                          return;
                      Row& row = rows[size_t(at.y) + span * size_t(at.z)];
                      if (!std::exchange(isUsed[size_t(at.y) + span * size_t(at.z)], true))
                          row = {};
                      for (int first = low.x; first < high.x; first += 4) {
                          const Float4 x
                              = drop.place.x - (Float4{0, 1, 2, 3} + float(tile.first.x + first)),
                              signedNear = left - x * x * inverse,
                              near = signedNear > 0 ? signedNear : Float4{},
                              weight = near * near * near * drop.weight;
                          const Float4 terms[]
                              = {weight, weight * x, weight * y, weight * z, weight * drop.radius};
                          for (size_t k = 0; k < row.size(); ++k)
                              storeFour(&row[k][size_t(first)],
                                        loadFour(&row[k][size_t(first)]) + terms[k]);
                      }
                  });
    }
    for (size_t i = 0; i < rows.size(); ++i)
        for (size_t x = 0; x < span && isUsed[i]; ++x) {
            const Row& row = rows[i];
            if (row[0][x] < 1e-7f)
                continue;
            const float inDrop = (row[4][x] - length({row[1][x], row[2][x], row[3][x]})) / row[0][x]
                                 * (steepness * voxel.x);
            // A smooth maximum, so that drops flow into the body.
            constexpr float blending = 0.12f;
            float& value = tile.values[i * pitch + x];
            const float overlap = std::max(blending - std::abs(inDrop - value), 0.0f);
            value = std::max(inDrop, value) + overlap * overlap / (4 * blending);
        }
}

LevelSet::Holds LevelSet::sample(Int3 tile, Tile& into, bool always) const
{
    const FieldGrid& grid = field->grid();
    CellBox read;
    bool atSide = false;
    for (int axis = 0; axis < 3; ++axis) {
        const int first = into.first[axis] = tile[axis] * tileNodes - 2;
        read.low[axis] = tapsAt(axis, first + 1).first;
        read.high[axis]
            = std::min(tapsAt(axis, first + span - 2).first + 3, grid.layout.cells[axis]);
        atSide |= tile[axis] == 0 || first + span - 2 > lastNode[axis];
    }
    uint8_t traits = 0;
    grid.forRows(read, [&](Int3, int first, int count) {
        for (int i = first; i < first + count; ++i)
            traits |= m_traits[size_t(i)];
    });
    const std::vector<uint32_t>& drops
        = m_dropsByTile[size_t((wetTiles.high - wetTiles.low).offsetOf(tile - wetTiles.low))];
    into.nearSolid = (traits & NearSolid) != 0;
    const Holds holds = drops.empty() && ((traits & Inside) == 0 || (traits & Damp) == 0)
                            ? Holds::Air
                        : traits == (Inside | Damp) && !atSide ? Holds::Liquid
                                                               : Holds::Surface;
    if (holds != Holds::Surface && !always)
        return holds;
    upsample(m_body, into.first, into.values.data());
    if ((traits & Dry) != 0 && (traits & (NearSolid | Floor)) != 0) {
        decltype(into.values) film;
        upsample(m_film, into.first, film.data());
        for (size_t i = 0; i < film.size(); ++i)
            into.values[i] = std::min(into.values[i], 4 * film[i]);
    }
    if (!drops.empty())
        addDrops(drops, into);
    return holds;
}

float LevelSet::distanceToSolid(Int3 node) const
{
    const SolidField& solids = field->solids;
    const int halves = 2 / resolution;
    return halves > 0 ? solids.distanceAtNode({node.x * halves, node.y * halves,
                                               solids.grid.layout.isFlat() ? 0 : node.z * halves})
                      : solids.distanceAt(placeOf(node)).value;
}

} // namespace tw
