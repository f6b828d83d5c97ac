#include "core/colliders/columns.h"

namespace tw {
namespace {

// Goes along y from `from` until the distance to the region, times `side`, is no longer positive.
std::optional<float> march(const Region& region, float swell, Vec3 from, float until, float side)
{
    const float sign = until > from.y ? 1 : -1, span = std::abs(until - from.y);
    const float leastStep = std::max(0.3f * (region.shape.thickness() + 2 * swell), span / 200);
    const auto gapAt = [&](float along) {
        return side * (region.distance(from + Vec3{0, sign * along, 0}) - swell);
    };
    for (float free = 0, along = 0;;) {
        const float gap = gapAt(along);
        if (gap <= 0) {
            for (int halving = 0; halving < 20 && along > free; ++halving) {
                const float middle = (free + along) / 2;
                (gapAt(middle) <= 0 ? along : free) = middle;
            }
            return from.y + sign * along;
        }
        if (along == span)
            return std::nullopt;
        free = along;
        along = std::min(along + std::max(gap, leastStep), span);
    }
}

} // namespace

float swellOf(const Region& region, float cell)
{
    const Vec3 size = region.bounds().size();
    const bool level = region.shape.kind() < Shape::Kind::Painted && region.pose.rotation == Mat3{};
    return std::max(1.01f * cell - (level ? std::min(size.x, size.z) : region.shape.thickness()),
                    0.0f)
           / 2;
}

std::optional<float> entryAbove(const Region& region, float swell, Vec3 from, float until)
{
    return march(region, swell, from, until, 1);
}

std::optional<float> topOver(const Region& region, Vec3 place)
{
    const Bounds bounds = region.bounds();
    return march(region, 0, {place.x, bounds.high.y + 1e-3f * bounds.size().y, place.z},
                 bounds.low.y, 1);
}

std::optional<float> exitAbove(const Region& region, float swell, Vec3 from, float until)
{
    return march(region, swell, from, until, -1);
}

} // namespace tw
