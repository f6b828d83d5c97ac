#pragma once

#include "core/surface/height_meshes.h"
#include "core/surface/marching_cubes.h"

namespace tw {

/// Triangles for another program to draw, in the tank's frame.
struct ColoredMesh {
    struct Vertex {
        Vec3 position, normal;
        Vec3 color; ///< Linear, with any foam.
        float foam = 0; ///< From 0 to 1.
    };

    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
    /// For a pond: the first vertices are a grid of this size, whether or not they are wet.
    Int3 grid{};
    std::vector<Vec3> velocities{}; ///< m/s for each vertex, if it is water.
};

/// With only the vertices that its triangles use, and so with no grid.
ColoredMesh withoutLooseVertices(const ColoredMesh& mesh);

/// In its own frame, at its `meshScale`. The prop must have a mesh.
ColoredMesh meshOfProp(const Prop& prop);

/// The ground of a pond, with a skirt round it.
ColoredMesh meshOfGround(const Scenery& scenery, const GridBox& pond);
/// The same with a ground that is kept from one call to the next.
ColoredMesh meshOfGround(const Scenery& scenery, Ground& ground);

/// m/s. A slice shows the inside of its liquid, which whitens later than a surface does.
float foamSpeedOf(const GridBox& domain);

/// How white water is that goes at a share of the speed of foam, where it has no whitewater.
float foamAt(const Look& look, float speed);

/// A look's palette, as linear light.
struct WaterColors {
    explicit WaterColors(const Look& look);

    /// For a liquid that goes at a share of the speed of foam.
    Vec3 of(const DensityField::Sample& liquid, float speed) const
    {
        return mix(mix(mix(deep, shallow, saturate(0.45f + speed)), liquid.color, liquid.tinted),
                   white, liquid.foam * liquid.foam);
    }

    Vec3 deep, shallow, white;
};

/// Its liquid's colour, if that is not the palette's.
std::optional<Color> colorOfPoint(const Scenery& scenery, const PointLayer& points, size_t point);

/// The water of one domain, frame after frame. A liquid's mesh is closed, a pond's is a sheet, and
/// ink has none.
class WaterMesher {
public:
    static constexpr int mostPondNodes = 512;
    int pondNodes = mostPondNodes; ///< A pond's has at most this many vertices a side.

    /// The scenery's bodies must have been placed. It uses the memory of `old`.
    ColoredMesh mesh(const Scenery& scenery, const Frame& frame, size_t domain,
                     ColoredMesh old = {});

    /// Null unless it has particles. It holds until the next call.
    const LevelSet* levelSet(const Scenery& scenery, const Frame& frame, size_t domain);

private:
    DensityField m_density;
    LevelSet m_levelSet;
    std::optional<Ground> m_ground;
    HeightMesh m_sheet;
};

} // namespace tw
