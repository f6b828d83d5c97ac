#pragma once

#include "core/base/floats.h"

#include <array>
#include <vector>

namespace tw {

/// Rigid bodies within a pressure solve (Batty, Bertails and Bridson 2007). J takes their
/// velocities to the cells' outflow, its transpose takes pressures to impulses, and W takes those
/// to changes of velocity. So the matrix gains J W Jᵀ, which has rank six for each body.
struct RigidCoupling {
    using Six = std::array<float, 6>;

    struct Entry {
        int cell; ///< An unknown of the solve.
        Six outflow;
    };
    struct Body {
        std::vector<Entry> entries{};
        Six impulse{}, change{}; ///< So far.
    };
    /// Bodies that move one another. One that is in no group is held still.
    struct Group {
        std::vector<int> bodies;
        std::vector<float> mobility; ///< Its block of W.
    };

    /// Gives each body an impulse, by `impulseOn(body)`.
    template <class Impulse>
    void give(Impulse impulseOn)
    {
        std::vector<Six> impulses;
        for (Body& body : bodies)
            add(body.impulse, impulses.emplace_back(impulseOn(body)));
        const std::vector<Six> changes = respond(impulses);
        for (size_t i = 0; i < bodies.size(); ++i)
            add(bodies[i].change, changes[i]);
    }
    /// Gives them the impulse of `pressure` times `scale`.
    void push(const float* pressure, float scale);
    /// Takes what their changes so far drive out of each cell from `inflow`. Returns its squares.
    double subtractOutflow(float* inflow) const;
    /// Adds J W Jᵀ x times `sign` to y, and returns x · J W Jᵀ x.
    double addProduct(const float* x, float* y, float sign) const;

    std::vector<Body> bodies;
    std::vector<Group> groups;

private:
    static void add(Six& sum, const Six& more);
    std::vector<Six> respond(const std::vector<Six>& impulses) const;
};

} // namespace tw
