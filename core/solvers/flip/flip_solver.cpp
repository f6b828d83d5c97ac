#include "core/solvers/flip/flip_solver.h"

#include "core/solvers/flip/flip_simulation.h"

namespace tw {
namespace {

struct FlipDomain : LiquidDomainSettings {
    float flipRatio = 0.9f, whitewater = 1;
    std::string within{};
};

std::unique_ptr<Simulation> create(const Entity& entity)
{
    const auto domain = entity.read<FlipDomain>();
    return std::make_unique<flip::FlipSimulation>(
        flip::Settings{gridOf(entity), domain.viscosity, domain.flipRatio,
                       domain.walls == Walls::NoSlip, domain.surfaceTension, domain.whitewater});
}

std::string upgradeVersion1(std::string_view version1, const GridBox& box)
{
    StateUpgrade state(version1);
    upgradeEmission(state, box.cellVolume() / flip::particlesPerCell);
    for (const char* name :
         {"pressure", "viscous_pressure", "acceleration.0", "acceleration.1", "acceleration.2"})
        state.array(name, 4);
    state.value("top_speed", 4);
    for (const char* name : {"sleep.inputs", "sleep.calm", "colliders"})
        state.value(name, 8);
    state.sounds();
    state.array("solid", 1);
    state.array("damp", 1);
    state.value("drying", 4);
    const auto count = state.take<uint32_t>();
    for (const char* name :
         {"position.0", "velocity.0", "position.1", "velocity.1", "position.2", "velocity.2", "id"})
        state.value(std::string("particles.") + name, size_t(count) * 4);
    return state.finish();
}

} // namespace

const SolverType& flipSolver()
{
    static const SolverType solver = [] {
        Table<FlipDomain> table;
        addLiquidDomainRows(table);
        table
            .add("flip_ratio", &FlipDomain::flipRatio, "Liveliness",
                 "The share of FLIP against PIC in each 1/60 s. More is splashier, and less is "
                 "calmer.")
            .range(0, 1);
        table
            .add("whitewater", &FlipDomain::whitewater, "Whitewater",
                 "How much spray, foam and bubbles there is. It never changes the water.")
            .range(0, 20);
        table
            .add("within", &FlipDomain::within, "Within",
                 "A pond whose water it takes over in its footprint. Waves, currents and bodies "
                 "pass between the two.")
            .namesObject()
            .restarts();
        return SolverType{{"flip",
                           "Liquid",
                           "A 3D liquid with a free surface.",
                           table.rows(),
                           {Trait::Domain, Trait::Nests}},
                          create,
                          upgradeVersion1,
                          -1,
                          {Capability::FreeSurface, Capability::Particles, Capability::Materials,
                           Capability::Depth, Capability::ViscousWalls, Capability::SkinFriction},
                          {.realTimeCells = 31000,
                           .cellBytes = 300,
                           .wetCellBytes = 530,
                           .viscousCellBytes = 200}};
    }();
    return solver;
}

} // namespace tw
