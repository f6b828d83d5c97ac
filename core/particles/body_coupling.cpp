#include "core/particles/body_coupling.h"

#include "core/base/parallel.h"

#include <utility>

namespace tw {
namespace {

constexpr float narrowest = 0.35f; // The share of a cell below which particles cannot fill it.

RigidCoupling::Six toSix(const Twist& twist)
{
    return {twist.linear.x,  twist.linear.y,  twist.linear.z,
            twist.angular.x, twist.angular.y, twist.angular.z};
}

Twist toTwist(const RigidCoupling::Six& six)
{
    return {{six[0], six[1], six[2]}, {six[3], six[4], six[5]}};
}

// As a share of water's.
float densityAt(const LiquidGrid& grid, int cell)
{
    if (grid.faceMass[0].empty())
        return 1;
    const int across = cell + 1, above = cell + grid.layout.stride.y;
    const auto round = [&](const FaceField& field) {
        return field[0][cell] + field[0][across] + field[1][cell] + field[1][above];
    };
    return round(grid.weight) > 0 ? round(grid.faceMass) / round(grid.weight) : 1;
}

// The part of a body's surface that lies in each cell, as the grid sees it.
class Skin {
public:
    Skin(const Collider& collider, int owner, const FreeSurfaceProjection& projection,
         const CutCells& cut, const Kick& kick)
        : m_collider(collider)
        , m_projection(projection)
        , m_grid(projection.grid)
        , m_cut(cut)
        , m_dt(kick.dt)
        , m_fall(kick.change.at(collider.motion->centre) * cut.box.gridAxes())
        , m_box(cut.cellsNear(collider.start.bounds().grown(cut.box.cell)))
        , m_slots(m_box.product(), -1)
    {
        m_box.forEach([&](Int3 cell) { addPatch(cell, owner); });
        findPockets(owner);
        seep();
        fillGaps();
    }

    // Adds the body's rows of J. Returns the impulse that they miss, and notes the liquid's
    // density.
    //
    // Pressure is known at the cells' centres, and grows hydrostatically from there to the true
    // surface. Without that, buoyancy would jump by a layer of cells as the body sank.
    Twist couple(std::vector<RigidCoupling::Entry>& entries, CoupledBody& body) const
    {
        const GridBox& box = m_cut.box;
        const Vec3 centre = m_collider.motion->centre, fall = m_fall;
        Twist missed, whole; // The second is what it would get if it were all under water.
        Twist slip;
        float area = 0, wetArea = 0, density = 0;
        for (const Patch& patch : m_patches) {
            const Patch& source = m_patches[size_t(patch.source)];
            const Vec3 place = m_cut.toMetres(centreOf(patch.cell));
            const float gap = std::clamp(m_collider.start.distance(place), -box.cell, box.cell);
            const Vec3 surface = place + normalized(patch.area.linear) * gap;
            whole += patch.area * (dot(surface - centre, fall) / box.cell);
            area += length(patch.area.linear);

            const float immersion = m_grid.immersion[source.index],
                        depth = immersion - surfaceImmersion;
            if (!source.holdsWater || immersion <= 0)
                continue;
            const float deeper
                = dot(surface - m_cut.toMetres(centreOf(source.cell)), fall) / box.cell;
            const float own = densityAt(m_grid, source.index), toAir = -depth * length(fall);
            if (&source != &patch
                && m_projection.pressureAt(source.index) * m_dt + own * deeper < 0)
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
                                      (flowIn(source.index) - m_collider.velocityAt(surface, 0))
                                          * length(patch.area.linear));
            wetArea += length(patch.area.linear);
            density += length(patch.area.linear) * own;
        }
        if (wetArea == 0)
            return {};
        body.liquidDensity = waterDensity * density / wetArea;
        // Its edges are cut only roughly. Archimedes says by how much.
        const Twist exact
            = Twist::ofPush(body.centroid, fall * float(-body.volume / box.cellVolume()));
        const Twist flood
            = Twist::ofPush(body.centroid, fall * float(body.flooded / box.cellVolume()));
        // At the rate of the ripples, a cell long, that it would make.
        const float rate = std::min(0.5f * std::sqrt(length(fall) * m_dt / box.cell), 0.15f);
        missed += slip * float(rate * body.carried / (wetArea * waterDensity * box.cellVolume()));
        return missed + (exact - whole + flood) * (density / area);
    }

private:
    // What a cell is joined to.
    enum class Space : uint8_t {
        Unknown,
        Open, // The liquid or air beyond the body, or a cavity of its own.
        Pocket, // Cut off between the body and another solid.
        Drop, // Likewise, and nothing but gaps.
    };

