#include "core/runtime/catalogue.h"

#include "core/objects/object_types.h"
#include "core/solvers/flip/flip_solver.h"

namespace tw {

const Catalogue& catalogue()
{
    static const Catalogue all{{&waterType(), &boulderType(), &hullType(), &wallType(),
                                &inflowType(), &openingType(), &forceType(), &attractorType(),
                                &probeType(), &cameraType()},
                               {&flipSolver()}};
    return all;
}

} // namespace tw
