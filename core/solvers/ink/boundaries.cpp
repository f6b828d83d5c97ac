#include "core/solvers/ink/boundaries.h"

#include "core/solvers/ink/through_flow.h"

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
        grid.plane.inside().forEach([&](int x, int y) {
            const int i = layout.index(x, y), above = i + layout.stride.y;
            if (wall(i) != wall(above + 1) || wall(i + 1) != wall(above) || wall(i) == wall(i + 1))
                return;
            const int gap = wall(i) ? above : above + 1;
            grid.cells[gap] = Cell::Wall;
            grid.owners[gap] = grid.owners[gap - layout.stride.y];
            plugged = true;
        });
    }
}

void classifyCells(Boundaries& grid, const StepInputs& inputs)
{
    const Plane& plane = grid.plane;
    grid.cells.assign(plane.layout.size(), Cell::Wall);
    grid.owners.assign(plane.layout.size(), -1);
    grid.hasSolids = false;
    plane.inside().forEach(
        [&](int x, int y) { grid.cells[plane.layout.index(x, y)] = Cell::Fluid; });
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
    grid.usable[axis][i] = grid.cells[i] != Cell::Wall || grid.cells[before] != Cell::Wall ? 1 : 0;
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
                grid.hasBelts = true;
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

void measureClearance(Boundaries& grid)
{
    const Layout& layout = grid.plane.layout;
    const Window inside = grid.plane.inside();
    Floats& clearance = grid.clearance;
    clearance.assign(layout.size(), farAway);
    for (const int sign : {1, -1}) {
        const int up = sign * layout.stride.y;
        inside.forEach([&](int x, int y) {
            const int i = sign > 0 ? layout.index(x, y)
                                   : layout.index(layout.cells.x - 1 - x, layout.cells.y - 1 - y);
            const float least = std::min({clearance[i - sign], clearance[i - up - 1],
                                          clearance[i - up], clearance[i - up + 1]});
            clearance[i] = grid.cells[i] == Cell::Wall ? 0 : std::min(clearance[i], least + 1);
        });
    }
    inside.forEach([&](int x, int y) {
        const int i = layout.index(x, y);
        const int toSide = std::min(
            {x + 1 - inside.low.x, y + 1 - inside.low.y, inside.high.x - x, inside.high.y - y});
        grid.wallDistance[i] = std::min(clearance[i], float(toSide));
        grid.usable[2][i] = clearance[i] > 0 ? 1 : 0;
    });
}

void markWholeStencils(Boundaries& grid)
{
    const Layout& layout = grid.plane.layout;
    grid.plane.inside().forEach([&](int x, int y) {
        const int i = layout.index(x, y);
        for (Floats& usable : grid.usable) {
            bool whole = usable[i] > 0;
            for (int node = 0; node < 16 && whole && grid.wallDistance[i] < 3; ++node)
                whole = usable[i + node % 4 - 1 + (node / 4 - 1) * layout.stride.y] > 0;
            usable[i] = whole ? 2 : usable[i];
        }
    });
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
    hasBelts = false;
    const Window faces{plane.inside().low, plane.inside().high + Int3{1, 1, 0}};
    for (const auto pass : {setFace, findGrip})
        faces.forEach([&](int x, int y) {
            for (int axis = 0; axis < 2; ++axis)
                pass(*this, inputs, x, y, axis);
        });
    measureClearance(*this);
    markWholeStencils(*this);
    findChambers(*this);
    findWaysThrough(*this, inputs.sources);
    return true;
}

} // namespace tw::ink
