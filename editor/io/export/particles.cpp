#include "editor/io/export/particles.h"

namespace tw {

std::vector<Particle> particlesOf(const Scenery& scenery, const Frame& frame, size_t domain)
{
    const DomainFrame& water = frame.domains[domain];
    const float foamSpeed = foamSpeedOf(scenery.domains[domain]);
    std::vector<Particle> particles;
    const PointLayer points(water);
    for (size_t i = 0; i < points.points.size(); ++i) {
        const PointLayer::Point& point = points.points[i];
        const Vec3 velocity = points.velocity(point);
        particles.push_back({points.position(point), velocity,
                             shadeWater(scenery.look, colorOfPoint(scenery, points, i),
                                        length(velocity) / foamSpeed)
                                 .color,
                             point.id});
    }
    for (const SprayDrop& drop : sprayOf(water))
        particles.push_back(
            {drop.position, drop.velocity, shadeWater(scenery.look, {}, 1.25f).color, drop.id});
    std::stable_sort(particles.begin(), particles.end(),
                     [](const Particle& a, const Particle& b) { return a.id < b.id; });
    return particles;
}

} // namespace tw
