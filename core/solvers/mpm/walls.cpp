#include "core/solvers/mpm/walls.h"

namespace tw::mpm {
namespace {

// Any thinner, and the two sides of a diagonal wall would share a cell or a stencil.
constexpr float leastWall = 1.5f;
// Cells. A surface exactly on a face closes it, whichever way rounding falls.
constexpr float skin = 1e-3f;

// The share of a face that is outside, from the distances at its ends.
float openBetween(float a, float b)
{
    const float high = std::max(a, b) - skin, low = std::min(a, b) - skin;
    const float share = high <= 0 ? 0 : low > 0 ? 1 : high / (high - low);
    return share < 0.02f   ? 0
           : share > 0.99f ? 1
                           : share; // Slivers only make the pressure's matrix worse.
}

// What a particle gives to the mean weight of a cell's four faces, from this many half cells along
// an axis, is the product of one of these along it with the other across it.
constexpr float onCentre[8] = {0, 0.03125f, 0.28125f, 0.6875f, 0.6875f, 0.28125f, 0.03125f, 0};
constexpr float onFaces[8]
    = {0.015625f, 0.140625f, 0.359375f, 0.484375f, 0.484375f, 0.359375f, 0.140625f, 0.015625f};

} // namespace

Walls::Walls(const Plane& grid, bool noSlip)
    : plane(grid)
    , solidDistance(grid.field())
    , distance(solidDistance)
    , velocity(grid.faces())
    , surfaceVelocity(velocity)
    , grips(solidDistance)
    , open(velocity)
    , openVolume(solidDistance)
    , capacity(solidDistance)
    , m_noSlip(noSlip)
    , m_slices(grid.corners(), leastWall)
    , m_halfCells(4 * grid.layout.cells.product())
{
    placeCorners({{}, plane.layout.cells + Int3{1, 1, 0}}, {}, 0);
    cutCells(plane.inside());
    findCapacity(plane.inside());
}

void Walls::update(const std::vector<Solid>& solids, float seconds)
{
    std::vector<std::pair<uint64_t, Window>> placed;
    placed.reserve(solids.size());
    for (const Solid& solid : solids)
        placed.emplace_back(Hasher().add(solid.digest(), solid.moves() ? seconds : 0.0f).value(),
                            m_slices.of(solid.end).window());
    Window changed;
    for (size_t i = 0; i < std::max(placed.size(), m_placed.size()); ++i)
        if (i >= placed.size() || i >= m_placed.size() || placed[i].first != m_placed[i].first)
            for (const auto* list : {&placed, &m_placed})
                changed = i < list->size() ? changed.joined((*list)[i].second) : changed;
    m_placed = std::move(placed);
    if (!changed.empty()) {
        placeCorners(changed, solids, seconds);
        cutCells(changed.grown(1).within(plane.inside()));
        findCapacity(changed.grown(3).within(plane.inside()));
    }
    m_slices.dropUnused();
}

void Walls::placeCorners(const Window& window, const std::vector<Solid>& solids, float seconds)
{
    const Window inside = plane.inside();
    window.forEach([&](int x, int y) {
        const int i = plane.layout.index(x, y);
        const int toSide
            = std::min({x - inside.low.x, y - inside.low.y, inside.high.x - x, inside.high.y - y});
        solidDistance[i] = Slice::reach;
        distance[i] = std::min(float(toSide), Slice::reach);
        velocity[0][i] = velocity[1][i] = surfaceVelocity[0][i] = surfaceVelocity[1][i] = 0;
        grips[i] = m_noSlip ? 1 : 0;
    });
    for (const Solid& solid : solids) {
        const Slice& slice = m_slices.of(solid.end);
        const bool moves = solid.moves(), slides = solid.surfaceVelocity != Vec3{};
        slice.window().within(window).forEach([&](int x, int y) {
            const int i = plane.layout.index(x, y);
            solidDistance[i] = std::min(solidDistance[i], slice.at(x, y));
            if (slice.at(x, y) >= distance[i])
                return;
            distance[i] = slice.at(x, y);
            const Vec3 point = plane.toMetres({float(x), float(y), 0});
            const Vec3 own = moves ? (solid.carry(point) - point) / seconds : Vec3{};
            const Vec3 normal = slides ? solid.end.normal(point) : Vec3{};
            const Vec3 belt = solid.surfaceVelocity - normal * dot(solid.surfaceVelocity, normal);
            for (int axis = 0; axis < 2; ++axis) {
                velocity[axis][i] = own[axis];
                surfaceVelocity[axis][i] = own[axis] + belt[axis];
            }
            grips[i] = m_noSlip || slides ? 1 : 0;
        });
    }
}

void Walls::cutCells(const Window& window)
{
    const Layout& layout = plane.layout;
    window.forEach([&](int x, int y) {
        const int i = layout.index(x, y);
        open[0][i] = x == Plane::margin
                         ? 0
                         : openBetween(solidDistance[i], solidDistance[i + layout.stride.y]);
        open[1][i] = y == Plane::margin ? 0 : openBetween(solidDistance[i], solidDistance[i + 1]);
        m_openShares -= int(openVolume[i] * 1024);
        openVolume[i] = 0;
        for (int corner = 0; corner < 4; ++corner) {
            const Int3 half = Int3{2 * x, 2 * y, 0} + Int3::corner(corner);
            const float share
                = saturate(0.5f + 2 * distanceAt(half.toVec3() / 2 + Vec3::all(0.25f)));
            m_halfCells[half.x + 2 * layout.cells.x * half.y] = share;
            openVolume[i] += share / 4;
        }
        m_openShares += int(openVolume[i] * 1024);
    });
}

void Walls::findCapacity(const Window& window)
{
    window.forEach([&](int x, int y) {
        const int i = plane.layout.index(x, y), across = i + 1 + plane.layout.stride.y;
        float sum = distance[i] >= Slice::reach && distance[across] >= Slice::reach ? 8 : 0;
        if (sum == 0 && distance[i] > -Slice::reach)
            Window{{}, {8, 8, 1}}.forEach([&](int s, int t) {
                sum += openShare(2 * x - 3 + s, 2 * y - 3 + t)
                       * (onCentre[s] * onFaces[t] + onFaces[s] * onCentre[t]);
            });
        capacity[i] = sum / 8;
    });
}

float Walls::distanceAt(Vec3 place) const
{
    const float* low = &solidDistance[plane.layout.index(int(place.x), int(place.y))];
    const float* high = low + plane.layout.stride.y;
    const float s = place.x - float(int(place.x));
    return mix(mix(low[0], low[1], s), mix(high[0], high[1], s), place.y - float(int(place.y)));
}

Vec3 Walls::normalAt(Vec3 place) const
{
    const float* low = &solidDistance[plane.layout.index(int(place.x), int(place.y))];
    const float* high = low + plane.layout.stride.y;
    return normalized({mix(low[1] - low[0], high[1] - high[0], place.y - float(int(place.y))),
                       mix(high[0] - low[0], high[1] - low[1], place.x - float(int(place.x))), 0});
}

Vec3 Walls::velocityAt(Vec3 place) const
{
    const int i = plane.layout.index(int(place.x + 0.5f), int(place.y + 0.5f));
    return {velocity[0][i], velocity[1][i], 0};
}

} // namespace tw::mpm
