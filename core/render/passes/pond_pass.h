#pragma once

#include "core/render/marks.h"
#include "core/render/passes/water_pass.h"
#include "core/render/shared_resources.h"
#include "core/sim/ground.h"
#include "core/surface/open_water.h"

#include <deque>
#include <optional>

namespace tw::render {

/// Draws what is out of doors: the sky, and the sea, and the ground, water and spray of each pond
/// and of each 3D domain in open water.
class PondPass {
public:
    /// With the sky wherever nothing has been drawn yet.
    void drawGround(const FrameView& shown, SharedResources& shared);
    void drawWater(const FrameView& shown, SharedResources& shared, const WaterPass& tanks);

private:
    /// What is kept of one pond for as long as its ground stays as it is.
    struct Site {
        std::optional<Ground> ground;
        uint64_t coverDigest = 0;
        int stride = 0;
        bool reachesHorizon = false;
        Texture cover, damp;
        Geometry mesh{{3}, {3}, {4}};
    };

    void update(Site& site, const FrameView& shown, const Domain& domain,
                const SurfaceLayer& surface);
    void drawSheet(const HeightMesh& mesh);
    void drawSpray(const FrameView& shown, std::span<const SprayDrop> spray);

    std::deque<Site> m_sites; ///< One for each domain.
    SeaMesher m_sea;
    std::optional<Texture> m_ripples;
    Target m_behind{Target::Holds::Both};
    Geometry m_surface{{3}, {3}, {4}};
    MarkGeometry m_marks;
    Program m_sky{"sky"}, m_ground{"ground"}, m_water{"pond"}, m_spray{"spray"};
};

} // namespace tw::render
