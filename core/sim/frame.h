#pragma once

#include "core/sim/layer.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace tw {

constexpr float waterDensity = 1000; ///< kg/m³
constexpr float standardGravity = 9.81f; ///< m/s²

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
};

struct DomainStatistics {
    int particles = 0;
    float maxSpeed = 0; ///< m/s
    double added = 0, removed = 0; ///< m³ since time 0.
    bool asleep = false;
};

struct DomainFrame {
    std::vector<LayerPtr> layers{}; ///< See standard_layers.h.
    DomainStatistics statistics{};
    Sounds sounds{};

    /// Null if there is none of that name.
    const Layer* find(std::string_view name) const
    {
        for (const LayerPtr& layer : layers)
            if (layer->name == name)
                return layer.get();
        return nullptr;
    }
};

struct BodyPose {
    uint64_t key = 0;
    Pose pose;

    bool operator==(const BodyPose&) const = default;
};

/// A probe that something waits for has passed its threshold.
struct Firing {
    uint64_t probe = 0; ///< Its identity.
    int64_t frame = 0;

    bool operator==(const Firing&) const = default;
};

/// The way of a body that others ride on, through one frame.
struct Ride {
    uint64_t key = 0;
    Pose from, to;
};

/// What the inputs of a frame take from the run before it, and not from the scene.
struct History {
    std::vector<Firing> firings{};
    std::vector<Ride> rides{};
};

/// One moment of a run. Immutable once published, so any thread may read it.
struct Frame {
    int index = 0;
    double time = 0;
    Pose tank; ///< From the tank's frame to the world.
    std::vector<DomainFrame> domains;
    std::vector<BodyPose> bodies;
    std::vector<double> probes; ///< One value for each column of the probes' table.
    std::vector<Firing> firings{}; ///< All so far.

    /// Of its layers.
    size_t bytes() const
    {
        size_t sum = 0;
        for (const DomainFrame& domain : domains)
            for (const LayerPtr& layer : domain.layers)
                sum += layer->bytes();
        return sum;
    }
    /// Sleeping frames do.
    bool sharesLayersWith(const Frame& other) const
    {
        return std::equal(
            domains.begin(), domains.end(), other.domains.begin(), other.domains.end(),
            [](const DomainFrame& a, const DomainFrame& b) { return a.layers == b.layers; });
    }
};

using FramePtr = std::shared_ptr<const Frame>;

} // namespace tw
