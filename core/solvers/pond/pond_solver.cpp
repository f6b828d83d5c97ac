#include "core/solvers/pond/pond_solver.h"

#include "core/solvers/pond/pond_simulation.h"

namespace tw {
namespace {

struct PondDomain : DomainSettings {
    float friction = 0.025f, soak = 0;
    bool sleep = true, dispersion = true;
};

std::unique_ptr<Simulation> create(const Entity& entity)
{
    const auto domain = entity.read<PondDomain>();
    return std::make_unique<pond::PondSimulation>(pond::Settings{gridOf(entity), domain.viscosity,
                                                                 domain.friction, domain.soak,
                                                                 domain.sleep, domain.dispersion});
}

std::string upgradeVersion1(std::string_view version1, const GridBox& box)
{
    const pond::Columns columns(box);
    StateUpgrade state(version1);
    for (const char* name : {"depth", "velocity.0", "velocity.1", "foam", "wet_at"})
        state.value(name, 4 * columns.size());
    state.value("tiles", 16 * size_t(columns.tilesAcross) * size_t(columns.tilesDeep));
    state.array("lifts", 8);
    state.array("spray", 44);
    state.array("owed", 8);
    state.value("created", 4);
    for (const char* name : {"time", "added", "removed", "world"})
        state.value(name, 8);
    state.sounds();
    const uint32_t hasRun = 1;
    state.put("has_run", &hasRun);
    return state.finish();
}

} // namespace

const SolverType& pondSolver()
{
    static const SolverType solver = [] {
        Table<PondDomain> table;
        addDomainRows(table);
        table
            .add("friction", &PondDomain::friction, "Friction",
                 "Manning's coefficient of the bed: 0.012 for concrete, 0.035 for grass.")
            .range(0, 1);
        table
            .add("soak", &PondDomain::soak, "Soak",
                 "How fast puddles of up to 5 cm sink into the ground.")
            .in("m/s")
            .range(0, 1);
        table.add("sleep", &PondDomain::sleep, "Sleep",
                  "Water that has come to rest costs nothing until it is disturbed.");
        table.add("dispersion", &PondDomain::dispersion, "Dispersion",
                  "Short waves travel at their own speed, so that a boat leaves a V. Without it "
                  "all travel as long ones do.");
        return SolverType{{"pond",
                           "Pond",
                           "Shallow water over the ground, for ponds, pools, streams and floods.",
                           table.rows(),
                           {Trait::Domain}},
                          create,
                          upgradeVersion1,
                          1,
                          {Capability::FreeSurface, Capability::Bed, Capability::Depth},
                          {.realTimeCells = 1.5e6, .cellBytes = 150}};
    }();
    return solver;
}

} // namespace tw
