#pragma once

#include "core/api/tidewright.h"
#include "core/sim/standard_layers.h"

namespace tw::api {

/// A pond's surface as plain arrays, brought up to date tile by tile.
class PondTextures {
public:
    /// The domain must have a surface. The result holds until the next call.
    tw_pond update(const DomainFrame& domain);

private:
    static bool differs(const SurfaceLayer& now, const SurfaceLayer& before, const tw_tile& tile);
    void fill(const SurfaceLayer& surface, const tw_tile& tile);

    DomainFrame m_shown;
    std::vector<float> m_level, m_depth, m_flow;
    std::vector<uint8_t> m_foam;
    std::vector<tw_tile> m_tiles;
};

} // namespace tw::api
