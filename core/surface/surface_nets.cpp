// Surface nets (Gibson 1998). A ring of dry nodes round the grid closes the skin, and the vertices
// between that ring and the grid are put on the glass.
#include "core/surface/surface_nets.h"

namespace tw {
namespace {

class SurfaceNets {
public:
    explicit SurfaceNets(const DensityField& volume)
        : m_volume(volume)
        , m_cubes(volume.nodes + Int3::all(1))
        , m_vertexOfCube(m_cubes.product(), -1)

    {
    }

    WaterSurface mesh()
    {
        const Int3 nodes = m_volume.nodes;
        forEachIn({}, nodes, [&](Int3 node) {
            if (excess(node) <= 0)
                return;
            for (int axis = 0; axis < 3; ++axis) {
                for (const int sign : {-1, 1}) {
                    Int3 other = node;
                    other[axis] += sign;
                    const bool onGlass = !nodes.contains(other);
                    if (onGlass || excess(other) <= 0)
                        addQuad(sign > 0 ? other : node, axis, sign, onGlass);
                }
            }
        });
        return std::move(m_surface);
    }

private:
    float excess(Int3 node) const
    {
        return m_volume.density[m_volume.nodes.offsetOf(node)] - DensityField::surfaceLevel;
    }

    // A cube is named by its highest node.
    Vec3 place(Int3 cube) const
    {
        std::array<float, 8> values{};
        for (int corner = 0; corner < 8; ++corner) {
            Int3 node = cube + Int3::corner(corner);
            for (int axis = 0; axis < 3; ++axis)
                node[axis] = std::clamp(node[axis] - 1, 0, m_volume.nodes[axis] - 1);
            values[corner] = excess(node);
        }
        Vec3 sum;
        float count = 0;
        for (int corner = 0; corner < 8; ++corner) {
            for (int axis = 0; axis < 3; ++axis) {
                const float from = values[corner], to = values[corner | (1 << axis)];
                if ((from > 0) != (to > 0)) {
                    sum += cubeCorner(corner) + Vec3::unit(axis) * (from / (from - to));
                    ++count;
                }
            }
        }
        return m_volume.centre(cube - Int3::all(1))
               + (count > 0 ? sum / count : Vec3::all(0.5f)) * m_volume.step;
    }

    uint32_t vertexOf(Int3 cube)
    {
        int32_t& index = m_vertexOfCube[m_cubes.offsetOf(cube)];
        if (index < 0) {
            index = int32_t(m_surface.vertices.size());
            const Vec3 point = place(cube);
            const DensityField::Corners at = m_volume.cornersAt(point);
            m_surface.vertices.push_back(
                {point, -normalized(m_volume.slopeAt(at)), at.of(m_volume.speed), false});
        }
        return uint32_t(index);
    }

    uint32_t flatTwinOf(uint32_t vertex, int axis, int sign)
    {
        m_twins.resize(m_surface.vertices.size());
        uint32_t& twin = m_twins[vertex][size_t(axis)];
        if (twin == 0) {
            twin = uint32_t(m_surface.vertices.size());
            WaterSurface::Vertex flat = m_surface.vertices[vertex];
            flat.normal = Vec3::unit(axis) * float(sign);
            flat.onGlass = true;
            m_surface.vertices.push_back(flat);
        }
        return twin;
    }

    void addQuad(Int3 cube, int axis, int sign, bool onGlass)
    {
        const Int3 s = Int3::unit((axis + (sign > 0 ? 1 : 2)) % 3),
                   t = Int3::unit((axis + (sign > 0 ? 2 : 1)) % 3);
        std::array<uint32_t, 4> quad{vertexOf(cube), vertexOf(cube + s), vertexOf(cube + s + t),
                                     vertexOf(cube + t)};
        for (size_t i = 0; i < quad.size() && onGlass; ++i)
            quad[i] = flatTwinOf(quad[i], axis, sign);
        m_surface.triangles.push_back({quad[0], quad[1], quad[2]});
        m_surface.triangles.push_back({quad[0], quad[2], quad[3]});
    }

    const DensityField& m_volume;
    Int3 m_cubes;
    std::vector<int32_t> m_vertexOfCube;
    std::vector<std::array<uint32_t, 3>> m_twins; // On the glass across each axis; 0 for none.

    WaterSurface m_surface;
};

} // namespace

WaterSurface meshWater(const DensityField& volume)
{
    return SurfaceNets(volume).mesh();
}

} // namespace tw
