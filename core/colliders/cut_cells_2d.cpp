#include "core/colliders/cut_cells_2d.h"

#include "core/colliders/welds.h"
#include "core/geometry/distances.h"
#include <atomic>
#include <numeric>
#include <utility>

namespace tw {
namespace {

// Any thinner, and the two sides of a diagonal wall would share a cell or a stencil.
constexpr float leastWall = 1.5f;

// The share of a face that is outside, from the distances at its ends.
float openBetween(float a, float b)
{
    const float high = std::max(a, b) - colliderSkin, low = std::min(a, b) - colliderSkin;
    return high <= 0 ? 0 : low > 0 ? 1 : high / (high - low);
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
    , m_finePitch(2 * grid.layout.cells.x + 3)
    , m_fine(size_t(m_finePitch) * size_t(2 * grid.layout.cells.y + 3), RegionField::reach)
    , m_halfCells(4 * grid.layout.cells.product())
{
    std::fill(clearance.begin(), clearance.end(), RegionField::reach);
    std::fill(owners.begin(), owners.end(), -1);
    placeCorners({{}, plane.layout.cells + Int3{1, 1, 0}}, {}, {}, 0);
    cut(plane.inside());
}

const RegionField& CutCells2D::sliceOf(const Collider& collider)
{
    const bool isRigid
        = collider.motion
          || (collider.moves() && collider.start.shape.digest() == collider.end.shape.digest());
    return isRigid ? m_slices.ofMoving(collider.end) : m_slices.of(collider.end);
}

void CutCells2D::update(const std::vector<Collider>& colliders, float dt)
{
    if (!noteChange(colliders, dt))
        return;
    std::vector<std::pair<uint64_t, Window>> placed;
    std::vector<const RegionField*> slices;
    for (const Collider& collider : colliders) {
        slices.push_back(&sliceOf(collider));
        placed.emplace_back(collider.motion
                                ? Hasher().add(collider.end.digest(), *collider.motion).value()
                                : collider.digest(dt),
                            slices.back()->window());
    }
    m_colliders = colliders;
    m_outlines = slices;
    Hasher walls;
    for (const Collider& collider : colliders)
        if (!collider.motion && !collider.end.shape.bounds().empty())
            walls.add(collider.end.digest());
    if (std::exchange(m_weldedFor, walls.value()) != walls.value())
        m_welds = findWelds(colliders, slices, plane);
    Window changed;
    for (size_t i = 0; i < std::max(placed.size(), m_placed.size()); ++i)
        if (i >= placed.size() || i >= m_placed.size() || placed[i].first != m_placed[i].first)
            for (const auto* list : {&placed, &m_placed})
                changed = i < list->size() ? changed.joined((*list)[i].second) : changed;
    m_placed = std::move(placed);
    if (!changed.empty()) {
        forBands(changed.grown(1).within({{}, layout.cells + Int3{1, 1, 0}}),
                 [&](const Window& band) {
                     placeCorners(band.within(changed), colliders, slices, dt);
                     refine(band, slices);
                     weld(band);
                 });
        cut(changed);
    }
    m_slices.dropUnused();
}

void CutCells2D::cut(const Window& changed)
{
    std::atomic<int64_t> opened = 0;
    forBands(changed.grown(1).within(plane.inside()),
             [&](const Window& band) { opened += cutCells(band); });
    m_openShares += opened;
    totalOpenVolume = double(m_openShares) / 1024;
    forBands(changed.grown(3).within(plane.inside()),
             [&](const Window& band) { findCapacity(band); });
}

void CutCells2D::placeCorners(const Window& window, const std::vector<Collider>& colliders,
                              const Slices& slices, float dt)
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
    for (size_t k = 0; k < colliders.size(); ++k) {
        const Collider& collider = colliders[k];
        const RegionField& slice = *slices[k];
        const bool slides = collider.surfaceVelocity != Vec3{};
        slice.window().within(window).forEach([&](int x, int y) {
            const int i = plane.layout.index(x, y);
            const float distance = slice.at(x, y);
            if (distance >= solidDistance[i])
                return;
            m_cornerOwners[size_t(i)] = int32_t(k);
            solidDistance[i] = distance;
            if (distance >= wallDistance[i])
                return;
            wallDistance[i] = distance;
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

// Each solid is interpolated by itself. Interpolating the nearest of them would miss a gap that
// lies between two corners, such as one of exactly a cell.
void CutCells2D::refine(const Window& window, const Slices& slices)
{
    for (int y = 2 * window.low.y; y < 2 * window.high.y; ++y)
        std::fill(fineAt(2 * window.low.x, y), fineAt(2 * window.high.x, y), RegionField::reach);
    for (const RegionField* slice : slices) {
        const Window part = slice->window().grown(1).within(window);
        for (int y = part.low.y; y < part.high.y; ++y) {
            float left = slice->at(part.low.x, y), aboveLeft = slice->at(part.low.x, y + 1);
            for (int x = part.low.x; x < part.high.x; ++x) {
                const float right = slice->at(x + 1, y), aboveRight = slice->at(x + 1, y + 1);
                float *low = fineAt(2 * x, 2 * y), *high = low + m_finePitch;
                low[0] = std::min(low[0], left);
                low[1] = std::min(low[1], (left + right) / 2);
                high[0] = std::min(high[0], (left + aboveLeft) / 2);
                high[1] = std::min(high[1], ((left + right) + (aboveLeft + aboveRight)) / 4);
                left = right;
                aboveLeft = aboveRight;
            }
        }
    }
}

// A weld reaches no further than the slices of its solids do.
void CutCells2D::weld(const Window& window)
{
    for (const Vec3 centre : m_welds) {
        const Int3 cell{int(std::floor(centre.x)), int(std::floor(centre.y)), 0};
        Window{cell, cell + Int3::all(1)}.grown(2).within(window).forEach([&](int x, int y) {
            const auto lower = [&](float& distance, Vec3 offset) {
                distance = std::min(distance, length(Vec3{float(x), float(y), 0} + offset - centre)
                                                  - leastWall / 2);
            };
            lower(solidDistance[layout.index(x, y)], {});
            lower(wallDistance[layout.index(x, y)], {});
            for (int half = 0; half < 4; ++half)
                lower(*fineAt(2 * x + half % 2, 2 * y + half / 2), cubeCorner(half) / 2);
        });
    }
}

int64_t CutCells2D::cutCells(const Window& window)
{
    int64_t opened = 0;
    window.forEach([&](int x, int y) {
        const int i = layout.index(x, y);
        const float* fine = fineAt(2 * x, 2 * y);
        const auto openAlong = [fine](ptrdiff_t step) {
            return withoutSlivers(
                (openBetween(fine[0], fine[step]) + openBetween(fine[step], fine[2 * step])) / 2);
        };
        open[0][i] = x == Plane::margin ? 0 : openAlong(m_finePitch);
        open[1][i] = y == Plane::margin ? 0 : openAlong(1);
        for (int axis = 0; axis < 2; ++axis) {
            const float mean
                = (wallVelocity[axis][i] + wallVelocity[axis][i + layout.stride[1 - axis]]) / 2;
            solidFlux[axis][i]
                = (axis == 0 ? x : y) == Plane::margin ? 0 : (1 - open[axis][i]) * mean;
        }
        clearance[i] = fine[1 + m_finePitch];
        int nearest = i;
        for (int corner = 1; corner < 4; ++corner)
            if (const int other = i + layout.cornerOffset(corner);
                solidDistance[other] < solidDistance[nearest])
                nearest = other;
        owners[size_t(i)] = m_cornerOwners[size_t(nearest)];
        opened -= int(openVolume[i] * 1024);
        openVolume[i] = 0;
        for (int corner = 0; corner < 4; ++corner) {
            const Int3 half = Int3{2 * x, 2 * y, 0} + Int3::corner(corner);
            const float *low = fineAt(half.x, half.y), *high = low + m_finePitch;
            const float share = openShare(((low[0] + low[1]) + (high[0] + high[1])) / 4);
            m_halfCells[half.x + 2 * layout.cells.x * half.y] = share;
            openVolume[i] += share / 4;
        }
        opened += int(openVolume[i] * 1024);
    });
    return opened;
}

void CutCells2D::findCapacity(const Window& window)
{
    window.forEach([&](int x, int y) {
        const int i = plane.layout.index(x, y), across = i + 1 + plane.layout.stride.y;
        passable[size_t(i)]
            = open[0][i] + open[0][i + 1] + open[1][i] + open[1][i + layout.stride.y] > 0;
        float sum
            = wallDistance[i] >= RegionField::reach && wallDistance[across] >= RegionField::reach
                  ? 8
                  : 0;
        if (sum == 0 && wallDistance[i] > -RegionField::reach) {
            float columns[8] = {};
            for (int t = 0; t < 8; ++t) {
                const float* row = &m_halfCells[2 * x - 3 + 2 * layout.cells.x * (2 * y - 3 + t)];
                for (int s = 0; s < 8; ++s)
                    columns[s] += row[s] * (onCentre[s] * onFaces[t] + onFaces[s] * onCentre[t]);
            }
            sum = std::accumulate(columns, columns + 8, 0.0f);
        }
        capacity[i] = sum / 8;
    });
}

float CutCells2D::distance(Vec3 place, float /*limit*/) const
{
    const int x = int(2 * place.x), y = int(2 * place.y);
    const float *low = &m_fine[size_t(x) + size_t(m_finePitch * y)], *high = low + m_finePitch;
    const float s = 2 * place.x - float(x);
    return mix(mix(low[0], low[1], s), mix(high[0], high[1], s), 2 * place.y - float(y));
}

std::optional<Vec3> CutCells2D::refugeIn(Int3 cell) const
{
    const Vec3 centre = centreOf(cell) * box.gridAxes();
    return clearance[layout.index(cell)] > 0.45f ? std::optional(centre) : std::nullopt;
}

Passage CutCells2D::passage(const Waypoint& from, const Waypoint& to) const
{
    constexpr float deep = 0.05f; // Cells. No particle is left this far in a solid.
    const Bounds way = Bounds{from.place, from.place}.joined(to.place);
    Passage worst = Passage::Clear;
    for (size_t i = 0; i < m_outlines.size(); ++i) {
        const RegionField& outline = *m_outlines[i];
        if (!way.overlaps({outline.window().low.toVec3(), outline.window().high.toVec3()}))
            continue;
        const auto distanceAt = [&](Vec3 place) { return outline.between(place) + deep; };
        worst = std::max(worst, passageOf(atEnd(from, m_colliders[i]), atEnd(to, m_colliders[i]),
                                          leastWall / 3, distanceAt, [&](Vec3 place) {
                                              return gradientDirection(distanceAt, place, 0.1f);
                                          }));
    }
    for (const Vec3 centre : m_welds)
        worst = std::max(
            worst, passageOf(
                       from.place, to.place, leastWall / 3,
                       [&](Vec3 place) { return length(place - centre) - leastWall / 2 + deep; },
                       [&](Vec3 place) { return normalized(place - centre); }));
    return worst;
}

Vec3 CutCells2D::normal(Vec3 place) const
{
    const int x = int(2 * place.x), y = int(2 * place.y);
    const float *low = &m_fine[size_t(x) + size_t(m_finePitch * y)], *high = low + m_finePitch;
    return normalized({mix(low[1] - low[0], high[1] - high[0], 2 * place.y - float(y)),
                       mix(high[0] - low[0], high[1] - low[1], 2 * place.x - float(x)), 0});
}

Vec3 CutCells2D::normalOfNearest(const Waypoint& point) const
{
    Vec3 found;
    float least = RegionField::reach;
    for (size_t i = 0; i < m_outlines.size(); ++i) {
        const auto distanceAt = [&](Vec3 place) {
            return m_outlines[i]->between(atEnd({place, point.moment}, m_colliders[i]));
        };
        if (const float distance = distanceAt(point.place); distance < least) {
            least = distance;
            found = gradientDirection(distanceAt, point.place, 0.1f) * box.gridAxes();
        }
    }
    return found;
}

Vec3 CutCells2D::velocity(Vec3 place) const
{
    const int i = plane.layout.index(int(place.x + 0.5f), int(place.y + 0.5f));
    return {wallVelocity[0][i], wallVelocity[1][i], 0};
}

} // namespace tw
