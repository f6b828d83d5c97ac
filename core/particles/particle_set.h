#pragma once

#include "core/base/floats.h"
#include "core/base/function_ref.h"
#include "core/sim/state_list.h"

#include <span>

namespace tw {

/// Takes some particles of a set, by their places in it.
using VisitParticles = FunctionRef<void(std::span<const int32_t>)>;

/// A number, or a few, that each particle carries besides its position, velocity and id.
struct ParticleAttribute {
    const char* name;
    int components = 1;
    /// What each component starts as. Null for 0.
    float (*initial)(const Liquid& liquid, int component) = nullptr;
    float low = -HUGE_VALF, high = HUGE_VALF; ///< A stored state is refused beyond these.
    bool isShown = false; ///< Frames have it too, under its name.
};

/// The particles of a 2D or 3D liquid, as a structure of arrays. A solver derives its own set, and
/// declares each further attribute there once. That then follows sorting and drains, and reaches
/// checkpoints, frames, the codec and the C API.
///
/// Kernels may read and write up to seven entries past `count`.
class ParticleSet {
public:
    explicit ParticleSet(int dimensions);

    Vec3 positionOf(int i) const { return vectorAt(position, i); }
    Vec3 velocityOf(int i) const { return vectorAt(velocity, i); }
    void setPosition(int i, Vec3 place) { setVector(position, i, place); }
    void setVelocity(int i, Vec3 pace) { setVector(velocity, i, pace); }
    /// A column that `declare` gave, or that of a later component.
    float* operator[](int column) { return m_columns[size_t(column)].data(); }
    const float* operator[](int column) const { return m_columns[size_t(column)].data(); }

    /// It gets the next id.
    void add(Vec3 place, Vec3 pace, const Liquid& liquid);
    /// Keeps these particles alone, in this order. It overwrites `moved`.
    void reorder(const std::vector<int32_t>& order);

    /// The last ones take their places. A particle may be named twice.
    void remove(std::vector<int32_t> gone);

    bool hasLiquids() const { return m_alwaysHasLiquids || !liquids.empty(); }
    /// Only if it has liquids.
    const Liquid& liquidOf(int i) const { return liquids[size_t(liquid[i])]; }

    void list(StateList& state);
    /// `corner` is where the domain begins, in cells.
    LayerPtr writeLayer(const GridBox& box, Vec3 corner, float topSpeed) const;

    int axes;
    int count = 0;
    std::array<Floats, 3> position; ///< In cells of the grid. In 2D the third is empty.
    std::array<Floats, 3> velocity; ///< m/s
    std::vector<uint32_t> id;
    Floats liquid; ///< Its place among `liquids`. Empty unless the set tells liquids apart.
    std::vector<Liquid> liquids; ///< All that have been poured.
    uint32_t created = 0; ///< Particles so far, which is also the next id.

    /// Scratch, as long as `position`: where each particle is going.
    std::array<Floats, 3> moved;

protected:
    /// Returns the column of its first component. Call it before there are any particles.
    int declare(const ParticleAttribute& attribute);
    /// From the first. Otherwise that begins when something other than plain water is added.
    void tellLiquidsApart() { m_alwaysHasLiquids = true; }

private:
    Vec3 vectorAt(const std::array<Floats, 3>& columns, int i) const
    {
        return {columns[0][i], columns[1][i], axes == 3 ? columns[2][i] : 0};
    }
    void setVector(std::array<Floats, 3>& columns, int i, Vec3 value) const
    {
        columns[0][i] = value.x;
        columns[1][i] = value.y;
        if (axes == 3)
            columns[2][i] = value.z;
    }
    std::vector<Floats*> allColumns();
    void resize(int newCount);
    /// Calls visit(attribute, component, column) for each declared column.
    template <class Visit>
    void forDeclared(Visit visit) const;

    std::vector<ParticleAttribute> m_attributes;
    std::vector<Floats> m_columns;
    std::vector<uint32_t> m_spareIds;
    bool m_alwaysHasLiquids = false;
};

} // namespace tw
