#pragma once

#include "editor/tools/tool.h"

namespace tw {

/// An object or a domain as gizmos see it: a box with a place.
struct Movable {
    EntityPtr entity;
    bool isDomain = false;
    Vec3 position; ///< A domain's is its middle.
    Vec3 angles;
    Bounds box; ///< In its own frame. Empty if it has no size.
    /// For a body that has drifted in a paused run: where it starts. The rest is then where it is
    /// seen, and an edit moves or turns its start by as much.
    std::optional<Pose> start{};

    Pose pose() const { return {position, Mat3::fromAngles(angles)}; }
    Vec3 middle() const { return box.empty() ? position : pose().toParent(box.middle()); }

    void moveTo(Edit& edit, Vec3 newPosition) const;
    void turnAbout(Edit& edit, Vec3 pivot, const Mat3& turn) const;
    /// Makes it fill `newBox`, which is in its frame as it is now.
    void fitTo(Edit& edit, const Bounds& newBox) const;
};

/// What is selected and not locked, as it is at the playhead.
std::vector<Movable> selectedMovables(const Document& document, const Player& player);
Bounds boundsOf(const std::vector<Movable>& movables);

} // namespace tw
