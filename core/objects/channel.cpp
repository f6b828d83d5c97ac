#include "core/objects/channel.h"

#include "core/base/exact_math.h"
#include "core/base/vec3.h"

namespace tw {
namespace {

// Where a rising function passes 0, or the end that is nearest to that.
template <class Function>
float rootOf(float low, float high, Function function)
{
    for (int halving = 0; halving < 24; ++halving) {
        const float middle = (low + high) / 2;
        (function(middle) < 0 ? low : high) = middle;
    }
    return high;
}

} // namespace

float Channel::bedAt(float aside) const
{
    const float share = 2 * aside / width;
    return share < 1 ? depth * share * share * share * share
                     : depth + (aside - width / 2) * std::max(1.0f, 4 * depth / width);
}

float Channel::breadthAt(float water) const
{
    return width * std::sqrt(std::sqrt(water / depth));
}

float Channel::frictionSlope(float water) const
{
    constexpr float shape = 0.727f; // The mean of (1 - x⁴)^(5/3), by which each column conveys.
    const float root = friction * flow / (shape * breadthAt(water) * float(power(water, 5.0 / 3)));
    return root * root;
}

float Channel::normalDepth(float slope) const
{
    return rootOf(1e-3f * depth, 20 * depth,
                  [&](float water) { return slope - frictionSlope(water); });
}

std::vector<float> Channel::profile(const std::vector<float>& bed, float step, float atOutlet) const
{
    const float critical = rootOf(1e-3f * depth, 20 * depth, [&](float water) {
        return 0.8f * gravity * water - speedAt(water) * speedAt(water);
    });
    std::vector<float> water(bed.size(), std::max(atOutlet, critical));
    for (size_t n = bed.size() - 1; n-- > 0;) {
        const float head = bed[n + 1] - bed[n] + headAt(water[n + 1]);
        water[n] = rootOf(critical, 20 * depth + atOutlet, [&](float own) {
            return headAt(own) - frictionSlope(own) * step - head;
        });
    }
    const auto momentum
        = [&](float own) { return flow * speedAt(own) / gravity + 0.444f * areaAt(own) * own; };
    for (size_t n = 1; n < bed.size(); ++n) {
        // A fall loses its head in the pool below.
        const float head = std::min(bed[n - 1] - bed[n], step) + headAt(water[n - 1]);
        if (water[n - 1] > 1.001f * critical)
            continue;
        const float fast = rootOf(1e-3f * depth, critical, [&](float own) {
            return head - headAt(own) - frictionSlope(own) * step;
        });
        water[n] = momentum(fast) > momentum(water[n]) ? fast : water[n];
    }
    return water;
}

} // namespace tw
