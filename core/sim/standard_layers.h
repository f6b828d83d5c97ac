#pragma once

#include "core/base/parallel.h"
#include "core/sim/frame.h"

// The layers that the renderer and the exporters know. Each has a way to make it, and a typed view
// of it that holds as long as its frame, and is false if the domain lacks it.

namespace tw {

/// Points, packed to 16 bytes each so that many frames can be kept.
struct PointLayer {
    static constexpr std::string_view particles = "particles"; ///< Of a liquid.
    static constexpr std::string_view sparkles = "sparkles"; ///< Tracers, which only show the flow.

    /// Velocities are multiples of this. The bits below it would be a sixth of a bake.
    static constexpr int velocityGrain = 16;

    struct Point {
        std::array<uint16_t, 3> position; ///< 0 to 65535 across `bounds`.
        std::array<int16_t, 3> velocity; ///< 32767 is `topSpeed`. See `velocityGrain`.
        uint32_t id; ///< Stays with a point for life.
    };

    /// `read` takes an index, on any thread, and returns a place in the box's cells, m/s and an id.
    template <class Read>
    static std::shared_ptr<Layer> make(std::string_view name, const GridBox& box, int count,
                                       float topSpeed, Read read)
    {
        const auto layer = std::make_shared<Layer>(name, Layer::Kind::Points, box, size_t(count));
        Point* packed = addPoints(*layer, topSpeed).data();
        const Vec3 positionScale = Vec3::all(65535) / box.cells.toVec3();
        const float velocityScale = 32767.0f / velocityGrain / std::max(topSpeed, 1e-12f);
        const auto grained = [](float grains) {
            constexpr int most = 32767 / velocityGrain;
            return int16_t(std::clamp(int(grains + (most + 1.5f)) - (most + 1), -most, most)
                           * velocityGrain);
        };
        constexpr int each = 16384;
        parallelFor((count + each - 1) / each, [&](int task) {
            for (int i = task * each; i < std::min(count, (task + 1) * each); ++i) {
                const auto [place, pace, id] = read(i);
                const Vec3 p = place * positionScale, v = pace * velocityScale;
                packed[i] = {{uint16_t(p.x), uint16_t(p.y), uint16_t(p.z)},
                             {grained(v.x), grained(v.y), grained(v.z)},
                             id};
            }
        });
        return layer;
    }

    PointLayer() = default;
    explicit PointLayer(const DomainFrame& domain, std::string_view name = particles);
    explicit operator bool() const { return revision != 0; }

    Vec3 position(const Point& point) const
    {
        const Int3 steps{point.position[0], point.position[1], point.position[2]};
        return bounds.low + bounds.size() * steps.toVec3() / 65535;
    }
    Vec3 velocity(const Point& point) const
    {
        const Int3 steps{point.velocity[0], point.velocity[1], point.velocity[2]};
        return steps.toVec3() * (topSpeed / 32767);
    }

    uint64_t revision = 0;
    Bounds bounds;
    float topSpeed = 0; ///< m/s
    float spacing = 0; ///< Metres between neighbours at rest.
    std::span<const Point> points;
    std::span<const float> tints; ///< For each point, as in Liquid. Empty if all are water.

private:
    static std::span<Point> addPoints(Layer& layer, float topSpeed);
};

/// The spray, foam and bubbles of a 3D liquid.
struct WhitewaterLayer : PointLayer {
    static constexpr std::string_view name = "whitewater";

    enum class Kind : uint32_t { Spray, Foam, Bubble };
    struct Traits {
        uint8_t kind;
        uint8_t strength; ///< It rises to 255 at birth, and falls to 0 as it fades.
    };

    static std::span<Traits> addTraits(Layer& layer);

    explicit WhitewaterLayer(const DomainFrame& domain);

    Kind kindOf(size_t point) const { return Kind(traits[point].kind); }
    float strengthOf(size_t point) const { return float(traits[point].strength) / 255; }

