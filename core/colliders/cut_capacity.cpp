#include "core/colliders/cut_capacity.h"

#include "core/base/parallel.h"

namespace tw {
namespace {

constexpr float buriedDepth = 1.25f; // Cells. No water is near enough to weigh on such a centre.
constexpr Int3 neighbourhood{4, 3, 3}; // Rows are padded, so as to fill a vector.

// How the eight particles of a cut cell differ from those of an open one, on the centres about it.
struct Gift {
    Int3 cell;
    std::array<float, 36> capacity{}, volume{};
    bool movesVolume = false; // To any cell but its own.
};

// Sums of these are exact, and so do not depend on their order.
float quantised(float value)
{
    constexpr float magic = 192; // Its last bit is 2^-16.
    return (value + magic) - magic;
}

// The trilinear weights of an eighth's middle on its own cell's centre, and on those across its
// faces, edges and corner, by the axes that differ.
constexpr float octantWeights[8]
    = {27.0f / 64, 9.0f / 64, 9.0f / 64, 3.0f / 64, 9.0f / 64, 3.0f / 64, 3.0f / 64, 1.0f / 64};

constexpr size_t ownPlace = neighbourhood.offsetOf(Int3::all(1));

// Adds a value of each eighth with those weights, one axis at a time.
void spread(std::array<float, 36>& centres, const float (&eighths)[8])
{
    constexpr float ofLow[4] = {0.25f, 0.75f, 0, 0}, ofHigh[4] = {0, 0.75f, 0.25f, 0};
    float rows[4][4], planes[2][12];
    for (size_t row = 0; row < 4; ++row)
        for (size_t x = 0; x < 4; ++x)
            rows[row][x] = eighths[2 * row] * ofLow[x] + eighths[2 * row + 1] * ofHigh[x];
    for (size_t z = 0; z < 2; ++z)
        for (size_t y = 0; y < 3; ++y)
            for (size_t x = 0; x < 4; ++x)
                planes[z][4 * y + x] = rows[2 * z][x] * ofLow[y] + rows[2 * z + 1][x] * ofHigh[y];
    for (size_t z = 0; z < 3; ++z)
        for (size_t k = 0; k < 12; ++k)
            centres[12 * z + k] += planes[0][k] * ofLow[z] + planes[1][k] * ofHigh[z];
}

// Returns false if it is like an open cell.
bool weigh(Gift& gift, const CutCells3D& grid)
{
    const Layout& layout = grid.layout;
    const int i = layout.index(gift.cell);
    const bool atSide = !(layout.cells - Int3::all(2)).contains(gift.cell - Int3::all(1));
    const bool isNearSplit = grid.thinWalls.isNearSplit(i);
    bool differs = false;
    float losses[8] = {};
    for (int corner = 0; corner < 8; ++corner) {
        const float distance = grid.samples.octant(i, corner), share = openShare(distance);
        const ColliderSet::Ball point{centreOf(gift.cell) + DistanceSamples::octantOffset(corner),
                                      distance};
        const Int3 bin
            = atSide ? layout.binOf(point.centre) : gift.cell + Int3::corner(corner) - Int3::all(1);
        // One that is buried in a thin wall is on neither side. Given to one, it would be room that
        // no particle fills, and so pass for air.
        Side side = allCorners;
        if (isNearSplit && share > 0 && grid.thinWalls.isSplit(layout.index(bin)))
            side = distance < 0 ? 0 : grid.thinWalls.sideIn(grid.set, bin, point);
        if (share == 1 && side == allCorners)
            continue;
        differs = true;
        gift.volume[ownPlace] += losses[corner] = (side == allCorners ? share : 0) - 1;
        if (side == allCorners || side == 0)
            continue;

        const Vec3 t = atSide ? layout.amongCentres(point.centre) - bin.toVec3() : Vec3{};
        float weights[8], total = 0;
        for (int k = 0; k < 8; ++k) {
            const float weight
                = atSide ? cornerWeight(k, t) + 1e-6f : octantWeights[k ^ corner ^ 7];
            total += weights[k] = ((side >> k) & 1) != 0 ? weight : 0;
        }
        const int first = neighbourhood.offsetOf(bin - gift.cell + Int3::all(1));
        const auto placeOf = [&](int k) {
            return size_t(first) + size_t(neighbourhood.offsetOf(Int3::corner(k)));
        };
        for (int k = 0; k < 8; ++k)
            gift.capacity[placeOf(k)] += weights[k] * (share / total);
        gift.volume[placeOf(int(std::max_element(weights, weights + 8) - weights))] += share;
        gift.movesVolume = true;
    }
    if (differs)
        spread(gift.capacity, losses);
    return differs;
}

} // namespace

void findCapacity(CutCells3D& grid, const std::vector<Block>& blocks, const BlockSet& around)
{
    const Layout& layout = grid.layout;
    // Only these take gifts. Those that are buried stay at 0.
    Staggered<uint8_t> takes = untouchedZeros<uint8_t>(layout.size());
    forCellsOf(blocks, layout, [&](Int3, int i) {
        float open = 0;
        if (std::abs(grid.clearance[i]) < 1)
            for (int corner = 0; corner < 8; ++corner)
                open += openShare(grid.samples.octant(i, corner)) / 8;
        grid.openVolume[i] = grid.clearance[i] >= 1 ? 1 : quantised(open);
        grid.capacity[i] = grid.ownVolume[i] = takes[size_t(i)] = grid.clearance[i] > -buriedDepth;
    });

    // Pairs of planes that are two apart never give to the same cell.
    std::vector<std::vector<Block>> planes(size_t(layout.cells.z));
    for (const Block& block : around.list())
        if (block.at.y < layout.cells.y && block.at.z < layout.cells.z)
            planes[size_t(block.at.z)].push_back(block);
    const auto give = [&](Int3 cell, int i) {
        if (grid.clearance[i] <= -ColliderSet::reach
            || (grid.clearance[i] > 0.7f && !grid.thinWalls.isNearSplit(i)))
            return;
        Gift gift{cell};
        if (!weigh(gift, grid))
            return;
        // Beyond the tank's side is its mirror image.
        int steps[3][3];
        for (int axis = 0; axis < 3; ++axis) {
            steps[axis][0] = cell[axis] > 0 ? -layout.stride[axis] : 0;
            steps[axis][1] = 0;
            steps[axis][2] = cell[axis] + 1 < layout.cells[axis] ? layout.stride[axis] : 0;
        }
        const auto add = [&](Floats& field, const float* values) {
            for (const int z : steps[2])
                for (const int y : steps[1]) {
                    float row[4];
                    for (float& value : row)
                        value = quantised(*values++ / 8);
                    for (int x = 0; x < 3; ++x) {
                        const int node = i + steps[0][x] + y + z;
                        field[node] += row[x] * float(takes[size_t(node)]);
                    }
                }
        };
        add(grid.capacity, gift.capacity.data());
        if (gift.movesVolume)
            add(grid.ownVolume, gift.volume.data());
        else
            grid.ownVolume[i] += quantised(gift.volume[ownPlace] / 8) * float(takes[size_t(i)]);
    };
    for (int parity = 0; parity < 2; ++parity)
        parallelFor((layout.cells.z + 3 - 2 * parity) / 4, [&](int task) {
            for (int z = 4 * task + 2 * parity;
                 z < std::min(4 * task + 2 * parity + 2, layout.cells.z); ++z)
                for (const Block& block : planes[size_t(z)])
                    for (int x = 0; x < std::min(8, layout.cells.x - block.at.x); ++x)
                        give(block.at + Int3{x, 0, 0}, block.index + x);
        });
}

} // namespace tw
