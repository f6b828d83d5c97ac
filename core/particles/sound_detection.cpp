#include "core/particles/sound_detection.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/sim/event_reservoir.h"

namespace tw {
namespace {

constexpr int patchesPerSide = 3;

// Each frame hears one cell in this many, which the ear cannot tell from all of them.
constexpr int cellsPerSample = 4;

// Motion summed over some cells.
struct Patch {
    float energy = 0, cells = 0;
    Vec3 moment{};

    void add(Vec3 place, float joules)
    {
        energy += joules;
        moment += place * joules;
        cells += cellsPerSample;
    }
    void merge(const Patch& other)
    {
        energy += other.energy;
        moment += other.moment;
        cells += other.cells;
    }
};

class SoundDetector {
public:
    SoundDetector(const LiquidGrid& grid, const CutCells& cut, const HeardFrame& moment)
        : m_grid(grid)
        , m_cut(cut)
        , m_moment(moment)
        , m_layout(grid.layout)
        , m_particleMass(waterDensity * float(cut.box.cellVolume()) / grid.particlesPerCell())
        , m_quiet(0.3f * moment.rippleSpeed)
    {
        const Vec3 lean = abs(moment.down) * cut.box.gridAxes();
        const int axis = lean.y == largest(lean) ? 1 : lean.x > lean.z ? 0 : 2;
        m_below[axis] = moment.down[axis] > 0 ? 1 : -1;
    }

    void visit(Int3 cell, int i)
    {
        const Vec3 velocity = velocityAt(i);
        const float square = dot(velocity, velocity);
        m_surface.add(centreOf(cell), m_grid.mass[i] * square);
        const float approach = approachToSolid(cell, i, velocity);
        if (approach > m_quiet / 2)
            hearSlap(cell, i, approach);
        // A thick liquid makes no bubbles and no drops.
        const bool thick = !m_grid.viscosity[0].empty()
                           && m_grid.viscosity[0][i] > 1e-3f * m_grid.faceMass[0][i];
        if (!thick && square > m_quiet * m_quiet && m_grid.immersion[i] < 1.5f * surfaceImmersion)
            hearAir(cell, i, velocity, approach);
    }

    void merge(const SoundDetector& other)
    {
        m_surface.merge(other.m_surface);
        for (size_t i = 0; i < m_patches.size(); ++i)
            m_patches[i].merge(other.m_patches[i]);
        m_bubbles.merge(other.m_bubbles);
        m_drops.merge(other.m_drops);
    }

    void finish(Sounds& sounds) const
    {
        const GridBox& box = m_cut.box;
        sounds.middle = m_surface.energy > 0 ? m_cut.toMetres(m_surface.moment / m_surface.energy)
                                             : box.bounds().middle();
        for (const Patch& patch : m_patches)
            if (patch.energy > 0)
                sounds.events.push_back(
                    {SoundEvent::Kind::Slap, m_cut.toMetres(patch.moment / patch.energy),
                     patch.energy,
                     0.56f * std::sqrt(patch.cells * float(box.cellVolume()) / box.cell)});
        m_bubbles.appendTo(sounds.events);
        m_drops.appendTo(sounds.events);
    }

private:
    Vec3 velocityAt(int i) const
    {
        const auto mean = [&](int axis) {
            return 0.5f * (m_grid.before[axis][i] + m_grid.before[axis][i + m_layout.stride[axis]]);
        };
        return {mean(0), mean(1), m_layout.isFlat() ? 0 : mean(2)};
    }

    // The speed at which the cell's water runs into a side of the tank or a solid that it borders.
    float approachToSolid(Int3 cell, int i, Vec3 velocity) const
    {
        float approach = 0;
        for (int axis = 0; axis < m_layout.axes(); ++axis) {
            if (cell[axis] == m_cut.inside.low[axis])
                approach = std::max(approach, -m_grid.before[axis][i + m_layout.stride[axis]]);
            if (cell[axis] == m_cut.inside.high[axis] - 1)
                approach = std::max(approach, m_grid.before[axis][i]);
        }
        const Floats& clearance = m_cut.clearance;
        if (clearance[i] < 0.2f || clearance[i] > 1.2f)
            return approach;
        Vec3 normal;
        for (int axis = 0; axis < m_layout.axes(); ++axis) {
            const int step = m_layout.stride[axis];
            normal[axis] = clearance[cell[axis] + 1 < m_cut.inside.high[axis] ? i + step : i]
                           - clearance[cell[axis] > m_cut.inside.low[axis] ? i - step : i];
        }
        velocity -= m_cut.velocity(centreOf(cell));
        return std::max(approach, -dot(velocity, normalized(normal)));
    }

