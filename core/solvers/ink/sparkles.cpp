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

Vec3 velocityAt(const PlaneField& velocity, const Layout& layout, Vec3 place)
{
    const auto sample = [&](const Floats& field, float x, float y) {
        const float* low = &field[layout.index(int(x), int(y))];
        const float* high = low + layout.stride.y;
        const float s = x - float(int(x));
        return mix(mix(low[0], low[1], s), mix(high[0], high[1], s), y - float(int(y)));
    };
    return {sample(velocity[0], place.x, place.y - 0.5f),
            sample(velocity[1], place.x - 0.5f, place.y), 0};
}

void moveSparkles(State& state, const Boundaries& boundaries, float dt)
{
    const Plane& plane = boundaries.plane;
    const Vec3 low = plane.inside().low.toVec3(), high = plane.inside().high.toVec3();
    const float cellsPerSpeed = dt / plane.box.cell;
    state.sparkles.resize(std::min(plane.box.cells.product() / cellsPerSparkle, mostSparkles));
    const auto move = [&](Sparkle& sparkle, uint32_t place) {
        sparkle.secondsLeft -= dt;
        if (sparkle.secondsLeft > 0) {
            const Vec3 from{sparkle.x, sparkle.y, 0};
            const Vec3 middle
                = clamp(from + velocityAt(state.velocity, plane.layout, from) * (cellsPerSpeed / 2),
                        low, high);
            const Vec3 to = from + velocityAt(state.velocity, plane.layout, middle) * cellsPerSpeed;
            if (isClear(boundaries, from, to)) {
                sparkle.x = to.x;
                sparkle.y = to.y;
                return;
            }
        }
        const uint32_t id = std::max(sparkle.id, place) + uint32_t(mostSparkles);
        Random random(id);
        sparkle = {random.between(low.x, high.x), random.between(low.y, high.y),
                   random.between(1, 5), id};
    };
    constexpr size_t chunkSize = 256;
    parallelFor(int(state.sparkles.size() / chunkSize + 1), [&](int chunk) {
        for (size_t i = size_t(chunk) * chunkSize;
             i < std::min(state.sparkles.size(), size_t(chunk + 1) * chunkSize); ++i)
            move(state.sparkles[i], uint32_t(i));
    });
}

} // namespace tw::ink
