#pragma once

#include "core/colliders/cut_cells.h"
#include "core/numerics/projection.h"
#include "core/particles/particle_set.h"

namespace tw {

/// The Coriolis force, as the rotation that it is: added as a force it would gain energy.
void applyCoriolis(ParticleSet& particles, Vec3 spin, float dt);

/// Fills the grid's kick from gravity, the tank's motion and the pulls, and its velocity with
/// before + kick.
void applyBodyForces(LiquidGrid& grid, const CutCells& cut, const std::vector<Pull>& pulls,
                     const Kick& kick);

struct Face {
    int node, axis;
};

/// Adds what force regions do to the grid's kick and velocity. Sources and hands hold theirs.
/// `regions` has the lattice of the cells' centres. Returns the faces that sources hold.
std::vector<Face> applyRegions(FreeSurfaceProjection& projection, const CutCells& cut,
                               RegionFieldCache& regions, const StepInputs& inputs,
                               const Kick& kick);

/// A source that is under liquid has to push that aside. One in the air has space for its flow.
std::vector<FreeSurfaceProjection::Expansion> findExpansions(const LiquidGrid& grid,
                                                             const CutCells& cut,
                                                             RegionFieldCache& regions,
                                                             const std::vector<Source>& sources);

struct Speeds {
    float top = 0, rootMeanSquare = 0;
};

Speeds measureSpeeds(const ParticleSet& particles);
/// m/s that all but a hundredth of the particles stay under, judged from an even sample.
float bulkSpeed(const ParticleSet& particles);
/// In cells.
Bounds boundsOf(const ParticleSet& particles);

} // namespace tw
