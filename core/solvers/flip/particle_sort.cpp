#include "core/solvers/flip/particle_sort.h"

#include "core/solvers/flip/mac_grid.h"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/flip/particle_sort.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::flip::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

void findKeys(const ParticleSet& particles, Int3 cells, int begin, int end, int32_t* keys)
{
    const float *x = particles.position[0].data(), *y = particles.position[1].data(),
                *z = particles.position[2].data();
    const auto bin = [](const float* position, int cellCount) {
        return truncate(clamp(load(position) - 0.5f, 0, float(cellCount - 1)));
    };
    for (int i = begin; i < end; i += 8)
        store(keys + i, bin(x + i, cells.x)
                            + (bin(y + i, cells.y) + bin(z + i, cells.z) * cells.y) * cells.x);
}

} // namespace tw::flip::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::flip {
namespace {

HWY_EXPORT(findKeys);

constexpr int chunkSize = 1024;

// Particles were sorted a substep ago, so only a few chunks can hold those of any one slab.
void collectMembers(Bins::Slab& slab, const Bins& bins, int total, int firstKey, int keyCount)
{
    int count = 0;
    for (int chunk = 0; chunk < int(bins.chunkKeys.size()); ++chunk) {
        const Bins::KeyRange range = bins.chunkKeys[chunk];
        if (range.high < firstKey || range.low >= firstKey + keyCount)
            continue;
        slab.members.resize(std::max<size_t>(slab.members.size(), count + chunkSize));
        int32_t* members = slab.members.data();
        const int32_t* keys = bins.keys.data();
        const int end = std::min(total, (chunk + 1) * chunkSize);
        for (int i = chunk * chunkSize; i < end; ++i) {
            members[count] = i;
            count += uint32_t(keys[i] - firstKey) < uint32_t(keyCount) ? 1 : 0;
        }
    }
    slab.count = count;
}

constexpr int crowd = 3 * int(particlesPerCell);

void noteSurplus(Bins::Slab& slab, int key, Int3 cells, int inBin, int end)
{
    int most = crowd;
    for (int axis = 0; axis < 3; key /= cells[axis++])
        most += key % cells[axis] == 0 ? most / 2 : 0; // The first bins reach to the tank's side.
    for (int i = end - inBin + most; i < end; ++i)
        slab.surplus.push_back(i);
}

void orderMembers(Bins::Slab& slab, int32_t* order, const int32_t* keys, int firstKey, Int3 cells,
                  Bins::Row* rows, int rowCount, int margin)
{
    const int rowLength = cells.x;
    slab.binEnd.assign(size_t(rowLength) * rowCount, 0);

    int32_t* next = slab.binEnd.data();
    const int32_t* members = slab.members.data();
    const int count = slab.count;
    for (int i = 0; i < count; ++i)
        ++next[keys[members[i]] - firstKey];

    int placed = 0;
    for (int r = 0; r < rowCount; ++r) {
        if (const int32_t* tallies = next + ptrdiff_t(r) * rowLength;
            tallies[0] == 0 && std::equal(tallies + 1, tallies + rowLength, tallies))
            continue;
        Bins::Row row{slab.begin + placed, 0, rowLength, 0};
        for (int x = 0; x < rowLength; ++x) {
            const int inBin = std::exchange(next[r * rowLength + x], placed);
            placed += inBin;
            if (inBin > crowd)
                noteSurplus(slab, firstKey + r * rowLength + x, cells, inBin, slab.begin + placed);
            row.lowX = std::min(row.lowX, inBin > 0 ? x : rowLength);
            row.highX = inBin > 0 ? x : row.highX;
        }
        row.end = slab.begin + placed;
        // A particle touches the nodes from its bin's to two beyond.
        const auto before = [&, starts = next + ptrdiff_t(r) * rowLength](int x) {
            return x < rowLength ? starts[std::max(x, 0)] : placed;
        };
        for (int x = 0; x <= rowLength; x += 8)
            row.blocks |= before(x - 2 - margin) < before(x + 8 + margin) ? blockBit(x) : 0;
        rows[r] = row;
    }
    for (int i = 0; i < count; ++i)
        order[next[keys[members[i]] - firstKey]++] = members[i];
}

} // namespace

