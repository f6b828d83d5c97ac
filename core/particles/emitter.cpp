#include "core/particles/emitter.h"

#include "core/base/random.h"

namespace tw {
namespace {

constexpr float jitter = 0.02f; // Cells: enough to break the lattice's symmetry.

// A different, evenly spread number from 0 to 1 for each point of a lattice.
float ditherAt(Int3 point)
{
    const uint32_t bits = uint32_t(point.x) * 0xd1b54a33 + uint32_t(point.y) * 0xabc98389
                          + uint32_t(point.z) * 0x8cb92ba7;
    return (float(bits >> 22) + 0.5f) / 1024;
}

struct Pouring {
    const Fill* fill;
    RegionField field; // On the lattice of half cells.
};

struct Drop {
    Vec3 place;
    const Fill* fill;
};

// A point that the surface or a solid cuts gets a particle that share of the time, in the middle
// of its wet part, so the volume is right whatever the cell size.
std::optional<Drop> dropAt(Int3 half, const std::vector<const Pouring*>& near, const CutCells& cut)
{
    const Pouring* chosen = near.front(); // The last that holds the point, or else the nearest.
    float wet = 0;
    for (const Pouring* each : near) {
        wet = std::min(wet + each->field.share(half), 1.0f);
        chosen = each->field.at(half) < std::max(chosen->field.at(half), 0.0f) ? each : chosen;
    }
    if (ditherAt(half) >= wet)
        return std::nullopt;
    const Vec3 point = (half.toVec3() + Vec3::all(0.5f)) / 2 * cut.box.gridAxes();
    const float gap = cut.distance(point, 0.25f), open = openShare(gap);
    if (ditherAt(half) >= open)
        return std::nullopt;

    Vec3 outward;
    for (int axis = 0; axis < cut.layout.axes() && wet < 1; ++axis)
        outward[axis]
            = chosen->field.at(half + Int3::unit(axis)) - chosen->field.at(half - Int3::unit(axis));
    outward = normalized(outward);
    const Vec3 normal = open < 1 ? cut.normal(point) : Vec3{};
    // Where the water's side lies along the solid, the two cut off the same part.
    const float facing = saturate(-dot(outward, normal));
    if (ditherAt(half) >= mix(wet * open, std::min(wet, open), facing * facing))
        return std::nullopt;

    Vec3 place = point - outward * (0.25f * (1 - wet));
    if (open < 1) {
        const float wanted = std::max(0.25f * open, cut.wallMargin) - gap,
                    taken = dot(place - point, normal);
        place = cut.keptInside(
            place + normal * (wanted - std::clamp(taken, 0.0f, std::max(wanted, 0.0f))));
        // Out of a thin wall on its dry side, or into the next solid.
        if (cut.distance(place, 1) < 2 * jitter
            || chosen->fill->region.distance(cut.toMetres(place)) > 0.05f * cut.box.cell)
            return std::nullopt;
    }
    return Drop{place, chosen->fill};
}

// Sphere tracing, which stops short of any collider however thin.
Vec3 flown(Vec3 place, Vec3 move, const CutCells& cut)
{
    const Vec3 direction = normalized(move);
    float left = length(move);
    for (int step = 0; step < 32 && left > 0; ++step) {
        const float stride
            = std::min(left, cut.distance(place, left + cut.wallMargin) - 0.5f * cut.wallMargin);
        if (stride <= 0)
            break;
        place = cut.keptInside(place + direction * stride);
        left -= stride;
    }
    return place;
}

} // namespace

void pour(ParticleSet& particles, const std::vector<Fill>& fills, const CutCells& cut)
{
    const Layout& layout = cut.layout;
    Staggered<int> present = untouchedZeros<int>(layout.size());
    for (int i = 0; i < particles.count; ++i)
        ++present[layout.index(layout.cellOf(particles.positionOf(i)))];

    std::vector<Pouring> pourings;
    pourings.reserve(fills.size());
    Window area;
    for (const Fill& fill : fills)
        area = area.joined(
            pourings.emplace_back(Pouring{&fill, {fill.region, cut.centres(2), 0}}).field.window());
    area = area.within({cut.inside.low + cut.inside.low, cut.inside.high + cut.inside.high});

    std::vector<const Pouring*> near;
    forEachIn(area.low, {area.low.x + 1, area.high.y, area.high.z}, [&](Int3 half) {
        near.clear();
        for (const Pouring& each : pourings)
            if (const Window& own = each.field.window();
                CellBox{own.low, own.high}.contains({own.low.x, half.y, half.z}))
                near.push_back(&each);
        for (; half.x < area.high.x && !near.empty(); ++half.x) {
            const std::optional<Drop> drop = dropAt(half, near, cut);
            if (drop && present[layout.index({half.x / 2, half.y / 2, half.z / 2})]-- <= 0)
                particles.add(
                    cut.keptInside(drop->place + Random(particles.created).inCube(jitter)),
                    drop->fill->velocityAt(cut.toMetres(drop->place)), drop->fill->liquid);
        }
    });
}

// A free place in the region, or nothing if it seems to be buried.
std::optional<Vec3> Emitter::nextPlace(const Region& region, const CutCells& cut)
{
    const auto volumeOf
        = [](const Bounds& box) { return box.size().x * box.size().y * box.size().z; };
    const Bounds domain = cut.box.reach(), own = region.shape.bounds(), placed = region.bounds();
    if (own.empty())
        return std::nullopt;
    const Bounds shared{clamp(placed.low, domain.low, domain.high),
                        clamp(placed.high, domain.low, domain.high)};
    const bool searchOwn = volumeOf(own) < volumeOf(shared);
    constexpr int attempts = 500;
    for (int attempt = 0; attempt < 2 * attempts; ++attempt) {
        // What only grazes the domain gives its flow at the nearest places within it.
        const bool grazes = attempt >= attempts;
        const Vec3 t = evenPoint(m_tried++);
        const Vec3 point = searchOwn || grazes ? region.pose.toParent(own.low + own.size() * t)
                                               : shared.low + shared.size() * t;
        const Vec3 place = cut.keptInside(cut.toCells(point));
        if ((grazes || (placed.overlaps(domain) && domain.contains(point)))
            && region.distance(point) <= 1e-4f * cut.box.cell
            && cut.distance(place, 1) > 0.5f * cut.wallMargin)
            return place;
    }
    return std::nullopt;
}

void Emitter::emit(ParticleSet& particles, const StepInputs& inputs, const Substep& step,
                   const CutCells& cut)
{
    const double perCell = 1 << particles.axes, most = cut.totalOpenVolume * perCell;
    for (size_t s = 0; s < inputs.sources.size(); ++s) {
        const Source& source = inputs.sources[s];
        const double flowed = double(source.flow) * step.dt * perCell / cut.box.cellVolume(),
                     owed = m_arrears.owed(s);
        const int count = int(std::min(m_arrears.pay(s, flowed), most - particles.count));
        Region region = source.path.start;
        for (int k = 0, misses = 0; k < count && misses < 8; ++k) {
            const auto born = float((k + 1 - owed) / flowed);
            if (source.path.moves())
                region = source.path.at(mix(step.from, step.to, born));
            // A source that is on its way in or out gives nothing while it is outside.
            if (!region.bounds().overlaps(cut.box.reach()))
                continue;
            const std::optional<Vec3> place = nextPlace(region, cut);
            misses = place ? 0 : misses + 1;
            if (!place)
                continue;
            const Vec3 point = cut.toMetres(*place), fall = inputs.acceleration.at(point);
            const Vec3 velocity = source.velocityAt(
                source.region.pose.toParent(region.pose.toLocal(point)), cut.box.isSlice());
            const float age = (1 - born) * step.dt;
            const Vec3 move
                = (velocity + fall * (age / 2)) * cut.box.gridAxes() * (age / cut.box.cell);
            // Velocities belong to the middle of the substep.
            particles.add(flown(*place, move, cut), velocity + fall * (age - step.dt / 2),
                          source.liquid);
        }
    }
}

void Emitter::list(StateList& state)
{
    m_arrears.list(state);
    state.value("sources.tried", m_tried);
}

} // namespace tw
