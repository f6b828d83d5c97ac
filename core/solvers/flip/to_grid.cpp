// Adding particles straight into the grid would mean 56 scattered updates each. Instead the
// particles of one row of bins add whole vectors into a small table that stays in the first-level
// cache, with the four (y, z) corners side by side, and the table is then added to the grid.
#include "core/solvers/flip/to_grid.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/flip/to_grid.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"
#include "core/particles/screen-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::flip::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

namespace {

constexpr int batchSize = 64;

// The table's lines. For velocities an entry is four momenta and four weights; v and w have a
// line for either row of faces that a bin's particles can lie above. For mass an entry is four
// corners at this x and four at the next.
enum Line { U, V, NextV, W, NextW, Mass, LineCount };

struct Batch {
    alignas(32) float centreT[3][batchSize], faceT[3][batchSize];
    alignas(32) int32_t entry[4][batchSize]; // Of u, v, w and mass.
};

HWY_INLINE void locate(Batch& batch, const ParticleSet& particles, Int3 cells, int lineLength,
                       int begin, int count)
{
    for (int i = 0; i < count; i += 8) {
        Float8 centre[3], face[3];
        HWY_UNROLL(3)
        for (int axis = 0; axis < 3; ++axis) {
            const Float8 p
                = clamp(load(&particles.position[axis][begin + i]), 0, float(cells[axis]) - 1e-3f);
            const Float8 c = clamp(p - 0.5f, 0, float(cells[axis] - 1));
            centre[axis] = toFloat(truncate(c));
            face[axis] = toFloat(truncate(p));
            store(batch.centreT[axis] + i, c - centre[axis]);
            store(batch.faceT[axis] + i, p - face[axis]);
        }
        const auto entry
            = [&](Float8 line, Float8 x) { return truncate((line * float(lineLength) + x) * 8); };
        store(batch.entry[0] + i, entry(float(U), face[0]));
        store(batch.entry[1] + i, entry(face[1] - centre[1] + float(V), centre[0]));
        store(batch.entry[2] + i, entry(face[2] - centre[2] + float(W), centre[0]));
        store(batch.entry[3] + i, entry(float(Mass), centre[0]));
    }
}

HWY_INLINE void accumulate(float* table, const Batch& batch, const ParticleSet& particles,
                           const Side* sides, int begin, int count)
{
    static constexpr float lowX[8] = {1, 1, 1, 1, 0, 0, 0, 0}, lowY[8] = {1, 0, 1, 0, 1, 0, 1, 0},
                           lowZ[8] = {1, 1, 0, 0, 1, 1, 0, 0};
    const Float8 isLowX = load(lowX), isLowY = load(lowY), isLowZ = load(lowZ);
    const Mask8 momentumLanes = isLowX > 0;
    const float *u = &particles.velocity[0][begin], *v = &particles.velocity[1][begin],
                *w = &particles.velocity[2][begin];
    const auto deposit = [&](float* entry, Float8 corners, float velocity, float tx) {
        const Float8 whole = corners * select(momentumLanes, velocity, 1), next = whole * tx;
        addTo(entry, whole - next);
        addTo(entry + 8, next);
    };
    for (int i = 0; i < count; ++i) {
        if (sides && sides[begin + i] != allCorners)
            continue;
        const Float8 y = abs(isLowY - batch.centreT[1][i]), z = abs(isLowZ - batch.centreT[2][i]);
        const Float8 yz = y * z;
        const float tx = batch.centreT[0][i];
        deposit(table + batch.entry[0][i], yz, u[i], batch.faceT[0][i]);
        deposit(table + batch.entry[1][i], abs(isLowY - batch.faceT[1][i]) * z, v[i], tx);
        deposit(table + batch.entry[2][i], y * abs(isLowZ - batch.faceT[2][i]), w[i], tx);
        addTo(table + batch.entry[3][i], yz * abs(isLowX - tx));
    }
}

// Adds a row's entries to the grid, whose node for x = 0 is `first`.
HWY_INLINE void flush(MacGrid& grid, float* table, int lineLength, int first, const Bins::Row& row)
{
    const int low = row.lowX / 8 * 8, high = std::min(row.highX + 2, grid.layout.cells.x);
    static constexpr int32_t everyEntry[8] = {0, 8, 16, 24, 32, 40, 48, 56};
    const int y = grid.layout.stride.y, z = grid.layout.stride.z;
    const auto addCorners = [=](float* node, const Quad8& corners) {
        addTo(node, corners.at[0]);
        addTo(node + y, corners.at[1]);
        addTo(node + z, corners.at[2]);
        addTo(node + y + z, corners.at[3]);
    };
    const int axisOf[] = {0, 1, 1, 2, 2}, offsetOf[] = {0, 0, y, 0, z};
    for (int x = low; x <= high; x += 8) {
        if ((row.blocks & blockBit(x)) == 0)
            continue;
        for (int line = U; line < Mass; ++line) {
            const float* entries = table + 8 * (line * lineLength + x);
            const int node = first + offsetOf[line] + x;
            addCorners(&grid.before[axisOf[line]][node], gatherQuads(entries, everyEntry));
            addCorners(&grid.weight[axisOf[line]][node], gatherQuads(entries + 4, everyEntry));
        }
        const float* entries = table + 8 * (Mass * lineLength + x);
        Quad8 mass = gatherQuads(entries, everyEntry);
        const Quad8 fromPrevious = gatherQuads(entries - 4, everyEntry);
        HWY_UNROLL(4)
        for (int corner = 0; corner < 4; ++corner)
            mass.at[corner] = mass.at[corner] + fromPrevious.at[corner];
        addCorners(&grid.mass[first + x], mass);
    }
    for (int line = U; line < LineCount; ++line)
        std::fill(table + 8 * (line * lineLength + low), table + 8 * (line * lineLength + high + 1),
                  0.0f);
}

void depositBesideThinWalls(MacGrid& grid, const ParticleSet& particles, const Side* sides,
                            const Bins::Row& row)
{
    for (int i = row.begin; i < row.end; ++i) {
        if (sides[i] == allCorners)
            continue;
        const Vec3 point = particles.positionOf(i);
        forVisibleCentres(grid.layout, point, sides[i],
                          [&](int node, float w) { grid.mass[node] += w; });
        for (int axis = 0; axis < 3; ++axis) {
            forVisibleFaces(grid.layout, point, sides[i], axis, [&](int node, float w) {
                grid.before[axis][node] += w * particles.velocity[axis][i];
                grid.weight[axis][node] += w;
            });
        }
    }
}

void depositSlab(MacGrid& grid, const ParticleSet& particles, const Bins& bins,
                 TransferScratch& scratch, int slab)
{
    const Int3 cells = grid.layout.cells;
    const int lineLength = grid.layout.stride.y + 1;
    scratch.rowSums[slab].resize(8 * size_t(lineLength) * LineCount);
    float* table = scratch.rowSums[slab].data();
    const Side* sides = scratch.sides.empty() ? nullptr : scratch.sides.data();
    Batch batch;
    for (int z = slab * planesPerSlab; z < std::min(cells.z, (slab + 1) * planesPerSlab); ++z) {
        for (int y = 0; y < cells.y; ++y) {
            const Bins::Row& row = bins.rows[y + z * cells.y];
            if (row.begin == row.end)
                continue;
            for (int begin = row.begin; begin < row.end; begin += batchSize) {
                const int count = std::min(batchSize, row.end - begin);
                locate(batch, particles, cells, lineLength, begin, count);
                accumulate(table, batch, particles, sides, begin, count);
            }
            flush(grid, table, lineLength, grid.layout.index({0, y, z}), row);
            if (sides)
                depositBesideThinWalls(grid, particles, sides, row);
        }
    }
}

} // namespace

