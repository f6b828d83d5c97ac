#include "core/solvers/flip/free_surface.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/flip/free_surface.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::flip::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

namespace {

constexpr size_t cutCellsPerTask = 512;

// A cut cell near the surface.
struct Shore {
    Int3 at;
    float capacity, calm; // The second is 1 for still water, and falls to 0 as it runs.
};

// Calls visit(neighbour, axis, sign) for those on its side of any wall with more than this
// capacity.
template <class Visit>
HWY_INLINE void forNeighboursAbove(const CutCells3D& cut, int cell, float capacity, Visit visit)
{
    for (int axis = 0; axis < 3; ++axis)
        for (const int sign : {-1, 1})
            if (const int other = cell + sign * cut.layout.stride[axis];
                cut.capacity[other] > capacity && cut.fixed[axis][std::max(cell, other)] == 0)
                visit(other, axis, sign);
}

// The most open come first.
std::vector<Shore> findCalmShores(const MacGrid& grid, const CutCells3D& cut, float rippleSpeed)
{
    std::vector<std::vector<Shore>> found(cut.cutCells.size() / cutCellsPerTask + 1);
    parallelForRanges(cut.cutCells.size(), cutCellsPerTask, [&](size_t first, size_t end) {
        for (size_t k = first; k < end; ++k) {
            const int i = cut.cutCells[k].index;
            if (!grid.active.contains(i))
                continue;
            float least = grid.immersion[i], most = least;
            forNeighboursAbove(cut, i, 0, [&](int other, int, int) {
                least = std::min(least, grid.immersion[other]);
                most = std::max(most, grid.immersion[other]);
            });
            // Its level counts only where the surface passes between it and a neighbour.
            if (most == 0 || least > surfaceImmersion + 0.3f)
                continue;
            Vec3 flow;
            for (int axis = 0; axis < 3; ++axis) {
                const int step = grid.layout.stride[axis];
                flow[axis] = std::max(std::abs(grid.before[axis][i]),
                                      std::abs(grid.before[axis][i + step]));
            }
            if (const float calm = 1.5f - 2 * length(flow) / rippleSpeed; calm > 0)
                found[first / cutCellsPerTask].push_back(
                    {cut.cutCells[k].at, cut.capacity[i], std::min(calm, 1.0f)});
        }
    });
    std::vector<Shore> shores;
    for (const std::vector<Shore>& part : found)
        shores.insert(shores.end(), part.begin(), part.end());
    std::stable_sort(shores.begin(), shores.end(),
                     [](const Shore& a, const Shore& b) { return a.capacity > b.capacity; });
    return shores;
}

// A cut cell sees only the water in its open part, which may lie well above or below its centre.
// Its neighbours that are more open know better where a level surface would pass, and without
// their word every shore would drive a current. Running water is not level, and taking it to be
// would push a sheet down a slope.
void levelIntoSolids(MacGrid& grid, const CutCells3D& cut, const StepInputs& inputs)
{
    const float rippleSpeed = std::max(inputs.rippleSpeed(cut.box), 1e-6f);
    const auto authority = [&](int node) {
        const float square = cut.capacity[node] * cut.capacity[node];
        return square * square;
    };
    for (const Shore& cell : findCalmShores(grid, cut, rippleSpeed)) {
        const int i = grid.layout.index(cell.at);
        const Vec3 down = normalized(inputs.acceleration.at(cut.box.toMetres(centreOf(cell.at))));
        float total = authority(i) * 0.1f, sum = total * grid.immersion[i];
        forNeighboursAbove(cut, i, cell.capacity, [&](int other, int axis, int sign) {
            // Far from the surface a cell's immersion says nothing about other heights.
            const float deeper = -float(sign) * down[axis],
                        far = std::abs(grid.immersion[other] - surfaceImmersion);
            const float trust = authority(other) * saturate(1 - std::abs(deeper) * far * 3);
            total += trust;
            sum += trust * (grid.immersion[other] + deeper * (far < 1 ? 1 : 0));
        });
        grid.immersion[i] = mix(grid.immersion[i], std::clamp(sum / total, 0.0f, 2.0f), cell.calm);
    }
}

} // namespace

void locateSurface(MacGrid& grid, const CutCells3D& cut, const StepInputs& inputs)
{
    forBlocks(grid.active, [&](const Block& block) {
        const int i = block.index;
        store(&grid.wetness[i],
              ratioOrZero(load(&grid.mass[i]), load(&cut.capacity[i]) * particlesPerCell));
    });
    parallelForRanges(cut.cutCells.size(), cutCellsPerTask, [&](size_t first, size_t end) {
        for (size_t k = first; k < end; ++k)
            if (const int i = cut.cutCells[k].index; grid.active.contains(i))
                grid.wetness[i] = cutCellWetness(grid.mass, cut, i);
    });

    // A flat surface d cells below a centre leaves it (1 - d)² / 2 wet. Inverting that gives a
    // true distance, without which waves are too slow.
    forBlocks(grid.active, [&](const Block& block) {
        const Float8 wet = min(load(&grid.wetness[block.index]), 1);
        const Float8 fromEnd = sqrt(2 * min(wet, 1 - wet));
        store(&grid.immersion[block.index], select(wet > 0.5f, 2 - fromEnd, fromEnd));
    });

    levelIntoSolids(grid, cut, inputs);
}

} // namespace tw::flip::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::flip {

HWY_EXPORT(locateSurface);

void findSurface(MacGrid& grid, const CutCells3D& cut, const StepInputs& inputs)
{
    HWY_DYNAMIC_DISPATCH(locateSurface)(grid, cut, inputs);
}

void relieveCracks(MacGrid& grid, const CutCells3D& cut)
{
    for (const CutCells3D::CutCell& cell : cut.cutCells) {
        const int i = cell.index;
        const float crowding
            = std::min(grid.mass[i] / (particlesPerCell * (cut.capacity[i] + 0.05f)) - 2, 1.0f);
        for (int axis = 0; axis < 3 && crowding > 0; ++axis) {
            for (const int sign : {-1, 1}) {
                const int other = i + sign * grid.layout.stride[axis], face = std::max(i, other);
                if (cut.fixed[axis][face] == 0 && grid.active.contains(face))
                    grid.shift[axis][face]
                        += float(sign) * crowding
                           * std::max(cut.capacity[other] - cut.capacity[i], 0.0f);
            }
        }
    }
}

float cutCellWetness(const Floats& mass, const CutCells3D& cut, int cell)
{
    float nearMass = 0, nearCapacity = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const int step = cut.layout.stride[axis];
        for (const int other : {cell - step, cell + step}) {
            if (cut.fixed[axis][std::max(cell, other)] == 0) {
                nearMass += mass[other];
                nearCapacity += cut.capacity[other];
            }
        }
    }
    const float lacking = 1 - cut.capacity[cell];
    const float borrowed = 0.25f * lacking * lacking;
    return (mass[cell] + borrowed * nearMass)
           / ((cut.capacity[cell] + borrowed * nearCapacity) * particlesPerCell);
}

} // namespace tw::flip
#endif
