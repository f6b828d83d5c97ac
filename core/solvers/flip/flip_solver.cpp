#include "core/solvers/flip/flip_solver.h"

#include "core/solvers/flip/flip_simulation.h"

namespace tw {
namespace {

struct FlipDomain : DomainSettings {
    float flipRatio = 0.9f;
};

std::unique_ptr<Simulation> create(const Entity& entity)
{
    const auto domain = entity.read<FlipDomain>();
    return std::make_unique<flip::FlipSimulation>(flip::Settings{
        gridOf(entity), domain.viscosity, domain.flipRatio, domain.walls == Walls::NoSlip});
}

} // namespace

const SolverType& flipSolver()
{
    static const SolverType solver = [] {
        Table<FlipDomain> table;
        addDomainRows(table);
        table
            .add("flip_ratio", &FlipDomain::flipRatio, "Liveliness",
                 "The share of FLIP against PIC in each 1/60 s. More is splashier, and less is "
                 "calmer.")
            .range(0, 1);
        return SolverType{{"flip", "Liquid", "A 3D liquid with a free surface.", table.rows()},
                          create,
                          -1,
                          {Capability::FreeSurface, Capability::Particles, Capability::Depth,
                           Capability::ViscousWalls, Capability::SkinFriction},
                          {31000, 300, 530, 200}};
    }();
    return solver;
}

} // namespace tw
