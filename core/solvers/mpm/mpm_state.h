#pragma once

#include "core/grid/plane.h"
#include "core/sim/frame.h"
#include "core/sim/sleep.h"

namespace tw::mpm {

constexpr float particlesPerCell = 4;

struct Settings {
    GridBox box;
    float viscosity = 0; ///< m²/s
    bool noSlip = false;
};

/// Structure of arrays. Kernels may read and write up to seven entries past `count`.
struct Particles {
    /// Places are in cells and velocities in m/s. The slopes are the velocity's for each cell.
    /// The stretch is the left Cauchy-Green tensor, whose determinant is 1.
    enum Column {
        X,
        Y,
        U,
        V,
        UAlongX,
        UAlongY,
        VAlongX,
        VAlongY,
        StretchXX,
        StretchXY,
        StretchYY,
        RateU,
        RateV, ///< m/s² in the last substep.
        Density, ///< As a share of water's.
        Columns
    };

    int count = 0;
    std::array<Floats, Columns> columns;
    std::vector<uint32_t> id;
    std::vector<uint32_t> liquid; ///< Its place among the state's `liquids`.

    float* operator[](int column) { return columns[size_t(column)].data(); }
    const float* operator[](int column) const { return columns[size_t(column)].data(); }
    /// A column and the one after it.
    Vec3 pair(Column first, int i) const { return {(*this)[first][i], (*this)[first + 1][i], 0}; }
    void setPair(Column first, int i, Vec3 value)
    {
        (*this)[first][i] = value.x;
        (*this)[first + 1][i] = value.y;
    }

    void resize(int newCount)
    {
        count = newCount;
        for (Floats& column : columns)
            column.resize(size_t(count) + 8);
        id.resize(size_t(count));
        liquid.resize(size_t(count));
    }

    /// Becomes these of the others, in this order.
    void pick(const Particles& others, const std::vector<int32_t>& chosen)
    {
        resize(int(chosen.size()));
        const auto copy = [&](auto* to, const auto* from) {
            for (const int32_t i : chosen)
                *to++ = from[i];
        };
        for (int column = 0; column < Columns; ++column)
            copy((*this)[column], others[column]);
        copy(id.data(), others.id.data());
        copy(liquid.data(), others.liquid.data());
    }
};

/// All that a checkpoint needs.
struct State {
    explicit State(const Plane& plane)
        : head(plane.field())
    {
    }

    Particles particles;
    std::vector<Liquid> liquids; ///< All that have been poured.
    uint32_t created = 0; ///< Particles so far, which is also the next id.
    uint32_t sprinkled = 0; ///< Places that sources have tried.
    uint64_t added = 0, removed = 0; ///< Particles since time 0.
    std::vector<double> owed; ///< For each source, the fraction of a particle not yet emitted.
    /// Velocities belong to the middle of the last substep. This is the half of its forces that
    /// they have not had yet.
    Kick pending;
    Floats head; ///< Pressure / (water's density * cell size).
    float topSpeed = 0;
    Sleep sleep;
    Sounds sounds; ///< Kept so that a restored frame has them too.
};

} // namespace tw::mpm
