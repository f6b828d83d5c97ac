#pragma once

#include "core/solvers/pond/basin.h"

namespace tw::pond {

/// Water that goes over a brink leaves the height field, and flies on as spray at the speed that it
/// had (Chentanez and Müller 2010).
class Falls {
public:
    /// Finds the brinks again if the bed has changed. A 3D box has its own falls.
    void survey(const Columns& columns, const Bed& bed,
                const std::vector<HeightFields::Box>& boxes);
    /// The sweep tells the metres that have crossed the low faces of a tile's row, along x and z.
    void note(int tile, int first, const float* alongX, const float* alongZ)
    {
        if (m_hasBrink[size_t(tile)] == 0)
            return;
        std::copy_n(alongX, Columns::tileWidth, &m_crossed[0][first]);
        std::copy_n(alongZ, Columns::tileWidth, &m_crossed[1][first]);
    }
    /// After each sweep, takes what has gone over a brink back out of the column below.
    void collect(Basin basin);
    /// Throws what has been collected during a frame.
    void launch(Basin basin, float dt);

private:
    struct Brink {
        int lip, foot, axis; ///< Two columns, and 0 or 1 for x or z.
        double volume = 0;
    };

    std::vector<Brink> m_brinks;
    std::vector<uint8_t> m_hasBrink; ///< For each tile.
    std::array<Floats, 2> m_crossed;
    uint64_t m_digest = 0;
};

} // namespace tw::pond
