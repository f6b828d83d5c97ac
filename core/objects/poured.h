#pragma once

#include "core/objects/shaped.h"

namespace tw {

/// What the objects that bring a liquid have.
struct Poured : Shaped {
    enum class Preset { Water, Oil, Honey, Slime };
    static constexpr Color plainColor{0x2596c4};

    Preset material = Preset::Water;
    float density = 1000, viscosity = 0, elasticity = 0;
    Color color = plainColor;

    Liquid liquid() const { return {density, viscosity, elasticity}; }
    std::optional<Color> ownColor() const
    {
        return color == plainColor ? std::nullopt : std::optional(color);
    }
};

template <class Settings>
void addMaterial(Table<Settings>& table)
{
    table.addChoice("material", &Poured::material, {"water", "oil", "honey", "slime"}, "Material",
                    "Gives the four keys below their defaults.");
    table.add("density", &Poured::density, "Density", "A lighter liquid floats on a heavier one.")
        .in("kg/m³")
        .range(100, 20000);
    table
        .add("viscosity", &Poured::viscosity, "Viscosity",
             "Added to the domain's. With no-slip walls a thick liquid clings to them too.")
        .in("m²/s")
        .range(0, 1000);
    table
        .add("elasticity", &Poured::elasticity, "Elasticity",
             "How firmly it springs back from a quick stretch. Under a slow one it flows.")
        .in("Pa")
        .range(0, 20000);
    table
        .add("color", &Poured::color, "Colour",
             "Left at water's colour, it follows the scene's palette.")
        .lookOnly();
    table.onlyIf(needs(Capability::Materials,
                       "Ponds and ink do not tell materials apart; they take the "
                       "domain's viscosity and the scene's palette."),
                 {"material", "density", "viscosity", "elasticity", "color"});
    table.onlyIf(needs(Capability::Elasticity, "Only the 2D liquid can be elastic."),
                 {"elasticity"});
}

/// The kind, with the presets of the rows that `addMaterial` has added.
inline Kind withMaterialPresets(Kind kind)
{
    kind.presetKey = "material";
    kind.presets
        = {{"oil", {{"density", 800.0}, {"viscosity", 0.0001}, {"color", Color{0xe9c02c}}}},
           {"honey", {{"density", 1400.0}, {"viscosity", 0.02}, {"color", Color{0xdc8410}}}},
           {"slime",
            {{"density", 1100.0},
             {"viscosity", 0.008},
             {"elasticity", 350.0},
             {"color", Color{0x62d62c}}}}};
    return kind;
}

} // namespace tw
