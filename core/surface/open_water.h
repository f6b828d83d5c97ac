#pragma once

#include "core/sim/waves.h"
#include "core/surface/height_meshes.h"

// The meshes that join a domain's water to the water round it.

namespace tw {

/// How far the sea and the land are carried on, in sizes of the domain.
constexpr float horizonReach = 40;

/// The sea from a domain to the horizon.
class SeaMesher {
public:
    /// Its grid runs on under the domain, but its triangles reach only a little way in.
    /// `coarseness` is 1 for the finest.
    HeightMesh mesh(const Waves& waves, const Ground& ground, double time, int coarseness);

private:
    WaveGrid m_grid;
};

/// Carries the edges of the ground straight on to the horizon.
void extendToHorizon(HeightMesh& ground, float reach);

/// Takes out of a sheet what lies over an area.
void cutOut(HeightMesh& sheet, const Bounds& area);

/// A sheet's grid at a place, or at the nearest that it has.
HeightMesh::Vertex sheetAt(const HeightMesh& sheet, Vec3 point);

/// Makes the skin of a 3D domain pass into the sheet round it, over a band.
void joinToSheet(HeightMesh& skin, const Domain& domain, const HeightMesh& sheet,
                 const Ground& ground, float band);

} // namespace tw
