#pragma once

#include "core/render/passes/water_pass.h"

namespace tw::render {

/// Whether an author sees it black, with a white outline.
inline bool isPaintedWall(const Prop& prop)
{
    return prop.role == Role::Solid && prop.region.shape.kind() == Shape::Kind::Painted;
}

/// Paints the solids, the sand on the tank's floor and the plinth under it.
class SolidPass {
public:
    void draw(const FrameView& shown, SharedResources& shared, const WaterPass& water);

private:
    Program m_program{"solid"};
    /// Cuts off what would show under the plinth. It is slower, so it is used only where needed.
    Program m_sunken{"solid", "SUNKEN"};
};

} // namespace tw::render
