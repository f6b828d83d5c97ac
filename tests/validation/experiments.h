#pragma once

#include "tests/support/scene_run.h"

namespace tw::validation {

// Each runs an ordinary scene file, with any assignments as for `--set`, and reads its probes.

using Overrides = std::vector<std::string>;

/// Points in the order of their x.
struct Curve : std::vector<std::array<double, 2>> {
    using vector::vector;
    /// Between its points, and level beyond them.
    double at(double x) const;
};

Overrides withSolver(const std::string& solver, Overrides others = {});

/// The front over the column's width, against t·√(2g/a) with Lethe's shift of 0.175 for the gate.
Curve collapseColumn(const Overrides& overrides);
/// The mean of the relative errors at the measured points.
double meanError(const Curve& ours, const Curve& measured);
/// Of the errors at those of the measured points that our curve reaches.
double rootMeanSquareError(const Curve& ours, const Curve& measured);

/// Depth against time, at x = 0.992 and at x = 2.638.
std::array<Curve, 2> breakMarinDam(const Overrides& overrides);

struct Sloshing {
    Curve height; ///< Half the difference between the tank's ends, against time.
    double period = 0, exactPeriod = 0; ///< Of the wave, or of its beats if it is driven.
    double kept = 0; ///< The share of its height after five periods, if it is not.
};
Sloshing swingStandingWave(const Overrides& overrides);
Sloshing driveSloshing(const Overrides& overrides);

// These two are shares of what they should be.
double fallFreely(const Overrides& overrides);
double pressInStillWater(const Overrides& overrides);

/// Kramer's ball, let go 90 mm above where it floats: its middle over the still level, against
/// time.
Curve dropBall(const Overrides& overrides);
/// Yettou's wedge: its speed against the time since it touched the water.
Curve dropWedge(const Overrides& overrides);

/// u against y on the upright middle line, and v against x on the level one.
std::array<Curve, 2> driveCavity(double reynolds);

/// The sideways speed behind the cylinder against time, and the Strouhal number.
std::pair<Curve, double> shedVortices();

/// For a wave of this height over the depth, the run-up over the depth.
double runUp(double height, const Overrides& overrides = {});

// The volume over its first value, against time.
Curve volumeThroughDamBreak(const Overrides& overrides);
Curve volumeThroughGaps(int cellsWide);

} // namespace tw::validation
