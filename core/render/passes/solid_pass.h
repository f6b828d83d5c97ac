#pragma once

#include "core/render/passes/water_pass.h"

namespace tw::render {

/// Whether an author sees it black, with a white outline.
inline bool isPaintedWall(const Prop& prop)
{
    return prop.role == Role::Solid && prop.region.shape.kind() == Shape::Kind::Painted
           && prop.finish.kind == Finish::Kind::Paint;
}

/// Paints the opaque solids, the sand on the tank's floor and the plinth under it.
class SolidPass {
public:
    void draw(const FrameView& shown, SharedResources& shared, const WaterPass& water);

private:
    Program m_program{"solid"};
};

} // namespace tw::render
