// How spray, foam and bubbles move.
#pragma once

#include "core/colliders/cut_cells_3d.h"
#include "core/sim/state_list.h"
#include "core/solvers/flip/mac_grid.h"

namespace tw::flip {

/// One particle of whitewater.
struct Fleck {
    using Kind = WhitewaterLayer::Kind;

    static constexpr float skin = 0.05f; ///< Cells that it keeps from any solid.

    Vec3 place; ///< In cells.
    Vec3 velocity; ///< m/s
    float age, life; ///< Seconds so far, and those that it has left as foam.
    uint32_t id;
    Kind kind;

    void validate(Validator& validator) const
    {
        validator.check(place, velocity, age, life);
        validator.require(kind <= Kind::Bubble);
    }
};

/// What a substep's whitewater goes by.
struct Surf {
    static constexpr float capillarity = 0.072f / waterDensity; ///< m³/s², of water.

    const MacGrid& grid;
    const CutCells3D& cut;
    const StepInputs& inputs;
    const Kick& kick;
    float dt;
    /// m/s of the slowest wave that the grid holds. Water that meets at less folds no air in.
    float quiet = std::sqrt(inputs.gravity * cut.box.cell + 4 * capillarity / cut.box.cell);
};

/// Whether a fleck can go straight from one place to another in the substep, as the solids move.
bool isClear(const CutCells3D& cut, Vec3 from, Vec3 to);

/// Fills `grid.carrier`, which `carry` reads.
void packCarrier(MacGrid& grid, const CutCells3D& cut);

/// Takes some flecks through the substep. One that is gone has no life left. Returns the sounds of
/// the first few that land or burst.
std::vector<SoundEvent> carry(std::span<Fleck> flecks, const Surf& surf);

} // namespace tw::flip
