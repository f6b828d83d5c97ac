#pragma once

#include "core/scene/evaluator.h"

namespace tw {

/// Something that is allowed, but is probably not what was meant.
struct Problem {
    enum class Cause {
        Outside, ///< It touches no domain.
        Buried, ///< It lies wholly within the solids that are named after it.
        NeverExists, ///< It stops before it starts, or starts after the scene ends.
        IdleInflow,
        Ignored, ///< The solvers of the domains named after it have no use for it.
        Undug, ///< It is meant for ground, which the domains named after it lack.
        SealedIn, ///< An inflow, then the domain in which its fluid has no way out.
        BadFile, ///< `detail` says why.
        DoubtfulFile, ///< `detail` says what may be wrong with a file that is used all the same.
        UnusedKeys, ///< `keys` do nothing, for the `reason`.
        UnusedTracks, ///< The tracks of `keys` count only at its start.
        NoTarget, ///< A probe of position, rotation or force that names nothing that has one.
        NoBody, ///< A joint that does not name its bodies.
        NoSea, ///< A domain with a sea side that is a wall.
        NoPond, ///< A domain whose `within` names no pond that it touches.
        SecondSea,
        NoWater,
        TooHeavy, ///< The domain will not run in real time.
    };

    Cause cause;
    std::vector<std::string> names; ///< Everything involved, the culprit first.
    std::string detail{};
    std::vector<std::string> keys{};
    const char* reason = nullptr; ///< A sentence that follows the template.
};

std::vector<Problem> findProblems(const Evaluator& evaluator);

/// Throws InputError if a file that the scene names is of no use, since the water would be wrong.
void requireFiles(const Evaluator& evaluator);

/// With %1 for the first name and %2 for the others, the keys or the detail.
const char* problemTemplate(Problem::Cause cause);
std::string describe(const Problem& problem);

} // namespace tw
