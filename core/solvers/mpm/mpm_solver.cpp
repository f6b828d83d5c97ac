#include "core/solvers/mpm/mpm_solver.h"

#include "core/solvers/mpm/mpm_simulation.h"

namespace tw {
namespace {

std::unique_ptr<Simulation> create(const Entity& entity)
{
    const auto domain = entity.read<DomainSettings>();
    return std::make_unique<mpm::MpmSimulation>(
        mpm::Settings{gridOf(entity), domain.viscosity, domain.walls == Walls::NoSlip});
}

} // namespace

const SolverType& mpmSolver()
{
    static const SolverType solver = [] {
        Table<DomainSettings> table;
        addDomainRows(table);
        return SolverType{{"mpm", "2D liquid",
                           "Liquids of several materials with a free surface, in the upright slice "
                           "through the domain's middle.",
                           table.rows()},
                          create,
                          2,
                          {Capability::FreeSurface, Capability::Particles, Capability::Materials,
                           Capability::ViscousWalls},
                          {15000, 240, 900, 100}};
    }();
    return solver;
}

} // namespace tw