    std::span<const Traits> traits;
};

/// What a solver's grid knows. Any of its arrays but the pressure may be empty.
struct CellLayer {
    using Flow = std::array<int8_t, 2>;

    static std::shared_ptr<Layer> make(const GridBox& box);
    static std::span<uint8_t> addPressure(Layer& layer, float topPressure);
    static std::span<uint8_t> addShare(Layer& layer, const char* name); ///< "solid" or "damp".
    static std::span<Flow> addFlow(Layer& layer, float topSpeed);

    explicit CellLayer(const DomainFrame& domain);
    explicit operator bool() const { return !pressure.empty(); }

    float pressureAt(size_t cell) const { return float(pressure[cell]) * pressureStep; } ///< Pa
    Vec3 velocityAt(size_t cell) const
    {
        return Vec3{float(flow[cell][0]), float(flow[cell][1]), 0} * speedStep;
    }

    GridBox box;
    float pressureStep = 0, speedStep = 0;
    std::span<const uint8_t> pressure;
    std::span<const uint8_t> solid; ///< 255 where the solver sees no space for water.
    std::span<const uint8_t> damp; ///< 255 under water, and falling once the water has left.
    std::span<const Flow> flow; ///< Of a fluid that has no particles to tell of it.
};

struct DyeLayer {
    /// The square roots of red, green and blue as shares of `mostDye`, then 255 in a wall.
    using Texel = std::array<uint8_t, 4>;
    static constexpr float mostDye = 4;

    static std::pair<LayerPtr, std::span<Texel>> make(const GridBox& box);

    explicit DyeLayer(const DomainFrame& domain);
    explicit operator bool() const { return !texels.empty(); }

    GridBox box;
    std::span<const Texel> texels;
};

/// Shallow water at the middle of each column.
struct SurfaceLayer {
    /// Metres of water below which there is only wet ground.
    static constexpr float film = 0.005f;
    static constexpr float secondsToHalfDry = 60;
    static constexpr float speedStep = 0.08f; ///< m/s in each unit of `flow`.

    struct Column {
        float level; ///< The y of the surface, or of the bed where it is dry.
        float wetAt; ///< When the ground was last wet, unless it still is.
        uint8_t foam; ///< 255 is white.
        uint8_t wet; ///< 1 if it holds more than a film.
        std::array<int8_t, 2> flow; ///< Along x and z.

        Vec3 velocity() const { return Vec3{float(flow[0]), 0, float(flow[1])} * speedStep; }
    };

    /// What exports need beyond that.
    struct Detail {
        static constexpr float speedStep = SurfaceLayer::speedStep / 127;

        uint16_t depth; ///< The square root of its share of `deepestIn` the box.
        std::array<int8_t, 2> flow; ///< What the column's own leaves over.
    };
    static float deepestIn(const GridBox& box) { return 4 * box.thickness; }

    static std::pair<std::shared_ptr<Layer>, std::span<Column>> make(const GridBox& box);
    static std::span<Detail> addDetail(Layer& layer);

    SurfaceLayer() = default;
    explicit SurfaceLayer(const DomainFrame& domain);
    explicit operator bool() const { return !columns.empty(); }

    const Column& under(Vec3 point) const { return columns[box.cells.offsetOf(box.cellAt(point))]; }

    GridBox box;
    std::span<const Column> columns;
    std::span<const Detail> details;
};

/// Water in flight over a height field.
struct SprayDrop {
    Vec3 position, velocity;
    float volume = 0; ///< m³
    float width = 0; ///< Metres, as it is drawn.
    float age = 0; ///< Seconds.
    float life = 0; ///< For a puff of whitewater, the seconds in which it wears away. 0 for a drop.
    uint32_t id = 0;
};

LayerPtr makeSprayLayer(const GridBox& box, const std::vector<SprayDrop>& drops);
std::span<const SprayDrop> sprayOf(const DomainFrame& domain);

} // namespace tw
