#pragma once

#include <string>

// Experiments on seas, wakes, rivers and boxes within ponds. A finer one takes longer.

namespace tw::validation {

/// A channel six wavelengths long, with a sea at each end.
struct Flume {
    std::string solver;
    double depth = 3, period = 4, height = 0.5;
    int cellsPerWave = 40;
    double irregularity = 0;
    bool hasBox = false; ///< In a pond: a 3D box, a wavelength long, across its middle.
};

/// Heights are shares of the sea's, and the speed is a share of linear theory's.
struct WaveTrain {
    double first, last; ///< Where it leaves the band, and three wavelengths on.
    double speed;
    double reflectedByEnd, reflectedByMiddle;
    double drift; ///< Of the mean level over the last periods, in cells.
};
WaveTrain runRegularWaves(const Flume& flume, double seconds);
/// Four standard deviations of the level, just beyond the band, over the sea's height.
double significantHeight(const Flume& flume, double seconds);

/// The frequency of a standing wave in a pond, over that of ω² = gk tanh(kh).
double standingFrequency(int cellsPerWave, double cellsDeep);

struct Wake {
    double degrees; ///< Between the boat's track and the line of the highest waves.
    double height; ///< Metres from trough to crest there.
};
Wake driveBoat(double cell);

struct RiverRun {
    double delivered; ///< A share of its flow, over the second half of the run.
    double strayed; ///< The share of its water that is outside its bed at the end.
    double atFirst; ///< The volume at time 0, as a share of that at the end.
};
RiverRun runRiver(double cell, double hills, double tilt);

/// How far a fall of five metres lands from its brink, over how far a stone would.
double fallReach(double cell);

struct Nest {
    double topSpeed; ///< m/s in either domain, once the fresh particles have settled for 8 s.
    double worstVolume; ///< Of both together, as the share by which it ever differs.
    double ring; ///< Metres by which the pond's level changes, three metres from the box.
};
/// A box in a small pond. With `splashes`, a block of water falls into it.
Nest nestBox(double cell, bool splashes, double seconds);

} // namespace tw::validation
