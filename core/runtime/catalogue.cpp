#include "core/runtime/catalogue.h"

#include "core/objects/object_types.h"
#include "core/solvers/flip/flip_solver.h"
#include "core/solvers/ink/ink_solver.h"
#include "core/solvers/mpm/mpm_solver.h"
#include "core/solvers/pond/pond_solver.h"

namespace tw {

const Catalogue& catalogue()
{
    static const Catalogue all{{&waterType(),   &boulderType(),   &hullType(),  &wallType(),
                                &inflowType(),  &openingType(),   &forceType(), &inkType(),
                                &stirType(),    &attractorType(), &bodyType(),  &jointType(),
                                &terrainType(), &earthworkType(), &pondType(),  &poolType(),
                                &seaType(),     &riverType(),     &blastType(), &damType(),
                                &hydrantType(), &towerType(),     &probeType(), &cameraType(),
                                &modelType(),   &groupType()},
                               {&flipSolver(), &inkSolver(), &mpmSolver(), &pondSolver()}};
    return all;
}

} // namespace tw
