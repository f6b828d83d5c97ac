#include "core/sim/relaxation_zones.h"

namespace tw {

RelaxationZones::RelaxationZones(const Domain& domain, float widest, float speed)
    : m_box(domain)
    , m_rates{std::vector<float>(size_t(domain.cells.x)),
              std::vector<float>(size_t(domain.cells.z))}
{
    constexpr float strength = 6; // Tuned for the least reflection.
    for (int side = 0; side < sides; ++side) {
        const int axis = side / 2 * 2, cells = domain.cells[axis];
        if (!domain.isSea(2 * axis + side % 2))
            continue;
        const int width = m_widths[size_t(side)] = std::max(
            std::min(cells / 4, std::max(int(std::min(widest / domain.cell, 1e6f)), 3)), 1);
        for (int k = 0; k < width; ++k) {
            const float out = std::min(1 - (float(k) - 0.5f) / float(width), 0.9999f);
            m_rates[size_t(side / 2)][size_t(side % 2 == 0 ? k : cells - 1 - k)]
                += strength * speed / (float(width) * domain.cell) * out / (1 - out);
        }
    }
}

int RelaxationZones::sideOf(Int3 foot) const
{
    const int axis = m_rates[0][size_t(foot.x)] >= m_rates[1][size_t(foot.z)] ? 0 : 2;
    return axis + (foot[axis] < widthOf(axis) ? 0 : 1);
}

bool RelaxationZones::borders(Int3 foot, int side) const
{
    const int axis = side / 2 * 2;
    return widthOf(side) > 0 && foot[axis] == (side % 2 == 0 ? 0 : m_box.cells[axis] - 1);
}

void RelaxationZones::follow(Drift& drift, const std::array<double, sides>& excess,
                             const Waves& waves, float dt) const
{
    constexpr float leak = 0.05f; // So that two sides cannot wind each other up.
    const Vec3 size = m_box.bounds().size();
    for (int side = 0; side < sides; ++side) {
        const int axis = side / 2 * 2;
        // Much more slowly than any wave that should be absorbed.
        const float seconds = std::max({2 * size[axis] / std::sqrt(waves.sea.gravity * waves.depth),
                                        waves.trains.empty() ? 0 : 8 * waves.sea.period, dt});
        float& own = drift[size_t(side)];
        own += (float(excess[size_t(side)]) / (size[2 - axis] * waves.depth) - leak * own * dt)
               / seconds;
        own = widthOf(side) == 0 || waves.sea.current[axis] != 0
                  ? 0
                  : std::clamp(own, -waves.speed, waves.speed);
    }
}

std::vector<float> centresAlong(const GridBox& box, int axis)
{
    std::vector<float> places(size_t(box.cells[axis]));
    for (size_t i = 0; i < places.size(); ++i)
        places[i] = box.toMetres(Vec3::all(float(i) + 0.5f))[axis];
    return places;
}

} // namespace tw
