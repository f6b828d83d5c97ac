#include "core/playback/nesting.h"

#include <utility>

namespace tw {

void divideInputs(StepInputs& seen, const std::vector<Domain>& domains, size_t seer)
{
    const bool isBox = domains[seer].within >= 0;
    for (const Domain& box : domains) {
        if (isBox ? &box != &domains[seer] : box.within != int32_t(seer))
            continue;
        const auto isOthers = [&](Vec3 middle) { return box.bounds().contains(middle) != isBox; };
        std::erase_if(seen.sources, [&](const Source& source) {
            return isOthers(source.region.bounds().middle());
        });
        std::erase_if(seen.drains,
                      [&](const Region& drain) { return isOthers(drain.bounds().middle()); });
        std::erase_if(seen.blasts, [&](const Blast& blast) { return isOthers(blast.position); });
        std::erase_if(seen.fills, [&](const Fill& fill) {
            const Bounds bounds = fill.region.bounds();
            return (box.holdsFromSea(bounds) && bounds.overlaps(box.bounds()) && !fill.floods
                    && !fill.stream)
                   != isBox;
        });
    }
}

void NestedGround::layInto(StepInputs& seen, const Domain& pond)
{
    const Bounds near = seen.domain->bounds().grown(4 * std::max(pond.cell, seen.domain->cell));
    Hasher digest;
    digest.add(near, pond.cell);
    for (const Earthwork& work : seen.earthworks)
        digest.add(work.area.overlaps({{near.low.x, -HUGE_VALF, near.low.z},
                                       {near.high.x, HUGE_VALF, near.high.z}})
                       ? work.digest
                       : 0);
    if (std::exchange(m_digest, digest.value()) != digest.value()) {
        const CellBox columns = pond.cellsIn(near);
        GridBox part = pond;
        part.origin = pond.toMetres({float(columns.low.x), 0, float(columns.low.z)});
        part.cells = {std::max(columns.high.x - columns.low.x, 1), 1,
                      std::max(columns.high.z - columns.low.z, 1)};
        const auto ground = std::make_shared<Ground>(part);
        ground->update(seen.earthworks);
        m_ground = ground;
        const float top = *std::max_element(ground->heights().begin(), ground->heights().end());
        const auto distance = [ground, step = 0.5f * pond.cell](Vec3 point) {
            const float height = ground->under(point);
            const float slope = length(ground->under(point + Vec3{step, 0, 0}) - height,
                                       ground->under(point + Vec3{0, 0, step}) - height)
                                / step;
            return (point.y - height) / length(1, slope);
        };
        const Region region{Shape(distance, {near.low, {near.high.x, top, near.high.z}},
                                  4 * seen.domain->cell, m_digest),
                            {}};
        m_collider = top > seen.domain->origin.y + 0.01f * seen.domain->cell
                         ? std::optional(Collider{{region, region}, {}, false})
                         : std::nullopt;
    }
    std::erase_if(seen.colliders, [](const Collider& collider) { return !collider.raisesBed; });
    if (m_collider)
        seen.colliders.insert(seen.colliders.begin(), *m_collider);
    seen.ground = m_ground;
}

} // namespace tw
