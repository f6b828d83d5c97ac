#include "editor/io/export/particles.h"

namespace tw {

std::vector<Particle> particlesOf(const Scenery& scenery, const Frame& frame, size_t domain)
{
    const DomainFrame& water = frame.domains[domain];
    const float foamSpeed = foamSpeedOf(scenery.domains[domain]);
    std::vector<Particle> particles;
    for (size_t i = 0; water.points && i < water.points->points.size(); ++i) {
        const PointLayer::Point& point = water.points->points[i];
        const Vec3 velocity = water.points->velocity(point);
        particles.push_back({water.points->position(point), velocity,
                             shadeWater(scenery.look, colorOfPoint(scenery, *water.points, i),
                                        length(velocity) / foamSpeed)
                                 .color,
                             point.id});
    }
    if (water.surface)
        for (const SprayDrop& drop : water.surface->spray)
            particles.push_back(
                {drop.position, drop.velocity, shadeWater(scenery.look, {}, 1.25f).color, drop.id});
    std::stable_sort(particles.begin(), particles.end(),
                     [](const Particle& a, const Particle& b) { return a.id < b.id; });
    return particles;
}

} // namespace tw
