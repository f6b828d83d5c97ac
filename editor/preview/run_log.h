#pragma once

#include "core/playback/frame_source.h"

#include <map>
#include <mutex>

namespace tw {

/// Where the water has gone, in m³ since time 0.
struct WaterAccount {
    double added = 0, drained = 0;
    double unexplained = 0; ///< What the measured volume has gained besides.
};

/// What the worker has simulated, for the interface to read at any time without waiting for it.
class RunLog {
public:
    /// One row of probe values for each frame from 0.
    using ProbeRows = std::vector<std::vector<double>>;

    // For the worker.
    void add(const FramePtr& frame, Run* run, bool live);
    void dropFrom(int frame);
    void dropLive();
    /// The scene whose frames it holds. Nothing while the worker is changing that.
    void setScene(std::optional<Scene> scene);

    /// Null unless the worker's cache holds it.
    FramePtr cached(int frame) const;
    /// Those that it holds now, for as long as they stay cached. None if they are of another scene.
    FrameStore framesOf(const Scene& scene) const;
    /// With a live run's values in place of the exact ones that it has left behind.
    ProbeRows probes() const;
    /// As last measured at or before this frame.
    WaterAccount accountAt(int frame) const;

private:
    struct Series {
        std::map<int, std::vector<double>> probes;
        std::map<int, WaterAccount> accounts;
    };

    mutable std::mutex m_mutex;
    std::vector<std::weak_ptr<const Frame>> m_frames;
    std::optional<Scene> m_scene;
    Series m_exact, m_live;
    std::optional<double> m_startVolume;
};

} // namespace tw
