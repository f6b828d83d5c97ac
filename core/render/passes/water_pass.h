#pragma once

#include "core/render/passes/surface_pass.h"
#include "core/render/water_volume.h"
#include "core/surface/level_set.h"

#include <deque>

namespace tw::render {

/// Makes the water of 3D domains ready, and paints that of tanks: as a wash through which the
/// solids show, and then as strokes over that.
class WaterPass {
public:
    /// What is kept of one domain for as long as its water stays as it is.
    struct Body {
        bool isTank = false; ///< Otherwise it has only a blank texture.
        WaterVolume volume;
        Bounds bounds;
        Texture texture{GL_TEXTURE_3D};
        SheetGeometry surface; ///< Empty out of doors.
        HeightMesh skin; ///< There PondPass draws this.
        Texture shape{GL_TEXTURE_3D}, churning{GL_TEXTURE_3D};
        Geometry strokes{{4, GL_UNSIGNED_INT}, {4, GL_UNSIGNED_BYTE}, {4, GL_UNSIGNED_BYTE}};
        float topSpeed = 0; ///< Of the strokes.
        uint64_t lookDigest = 0;
    };

    /// How the parts of a domain's water are drawn that are too thin for its body.
    enum class Drops { Painted, Meshed, Sprites, Mist };
    static Drops dropsOf(const FrameView& shown, size_t domain);

    /// Comes before the other passes, since they shade by the water.
    void prepare(const FrameView& shown, SurfacePass& surfaces);
    /// One for each domain, and at least one.
    const std::deque<Body>& bodies() const { return m_bodies; }

    /// After SurfacePass::draw.
    void drawPainted(const FrameView& shown, SharedResources& shared);

private:
    void update(Body& body, const FrameView& shown, size_t domain);

    std::deque<Body> m_bodies;
    LevelSet m_levelSet;
    int m_largestSide = largestVolumeSide();
    Program m_underpainting{"underpainting"}, m_stroke{"stroke"};
};

} // namespace tw::render
