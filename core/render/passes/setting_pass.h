#pragma once

#include "core/render/passes/lens_pass.h"
#include "core/render/passes/water_pass.h"

namespace tw::render {

/// The table and its room, the sky or the studio; the glass, the lights, and the shadows that fall
/// among them.
///
/// A tank turns about its middle, so a tilted one would cut through its table. The table is
/// therefore painted behind everything and stays where it is, while shadows fall on the level of
/// the tank's lowest corner. From one eye the two planes cannot be told apart.
class SettingPass {
public:
    SettingPass();

    void castShadows(const FrameView& shown, SharedResources& shared, const WaterPass& water);
    /// Wherever nothing has been drawn yet.
    void drawBackdrop(const FrameView& shown, SharedResources& shared);
    void drawLights(const FrameView& shown, SharedResources& shared);
    void drawPanes(const FrameView& shown, SharedResources& shared);
    /// Over the finished picture: the lens would blur them with the room behind.
    void drawEdges(const FrameView& shown, SharedResources& shared);

private:
    void castOnSolids(const FrameView& shown, SharedResources& shared);
    void castOnTable(const FrameView& shown, SharedResources& shared, const WaterPass& water,
                     bool withSolids);

    void drawTable(const FrameView& shown, SharedResources& shared);

    uint64_t m_shadowDigest = 0; ///< Of all that the shadows of solids depend on.
    /// Red is sunlight, green what water lets through, and blue the light of the sky.
    Target m_tableLight, m_spare, m_softTableLight;
    Blur m_blur;
    Geometry m_tableMesh{{3}};
    Program m_caster{"caster"}, m_table{"table"}, m_room{"room"}, m_backdrop{"backdrop"},
        m_glass{"pane"}, m_glow{"glow"};
};

} // namespace tw::render
