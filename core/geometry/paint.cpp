#include "core/geometry/paint.h"

#include "core/geometry/distances.h"

namespace tw {

Paint::Paint(const std::vector<BrushPath>& paths)
{
    for (size_t p = 0; p < paths.size();) {
        const bool erase = paths[p].erase;
        const int begin = int(m_capsules.size());
        for (; p < paths.size() && paths[p].erase == erase; ++p) {
            const std::vector<Vec3>& points = paths[p].points;
            for (size_t i = points.size() > 1 ? 1 : 0; i < points.size(); ++i)
                m_capsules.push_back({points[i > 0 ? i - 1 : 0], points[i], paths[p].radius});
        }
        m_coats.push_back({grow(begin, int(m_capsules.size())), erase});
    }
}

int Paint::grow(int begin, int end)
{
    const auto first = m_capsules.begin() + begin, last = m_capsules.begin() + end;
    Bounds bounds, middles;
    std::for_each(first, last, [&](const Capsule& capsule) {
        bounds = bounds.joined(
            Bounds{capsule.from, capsule.from}.joined(capsule.to).grown(capsule.radius));
        middles = middles.joined(capsule.from + capsule.to);
    });
    const int node = int(m_nodes.size());
    m_nodes.push_back({bounds, begin, end, 0});
    if (end - begin <= 4)
        return node;

    const Vec3 spread = middles.size();
    const int axis = spread.x == largest(spread) ? 0 : spread.y >= spread.z ? 1 : 2;
    std::stable_sort(first, last, [&](const Capsule& a, const Capsule& b) {
        return a.from[axis] + a.to[axis] < b.from[axis] + b.to[axis];
    });
    grow(begin, (begin + end) / 2);
    const int second = grow((begin + end) / 2, end);
    m_nodes[node].second = second;
    return node;
}

float Paint::nearer(const Node& node, Vec3 point, float nearest) const
{
    if (node.second == 0) {
        for (int i = node.begin; i < node.end; ++i) {
            const Capsule& capsule = m_capsules[i];
            nearest = std::min(nearest,
                               segmentDistance(point, capsule.from, capsule.to) - capsule.radius);
        }
        return nearest;
    }
    const Node* halves[] = {&node + 1, &m_nodes[node.second]};
    const float gaps[] = {halves[0]->bounds.distanceTo(point), halves[1]->bounds.distanceTo(point)};
    const int closer = gaps[1] < gaps[0] ? 1 : 0;
    for (const int half : {closer, 1 - closer})
        if (gaps[half] <= std::max(nearest, 0.0f))
            nearest = nearer(*halves[half], point, nearest);
    return nearest;
}

float Paint::distance(Vec3 point, float undercoat) const
{
    float nearest = undercoat;
    for (const Coat& coat : m_coats) {
        const float sign = coat.erase ? -1 : 1;
        if (m_nodes[coat.root].bounds.distanceTo(point) <= std::max(sign * nearest, 0.0f))
            nearest = sign * nearer(m_nodes[coat.root], point, sign * nearest);
    }
    return nearest;
}

} // namespace tw
