#include "editor/io/export/particles.h"

namespace tw {
namespace {

std::vector<Particle> withSprayByIds(std::vector<Particle> particles, const DomainFrame& water,
                                     Vec3 white)
{
    for (const SprayDrop& drop : sprayOf(water))
        particles.push_back({drop.position, drop.velocity, white, drop.id});
    std::stable_sort(particles.begin(), particles.end(),
                     [](const Particle& a, const Particle& b) { return a.id < b.id; });
    return particles;
}

} // namespace

std::vector<Particle> particlesOf(const Scenery& scenery, const Frame& frame, size_t domain)
{
    const DomainFrame& water = frame.domains[domain];
    const float foamSpeed = foamSpeedOf(scenery.domains[domain]);
    const WaterColors colors(scenery.look);
    const PointLayer points(water);
    std::vector<Particle> particles;
    particles.reserve(points.points.size());
    for (size_t i = 0; i < points.points.size(); ++i) {
        const PointLayer::Point& point = points.points[i];
        const Vec3 velocity = points.velocity(point);
        const float speed = length(velocity) / foamSpeed;
        const std::optional<Color> own = colorOfPoint(scenery, points, i);
        particles.push_back({points.position(point), velocity,
                             own ? exactlyLinear(channelsOf(*own))
                                 : colors.of({{}, {}, 0, foamAt(scenery.look, speed)}, speed),
                             point.id});
    }
    return withSprayByIds(std::move(particles), water, colors.white);
}

std::vector<Particle> whitewaterOf(const Scenery& scenery, const Frame& frame, size_t domain)
{
    const WhitewaterLayer flecks(frame.domains[domain]);
    const Vec3 white = WaterColors(scenery.look).white;
    std::vector<Particle> particles;
    particles.reserve(flecks.points.size());
    for (size_t i = 0; i < flecks.points.size(); ++i) {
        const PointLayer::Point& point = flecks.points[i];
        particles.push_back({flecks.position(point), flecks.velocity(point), white, point.id,
                             flecks.kindOf(i), flecks.strengthOf(i)});
    }
    return withSprayByIds(std::move(particles), frame.domains[domain], white);
}

} // namespace tw
