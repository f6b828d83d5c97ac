#pragma once

#include "core/render/passes/water_pass.h"
#include "core/render/shared_resources.h"
#include "core/sim/ground.h"
#include "core/surface/open_water.h"

#include <deque>
#include <optional>

namespace tw::render {

/// Draws the ground out of doors, and makes the sheets of water there: the sea's, each pond's, and
/// those of the 3D domains in open water.
class PondPass {
public:
    void prepare(const FrameView& shown, const WaterPass& tanks, SurfacePass& surfaces);
    void drawGround(const FrameView& shown, SharedResources& shared);

private:
    /// What is kept of one pond for as long as its ground stays as it is.
    struct Site {
        std::optional<Ground> ground;
        uint64_t coverDigest = 0;
        int stride = 0;
        bool reachesHorizon = false;
        Texture cover, damp;
        SheetGeometry mesh;
    };

    void update(Site& site, const FrameView& shown, const Domain& domain,
                const SurfaceLayer& surface);

    std::deque<Site> m_sites; ///< One for each domain.
    SeaMesher m_sea;
    std::deque<SheetGeometry> m_sheets;
    Program m_ground{"ground"};
};

} // namespace tw::render
