#pragma once

#include "core/scene/property.h"
#include "editor/io/export_job.h"

namespace tw {

/// How a scene's time becomes an output's.
struct Pace {
    double fps = 30;
    double speed = 1; ///< Seconds of the scene in one of the output.
};

template <class Options>
void addPace(Table<Options>& table)
{
    table
        .add("fps", &Pace::fps, "Frame rate",
             "What falls between two of the scene's frames is interpolated.")
        .in("Hz")
        .range(0.01, 2000);
    table
        .add("speed", &Pace::speed, "Speed",
             "At 0.25 it plays four times as slowly, and its velocities are a quarter.")
        .range(0.001, 100);
}

/// A job's frames at a pace. They are numbered from time 0, so that those of any ranges join up. A
/// range that falls between two gets one frame, at its start.
struct Sampling : Pace {
    /// The rate is divided by what it takes to keep within `mostFrames`.
    Sampling(const ExportJob& job, Pace pace, int mostFrames = std::numeric_limits<int>::max());

    /// The same, with these numbers.
    Sampling over(FrameRange numbers) const;
    int last() const { return first + count - 1; }
    /// In the scene, of the frame with a number.
    double timeOf(int number) const { return number * speed / fps + offset; }

    int first = 0, count = 0;
    double offset = 0;
};

} // namespace tw
