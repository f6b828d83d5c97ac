#include "core/solvers/pond/falls.h"

#include "core/base/random.h"
#include "core/solvers/pond/spray.h"

#include <utility>

namespace tw::pond {

void Falls::survey(const Columns& columns, const Bed& bed,
                   const std::vector<HeightFields::Box>& boxes)
{
    constexpr float steepest = 1.5f; // A slope of 56°. Water keeps to any that is gentler.
    if (std::exchange(m_digest, bed.digest()) == bed.digest())
        return;
    m_brinks.clear();
    m_hasBrink.assign(size_t(columns.tilesAcross) * size_t(columns.tilesDeep), 0);
    forEachIn({}, columns.box.cells, [&](Int3 column) {
        const int i = columns.index(column);
        for (int axis = 0; axis < 2; ++axis) {
            const int before = i - (axis == 0 ? 1 : columns.pitch);
            const float fall
                = column[2 * axis] > 0 ? bed.standingAt(before) - bed.standingAt(i) : 0;
            if (std::abs(fall) < steepest * columns.box.cell
                || std::any_of(boxes.begin(), boxes.end(), [&](const GridBox& box) {
                       return shareUnder(columns.box, column, box) > 0;
                   }))
                continue;
            m_brinks.push_back({fall > 0 ? before : i, fall > 0 ? i : before, axis});
            m_hasBrink[size_t(columns.tileOf(i))] = 1;
        }
    });
    m_crossed.fill(Floats(m_brinks.empty() ? 0 : columns.size()));
}

void Falls::collect(Basin basin)
{
    const float cell = basin.columns.box.cell;
    for (Brink& brink : m_brinks) {
        const float crossed
            = std::exchange(m_crossed[size_t(brink.axis)][std::max(brink.lip, brink.foot)], 0.0f),
            metres = brink.lip < brink.foot ? crossed : -crossed;
        // A film clings, and a fall that is drowned is no fall.
        if (metres > 0 && basin.depth(brink.lip) > std::min(SurfaceLayer::film, 0.02f * cell)
            && basin.surfaceY(brink.foot) < basin.bedY(brink.lip) - cell)
            brink.volume -= basin.add(brink.foot, -metres, {});
    }
}

void Falls::launch(Basin basin, float dt)
{
    State& state = basin.state;
    const float cell = basin.columns.box.cell;
    for (Brink& brink : m_brinks) {
        const double volume = std::exchange(brink.volume, 0);
        const float depth = basin.depth(brink.lip);
        const int count = volume > 0 ? 1 + int(std::min(3 * depth / cell, 3.0f)) : 0;
        for (int k = 0; k < count; ++k) {
            Random random(++state.created);
            const Vec3 lip = basin.columns.floorOf(brink.lip),
                       way = basin.columns.floorOf(brink.foot) - lip, lots = random.inCube(0.5f);
            const float early = random.between(0, dt);
            const Vec3 velocity = basin.flow(brink.lip) * random.between(0.94f, 1.06f),
                       fall{0, -basin.gravity * early, 0};
            const Vec3 start = Vec3{lip.x, basin.bedY(brink.lip) + depth * (0.5f + lots.y), lip.z}
                               + way * 0.51f + Vec3{way.z, 0, way.x} * lots.x;
            const bool isWhite = lots.z > 0.3f && depth > 0.1f * cell;
            const float width
                = std::min(cell, 2 * std::sqrt(depth * cell)) * (isWhite ? 1.5f : 0.4f);
            state.spray.push_back({start + (velocity + fall / 2) * early, velocity + fall,
                                   float(volume / count), width, early, isWhite ? 3.0f : 0,
                                   state.created | ofFall});
        }
    }
}

} // namespace tw::pond