    struct Patch {
        Int3 cell;
        int index;
        Twist area; // In faces, pointing into the body, with its moment in metres.
        int source; // The patch whose cell's pressure acts on it.
        bool isGap; // Too narrow for particles to fill it reliably.
        Space space = Space::Unknown;
        bool holdsWater = false; // Its cell could, at a pressure that can be trusted.
        bool leaks = false; // Into a dry gap, which the projection takes for air.
    };

    void addPatch(Int3 cell, int owner)
    {
        const Layout& layout = m_cut.layout;
        const int i = layout.index(cell);
        if (m_cut.clearance[i] > 1.5f)
            return;
        Twist area;
        for (int axis = 0; axis < layout.axes(); ++axis)
            for (const int high : {0, 1}) {
                const int face = i + high * layout.stride[axis], along = cell[axis] + high;
                const float closed = 1 - m_cut.open[axis][face];
                if (closed > 0 && along > m_cut.inside.low[axis] && along < m_cut.inside.high[axis]
                    && m_cut.ownerOf(face, axis) == owner)
                    area
                        += Twist::ofPush(m_cut.toMetres(centreOf(cell)) - m_collider.motion->centre,
                                         Vec3::unit(axis) * (high != 0 ? closed : -closed));
            }
        if (largest(abs(area.linear)) < 1e-4f)
            return;
        const Vec3 size = abs(area.linear);
        const int across = size.x == largest(size) ? 0 : size.y >= size.z ? 1 : 2;
        const bool isGap
            = m_cut.openVolume[i] < narrowest
              || std::max(m_cut.open[across][i], m_cut.open[across][i + layout.stride[across]])
                     < 0.5f;
        m_slots[slotOf(cell)] = int(m_patches.size());
        m_patches.push_back({cell, i, area, int(m_patches.size()), isGap});
    }

    bool isWet(int cell) const { return m_grid.immersion[cell] > surfaceImmersion; }

    // Calls visit(cell, index, the axis, whether the face between is open).
    template <class Visit>
    void forNeighbours(Int3 own, Visit visit) const
    {
        const int index = m_cut.layout.index(own);
        for (const int axis : {0, 2, 1})
            for (int step = -1; step <= 1 && axis < m_cut.layout.axes(); step += 2) {
                const int other = index + step * m_cut.layout.stride[axis];
                Int3 cell = own;
                cell[axis] += step;
                visit(cell, other, axis, m_cut.open[axis][std::max(index, other)] > 0);
            }
    }

    // Breadth first from each patch for which begin(patch), to its neighbours for which
    // take(from, to, whether the face between is open).
    template <class Begin, class Take>
    void flood(Begin begin, Take take)
    {
        std::vector<const Patch*> queue;
        for (Patch& patch : m_patches)
            if (begin(patch))
                queue.push_back(&patch);
        for (size_t next = 0; next < queue.size(); ++next)
            forNeighbours(queue[next]->cell,
                          [&, from = queue[next]](Int3 cell, int, int, bool isOpen) {
                              if (const int slot = slotAt(cell);
                                  slot >= 0 && take(*from, m_patches[size_t(slot)], isOpen))
                                  queue.push_back(&m_patches[size_t(slot)]);
                          });
    }

    // Searches from each patch only until it meets open space.
    void findPockets(int owner)
    {
        const auto isGap = [&](Int3 cell) {
            const int slot = slotAt(cell);
            return slot >= 0 && m_patches[size_t(slot)].isGap;
        };
        std::vector<Space> spaces(m_slots.size());
        std::vector<Int3> found;
        for (Patch& patch : m_patches) {
            if ((patch.space = spaces[slotOf(patch.cell)]) != Space::Unknown)
                continue;
            bool escapes = false, isWide = false, touches = false;
            found = {patch.cell};
            spaces[slotOf(patch.cell)] = Space::Drop;
            for (size_t next = 0; next < found.size() && !escapes; ++next) {
                const int own = m_cut.layout.index(found[next]);
                const bool narrow = isGap(found[next]);
                isWide |= !narrow;
                forNeighbours(found[next], [&](Int3 cell, int other, int axis, bool isOpen) {
                    if (!isOpen)
                        touches |= !m_cut.inside.contains(cell)
                                   || m_cut.ownerOf(std::max(own, other), axis) != owner;
                    else if ((narrow || isGap(cell)) && !(isWet(own) && isWet(other)))
                        return;
                    else if (!m_box.contains(cell) || spaces[slotOf(cell)] == Space::Open)
                        escapes = true;
                    else if (std::exchange(spaces[slotOf(cell)], Space::Drop) == Space::Unknown)
                        found.push_back(cell);
                });
            }
            patch.space = escapes || (isWide && !touches) ? Space::Open
                          : isWide                        ? Space::Pocket
                                                          : Space::Drop;
            for (const Int3 cell : found)
                spaces[slotOf(cell)] = patch.space;
        }
    }

