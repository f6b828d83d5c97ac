#include "core/solvers/ink/ink_solver.h"

#include "core/solvers/ink/ink_simulation.h"

namespace tw {
namespace {

struct InkDomain : DomainSettings {
    float diffusion = 0, fade = 0, vorticity = 0;
};

std::unique_ptr<Simulation> create(const Entity& entity)
{
    const auto domain = entity.read<InkDomain>();
    return std::make_unique<ink::InkSimulation>(
        ink::Settings{gridOf(entity), domain.viscosity, domain.diffusion, domain.fade,
                      domain.vorticity, domain.walls == Walls::NoSlip});
}

std::vector<size_t> blockedSources(const Entity& domain, const StepInputs& inputs)
{
    ink::Boundaries boundaries(Plane(gridOf(domain)), false);
    boundaries.update(inputs);
    return boundaries.blockedSources;
}

std::string upgradeVersion1(std::string_view version1, const GridBox& box)
{
    StateUpgrade state(version1);
    for (const char* name : {"velocity.0", "velocity.1", "dye.0", "dye.1", "dye.2", "pressure"})
        state.value(name, 4 * Plane(box).layout.size());
    state.array("sparkles", 16);
    state.value("steps", 4);
    state.value("top_speed", 4);
    state.value("added", 8);
    state.value("removed", 8);
    return state.finish();
}

} // namespace

const SolverType& inkSolver()
{
    static const SolverType solver = [] {
        Table<InkDomain> table;
        addDomainRows(table);
        table
            .add("diffusion", &InkDomain::diffusion, "Diffusion",
                 "How fast dye spreads through still fluid.")
            .in("m²/s")
            .range(0, 10);
        table.add("fade", &InkDomain::fade, "Fade", "At 1, dye falls to about a third in a second.")
            .in("1/s")
            .range(0, 100);
        table
            .add("vorticity", &InkDomain::vorticity, "Vorticity",
                 "Spins up small vortices. It is not physical, but looks lively from about 5.")
            .in("1/s")
            .range(0, 100);
        return SolverType{{"ink",
                           "Ink",
                           "A 2D fluid that fills the upright slice through the domain's middle, "
                           "and carries dye.",
                           table.rows(),
                           {Trait::Domain}},
                          create,
                          upgradeVersion1,
                          2,
                          {Capability::Dye, Capability::ViscousWalls},
                          {.realTimeCells = 600000, .cellBytes = 240, .viscousCellBytes = 100},
                          blockedSources};
    }();
    return solver;
}

} // namespace tw
