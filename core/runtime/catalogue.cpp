#include "core/runtime/catalogue.h"

#include "core/objects/object_types.h"
#include "core/solvers/flip/flip_solver.h"
#include "core/solvers/ink/ink_solver.h"
#include "core/solvers/mpm/mpm_solver.h"

namespace tw {

const Catalogue& catalogue()
{
    static const Catalogue all{{&waterType(), &boulderType(), &hullType(), &wallType(),
                                &inflowType(), &openingType(), &forceType(), &inkType(),
                                &stirType(), &attractorType(), &probeType(), &cameraType()},
                               {&flipSolver(), &inkSolver(), &mpmSolver()}};
    return all;
}

} // namespace tw
