#include "core/solvers/mpm/mpm_solver.h"

#include "core/solvers/mpm/mpm_simulation.h"

namespace tw {
namespace {

std::unique_ptr<Simulation> create(const Entity& entity)
{
    const auto domain = entity.read<LiquidDomainSettings>();
    return std::make_unique<mpm::MpmSimulation>(mpm::Settings{
        gridOf(entity), domain.viscosity, domain.walls == Walls::NoSlip, domain.surfaceTension});
}

std::string upgradeVersion1(std::string_view version1, const GridBox& box)
{
    StateUpgrade state(version1);
    const std::vector<Liquid> liquids = state.takeArray<Liquid>();
    state.put("particles.liquids", liquids.data(), liquids.size());
    upgradeEmission(state, box.cellVolume() / mpm::particlesPerCell);
    state.value("pressure", 4 * Plane(box).layout.size());
    state.value("top_speed", 4);
    state.value("sleep.inputs", 8);
    state.value("sleep.calm", 8);
    state.sounds();
    const size_t bytes = state.array("particles.id", 4).size();
    const std::vector<uint32_t> wholePlaces = state.takeArray<uint32_t>();
    const std::vector<float> places(wholePlaces.begin(), wholePlaces.end());
    state.put("particles.liquid", places.data(), places.size());
    for (const auto& part : {std::pair("position", 2),
                             {"velocity", 2},
                             {"affine", 4},
                             {"stretch", 3},
                             {"acceleration", 2},
                             {"density", 1}})
        for (int component = 0; component < part.second; ++component)
            state.value(std::string("particles.") + part.first + '.' + std::to_string(component),
                        bytes);
    return state.finish();
}

} // namespace

const SolverType& mpmSolver()
{
    static const SolverType solver = [] {
        Table<LiquidDomainSettings> table;
        addLiquidDomainRows(table);
        return SolverType{{"mpm",
                           "2D liquid",
                           "Liquids of several materials with a free surface, in the upright slice "
                           "through the domain's middle.",
                           table.rows(),
                           {Trait::Domain}},
                          create,
                          upgradeVersion1,
                          2,
                          {Capability::FreeSurface, Capability::Particles, Capability::Materials,
                           Capability::Elasticity, Capability::ViscousWalls},
                          {.realTimeCells = 15000,
                           .cellBytes = 240,
                           .wetCellBytes = 900,
                           .viscousCellBytes = 100}};
    }();
    return solver;
}

} // namespace tw
