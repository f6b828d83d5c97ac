#include "core/particles/ventilation.h"

#include "core/base/parallel.h"

#include <span>
#include <utility>

namespace tw {
namespace {

// Calls visit(neighbour, the open share of the face between).
template <class Visit>
void forNeighbours(const CutCells& cut, int cell, Visit visit)
{
    for (int axis = 0; axis < cut.layout.axes(); ++axis)
        for (const int other : {cell - cut.layout.stride[axis], cell + cut.layout.stride[axis]})
            if (const float open = cut.open[axis][std::max(cell, other)]; open > 0)
                visit(other, open);
}

void fillVoids(LiquidGrid& grid, const CutCells& cut, std::vector<int> voids)
{
    constexpr float filled = surfaceImmersion + 0.3f;
    std::vector<float> before;
    before.reserve(voids.size());
    for (const int cell : voids)
        before.push_back(std::exchange(grid.immersion[cell], filled));
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (size_t k = 0; k < voids.size(); ++k) {
            float& immersion = grid.immersion[voids[k]];
            if (immersion != filled)
                continue;
            forNeighbours(cut, voids[k], [&](int other, float) {
                if (grid.immersion[other] <= surfaceImmersion && cut.capacity[other] > 0.3f)
                    immersion = before[k];
            });
            spreading |= immersion != filled;
        }
    }
}

// By one Gauss-Seidel step from its neighbours' last pressures.
bool wouldPull(const FreeSurfaceProjection& projection, const CutCells& cut, int cell, float dt)
{
    const LiquidGrid& grid = projection.grid;
    bool hasAir = false;
    float push = 0;
    forNeighbours(cut, cell, [&](int other, float open) {
        hasAir |= grid.immersion[other] <= surfaceImmersion && open > 0.5f;
        push += open * projection.pressureAt(other) * dt;
    });
    for (int axis = 0; axis < cut.layout.axes() && hasAir; ++axis) {
        const auto flux = [&](int face) {
            return cut.open[axis][face] * grid.velocity[axis][face] + cut.solidFlux[axis][face];
        };
        push += flux(cell) - flux(cell + cut.layout.stride[axis]);
    }
    return hasAir && push < 0;
}

} // namespace

void ventilate(FreeSurfaceProjection& projection, const CutCells& cut, float dt)
{
    if (!cut.hasColliders())
        return;
    LiquidGrid& grid = projection.grid;
    constexpr size_t chunk = 1024;
    const std::span<const Block> blocks = grid.active.list();
    std::vector<std::vector<int>> voids(blocks.size() / chunk + 1), beside(voids.size());
    parallelForRanges(blocks.size(), chunk, [&](size_t first, size_t end) {
        for (const Block& block : blocks.subspan(first, end - first))
            for (int cell = block.index; cell < block.index + 8; ++cell)
                if (grid.immersion[cell] <= surfaceImmersion
                        ? projection.pressureAt(cell) < 0 && cut.passable[size_t(cell)] != 0
                        : cut.clearance[cell] < 0.75f)
                    (grid.immersion[cell] <= surfaceImmersion ? voids : beside)[first / chunk]
                        .push_back(cell);
    });
    for (size_t part = 1; part < voids.size(); ++part)
        voids[0].insert(voids[0].end(), voids[part].begin(), voids[part].end());
    fillVoids(grid, cut, std::move(voids[0]));
    parallelFor(int(beside.size()), [&](int part) {
        std::erase_if(beside[part],
                      [&](int cell) { return !wouldPull(projection, cut, cell, dt); });
    });
    for (const std::vector<int>& part : beside)
        for (const int cell : part)
            grid.immersion[cell] = surfaceImmersion;
}

} // namespace tw