void sortByCell(ParticleSet& particles, Bins& bins, const Layout& layout)
{
    const Int3 cells = layout.cells;
    const int total = particles.count;
    const int slabCount = (cells.z + planesPerSlab - 1) / planesPerSlab;
    const int keysPerSlab = planesPerSlab * cells.x * cells.y;
    bins.keys.resize(total + 8);
    bins.chunkKeys.resize((total + chunkSize - 1) / chunkSize);
    bins.slabs.resize(slabCount);
    bins.rows.assign(size_t(slabCount) * planesPerSlab * cells.y, {});
    bins.order.resize(total);

    parallelFor(int(bins.chunkKeys.size()), [&](int chunk) {
        const int begin = chunk * chunkSize, end = std::min(total, begin + chunkSize);
        HWY_DYNAMIC_DISPATCH(findKeys)(particles, cells, begin, end, bins.keys.data());
        Bins::KeyRange range{bins.keys[begin], bins.keys[begin]};
        for (int i = begin; i < end; ++i)
            range = {std::min(range.low, bins.keys[i]), std::max(range.high, bins.keys[i])};
        bins.chunkKeys[chunk] = range;
    });
    parallelFor(slabCount, [&](int s) {
        collectMembers(bins.slabs[s], bins, total, s * keysPerSlab, keysPerSlab);
    });
    for (int s = 1; s < slabCount; ++s)
        bins.slabs[s].begin = bins.slabs[s - 1].begin + bins.slabs[s - 1].count;
    parallelFor(slabCount, [&](int s) {
        Bins::Slab& slab = bins.slabs[s];
        slab.surplus.clear();
        if (slab.count == 0)
            return;
        const int rowCount = planesPerSlab * cells.y;
        orderMembers(slab, &bins.order[slab.begin], bins.keys.data(), s * keysPerSlab, cells,
                     &bins.rows[size_t(s) * rowCount], rowCount, bins.margin);
    });
    particles.reorder(bins.order);
}

void findActiveBlocks(BlockSet& blocks, const Bins& bins, const Layout& layout)
{
    const Int3 cells = layout.cells;
    const int margin = bins.margin;
    CellBox wet{{0, cells.y, cells.z}, {1, 0, 0}};
    for (int z = 0; z < cells.z; ++z)
        for (int y = 0; y < cells.y && bins.slabs[z / planesPerSlab].count > 0; ++y)
            if (const Bins::Row& row = bins.rows[y + z * cells.y]; row.begin < row.end)
                wet = {{0, std::min(wet.low.y, y), std::min(wet.low.z, z)},
                       {1, std::max(wet.high.y, y + 1), z + 1}};
    const CellBox near = wet.grown(2 + margin, {1, cells.y + 1, cells.z + 1});
    blocks.rebuild([&] {
        std::vector<uint64_t> plane(size_t(cells.y)); // The rows, joined along z.
        for (int z = near.low.z; z < near.high.z; ++z) {
            std::fill(plane.begin(), plane.end(), 0);
            for (int from = std::max(wet.low.z, z - 2 - margin);
                 from < std::min(wet.high.z, z + margin + 1); ++from)
                for (int y = wet.low.y; y < wet.high.y; ++y)
                    plane[y] |= bins.rows[y + from * cells.y].blocks;
            for (int y = near.low.y; y < near.high.y; ++y) {
                uint64_t reached = 0;
                for (int from = std::max(0, y - 2 - margin);
                     from < std::min(cells.y, y + margin + 1); ++from)
                    reached |= plane[from];
                for (int x = 0; reached != 0 && x <= cells.x; x += 8)
                    if ((reached & blockBit(x)) != 0)
                        blocks.add({x, y, z});
            }
        }
    });
}

} // namespace tw::flip
#endif
