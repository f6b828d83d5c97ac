#include "core/numerics/pcg.h"

namespace tw {

int pcg(const PcgPasses& passes, double goal, int mostIterations)
{
    constexpr double onlyRounding = 1e-30;
    double previousRz = 0;
    for (int iteration = 1;; ++iteration) {
        const double rz = passes.precondition();
        const double pAp = passes.multiply(iteration == 1 ? 0 : float(rz / previousRz));
        if (!(rz > onlyRounding && pAp > onlyRounding) || passes.descend(float(rz / pAp)) <= goal
            || iteration == mostIterations)
            return iteration;
        previousRz = rz;
    }
}

} // namespace tw
