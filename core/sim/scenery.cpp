#include "core/sim/scenery.h"

#include <map>

namespace tw {

void Prop::stretchRod(Vec3 from, Vec3 to, float width)
{
    const Vec3 along = to == from ? Vec3{0, 1, 0} : normalized(to - from);
    const Vec3 across
        = normalized(cross(along, std::abs(along.z) < 0.9f ? Vec3{0, 0, 1} : Vec3{1, 0, 0}));
    meshScale = {width, std::max(length(to - from), width), width};
    region = {Shape(Shape::Kind::Cylinder, meshScale),
              {mix(from, to, 0.5f), {across, along, cross(across, along)}}};
}

void Scenery::placeBodies(const Frame& frame)
{
    std::map<uint64_t, Pose> poses;
    for (const BodyPose& body : frame.bodies)
        poses[body.key] = body.pose;
    for (Obstacle& obstacle : obstacles)
        if (const auto found = poses.find(obstacle.body); found != poses.end())
            obstacle.region.pose = found->second;
    for (Prop& prop : props) {
        if (const auto found = poses.find(prop.body); found != poses.end())
            prop.region.pose = found->second;
        if (!prop.rope)
            continue;
        std::vector<Vec3> points;
        for (const auto& [key, point] : prop.rope->ends)
            if (key == 0 || poses.contains(key))
                points.push_back(key == 0 ? point : poses[key].toParent(point));
        if (points.size() == 2)
            prop.stretchRod(points[0], points[1], prop.rope->width);
    }
}

} // namespace tw