    // Where it lies against another solid, liquid seeps in from the nearest cell that holds any.
    // Otherwise ice would cling to the bottom of a glass.
    void seep()
    {
        flood(
            [](Patch& patch) {
                return patch.holdsWater = patch.space == Space::Open && !patch.isGap;
            },
            [&](const Patch& from, Patch& to, bool) {
                // Not from the other side of a thin part.
                if (to.holdsWater || &m_patches[size_t(to.source)] != &to
                    || dot(normalized(to.area.linear), normalized(from.area.linear)) <= -0.5f)
                    return false;
                to.source = from.source;
                return true;
            });
    }

    // A wet gap has a pressure of its own, which cushions a body that lands. But one that leaks has
    // lost some on the way in, and would hold the body down as a suction cup does. So would a
    // pocket. A drop would act as a hydraulic press, and throw the body with its rounding errors.
    void fillGaps()
    {
        flood([&](Patch& patch) { return patch.leaks = patch.isGap && !isWet(patch.index); },
              [](const Patch&, Patch& to, bool isOpen) {
                  return isOpen && to.isGap && !std::exchange(to.leaks, true);
              });
        for (Patch& patch : m_patches) {
            const Patch& source = m_patches[size_t(patch.source)];
            const float seeping = m_projection.pressureAt(source.index) * m_dt
                                  + densityAt(m_grid, source.index)
                                        * dot((patch.cell - source.cell).toVec3(), m_fall);
            const bool isFed = &source != &patch && isWet(source.index)
                               && (patch.leaks || patch.space == Space::Pocket)
                               && m_projection.pressureAt(patch.index) * m_dt <= seeping;
            if (patch.space != Space::Drop && !isFed) {
                patch.holdsWater = true;
                patch.source = int(&patch - m_patches.data());
            }
        }
    }

    Vec3 flowIn(int cell) const
    {
        Vec3 flow;
        for (int axis = 0; axis < m_grid.layout.axes(); ++axis) {
            const int next = cell + m_grid.layout.stride[axis];
            const Floats &weight = m_grid.weight[axis], &velocity = m_grid.before[axis];
            flow[axis] = (weight[cell] * velocity[cell] + weight[next] * velocity[next])
                         / (weight[cell] + weight[next] + 1e-9f);
        }
        return flow;
    }

    int slotAt(Int3 cell) const { return m_box.contains(cell) ? m_slots[slotOf(cell)] : -1; }
    size_t slotOf(Int3 cell) const
    {
        return size_t((m_box.high - m_box.low).offsetOf(cell - m_box.low));
    }

    const Collider& m_collider;
    const FreeSurfaceProjection& m_projection;
    const LiquidGrid& m_grid;
    const CutCells& m_cut;
    float m_dt;
    Vec3 m_fall; // m/s that gravity adds in the step.
    CellBox m_box;
    std::vector<int> m_slots;
    std::vector<Patch> m_patches;
};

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

void coupleBodies(FreeSurfaceProjection& projection, FreeBodies& bodies, int firstCollider,
                  const CutCells& cut, const Kick& kick)
{
    RigidCoupling& coupling = projection.bodies;
    coupling.bodies.assign(bodies.coupled.size(), {});
    std::vector<Twist> missed(bodies.coupled.size());
    parallelFor(int(missed.size()), [&](int k) {
        CoupledBody& body = bodies.coupled[size_t(k)];
        RigidCoupling::Body& rows = coupling.bodies[size_t(k)];
        rows.change = toSix(body.unforced);
        if (body.collider >= 0)
            missed[size_t(k)] = Skin(bodies.colliders[size_t(body.collider)],
                                     firstCollider + body.collider, projection, cut, kick)
                                    .couple(rows.entries, body);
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
