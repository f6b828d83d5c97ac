#pragma once

#include "core/surface/density_field.h"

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
};

/// With only the vertices that its triangles use, and so with no grid.
ColoredMesh withoutLooseVertices(const ColoredMesh& mesh);

/// In its own frame, at its `meshScale`. The prop must have a mesh.
ColoredMesh meshOfProp(const Prop& prop);

/// The ground of a pond, with a skirt round it.
ColoredMesh meshOfGround(const Scenery& scenery, const GridBox& pond);

/// m/s. A slice shows the inside of its liquid, which whitens later than a surface does.
float foamSpeedOf(const GridBox& domain);

/// The colour of water that goes at a share of the speed of foam. `own` is its liquid's, if any.
ColoredMesh::Vertex shadeWater(const Look& look, const std::optional<Color>& own, float speed);

/// Its liquid's colour, if that is not the palette's.
std::optional<Color> colorOfPoint(const Scenery& scenery, const PointLayer& points, size_t point);

/// The water of one domain, frame after frame. A liquid's mesh is closed, a pond's is a sheet, and
/// ink has none.
class WaterMesher {
public:
    /// A pond's has at most this many vertices a side.
    static constexpr int mostPondNodes = 512;

    /// The scenery's bodies must have been placed.
    ColoredMesh mesh(const Scenery& scenery, const Frame& frame, size_t domain);

private:
    DensityField m_density{false};
    std::optional<Ground> m_ground;
};

} // namespace tw
