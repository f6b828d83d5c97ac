#include "core/particles/body_coupling.h"

#include "core/base/parallel.h"
#include "core/particles/skin.h"

namespace tw {
namespace {

using Expansions = std::vector<FreeSurfaceProjection::Expansion>;

RigidCoupling::Six toSix(const Twist& twist)
{
    return {twist.linear.x,  twist.linear.y,  twist.linear.z,
            twist.angular.x, twist.angular.y, twist.angular.z};
}

Twist toTwist(const RigidCoupling::Six& six)
{
    return {{six[0], six[1], six[2]}, {six[3], six[4], six[5]}};
}

Vec3 flowIn(const LiquidGrid& grid, int cell)
{
    Vec3 flow;
    for (int axis = 0; axis < grid.layout.axes(); ++axis) {
        const int next = cell + grid.layout.stride[axis];
        const Floats &weight = grid.weight[axis], &velocity = grid.before[axis];
        flow[axis] = (weight[cell] * velocity[cell] + weight[next] * velocity[next])
                     / (weight[cell] + weight[next] + 1e-9f);
    }
    return flow;
}

// Adds the body's rows of J. Returns the impulse that they miss, and notes the liquid's
// density.
//
// Pressure is known at the cells' centres, and grows hydrostatically from there to the true
// surface. Without that, buoyancy would jump by a layer of cells as the body sank.
Twist couple(std::vector<RigidCoupling::Entry>& entries, CoupledBody& body, const Skin& skin)
{
    const Collider& collider = skin.collider;
    const CutCells& cut = skin.cut;
    const LiquidGrid& grid = skin.projection.grid;
    const GridBox& box = cut.box;
    const Vec3 centre = collider.motion->centre, fall = skin.fall;
    Twist missed, whole; // The second is what it would get if it were all under water.
    Twist slip;
    float area = 0, wetArea = 0, density = 0;
    for (const Skin::Patch& patch : skin.patches) {
        const Skin::Patch& source = skin.patches[size_t(patch.source)];
        const Vec3 place = cut.toMetres(centreOf(patch.cell));
        const float gap = std::clamp(collider.start.distance(place), -box.cell, box.cell);
        const Vec3 surface = place + normalized(patch.area.linear) * gap;
        whole += patch.area * (dot(surface - centre, fall) / box.cell);
        area += length(patch.area.linear);

        const float immersion = grid.immersion[source.index], depth = immersion - surfaceImmersion;
        if (!source.holdsWater || immersion <= 0)
            continue;
        const float deeper = dot(surface - cut.toMetres(centreOf(source.cell)), fall) / box.cell;
        const float own = densityAt(grid, source.index), toAir = -depth * length(fall);
        if (&source != &patch
            && skin.projection.pressureAt(source.index) * skin.dt + own * deeper < 0)
            continue; // Nothing seeps above the level.
        if (depth > 0) {
            entries.push_back({source.index, toSix(patch.area)});
            missed += patch.area * (own * (depth < 0.5f ? std::max(deeper, toAir) : deeper));
        } else if (deeper > toAir) {
            missed += patch.area * (own * (deeper - toAir));
        } else {
            continue;
        }
        if (body.carried > 0)
            slip += Twist::ofPush(surface - centre,
                                  (flowIn(grid, source.index) - collider.velocityAt(surface, 0))
                                      * length(patch.area.linear));
        wetArea += length(patch.area.linear);
        density += length(patch.area.linear) * own;
    }
    if (wetArea == 0)
        return {};
    body.liquidDensity = waterDensity * density / wetArea;
    body.isSubmerged
        = std::none_of(skin.patches.begin(), skin.patches.end(), [&](const Skin::Patch& patch) {
              return patch.holdsWater && !patch.isGap
                     && grid.immersion[patch.index] <= surfaceImmersion;
          });
    // Its edges are cut only roughly. Archimedes says by how much.
    const Twist exact = Twist::ofPush(body.centroid, fall * float(-body.volume / box.cellVolume()));
    const Twist flood = Twist::ofPush(body.centroid, fall * float(body.flooded / box.cellVolume()));
    // At the rate of the ripples, a cell long, that it would make.
    const float rate = std::min(0.5f * std::sqrt(length(fall) * skin.dt / box.cell), 0.15f);
    missed += slip * float(rate * body.carried / (wetArea * waterDensity * box.cellVolume()));
    return missed + (exact - whole + flood) * (density / area);
}

// What a patch displaces must leave by the cell whose pressure it feels. In its own cell it would
// raise a pressure that stopping the body could not relieve, and that would throw it. A gap that
// widens draws nothing, just as a dry one, and fills once particles can enter it.
void reroute(Expansions& expansions, const Skin& skin)
{
    const Floats& immersion = skin.projection.grid.immersion;
    for (const Skin::Patch& patch : skin.patches)
        if (!patch.holdsWater && immersion[patch.index] > surfaceImmersion) {
            float widening = 0; // None, if the other side of the gap moves with it.
            for (int axis = 0; axis < skin.cut.layout.axes(); ++axis)
                widening += skin.cut.solidFlux[axis][patch.index + skin.cut.layout.stride[axis]]
                            - skin.cut.solidFlux[axis][patch.index];
            const float receding = std::clamp(dot(patch.area, skin.collider.motion->velocity),
                                              std::min(widening, 0.0f), std::max(widening, 0.0f));
            expansions.push_back({patch.index, receding});
            if (const Skin::Patch& source = skin.patches[size_t(patch.source)];
                source.holdsWater && receding < 0)
                expansions.push_back({source.index, -receding});
        }
}

// From the point's own cell, and from its neighbours only through open faces.
LocalWater liquidAt(Vec3 point, const FreeSurfaceProjection& projection, const CutCells& cut)
{
    const LiquidGrid& grid = projection.grid;
    const Vec3 place = cut.toCells(point);
    const Int3 cell = grid.layout.cellOf(cut.keptInside(place));
    const int i = grid.layout.index(cell);
    if (grid.immersion[i] <= 0 || !cut.box.bounds().contains(point))
        return {};
    LocalWater water{.density = waterDensity * densityAt(grid, i)};
    float immersion = grid.immersion[i];
    for (int axis = 0; axis < grid.layout.axes(); ++axis) {
        const int step = grid.layout.stride[axis];
        const float t = place[axis] - float(cell[axis]), off = t - 0.5f;
        if (const int other = off > 0 ? i + step : i - step; cut.open[axis][std::max(i, other)] > 0)
            immersion += (grid.immersion[other] - grid.immersion[i]) * std::abs(off);
        float total = 0;
        for (const int face : {i, i + step}) {
            const float weight
                = grid.inverseTheta[axis][face] > 0 ? 1.001f - std::abs(t - float(face != i)) : 0;
            total += weight;
            water.velocity[axis] += weight * grid.velocity[axis][face];
            water.thrust[axis]
                += weight * (projection.pressureAt(face - step) - projection.pressureAt(face))
                   * grid.inverseTheta[axis][face];
        }
        water.velocity[axis] = total > 0 ? water.velocity[axis] / total : grid.before[axis][i];
        water.thrust[axis] = total > 0 ? water.thrust[axis] / total : 0;
    }
    water.depth = immersion > 1.8f ? HUGE_VALF : (immersion - surfaceImmersion) * cut.box.cell;
    return water;
}

void pushBack(LiquidGrid& grid, const CutCells& cut, const Displacement& piece)
{
    const int i
        = grid.layout.index(grid.layout.cellOf(cut.keptInside(cut.toCells(piece.position))));
    const auto mass = float(waterDensity * densityAt(grid, i) * cut.box.cellVolume());
    for (int axis = 0; axis < grid.layout.axes(); ++axis)
        for (const int face : {i, i + grid.layout.stride[axis]})
            if (grid.inverseTheta[axis][face] > 0) {
                float& velocity = grid.velocity[axis][face];
                const float slip = std::abs(piece.velocity[axis] - velocity);
                velocity += std::clamp(0.5f * piece.push[axis] / mass, -slip, slip);
            }
}

} // namespace

Expansions coupleBodies(FreeSurfaceProjection& projection, FreeBodies& bodies, int firstCollider,
                        const CutCells& cut, const Kick& kick)
{
    RigidCoupling& coupling = projection.bodies;
    coupling.bodies.assign(bodies.coupled.size(), {});
    std::vector<Twist> missed(bodies.coupled.size());
    std::vector<Expansions> rerouted(missed.size());
    parallelFor(int(missed.size()), [&](int k) {
        CoupledBody& body = bodies.coupled[size_t(k)];
        RigidCoupling::Body& rows = coupling.bodies[size_t(k)];
        rows.change = toSix(body.unforced);
        if (body.collider < 0)
            return;
        const Skin skin(bodies.colliders[size_t(body.collider)], firstCollider + body.collider,
                        projection, cut, kick);
        missed[size_t(k)] = couple(rows.entries, body, skin);
        reroute(rerouted[size_t(k)], skin);
    });
    // The projection's impulses are in cells of water times m/s.
    coupling.groups.clear();
    for (const Mobility& mobility : bodies.mobilities)
        for (float& entry :
             coupling.groups.emplace_back(RigidCoupling::Group{mobility.bodies, mobility.matrix})
                 .mobility)
            entry *= float(waterDensity * cut.box.cellVolume());
    coupling.give([&](const RigidCoupling::Body& body) {
        return toSix(missed[size_t(&body - coupling.bodies.data())]);
    });
    Expansions all;
    for (const Expansions& own : rerouted)
        all.insert(all.end(), own.begin(), own.end());
    return all;
}

void moveBodies(FreeBodies& bodies, FreeSurfaceProjection& projection, const CutCells& cut,
                FunctionRef<std::optional<LocalWater>(Vec3)> outside)
{
    for (size_t k = 0; k < bodies.coupled.size(); ++k) {
        const RigidCoupling::Body& solved = projection.bodies.bodies[k];
        bodies.coupled[k].impulse
            = toTwist(solved.impulse) * float(waterDensity * cut.box.cellVolume());
        bodies.coupled[k].change = toTwist(solved.change);
    }
    projection.bodies = {};
    bodies.endStep([&](Vec3 point) {
        const std::optional<LocalWater> outer = outside(point);
        return outer ? *outer : liquidAt(point, projection, cut);
    });
    for (const Displacement& piece : bodies.displacements)
        if (cut.box.bounds().distanceTo(piece.position) < cut.box.cell)
            pushBack(projection.grid, cut, piece);
}

} // namespace tw
