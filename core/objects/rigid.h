#pragma once

#include "core/scene/object_type.h"

namespace tw {

/// What bodies and hulls have.
struct Rigid {
    float mass = 0, density = 0;
    Vec3 velocity{};
    float friction = 0.6f; ///< Physical: about that of wet wood on stone.
    float bounce = 0;
    bool hollow = false;
    Vec3 thrust{}, torque{};

    Body bodyOf(const Region& region) const
    {
        return {.region = region,
                .velocity = velocity,
                .mass = mass,
                .density = density,
                .friction = friction,
                .bounce = bounce,
                .drive = {thrust, torque},
                .hollow = hollow};
    }
};

template <class Settings>
void addBodyRows(Table<Settings>& table)
{
    table.add("mass", &Rigid::mass, "Mass", "At 0 it follows from the density.")
        .in("kg")
        .range(0, 1e10);
    table
        .add("density", &Rigid::density, "Density",
             "Of its shape. Cork is 240, ice 917 and steel 7850. At 0 it has what makes it float "
             "half under, or higher for a boat.")
        .in("kg/m³")
        .range(0, 1e6)
        .onlyIf(whenKeyIs("mass", {0.0}, "The density is used only where the mass is 0."));
    table
        .add("velocity", &Rigid::velocity, "Velocity",
             "How it moves when it appears, and again whenever this is changed.")
        .in("m/s")
        .range(-1000, 1000);
    table
        .add("friction", &Rigid::friction, "Friction",
             "How well it grips what it touches. Ice is 0.05, wood 0.6 and rubber 1.")
        .range(0, 10);
    table
        .add("bounce", &Rigid::bounce, "Bounce",
             "The share of its speed that it keeps as it rebounds.")
        .range(0, 1);
    table.add("hollow", &Rigid::hollow, "Hollow", "It floods in four seconds, and sinks.")
        .onlyIf(needs(Capability::FreeSurface, "Nothing floats or floods in ink."));
    table.add("thrust", &Rigid::thrust, "Thrust", "A force on its centre of mass, in its own axes.")
        .in("N")
        .range(-1e10, 1e10)
        .animated();
    table.add("torque", &Rigid::torque, "Torque", "What turns it, about its own axes.")
        .in("N·m")
        .range(-1e10, 1e10)
        .animated();
}

} // namespace tw
