#include "core/colliders/welds.h"

namespace tw {
namespace {

// From a point between the two, by alternating projections. All is in metres.
std::optional<Vec3> cornerContact(const Region& a, const Region& b, Vec3 point, float cell)
{
    const Vec3 inPlane{1, 1, 0}, away = normalized((a.normal(point) + b.normal(point)) * inPlane);
    for (int turn = 0; turn < 4; ++turn) {
        const Region& solid = turn % 2 == 0 ? a : b;
        point -= solid.normal(point) * inPlane * std::max(solid.distance(point), 0.0f);
    }
    const float touching = 0.03f * cell;
    const Vec3 behind = point - away * (0.25f * cell);
    return std::max(a.distance(point), b.distance(point)) < touching
                   && std::min(a.distance(behind), b.distance(behind)) > touching
               ? std::optional(point)
               : std::nullopt;
}

} // namespace

std::vector<Vec3> findWelds(const std::vector<Collider>& colliders,
                            const std::vector<const RegionField*>& slices, const Plane& plane)
{
    std::vector<size_t> order; // From left to right, so that only neighbours are compared.
    for (size_t i = 0; i < colliders.size(); ++i)
        if (!colliders[i].motion && !slices[i]->window().empty())
            order.push_back(i);
    const auto leftOf = [&](size_t i) { return slices[i]->window().low.x; };
    std::stable_sort(order.begin(), order.end(),
                     [&](size_t a, size_t b) { return leftOf(a) < leftOf(b); });
    std::vector<Vec3> welds;
    for (auto a = order.begin(); a != order.end(); ++a)
        for (auto b = a + 1; b != order.end() && leftOf(*b) < slices[*a]->window().high.x; ++b) {
            const size_t earlier = welds.size();
            slices[*a]->window().within(slices[*b]->window()).forEach([&](int x, int y) {
                const Vec3 place{float(x), float(y), 0};
                const auto isBeside
                    = [&](size_t i) { return std::abs(slices[i]->at(x, y) - 0.7f) < 0.65f; };
                if (!isBeside(*a) || !isBeside(*b)
                    || (welds.size() > earlier && length(welds.back() - place) < 2))
                    return;
                if (const std::optional<Vec3> contact
                    = cornerContact(colliders[*a].end, colliders[*b].end, plane.toMetres(place),
                                    plane.box.cell))
                    welds.push_back(plane.toCells(*contact));
            });
        }
    return welds;
}

} // namespace tw
