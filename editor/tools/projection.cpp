#include "editor/tools/projection.h"

namespace tw {

Ray Projection::rayAt(QPointF point) const
{
    const auto x = float(2 * point.x() / size.width() - 1),
               y = float(1 - 2 * point.y() / size.height());
    return camera.rayThrough(x, y, aspect()).within(tank);
}

std::optional<QPointF> Projection::toScreen(Vec3 point) const
{
    const Vec3 seen = camera.project(tank.toParent(point), aspect());
    if (!camera.orthographic && seen.z < 0.005f * camera.distance)
        return std::nullopt;
    return QPointF((seen.x + 1) / 2 * size.width(), (1 - seen.y) / 2 * size.height());
}

std::optional<QLineF> Projection::toScreen(Vec3 from, Vec3 to) const
{
    if (!camera.orthographic) {
        const auto ahead = [&](Vec3 point) {
            return camera.project(tank.toParent(point), 1).z - 0.01f * camera.distance;
        };
        const float a = ahead(from), b = ahead(to);
        if (a * b < 0)
            (a < 0 ? from : to) = mix(from, to, a / (a - b));
    }
    const std::optional<QPointF> a = toScreen(from), b = toScreen(to);
    return a && b ? std::optional(QLineF(*a, *b)) : std::nullopt;
}

float Projection::metresPerPoint(Vec3 at) const
{
    const float depth
        = camera.orthographic ? camera.distance : std::abs(camera.project(tank.toParent(at), 1).z);
    return 2 * camera.spread(aspect()).y * depth / float(size.height());
}

Vec3 Projection::sightAt(Vec3 at) const
{
    const Pose eye = camera.pose();
    return camera.orthographic ? tank.rotation.transposeTimes(-eye.rotation.z)
                               : normalized(at - tank.toLocal(eye.position));
}

double distanceToLine(QPointF point, const QLineF& line)
{
    const QPointF along = line.p2() - line.p1();
    const double t = QPointF::dotProduct(point - line.p1(), along)
                     / std::max(QPointF::dotProduct(along, along), 1e-9);
    return QLineF(point, line.pointAt(std::clamp(t, 0.0, 1.0))).length();
}

std::vector<QLineF> boxEdges(const Projection& projection, const Bounds& box, const Pose& pose)
{
    std::vector<QLineF> edges;
    for (int corner = 0; corner < 8; ++corner)
        for (const int bit : {1, 2, 4})
            if ((corner & bit) == 0)
                if (const auto edge = projection.toScreen(pose.toParent(box.corner(corner)),
                                                          pose.toParent(box.corner(corner | bit))))
                    edges.push_back(*edge);
    return edges;
}

} // namespace tw