// Visits the particles in bins that are split.
void findDivided(const Floats& gaps, const ParticleSet& particles, const CutCells3D& cut,
                 VisitParticles visit)
{
    forScreened(
        particles.count,
        [&](int i) {
            const Mask8 isNear = load(&gaps[i]) < 1.8f; // A bin's diagonal is shorter than this.
            if (!any(isNear))
                return isNear;
            const auto among
                = [&](int axis) HWY_ATTR { return load(&particles.position[axis][i]) - 0.5f; };
            int32_t bins[8];
            store(bins, nodesOf(cut.layout, among(0), among(1), among(2)));
            float splits[8];
            for (int lane = 0; lane < 8; ++lane)
                splits[lane] = cut.thinWalls.isSplit(bins[lane]) ? 1 : 0;
            return load(splits) > 0;
        },
        visit);
}

void transfer(MacGrid& grid, const ParticleSet& particles, const Bins& bins, const CutCells3D& cut,
              TransferScratch& scratch)
{
    forBlocks(grid.active, [&](const Block& block) {
        store(&grid.mass[block.index], 0);
        for (int axis = 0; axis < 3; ++axis) {
            store(&grid.before[axis][block.index], 0);
            store(&grid.weight[axis][block.index], 0);
        }
    });

    const int slabs = int(bins.slabs.size());
    scratch.rowSums.resize(slabs);
    for (const int parity : {0, 1}) {
        parallelFor((slabs + 1 - parity) / 2, [&](int task) {
            depositSlab(grid, particles, bins, scratch, 2 * task + parity);
        });
    }

    // On a wall a particle and its mirror image cancel, which leaves the wall's own velocity.
    forBlocks(grid.active, [&](const Block& block) {
        const int i = block.index;
        for (int axis = 0; axis < 3; ++axis) {
            const Float8 mean
                = ratioOrZero(load(&grid.before[axis][i]), load(&grid.weight[axis][i]));
            store(&grid.before[axis][i],
                  select(load(&cut.fixed[axis][i]) > 0, load(&cut.solidFlux[axis][i]), mean));
        }
    });
}

} // namespace tw::flip::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::flip {

HWY_EXPORT(findDivided);
HWY_EXPORT(transfer);

void findSides(std::vector<Side>& sides, const ParticleSet& particles, const Floats& gaps,
               const CutCells3D& cut)
{
    sides.assign(cut.thinWalls.anySplit() ? particles.count : 0, allCorners);
    if (sides.empty())
        return;
    HWY_DYNAMIC_DISPATCH(findDivided)
    (gaps, particles, cut, [&](std::span<const int32_t> near) {
        for (const int32_t i : near)
            sides[i]
                = cut.thinWalls.sideOf(cut.set, {particles.positionOf(i), std::max(gaps[i], 0.0f)});
    });
}

void transferToGrid(MacGrid& grid, const ParticleSet& particles, const Bins& bins,
                    const CutCells3D& cut, TransferScratch& scratch)
{
    HWY_DYNAMIC_DISPATCH(transfer)(grid, particles, bins, cut, scratch);
}

} // namespace tw::flip
#endif
