#include "core/solvers/ink/drive.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solvers/ink/drive.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tw::ink::HWY_NAMESPACE {
using namespace tw::HWY_NAMESPACE;

void confine(State& state, AdvectionScratch& scratch, const Boundaries& grid, float gain)
{
    const int pitch = grid.plane.layout.stride.y;
    float* curl = scratch.carried[0].data();
    const std::array force{scratch.dye[0].data(), scratch.dye[1].data()};
    forBlocks(grid.blocks, [&](const Block& block) {
        const auto flow = [&](int step, int axis) {
            Float8 both[2];
            loadPairs(&scratch.centred[2 * size_t(block.index + step)], both[0], both[1]);
            return both[axis];
        };
        store(curl + block.index,
              keepIf(load(&grid.wallDistance[block.index]) > 1,
                     ((flow(1, 1) - flow(-1, 1)) - (flow(pitch, 0) - flow(-pitch, 0))) * 0.5f));
    });
    forBlocks(grid.blocks, [&](const Block& block) {
        const float* own = curl + block.index;
        const Float8 x = abs(load(own + 1)) - abs(load(own - 1)),
                     y = abs(load(own + pitch)) - abs(load(own - pitch));
        const Float8 scale = keepIf(load(&grid.wallDistance[block.index]) > 1,
                                    load(own) * gain / (sqrt(x * x + y * y) + 1e-9f));
        store(&force[0][block.index], y * scale);
        store(&force[1][block.index], (0 - x) * scale);
    });
    forBlocks(grid.blocks, [&](const Block& block) {
        for (int axis = 0; axis < 2; ++axis)
            addTo(&state.velocity[axis][block.index],
                  (load(&force[axis][block.index])
                   + load(&force[axis][grid.before(block.index, axis)]))
                      * 0.5f);
    });
}

} // namespace tw::ink::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tw::ink {

HWY_EXPORT(confine);

namespace {

// Calls visit(item, the field of its region, cells) for the part of each in each band of the
// domain. The bands are the same for all regions, so each thread has the rows that it holds in
// cache.
template <class Item, class Visit>
void forRegions(const std::vector<Item>& items, const Plane& plane, RegionFieldCache& slices,
                Visit visit)
{
    std::vector<const RegionField*> fields;
    fields.reserve(items.size());
    for (const Item& item : items)
        fields.push_back(&slices.of(item.region));
    const Window inside = plane.inside();
    const int rows = plane.box.cells.y, bands = items.empty() ? 0 : std::max(rows / 64 * 2, 1);
    parallelFor(bands, [&](int band) {
        Window cells = inside;
        cells.low.y = inside.low.y + rows * band / bands;
        cells.high.y = inside.low.y + rows * (band + 1) / bands;
        for (size_t i = 0; i < items.size(); ++i)
            visit(items[i], *fields[i], cells);
    });
}

} // namespace

void confineVorticity(State& state, AdvectionScratch& scratch, const Boundaries& boundaries,
                      float gain)
{
    HWY_DYNAMIC_DISPATCH(confine)(state, scratch, boundaries, gain);
}

void accelerate(State& state, const Plane& plane, RegionFieldCache& slices,
                const StepInputs& inputs, float dt)
{
    forRegions(inputs.pushes, plane, slices,
               [&](const Push& push, const RegionField& field, const Window& band) {
                   field.forFaces({band.low, band.high}, 2,
                                  [&state, layout = plane.layout, change = push.acceleration * dt](
                                      Int3 cell, int axis, float share) {
                                      state.velocity[axis][layout.index(cell)]
                                          += change[axis] * share;
                                  });
               });
    for (const Stir& stir : inputs.stirs)
        plane.cellsNear(stir.bounds()).forEach([&](int x, int y) {
            for (int axis = 0; axis < 2; ++axis) {
                float& velocity = state.velocity[axis][plane.layout.index(x, y)];
                velocity = mix(velocity, (stir.to - stir.from)[axis] / inputs.dt,
                               stir.gripAt(plane.toMetres(Plane::faceOf(x, y, axis))));
            }
        });

    const Mat3& gradient = inputs.acceleration.gradient;
    const float turn = (gradient.x.y - gradient.y.x) / 2 * dt * plane.box.cell;
    if (turn == 0)
        return;
    const Vec3 middle = plane.layout.cells.toVec3() / 2 - Vec3::all(0.5f);
    plane.inside().forEach([&](int x, int y) {
        state.velocity[0][plane.layout.index(x, y)] -= turn * (float(y) - middle.y);
        state.velocity[1][plane.layout.index(x, y)] += turn * (float(x) - middle.x);
    });
}

