#include "core/particles/skin.h"

#include <utility>

namespace tw {
namespace {

constexpr float narrowest = 0.35f; // The share of a cell below which particles cannot fill it.

// Finds the patches, and lets liquid in to those that the grid cuts off from it.
class Seepage {
    using Patch = Skin::Patch;

public:
    explicit Seepage(Skin& skin)
        : m_skin(skin)
        , m_grid(skin.projection.grid)
        , m_cut(skin.cut)
        , m_patches(skin.patches)
        , m_box(m_cut.cellsNear(skin.collider.start.bounds().grown(m_cut.box.cell)))
        , m_slots(m_box.product(), -1)
        , m_spaces(m_slots.size())
    {
    }

    void run(int owner)
    {
        m_box.forEach([&](Int3 cell) { addPatch(cell, owner); });
        findPockets(owner);
        joinGaps(Space::Pocket);
        joinGaps(Space::Open);
        seep(owner);
        fillGaps();
    }

private:
    // What a cell is joined to.
    enum class Space : uint8_t {
        None, // A gap that is dry, or holds a drop that is cut off.
        Open, // The liquid or air beyond the body, or a cavity of its own.
        Pocket, // Between the body and another solid, with no way out but gaps.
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
                    area += Twist::ofPush(m_cut.toMetres(centreOf(cell))
                                              - m_skin.collider.motion->centre,
                                          Vec3::unit(axis) * (high != 0 ? closed : -closed));
            }
        if (largest(abs(area.linear)) < 1e-4f)
            return;
        const Vec3 size = abs(area.linear);
        const int across = size.x == largest(size) ? 0 : size.y >= size.z ? 1 : 2;
        const bool isNarrow
            = m_cut.openVolume[i] < narrowest
              || std::max(m_cut.open[across][i], m_cut.open[across][i + layout.stride[across]])
                     < 0.5f;
        m_slots[slotOf(cell)] = int(m_patches.size());
        m_patches.push_back({cell, i, area, int(m_patches.size()), isNarrow});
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

    // Gives a space to the patches that are no gaps. Each search ends as it meets open space.
    void findPockets(int owner)
    {
        std::vector<Int3> found, waiting; // Depth first, which heads straight up and out.
        for (const Patch& patch : m_patches) {
            if (patch.isGap || spaceOf(patch.cell) != Space::None)
                continue;
            bool escapes = false, touches = false;
            found = waiting = {patch.cell};
            spaceOf(patch.cell) = Space::Pocket;
            while (!waiting.empty() && !escapes) {
                const Int3 from = waiting.back();
                const int own = m_cut.layout.index(from);
                waiting.pop_back();
                forNeighbours(from, [&](Int3 cell, int other, int axis, bool isOpen) {
                    if (!isOpen)
                        touches |= !m_cut.inside.contains(cell)
                                   || m_cut.ownerOf(std::max(own, other), axis) != owner;
                    else if (isGap(cell))
                        return;
                    else if (!m_box.contains(cell) || spaceOf(cell) == Space::Open)
                        escapes = true;
                    else if (std::exchange(spaceOf(cell), Space::Pocket) == Space::None)
                        waiting.push_back(found.emplace_back(cell));
                });
            }
            for (const Int3 cell : found)
                spaceOf(cell) = escapes || !touches ? Space::Open : Space::Pocket;
        }
    }

    // Gives a space to the wet gaps that are joined to it.
    void joinGaps(Space space)
    {
        const auto join = [&](const Patch& gap) {
            const bool joins = gap.isGap && isWet(gap.index) && spaceOf(gap.cell) == Space::None;
            if (joins)
                spaceOf(gap.cell) = space;
            return joins;
        };
        flood(
            [&](Patch& patch) {
                bool borders = false;
                if (patch.isGap)
                    forNeighbours(patch.cell, [&](Int3 cell, int other, int, bool isOpen) {
                        const bool isPocket
                            = m_box.contains(cell) && spaceOf(cell) == Space::Pocket;
                        borders |= isOpen && !isGap(cell)
                                   && (space == Space::Pocket ? isPocket : isWet(other));
                    });
                const bool joins = borders && join(patch);
                patch.isMouth |= joins && space == Space::Open;
                return joins;
            },
            [&](const Patch&, const Patch& to, bool isOpen) { return isOpen && join(to); });
    }

