#pragma once

#include "core/numerics/components.h"
#include "core/numerics/poisson.h"

namespace tw {

/// The liquid that touches no air: the connected components of a Poisson matrix that have no
/// Dirichlet term. Its cost goes with the liquid, however large the grid is.
class SealedChambers {
public:
    /// The level's blocks are in the order of the grid.
    void find(const PoissonSolver::Level& level);

    const std::vector<Components::Component>& list() const { return m_components.list; }
    bool holds(const Components::Component& chamber, int cell) const
    {
        return m_members[size_t(cell)] != 0
               && m_components.labels[size_t(cell)] == &chamber - list().data();
    }

    /// A bit for each cell of a block.
    struct Links {
        uint8_t low[3], high[3]; ///< It is coupled to its neighbour along that axis.
        uint8_t vented; ///< It is known to be joined to the air.

        uint8_t undecided() const
        {
            return (low[0] | low[1] | low[2] | high[0] | high[1] | high[2]) & ~vented;
        }
    };

private:
    bool vent(const Layout& layout, int block);

    Staggered<Links> m_links;
    Staggered<uint8_t> m_members;
    std::vector<Block> m_blocks; ///< Those with members.
    Components m_components;
};

} // namespace tw
