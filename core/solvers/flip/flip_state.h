#pragma once

#include "core/sim/frame.h"
#include "core/sim/sleep.h"
#include "core/solvers/flip/forces.h"
#include "core/solvers/flip/particles.h"

namespace tw::flip {

struct Settings {
    GridBox box;
    float viscosity = 0; ///< m²/s
    float flipRatio = 0; ///< For each 1/60 s.
    bool noSlip = false;
};

/// All that a checkpoint needs.
struct State {
    explicit State(const Layout& layout)
        : head(layout.size())
        , acceleration(makeFaceField(layout.size()))
    {
    }

    float headAt(int node) const
    {
        return head[node] + (viscousHead.empty() ? 0 : viscousHead[node]);
    }

    Particles particles;
    uint32_t created = 0; ///< Particles so far, which is also the next id.
    uint32_t sprinkled = 0; ///< Places that sources have tried.
    uint64_t added = 0, removed = 0; ///< Particles since time 0.
    std::vector<double> owed; ///< For each source, the fraction of a particle not yet emitted.

    /// Velocities belong to the middle of the last substep (the leapfrog scheme, which makes free
    /// fall exact). This is the half of that substep's forces that they have not had yet.
    Kick pending;
    Floats head; ///< Pressure / (density * cell size).
    Floats viscousHead; ///< What viscosity adds to that. Empty while there is none.
    FaceField acceleration; ///< m/s², to bring measured velocities up to the frame's time.

    float topSpeed = 0;
    Sleep sleep;
    uint64_t solidsDigest = 0; ///< Of the last step, to notice changes.

    // The water never depends on these. They are kept so that a restored frame shows them too.
    Sounds sounds;
    std::vector<uint8_t> solid, damp; ///< As in CellLayer.
    float drying = 0; ///< What `damp` has yet to fall by, below 1.
};

} // namespace tw::flip