void fillBodies(State& state, const Plane& plane, RegionFieldCache& slices,
                const std::vector<Collider>& bodies)
{
    for (const Collider& body : bodies)
        slices.of(body.end).forFaces(
            {plane.inside().low, plane.inside().high}, 2, [&](Int3 cell, int axis, float share) {
                float& velocity = state.velocity[axis][plane.layout.index(cell)];
                velocity = mix(
                    velocity,
                    body.velocityAt(plane.toMetres(Plane::faceOf(cell.x, cell.y, axis)), 0)[axis],
                    share);
            });
}

Vec3 flowAt(const State& state, const Plane& plane, Vec3 point)
{
    const Window inside = plane.inside();
    Vec3 flow;
    for (int axis = 0; axis < 2; ++axis) {
        const Vec3 place
            = clamp(plane.toCells(point) - Plane::faceOf(0, 0, axis), inside.low.toVec3(),
                    (inside.high - Int3::all(1) + Int3::unit(axis)).toVec3());
        const Int3 low{int(place.x), int(place.y), 0};
        for (int corner = 0; corner < 4; ++corner)
            flow[axis] += state.velocity[axis][plane.layout.index(low + Int3::corner(corner))]
                          * cornerWeight(corner, place - low.toVec3());
    }
    return flow;
}

void inject(State& state, DyeOccupancy& occupancy, const Boundaries& boundaries,
            RegionFieldCache& slices, const StepInputs& inputs, float dt)
{
    const Plane& plane = boundaries.plane;
    for (Floats& channel : state.dye)
        for (const int i : boundaries.cleanCells)
            channel[i] = 0;
    // sharesOf(y) gives a function from x to how much of `amount` that cell takes.
    const auto add = [&](const Window& cells, Vec3 amount, auto sharesOf) {
        occupancy.mark(cells, amount);
        for (int y = cells.low.y; y < cells.high.y; ++y) {
            const auto shareAt = sharesOf(y);
            const Cell* kinds = &boundaries.cells[plane.layout.index(0, y)];
            for (int channel = 0; channel < 3; ++channel) {
                float* row = &state.dye[channel][plane.layout.index(0, y)];
                for (int x = cells.low.x; x < cells.high.x && amount[channel] != 0; ++x)
                    row[x] += (kinds[x] == Cell::Wall ? 0 : amount[channel]) * shareAt(x);
            }
        }
    };
    forRegions(inputs.dyes, plane, slices,
               [&](const Dye& dye, const RegionField& field, const Window& band) {
                   if (const Window cells = field.window().within(band); !cells.empty())
                       add(cells, dye.rate * dt, [&](int y) {
                           return [distances = field.row(y, 0), left = field.window().low.x](
                                      int x) { return RegionField::shareOf(distances[x - left]); };
                       });
               });
    const Lattice centres = plane.centres();
    for (const Stir& stir : inputs.stirs)
        add(plane.cellsNear(stir.bounds()), stir.dye * dt, [&](int y) {
            return [&, y](int x) { return stir.gripAt(centres.toMetres(float(x), float(y))); };
        });
}

} // namespace tw::ink
#endif
