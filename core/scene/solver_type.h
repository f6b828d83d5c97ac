#pragma once

#include "core/scene/applicability.h"
#include "core/sim/simulation.h"

namespace tw {

struct Cost {
    /// Two ordinary cores keep up with about this many cells of fluid at 60 frames a second.
    double realTimeCells = 0;
    /// Bytes for every cell, more for each that holds liquid, and more for every cell if the
    /// domain is viscous or its walls grip. Measured by `peak_memory`.
    double cellBytes = 0, wetCellBytes = 0, viscousCellBytes = 0;
};

struct SolverType : Kind {
    std::unique_ptr<Simulation> (*create)(const Entity& domain) = nullptr;
    /// Takes the bytes of a domain in a state of version 1, and gives them as StateList has them.
    std::string (*upgradeVersion1)(std::string_view state, const GridBox& box) = nullptr;
    int flatAxis = -1; ///< As in GridBox.
    EnumSet<Capability> capabilities{};
    Cost cost{};
    /// Which of the sources push fluid into a space that it cannot leave. Null if there is always
    /// room for more.
    std::vector<size_t> (*blockedSources)(const Entity& domain, const StepInputs&) = nullptr;

    bool has(Capability capability) const { return capabilities.has(capability); }
};

inline const SolverType& solverOf(const Entity& domain)
{
    return static_cast<const SolverType&>(*domain.kind);
}

enum class Walls { Slip, NoSlip };

/// What every domain has, whatever its solver.
struct DomainSettings {
    Vec3 origin{}, size{1, 1, 1};
    float cell = 0.05f;
    float viscosity = 0;
    Walls walls = Walls::Slip;
    Boundary left{}, right{}, bottom{}, top{}, back{}, front{};
};

template <class Settings>
void addDomainRows(Table<Settings>& table)
{
    using D = DomainSettings;
    table.add("origin", &D::origin, "Origin", "The corner with the least x, y and z.")
        .in("m")
        .range(-1e5, 1e5)
        .restarts();
    table.add("size", &D::size, "Size", "Rounded to whole cells.")
        .in("m")
        .range(1e-3, 1e4)
        .restarts();
    table
        .add("cell", &D::cell, "Cell size",
             "Halving it gives twice the detail for about twelve times the work, or six in 2D.")
        .in("m")
        .range(1e-4, 100)
        .restarts();
    table
        .add("viscosity", &D::viscosity, "Viscosity",
             "Water is 0.000001, olive oil 0.0001 and honey 0.007.")
        .in("m²/s")
        .range(0, 1000);
    table
        .addChoice("walls", &D::walls, {"slip", "no-slip"}, "Walls",
                   "Whether the liquid slides along the sides and solids, or clings to them.")
        .onlyIf(wallsCanDrag());
    const auto addSide = [&](const char* key, Boundary D::*side, const char* label) {
        table.addChoice(key, side, {"wall", "open", "sea"}, label,
                        "Water leaves by an open side. A sea side lets the sea's waves in and "
                        "others out, and holds its level.");
    };
    addSide("left", &D::left, "Left side");
    addSide("right", &D::right, "Right side");
    addSide("bottom", &D::bottom, "Bottom");
    addSide("top", &D::top, "Top");
    addSide("back", &D::back, "Back side");
    addSide("front", &D::front, "Front side");
    table.onlyIf(needs(Capability::Depth, "A 2D domain has no back and no front."),
                 {"back", "front"});
    table.onlyIf({"The sides of a box within a pond open on to that pond.",
                  [](const Entity& domain, const Surroundings&) {
                      return !domain.is(Trait::Nests) || domain.get<std::string>("within").empty();
                  }},
                 {"left", "right", "back", "front"});
    table.onlyIf({"A pond has ground below it and the sky above.",
                  [](const Entity&, const Surroundings& surroundings) {
                      return !surroundings.has(Capability::Bed);
                  }},
                 {"bottom", "top"});
}

/// What the solvers with particles have.
struct LiquidDomainSettings : DomainSettings {
    float surfaceTension = 0.072f; ///< Physical: that of water at 25 °C.
};

template <class Settings>
void addLiquidDomainRows(Table<Settings>& table)
{
    addDomainRows(table);
    table
        .add("surface_tension", &LiquidDomainSettings::surfaceTension, "Surface tension",
             "What gathers a thin pour into drops. It acts only where the cells are fine enough: "
             "for water, under 11 mm.")
        .in("N/m")
        .range(0, 1e6);
}

inline GridBox gridOf(const Entity& domain)
{
    const double cell = domain.get<double>("cell");
    GridBox box{toVec3(domain.get<Triple>("origin")), {}, float(cell)};
    for (int axis = 0; axis < 3; ++axis)
        box.cells[axis] = int(std::floor(domain.get<Triple>("size")[size_t(axis)] / cell + 0.5));
    box.flatAxis = solverOf(domain).flatAxis;
    if (box.flatAxis >= 0) {
        box.cells[box.flatAxis] = 1;
        box.thickness = float(domain.get<Triple>("size")[size_t(box.flatAxis)]);
    }
    return box;
}

inline Domain domainOf(const Entity& entity)
{
    Domain domain{gridOf(entity), solverOf(entity).capabilities};
    size_t side = 0;
    for (const char* key : {"left", "right", "bottom", "top", "back", "front"})
        domain.sides[side++] = entity.get<std::string>(key) == "open"  ? Boundary::Open
                               : entity.get<std::string>(key) == "sea" ? Boundary::Sea
                                                                       : Boundary::Wall;
    domain.seaFloor = domain.origin.y;
    domain.bedFriction = domain.has(Capability::Bed) ? float(entity.get<double>("friction")) : 0;
    return domain;
}

} // namespace tw