    // Where it lies against another solid, liquid seeps in from the nearest cell that holds any.
    // Otherwise ice would cling to the bottom of a glass.
    void seep(int owner)
    {
        const auto feed = [&](const Patch& from, Patch& to, bool) {
            // Not from the other side of a thin part.
            if (to.holdsWater || &m_patches[size_t(to.source)] != &to
                || dot(normalized(to.area.linear), normalized(from.area.linear)) <= -0.5f)
                return false;
            to.source = from.source;
            return true;
        };
        flood(
            [&](Patch& patch) {
                return patch.holdsWater = spaceOf(patch.cell) == Space::Open && !patch.isGap;
            },
            feed);
        // Where two solids meet on a face of the grid, the patches lie within the other one, and
        // touch the rest only by an edge.
        flood(
            [&](Patch& patch) {
                bool isFed = false;
                if (patch.isGap && m_cut.owners[size_t(patch.index)] != owner)
                    forEachIn(patch.cell - Int3::all(1), patch.cell + Int3::all(2), [&](Int3 cell) {
                        if (const int slot = slotAt(cell);
                            slot >= 0
                            && m_patches[size_t(m_patches[size_t(slot)].source)].holdsWater)
                            isFed |= feed(m_patches[size_t(slot)], patch, false);
                    });
                return isFed;
            },
            feed);
    }

    // A wet gap has a pressure of its own, which cushions a body that lands. But one that leaks has
    // lost some on the way in, and would hold the body down as a suction cup does. So would a
    // pocket under water. A drop, or a part of a pocket, would throw it as a hydraulic press does.
    void fillGaps()
    {
        flood([&](Patch& patch) { return patch.leaks = patch.isGap && !isWet(patch.index); },
              [](const Patch&, Patch& to, bool isOpen) {
                  return isOpen && to.isGap && !to.isMouth && !std::exchange(to.leaks, true);
              });
        const auto isFed = [&](const Patch& patch) {
            const Patch& source = m_patches[size_t(patch.source)];
            return &source != &patch && isWet(source.index);
        };
        const auto sucks = [&](const Patch& patch) {
            const Patch& source = m_patches[size_t(patch.source)];
            return (m_skin.projection.pressureAt(patch.index)
                    - m_skin.projection.pressureAt(source.index))
                       * m_skin.dt
                   <= densityAt(m_grid, source.index)
                          * dot((patch.cell - source.cell).toVec3(), m_skin.fall);
        };
        const bool feedsPockets
            = std::any_of(m_patches.begin(), m_patches.end(), [&](const Patch& patch) {
                  return spaceOf(patch.cell) == Space::Pocket && isFed(patch);
              });
        for (Patch& patch : m_patches)
            if (spaceOf(patch.cell) == Space::Open
                    ? !(patch.leaks && isFed(patch) && sucks(patch))
                    : spaceOf(patch.cell) == Space::Pocket && !feedsPockets) {
                patch.holdsWater = true;
                patch.source = int(&patch - m_patches.data());
            }
    }

    Space& spaceOf(Int3 cell) { return m_spaces[slotOf(cell)]; }
    bool isGap(Int3 cell) const
    {
        return slotAt(cell) >= 0 && m_patches[size_t(slotAt(cell))].isGap;
    }
    int slotAt(Int3 cell) const { return m_box.contains(cell) ? m_slots[slotOf(cell)] : -1; }
    size_t slotOf(Int3 cell) const
    {
        return size_t((m_box.high - m_box.low).offsetOf(cell - m_box.low));
    }

    const Skin& m_skin;
    const LiquidGrid& m_grid;
    const CutCells& m_cut;
    std::vector<Patch>& m_patches;
    CellBox m_box;
    std::vector<int> m_slots;
    std::vector<Space> m_spaces;
};

} // namespace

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

Skin::Skin(const Collider& body, int owner, const FreeSurfaceProjection& pressure,
           const CutCells& cells, const Kick& kick)
    : collider(body)
    , projection(pressure)
    , cut(cells)
    , dt(kick.dt)
    , fall(kick.change.at(body.motion->centre) * cells.box.gridAxes())
{
    Seepage(*this).run(owner);
}

} // namespace tw
