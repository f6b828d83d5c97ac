#pragma once

#include "core/solvers/pond/bed.h"

namespace tw::pond {

/// Makes short waves travel at their own speed, ω² = gk tanh(kh).
///
/// Linear theory is exactly the shallow-water equations if only a share G = tanh(kh) / kh of each
/// wave's height drives the mean flow. G is applied with a Laplacian pyramid (Burt and Adelson
/// 1983), and the sweep is shown a bed that is lower by the rest. So volume, banks and still water
/// are the sweep's as before. It is off near dry ground and solids, in fast flow, and at bores,
/// which should break.
class Dispersion {
public:
    /// A level of the pyramid. Each row has its mirror image at both ends.
    struct Plane {
        int width = 0, height = 0, pitch = 0;
        Floats values;

        float endX = 0, endZ = 0; ///< Where the far walls are, which may be within a cell.

        /// `cells` are those of the finest level, of which each of its own is `span` wide.
        void resize(Int3 cells, int span);
        /// The cell that one beyond a wall is the mirror image of.
        static int mirrored(int index, int count, float end)
        {
            return std::clamp(index < 0       ? -1 - index
                              : index < count ? index
                                              : int(2 * end - float(index) - 0.5f),
                              0, count - 1);
        }
        float* row(int z) { return &values[8 + size_t(pitch) * size_t(mirrored(z, height, endZ))]; }
    };
    struct Level {
        Plane surface; ///< Metres from the floor, half a substep on.
        Plane depth; ///< In cells of the pond, and 0 where waves must not disperse.
        Plane weight, bias; ///< The finer level's excess is its surface times one, less the other.
    };
    struct Step {
        const Columns& columns;
        const Bed& bed;
        CellBox area; ///< Its x begins at a multiple of eight.
        float deepest, gravity, dt;
    };

    /// Returns false, and does nothing, if the water is too shallow for any wave to disperse.
    bool prepare(State& state, const Step& step);

    Floats seenBed; ///< What the sweep should take for the bed, within the area.
    Floats share; ///< From 0 for plain shallow water to 1, likewise.
    std::vector<Level> levels;
};

} // namespace tw::pond
