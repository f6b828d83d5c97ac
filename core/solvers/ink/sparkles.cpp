#include "core/solvers/ink/sparkles.h"

#include "core/base/parallel.h"
#include "core/base/random.h"

namespace tw::ink {
namespace {

constexpr size_t cellsPerSparkle = 40, mostSparkles = 2000;

bool isClear(const Boundaries& grid, Vec3 from, Vec3 to)
{
    const Layout& layout = grid.plane.layout;
    const float span = largest(abs(to - from));
    if (span + 1 < grid.wallDistance[layout.index(int(from.x), int(from.y))])
        return true;
    const int steps = int(std::min(span / 0.6f, 1e4f)) + 1;
    for (int step = 0; step <= steps; ++step)
        if (grid.wallDistance[layout.index(
                layout.cellOf(mix(from, to, float(step) / float(steps))))]
            == 0)
            return false;
    return true;
}

} // namespace

void moveSparkles(State& state, const Boundaries& boundaries, float dt)
{
    const Plane& plane = boundaries.plane;
    const Vec3 low = plane.inside().low.toVec3(), high = plane.inside().high.toVec3();
    const float cellsPerSpeed = dt / plane.box.cell;
    state.sparkles.resize(std::min(plane.box.cells.product() / cellsPerSparkle, mostSparkles));
    const auto settle = [&](Sparkle& sparkle, uint32_t place, Vec3 to) {
        sparkle.secondsLeft -= dt;
        if (sparkle.secondsLeft > 0 && isClear(boundaries, {sparkle.x, sparkle.y, 0}, to)) {
            sparkle.x = to.x;
            sparkle.y = to.y;
            return;
        }
        const uint32_t id = std::max(sparkle.id, place) + uint32_t(mostSparkles);
        Random random(id);
        sparkle = {random.between(low.x, high.x), random.between(low.y, high.y),
                   random.between(1, 5), id};
    };
    constexpr size_t chunkSize = 128;
    parallelForRanges(state.sparkles.size(), chunkSize, [&](size_t first, size_t end) {
        // The midpoint rule, a stage at a time, so that one's reading need not wait for another's.
        std::array<Vec3, chunkSize> places;
        for (size_t i = first; i < end; ++i)
            places[i - first] = {state.sparkles[i].x, state.sparkles[i].y, 0};
        for (const float share : {0.5f, 1.0f})
            for (size_t i = first; i < end; ++i)
                places[i - first] = Vec3{state.sparkles[i].x, state.sparkles[i].y, 0}
                                    + velocityAt(state.velocity, plane.layout,
                                                 clamp(places[i - first], low, high))
                                          * (cellsPerSpeed * share);
        for (size_t i = first; i < end; ++i)
            settle(state.sparkles[i], uint32_t(i), places[i - first]);
    });
}

} // namespace tw::ink
