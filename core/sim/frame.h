#pragma once

#include "core/sim/grid_box.h"

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace tw {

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
    std::vector<float> fill; ///< The share of that which water takes up.
    std::vector<float> pressure; ///< Pa above the air's.
    std::vector<Vec3> velocity; ///< m/s

    /// m³
    double volume() const
    {
        double cells = 0;
        for (size_t i = 0; i < fill.size(); ++i)
            cells += double(fill[i]) * open[i];
        return cells * box.cellVolume();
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
};

/// One moment of a run. Immutable once published, so any thread may read it.
struct Frame {
    int index = 0;
    double time = 0;
    Pose tank; ///< From the tank's frame to the world.
    std::vector<DomainFrame> domains;
    std::vector<double> probes; ///< One value for each column of the probes' table.
};

using FramePtr = std::shared_ptr<const Frame>;

} // namespace tw
