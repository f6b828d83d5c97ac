#include "core/solvers/ink/boundaries.h"

#include "core/solvers/ink/through_flow.h"

#include <cstring>
#include <utility>

namespace tw::ink {
namespace {

constexpr float leastWall = 1.01f, farAway = 1e4f; // Cells.

void paint(Boundaries& grid, const RegionField& field, Cell kind, size_t owner)
{
    field.window().within(grid.plane.inside()).forEach([&](int x, int y) {
        if (field.at(x, y) < 0) {
            grid.cells[grid.plane.layout.index(x, y)] = kind;
            grid.owners[grid.plane.layout.index(x, y)] = int32_t(owner);
            grid.hasSolids |= kind == Cell::Wall;
        }
    });
}

// Nothing can flow between walls that touch by a corner, but interpolation would reach across.
void plugCorners(Boundaries& grid)
{
    const Layout& layout = grid.plane.layout;
    const auto wall = [&](int i) { return grid.cells[i] == Cell::Wall; };
    for (bool plugged = grid.hasSolids; std::exchange(plugged, false);) {
        for (const Block& block : grid.blocks.list()) {
            const Cell* row = &grid.cells[block.index];
            if (std::memcmp(row, row + layout.stride.y, 8) == 0)
                continue;
            for (int i = block.index; i < block.index + 8; ++i) {
                const int above = i + layout.stride.y;
                if (wall(i) != wall(above + 1) || wall(i + 1) != wall(above)
                    || wall(i) == wall(i + 1))
                    continue;
                const int gap = wall(i) ? above : above + 1;
                grid.cells[gap] = Cell::Wall;
                grid.owners[gap] = grid.owners[gap - layout.stride.y];
                plugged = true;
            }
        }
    }
}

void classifyCells(Boundaries& grid, const StepInputs& inputs)
{
    const Plane& plane = grid.plane;
    grid.cells.assign(plane.layout.size(), Cell::Wall);
    grid.owners.assign(plane.layout.size(), -1);
    grid.hasSolids = false;
    for (int y = plane.inside().low.y; y < plane.inside().high.y; ++y)
        std::fill_n(&grid.cells[plane.layout.index(Plane::margin, y)], plane.box.cells.x,
                    Cell::Fluid);
    for (const Region& drain : inputs.drains)
        paint(grid, grid.regionSlices.of(drain), Cell::Opening, 0);
    for (size_t i = 0; i < inputs.sources.size(); ++i)
        paint(grid, grid.regionSlices.of(inputs.sources[i].region), Cell::Inflow, i);
    for (size_t i = 0; i < inputs.colliders.size(); ++i)
        paint(grid, grid.solidSlices.of(inputs.colliders[i].end), Cell::Wall, i);
    plugCorners(grid);
    grid.regionSlices.dropUnused();
    grid.solidSlices.dropUnused();
}

// The solid in a cell of wall, or null for the domain's side.
const Collider* colliderIn(const Boundaries& grid, const StepInputs& inputs, int cell)
{
    return grid.owners[cell] < 0 ? nullptr : &inputs.colliders[size_t(grid.owners[cell])];
}

void setFace(Boundaries& grid, const StepInputs& inputs, int x, int y, int axis)
{
    const int i = grid.plane.layout.index(x, y), before = grid.before(i, axis);
    const auto find = [&](Cell kind) {
        return grid.cells[i] == kind ? i : grid.cells[before] == kind ? before : -1;
    };
    const auto middle = [&] { return grid.plane.toMetres(Plane::faceOf(x, y, axis)); };
    float held = 0;
    if (const int wall = find(Cell::Wall); wall >= 0)
        held = grid.owners[wall] < 0
                   ? 0
                   : colliderIn(grid, inputs, wall)->velocityAt(middle(), inputs.dt)[axis];
    else if (const int inflow = find(Cell::Inflow); inflow >= 0)
        held = inputs.sources[size_t(grid.owners[inflow])].velocityAt(middle(), true)[axis];
    grid.held[axis][i] = held;
    grid.open[axis][i]
        = find(Cell::Fluid) >= 0 && find(Cell::Wall) < 0 && find(Cell::Inflow) < 0 ? 1 : 0;
}

void findGrip(Boundaries& grid, const StepInputs& inputs, int x, int y, int axis)
{
    const Layout& layout = grid.plane.layout;
    const int i = layout.index(x, y);
    float grip = 0, velocity = 0;
    for (int side = 0; side < 4 && grid.open[axis][i] > 0; ++side) {
        const int along = side / 2, sign = side % 2 * 2 - 1,
                  other = i + sign * layout.stride[along];
        if (grid.open[axis][other] > 0)
            continue;
        const Cell first = grid.cells[other], second = grid.cells[grid.before(other, axis)];
        float weight = 1, speed = grid.held[axis][other];
        if (along != axis && (first == Cell::Wall || second == Cell::Wall)) {
            const Collider* collider
                = colliderIn(grid, inputs, first == Cell::Wall ? other : grid.before(other, axis));
            const Vec3 belt = collider ? collider->surfaceVelocity : Vec3{};
            // A wall alongside is half a cell away.
            weight = !grid.noSlip && belt == Vec3{} ? 0 : first == second ? 2 : 1;
            if (belt != Vec3{}) {
                const Vec3 normal
                    = collider->end.normal(grid.plane.toMetres(Plane::faceOf(x, y, axis)));
                speed += collider->slidingAlong(normal)[axis];
            }
        } else if (first == Cell::Opening && second == Cell::Opening) {
            weight = 0;
        }
        grip += weight;
        velocity += weight * speed;
    }
    grid.grip[axis][i] = grip;
    grid.gripVelocity[axis][i] = velocity;
}

// Two sweeps of a chamfer transform (Rosenfeld and Pfaltz 1966).
void measureClearance(Boundaries& grid)
{
    const Layout& layout = grid.plane.layout;
    const Window inside = grid.plane.inside();
    const int width = inside.high.x - inside.low.x;
    grid.clearance.assign(layout.size(), farAway);
    for (const int sign : {1, -1})
        for (int y = inside.low.y; y < inside.high.y && grid.hasSolids; ++y) {
            int i = sign > 0 ? layout.index(inside.low.x, y)
                             : layout.index(inside.high.x - 1, layout.cells.y - 1 - y);
            float *own = grid.clearance.data(), *last = own - ptrdiff_t(sign) * layout.stride.y;
            float least = farAway; // Less the place in the row, so that no step waits for a sum.
            for (int x = 0; x < width; ++x, i += sign) {
                const float across = std::min({last[i - 1], last[i], last[i + 1]}) + 1;
                least = std::min(least, (grid.cells[i] == Cell::Wall ? 0 : std::min(own[i], across))
                                            - float(x));
                own[i] = least + float(x);
            }
        }
    forEachBlock(grid.blocks.list(), [&](const Block& block) {
        const int rows = std::min(block.at.y + 1 - inside.low.y, inside.high.y - block.at.y);
        float least = 255;
        for (int i = block.index, x = block.at.x; x < block.at.x + 8; ++i, ++x) {
            const int toSide
                = std::max(std::min({x + 1 - inside.low.x, inside.high.x - x, rows}), 0);
            least = std::min(least,
                             grid.wallDistance[i] = std::min(grid.clearance[i], float(toSide)));
        }
        grid.surveys[size_t(block.index / 8)].wallDistance = uint8_t(least);
    });
}

void findUsable(Boundaries& grid, int block)
{
    // By rows from two below, with a bit for each cell from two before the block.
    std::array<unsigned, 5> free{};
    for (int row = 0; row < 5; ++row)
        for (int x = 0; x < 12; ++x)
            free[row] |= unsigned(grid.cells[block + (row - 2) * grid.plane.layout.stride.y + x - 2]
                                  != Cell::Wall)
                         << x;
    for (int kind = 0; kind < 3; ++kind) {
        const auto usableIn = [&](int row) {
            return free[row] | (kind == 0 ? free[row] << 1 : kind == 1 ? free[row - 1] : 0);
        };
        const unsigned own = usableIn(2), columns = usableIn(1) & own & usableIn(3) & usableIn(4),
                       whole = (columns << 1) & columns & (columns >> 1) & (columns >> 2);
        for (int x = 0; x < 8; ++x)
            grid.usable[kind][block + x] = float(((own >> (x + 2)) & 1) + ((whole >> (x + 2)) & 1));
    }
}

// Returns the blocks whose faces may have changed: all but those that stay plain.
std::vector<Block> surveyBlocks(Boundaries& grid)
{
    const auto areAll = [&](int first, int count, Cell kind) {
        std::array<Cell, 12> alike{};
        alike.fill(kind);
        return std::memcmp(&grid.cells[first], alike.data(), size_t(count)) == 0;
    };
    std::vector<Block> changed;
    for (const Block& block : grid.blocks.list()) {
        bool isPlain = true;
        for (int row = -2; row <= 2 && isPlain; ++row)
            isPlain = areAll(block.index + row * grid.plane.layout.stride.y - 2, 12, Cell::Fluid);
        Boundaries::Survey& survey = grid.surveys[size_t(block.index / 8)];
        survey.isSolid = areAll(block.index, 8, Cell::Wall);
        if (!std::exchange(survey.isPlain, isPlain) || !isPlain)
            changed.push_back(block);
    }
    return changed;
}

} // namespace

Boundaries::Boundaries(const Plane& grid, bool noSlipWalls)
    : plane(grid)
    , noSlip(noSlipWalls)
    , blocks(grid.layout)
    , open(grid.faces())
    , held(open)
    , grip(open)
    , gripVelocity(open)
    , usable{grid.field(), grid.field(), grid.field()}
    , wallDistance(grid.field())
    , surveys(grid.layout.size() / 8 + 1)
    , solidSlices(grid.centres(), leastWall)
    , regionSlices(grid.centres(), leastWall)
{
    const Window inside = plane.inside();
    for (int y = inside.low.y; y <= inside.high.y; ++y)
        for (int x = 0; x <= inside.high.x; x += 8)
            blocks.add({x, y, 0});
}

bool Boundaries::update(const StepInputs& inputs)
{
    StepInputs relevant;
    relevant.colliders = inputs.colliders;
    relevant.sources = inputs.sources;
    relevant.drains = inputs.drains;
    if (const uint64_t wanted = relevant.digest(); std::exchange(digest, wanted) == wanted)
        return false;

    classifyCells(*this, inputs);
    const std::vector<Block> changed = surveyBlocks(*this);
    for (const auto pass : {setFace, findGrip})
        forEachBlock(changed, [&](const Block& block) {
            const int end = std::min(block.at.x + 8, plane.inside().high.x + 1);
            for (int x = std::max(block.at.x, Plane::margin); x < end; ++x)
                for (int axis = 0; axis < 2; ++axis)
                    pass(*this, inputs, x, block.at.y, axis);
        });
    forEachBlock(changed, [&](const Block& block) { findUsable(*this, block.index); });
    measureClearance(*this);
    findChambers(*this);
    findWaysThrough(*this, inputs.sources);
    return true;
}

} // namespace tw::ink
