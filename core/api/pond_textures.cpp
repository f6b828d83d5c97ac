#include "core/api/pond_textures.h"

#include <cstring>

namespace tw::api {

bool PondTextures::differs(const SurfaceLayer& now, const SurfaceLayer& before, const tw_tile& tile)
{
    for (int z = tile.z; z < tile.z + tile.depth; ++z) {
        const auto rowDiffers
            = [&, first = size_t(now.box.cells.offsetOf({tile.x, 0, z}))](auto one, auto other) {
                  return std::memcmp(std::as_bytes(one.subspan(first)).data(),
                                     std::as_bytes(other.subspan(first)).data(),
                                     size_t(tile.width) * sizeof one[0])
                         != 0;
              };
        if (rowDiffers(now.columns, before.columns) || rowDiffers(now.details, before.details))
            return true;
    }
    return false;
}

void PondTextures::fill(const SurfaceLayer& surface, const tw_tile& tile)
{
    const float deepest = SurfaceLayer::deepestIn(surface.box);
    forEachIn({tile.x, 0, tile.z}, {tile.x + tile.width, 1, tile.z + tile.depth}, [&](Int3 at) {
        const auto i = size_t(surface.box.cells.offsetOf(at));
        const SurfaceLayer::Column column = surface.columns[i];
        const SurfaceLayer::Detail detail = surface.details[i];
        const float root = float(detail.depth) * (1.0f / 65535);
        m_level[i] = column.level;
        m_depth[i] = column.wet != 0 ? root * root * deepest : 0;
        m_foam[i] = column.foam;
        for (size_t axis = 0; axis < 2; ++axis)
            m_flow[2 * i + axis] = float(column.flow[axis]) * SurfaceLayer::speedStep
                                   + float(detail.flow[axis]) * SurfaceLayer::Detail::speedStep;
    });
}

tw_pond PondTextures::update(const DomainFrame& domain)
{
    constexpr int side = 32;
    const SurfaceLayer now(domain), before(m_shown);
    const Int3 cells = now.box.cells;
    m_level.resize(cells.product());
    m_depth.resize(cells.product());
    m_flow.resize(2 * cells.product());
    m_foam.resize(cells.product());
    m_tiles.clear();
    for (int z = 0; z < cells.z && now.columns.data() != before.columns.data(); z += side)
        for (int x = 0; x < cells.x; x += side)
            m_tiles.push_back({x, z, std::min(side, cells.x - x), std::min(side, cells.z - z)});
    parallelFor(int(m_tiles.size()), [&](int k) {
        tw_tile& tile = m_tiles[size_t(k)];
        if (before.box != now.box || differs(now, before, tile))
            fill(now, tile);
        else
            tile.width = 0;
    });
    std::erase_if(m_tiles, [](const tw_tile& tile) { return tile.width == 0; });
    m_shown = domain;
    return {cells.x,       cells.z,       m_level.data(), m_depth.data(),
            m_flow.data(), m_foam.data(), m_tiles.data(), m_tiles.size()};
}

} // namespace tw::api
