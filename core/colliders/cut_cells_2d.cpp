#include "core/colliders/cut_cells_2d.h"

namespace tw {
namespace {

// Any thinner, and the two sides of a diagonal wall would share a cell or a stencil.
constexpr float leastWall = 1.5f;

// The share of a face that is outside, from the distances at its ends.
float openBetween(float a, float b)
{
    const float high = std::max(a, b) - colliderSkin, low = std::min(a, b) - colliderSkin;
    return withoutSlivers(high <= 0 ? 0 : low > 0 ? 1 : high / (high - low));
}

// What a particle gives to the mean weight of a cell's four faces, from this many half cells along
// an axis, is the product of one of these along it with the other across it.
constexpr float onCentre[8] = {0, 0.03125f, 0.28125f, 0.6875f, 0.6875f, 0.28125f, 0.03125f, 0};
constexpr float onFaces[8]
    = {0.015625f, 0.140625f, 0.359375f, 0.484375f, 0.484375f, 0.359375f, 0.140625f, 0.015625f};

} // namespace

CutCells2D::CutCells2D(const Plane& grid, bool noSlip)
    : CutCells(grid.box, grid.layout, leastGap)
    , plane(grid)
    , m_noSlip(noSlip)
    , m_slices(grid.corners(), leastWall)
    , m_halfCells(4 * grid.layout.cells.product())
{
    std::fill(clearance.begin(), clearance.end(), RegionField::reach);
    placeCorners({{}, plane.layout.cells + Int3{1, 1, 0}}, {}, 0);
    cutCells(plane.inside());
    findCapacity(plane.inside());
}

void CutCells2D::update(const std::vector<Collider>& colliders, float dt)
{
    if (!noteChange(colliders, dt))
        return;
    std::vector<std::pair<uint64_t, Window>> placed;
    placed.reserve(colliders.size());
    for (const Collider& collider : colliders)
        placed.emplace_back(collider.digest(dt), m_slices.of(collider.end).window());
    Window changed;
    for (size_t i = 0; i < std::max(placed.size(), m_placed.size()); ++i)
        if (i >= placed.size() || i >= m_placed.size() || placed[i].first != m_placed[i].first)
            for (const auto* list : {&placed, &m_placed})
                changed = i < list->size() ? changed.joined((*list)[i].second) : changed;
    m_placed = std::move(placed);
    if (!changed.empty()) {
        placeCorners(changed, colliders, dt);
        cutCells(changed.grown(1).within(plane.inside()));
        findCapacity(changed.grown(3).within(plane.inside()));
    }
    m_slices.dropUnused();
}

void CutCells2D::placeCorners(const Window& window, const std::vector<Collider>& colliders,
                              float dt)
{
    const Window domain = plane.inside();
    window.forEach([&](int x, int y) {
        const int i = plane.layout.index(x, y);
        const int toSide
            = std::min({x - domain.low.x, y - domain.low.y, domain.high.x - x, domain.high.y - y});
        solidDistance[i] = RegionField::reach;
        wallDistance[i] = std::min(float(toSide), RegionField::reach);
        wallVelocity[0][i] = wallVelocity[1][i] = surfaceVelocity[0][i] = surfaceVelocity[1][i] = 0;
        grips[i] = m_noSlip ? 1 : 0;
        m_cornerOwners[size_t(i)] = -1;
    });
    for (const Collider& collider : colliders) {
        const RegionField& slice = m_slices.of(collider.end);
        const bool slides = collider.surfaceVelocity != Vec3{};
        slice.window().within(window).forEach([&](int x, int y) {
            const int i = plane.layout.index(x, y);
            if (slice.at(x, y) < solidDistance[i])
                m_cornerOwners[size_t(i)] = int32_t(&collider - colliders.data());
            solidDistance[i] = std::min(solidDistance[i], slice.at(x, y));
            if (slice.at(x, y) >= wallDistance[i])
                return;
            wallDistance[i] = slice.at(x, y);
            const Vec3 point = plane.toMetres({float(x), float(y), 0});
            const Vec3 own = collider.velocityAt(point, dt);
            const Vec3 belt = slides ? collider.slidingAlong(collider.end.normal(point)) : Vec3{};
            for (int axis = 0; axis < 2; ++axis) {
                wallVelocity[axis][i] = own[axis];
                surfaceVelocity[axis][i] = own[axis] + belt[axis];
            }
            grips[i] = m_noSlip || slides ? 1 : 0;
        });
    }
}

void CutCells2D::cutCells(const Window& window)
{
    window.forEach([&](int x, int y) {
        const int i = layout.index(x, y);
        open[0][i] = x == Plane::margin
                         ? 0
                         : openBetween(solidDistance[i], solidDistance[i + layout.stride.y]);
        open[1][i] = y == Plane::margin ? 0 : openBetween(solidDistance[i], solidDistance[i + 1]);
        for (int axis = 0; axis < 2; ++axis) {
            const float mean
                = (wallVelocity[axis][i] + wallVelocity[axis][i + layout.stride[1 - axis]]) / 2;
            solidFlux[axis][i]
                = (axis == 0 ? x : y) == Plane::margin ? 0 : (1 - open[axis][i]) * mean;
        }
        clearance[i] = distance(centreOf({x, y, 0}));
        int nearest = i;
        for (int corner = 1; corner < 4; ++corner)
            if (const int other = i + layout.cornerOffset(corner);
                solidDistance[other] < solidDistance[nearest])
                nearest = other;
        owners[size_t(i)] = m_cornerOwners[size_t(nearest)];
        m_openShares -= int(openVolume[i] * 1024);
        openVolume[i] = 0;
        for (int corner = 0; corner < 4; ++corner) {
            const Int3 half = Int3{2 * x, 2 * y, 0} + Int3::corner(corner);
            const float share = openShare(distance(half.toVec3() / 2 + Vec3::all(0.25f)));
            m_halfCells[half.x + 2 * layout.cells.x * half.y] = share;
            openVolume[i] += share / 4;
        }
        m_openShares += int(openVolume[i] * 1024);
    });
    totalOpenVolume = double(m_openShares) / 1024;
    window.grown(1).within(plane.inside()).forEach([&](int x, int y) {
        const int i = layout.index(x, y);
        passable[size_t(i)]
            = open[0][i] + open[0][i + 1] + open[1][i] + open[1][i + layout.stride.y] > 0;
    });
    ++revision;
}

void CutCells2D::findCapacity(const Window& window)
{
    window.forEach([&](int x, int y) {
        const int i = plane.layout.index(x, y), across = i + 1 + plane.layout.stride.y;
        float sum
            = wallDistance[i] >= RegionField::reach && wallDistance[across] >= RegionField::reach
                  ? 8
                  : 0;
        if (sum == 0 && wallDistance[i] > -RegionField::reach)
            Window{{}, {8, 8, 1}}.forEach([&](int s, int t) {
                sum += m_halfCells[2 * x - 3 + s + 2 * layout.cells.x * (2 * y - 3 + t)]
                       * (onCentre[s] * onFaces[t] + onFaces[s] * onCentre[t]);
            });
        capacity[i] = sum / 8;
    });
}

float CutCells2D::distance(Vec3 place, float /*limit*/) const
{
    const float* low = &solidDistance[plane.layout.index(int(place.x), int(place.y))];
    const float* high = low + plane.layout.stride.y;
    const float s = place.x - float(int(place.x));
    return mix(mix(low[0], low[1], s), mix(high[0], high[1], s), place.y - float(int(place.y)));
}

std::optional<Vec3> CutCells2D::refugeIn(Int3 cell) const
{
    const Vec3 centre = centreOf(cell) * box.gridAxes();
    return clearance[layout.index(cell)] > 0.45f ? std::optional(centre) : std::nullopt;
}

Vec3 CutCells2D::normal(Vec3 place) const
{
    const float* low = &solidDistance[plane.layout.index(int(place.x), int(place.y))];
    const float* high = low + plane.layout.stride.y;
    return normalized({mix(low[1] - low[0], high[1] - high[0], place.y - float(int(place.y))),
                       mix(high[0] - low[0], high[1] - low[1], place.x - float(int(place.x))), 0});
}

Vec3 CutCells2D::velocity(Vec3 place) const
{
    const int i = plane.layout.index(int(place.x + 0.5f), int(place.y + 0.5f));
    return {wallVelocity[0][i], wallVelocity[1][i], 0};
}

} // namespace tw