    // The share of a cell's water that passes through it in a frame, for all the cells it stands
    // for.
    float turnover(float speed) const
    {
        return cellsPerSample * speed * m_moment.dt / m_cut.box.cell;
    }

    float energyOf(int i, float speed) const
    {
        return 0.5f * m_grid.mass[i] * m_particleMass * speed * speed;
    }

    void hearSlap(Int3 cell, int i, float approach)
    {
        const int patch = cell.x * patchesPerSide / m_layout.cells.x
                          + cell.z * patchesPerSide / m_layout.cells.z * patchesPerSide;
        m_patches[size_t(patch)].add(centreOf(cell),
                                     energyOf(i, approach - m_quiet / 2) * turnover(approach));
    }

    void hearAir(Int3 cell, int i, Vec3 velocity, float approach)
    {
        Random random(m_moment.seed + uint64_t(i));
        const auto offer = [&](EventReservoir& lottery, SoundEvent::Kind kind, float speed,
                               float smallestRadius) {
            const float lot = random.between(0, 1) / turnover(speed - m_quiet);
            if (speed <= m_quiet || lot >= 1)
                return;
            // Small ones far outnumber large ones, which are about eight times as wide.
            const float radius = smallestRadius / random.between(0.12f, 1);
            lottery.offer({kind, m_cut.toMetres(centreOf(cell)), energyOf(i, speed), radius}, lot);
        };

        // Air is trapped where the water on both sides of it is closing in.
        float closing = 0;
        for (int axis = 0; axis < m_layout.axes(); ++axis) {
            const int step = m_layout.stride[axis];
            if (std::min(m_grid.mass[i - step], m_grid.mass[i + step]) > 0.75f * m_grid.mass[i])
                closing = std::max(closing, m_grid.before[axis][i] - m_grid.before[axis][i + step]);
        }
        offer(m_bubbles, SoundEvent::Kind::Bubble, 2 * closing + 0.5f * approach, 0.0016f);

        // A drop is a little water falling on something that does not fall with it.
        if (m_grid.mass[i] > 0.31f * m_grid.particlesPerCell())
            return;
        const int under = m_layout.index(cell + m_below);
        const float fall = dot(velocity, m_moment.down);
        if (m_cut.openVolume[under] < 0.5f)
            offer(m_drops, SoundEvent::Kind::Drop, fall, 0.0006f);
        else if (m_grid.immersion[under] > surfaceImmersion)
            offer(m_drops, SoundEvent::Kind::Drop,
                  std::min(fall, 2 * (fall - dot(velocityAt(under), m_moment.down))), 0.0006f);
    }

    const LiquidGrid& m_grid;
    const CutCells& m_cut;
    const HeardFrame& m_moment;
    const Layout& m_layout;
    float m_particleMass, m_quiet;
    Int3 m_below;
    Patch m_surface;
    std::array<Patch, size_t(patchesPerSide) * patchesPerSide> m_patches{};
    EventReservoir m_bubbles, m_drops;
};

} // namespace

void detectSounds(Sounds& sounds, const LiquidGrid& grid, const CutCells& cut,
                  const HeardFrame& moment)
{
    constexpr size_t chunk = 256;
    const std::span<const Block> blocks = grid.active.list();
    std::vector<SoundDetector> detectors(blocks.size() / chunk + 1, {grid, cut, moment});
    parallelForRanges(blocks.size(), chunk, [&](size_t begin, size_t end) {
        SoundDetector& detector = detectors[begin / chunk];
        for (const Block& block : blocks.subspan(begin, end - begin)) {
            const int first
                = (block.at.y + block.at.z + int(moment.seed % cellsPerSample)) % cellsPerSample;
            for (int lane = first; lane < 8; lane += cellsPerSample) {
                const int i = block.index + lane;
                if (grid.mass[i] > 0.05f * grid.particlesPerCell()
                    && grid.immersion[i] < 1.6f * surfaceImmersion)
                    detector.visit(block.at + Int3{lane, 0, 0}, i);
            }
        }
    });
    for (size_t i = 1; i < detectors.size(); ++i)
        detectors[0].merge(detectors[i]);
    detectors[0].finish(sounds);
}

} // namespace tw
