#pragma once

#include "core/sim/free_bodies.h"

namespace tw {

/// A sea as a sum of wave trains, each by linear (Airy) theory. An irregular sea has the JONSWAP
/// spectrum (Hasselmann and others 1973).
class Waves {
public:
    struct Train {
        float amplitude; ///< Metres.
        float wavenumber; ///< rad/m
        float frequency; ///< rad/s, without the current.
        Vec3 direction;
        float phase; ///< Degrees at the origin at time 0.
    };
    /// The water's speed under a train, for each metre of its amplitude, in 1/s.
    struct Orbit {
        float along, up;
    };

    /// `floor` is the y of the sea's bed.
    Waves(const Sea& given, float floor);

    /// Degrees. There is a crest at 0.
    double phaseOf(const Train& train, Vec3 point, double time) const;
    /// Above the mean level it is as at that level.
    Orbit orbitOf(const Train& train, float y) const;
    /// The share of their height that waves can have in water this deep before they break.
    float shareIn(float water) const { return saturate(0.7f * water / (sea.height + 1e-9f)); }
    LocalWater at(Vec3 point, double time) const;

    Sea sea;
    float depth;
    /// Of the waves that have the sea's period. Their energy travels at the group speed.
    float wavelength, speed, groupSpeed;
    std::vector<Train> trains;
};

/// The sea beyond the domains at one moment.
struct OpenSea {
    Waves waves;
    double time;
};

/// The sea as a domain has it: calm, unless a side lets the waves in.
inline Waves seaIn(const Domain& domain, Sea sea)
{
    sea.height = domain.isOpenWater() ? sea.height : 0;
    sea.current
        = domain.isOpenWater() ? sea.current * Vec3{1, 0, domain.isSlice() ? 0.0f : 1.0f} : Vec3{};
    if (domain.isSlice()) { // They can only run along it.
        sea.heading = std::abs(std::remainder(sea.heading, 360.0f)) > 90 ? 180 : 0;
        sea.spread = 0;
    }
    return {sea, domain.seaFloor};
}

/// Waves at the crossings of some lines along x and z, without any trigonometry for each point.
class WaveGrid {
public:
    /// The tables are kept for as long as the trains' lengths and directions are the same. With
    /// `fades`, a train dies away where the lines are too far apart to show it.
    void place(const Waves& waves, const std::vector<float>& xs, const std::vector<float>& zs,
               bool fades = false);
    void setTime(const Waves& waves, double time);

    /// A train's amplitude times the cosine and the sine of its phase.
    std::pair<float, float> at(size_t train, int x, int z) const;
    /// For `count` points from (x, z) along x: the metres over the mean level, and the m²/s that
    /// the waves carry along x and z. It adds to the arrays.
    void addRow(int x, int z, int count, float* rise, float* fluxX, float* fluxZ) const;

private:
    struct Table {
        std::array<std::vector<float>, 2> alongX, alongZ; ///< Cosines, then sines.
        std::array<float, 2> now{};
        Vec3 velocity{}; ///< Of the crests.
    };

    std::vector<Table> m_tables;
    uint64_t m_digest = 0;
};

} // namespace tw
