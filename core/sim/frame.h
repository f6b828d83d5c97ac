#pragma once

#include "core/sim/grid_box.h"

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace tw {

constexpr float waterDensity = 1000; ///< kg/m³
constexpr float standardGravity = 9.81f; ///< m/s²

/// Particles, packed to 16 bytes each so that many frames can be kept.
struct PointLayer {
    struct Point {
        std::array<uint16_t, 3> position; ///< 0 to 65535 across `bounds`.
        std::array<int16_t, 3> velocity; ///< 32767 is `topSpeed`.
        uint32_t id; ///< Stays with a particle for life.
    };

    Bounds bounds;
    float topSpeed = 0; ///< m/s
    float spacing = 0; ///< Metres between neighbours at rest.
    std::vector<Point> points;
    std::vector<uint16_t> tints{}; ///< For each point, as in Liquid. Empty if all are water.

    /// `place` is within the bounds, and `pace` no more than the top speed.
    void add(Vec3 place, Vec3 pace, uint32_t id)
    {
        const Vec3 p = (place - bounds.low) / bounds.size() * 65535,
                   v = pace * (32766 / std::max(topSpeed, 1e-12f));
        const auto step = [](float value) { return uint16_t(std::clamp(value, 0.0f, 65535.0f)); };
        points.push_back(
            {{step(p.x), step(p.y), step(p.z)}, {int16_t(v.x), int16_t(v.y), int16_t(v.z)}, id});
    }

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
};

/// The water at the cell centres of a domain, with x running fastest. Probes read this.
struct WaterFields {
    GridBox box;
    std::vector<float> open; ///< The share of the cell that is not solid.
    /// The space that its water may take up, in cells. Beside a thin wall that is on one side only.
    std::vector<float> room;
    std::vector<float> fill; ///< The share of that which water takes up.
    std::vector<float> pressure; ///< Pa above the air's.
    std::vector<Vec3> velocity; ///< m/s
    std::vector<float> dye{}; ///< The sum of its channels. Empty if the solver has none.

    // These are a pond's. It has one layer of cells, whose fill is the depth over their height.
    struct Drop {
        Vec3 position;
        float volume;
    };
    std::vector<float> ground{}; ///< Its y, without solids.
    std::vector<float> level{}; ///< The y of the surface, or of the bed where it is dry.
    std::vector<float> damp{}; ///< 1 on wet ground, and falling as it dries.
    std::vector<Drop> drops{}; ///< The water in the air.

    /// m³
    double volume() const
    {
        double cells = 0;
        for (size_t i = 0; i < fill.size(); ++i)
            cells += double(fill[i]) * room[i];
        double aloft = 0;
        for (const Drop& drop : drops)
            aloft += drop.volume;
        return cells * box.cellVolume() + aloft;
    }
};

/// What drawing needs of a domain's cells, with x running fastest.
struct CellLayer {
    GridBox box;
    float topPressure = 0; ///< Pa
    std::vector<uint8_t> pressure; ///< 255 is `topPressure`.
    // These two are empty if the domain has no solids.
    std::vector<uint8_t> solid; ///< 255 where the solver sees no room for water.
    std::vector<uint8_t> damp; ///< 255 under water, and falling once the water has left.
    // These are for a fluid that fills its domain, and so has no particles to tell of it.
    float topSpeed = 0; ///< m/s
    std::vector<std::array<int8_t, 2>> flow{}; ///< 127 is `topSpeed`.
    /// The square roots of red, green and blue as shares of `mostDye`, then `solid`.
    std::vector<std::array<uint8_t, 4>> dye{};

    static constexpr float mostDye = 4;

    size_t bytes() const
    {
        return pressure.size() + solid.size() + damp.size() + 2 * flow.size() + 4 * dye.size();
    }
};

/// Water in flight over a pond.
struct SprayDrop {
    Vec3 position, velocity;
    float volume = 0; ///< m³
    float width = 0; ///< Metres, as it is drawn.
    float age = 0; ///< Seconds.
    float life = 0; ///< For a puff of whitewater, the seconds in which it wears away. 0 for a drop.
    uint32_t id = 0;
};

/// A pond's water at the middle of each column, with x running fastest.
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
    };

    GridBox box;
    std::vector<Column> columns;
    std::vector<SprayDrop> spray;

    size_t bytes() const
    {
        return columns.size() * sizeof(Column) + spray.size() * sizeof(SprayDrop);
    }
};

/// Something that the water did during a frame, and that can be heard.
struct SoundEvent {
    enum class Kind : uint32_t { Slap, Bubble, Drop, Boom };

    Kind kind = Kind::Slap;
    Vec3 position{};
    float energy = 0; ///< Joules of the motion that caused it.
    float radius = 0; ///< Metres: of the bubble, the drop or the patch that was struck.

    bool operator==(const SoundEvent&) const = default;
};

/// All that can be heard of a domain during one frame.
struct Sounds {
    float kineticEnergy = 0; ///< J
    Vec3 middle{}; ///< Of that energy.
    float mass = 0; ///< kg of water.
    std::vector<SoundEvent> events{};

    bool operator==(const Sounds&) const = default;

    template <class Archive, class AnySounds>
    static void listFields(Archive& archive, AnySounds& sounds)
    {
        archive.value(sounds.kineticEnergy);
        archive.value(sounds.middle);
        archive.value(sounds.mass);
        archive.array(sounds.events);
    }
};

struct DomainStatistics {
    int particles = 0;
    float maxSpeed = 0; ///< m/s
    double added = 0, removed = 0; ///< m³ since time 0.
    bool asleep = false;
};

struct DomainFrame {
    std::shared_ptr<const PointLayer> points;
    DomainStatistics statistics;
    std::shared_ptr<const CellLayer> cells{}; ///< May be null.
    Sounds sounds{};
    std::shared_ptr<const SurfaceLayer> surface{}; ///< Null but for a pond, which has no points.
};

struct BodyPose {
    uint64_t key = 0;
    Pose pose;

    bool operator==(const BodyPose&) const = default;
};

/// One moment of a run. Immutable once published, so any thread may read it.
struct Frame {
    int index = 0;
    double time = 0;
    Pose tank; ///< From the tank's frame to the world.
    std::vector<DomainFrame> domains;
    std::vector<BodyPose> bodies;
    std::vector<double> probes; ///< One value for each column of the probes' table.
};

using FramePtr = std::shared_ptr<const Frame>;

} // namespace tw
