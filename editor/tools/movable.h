#pragma once

#include "editor/tools/tool.h"

namespace tw {

/// An object or a domain as gizmos see it: a box with a place.
struct Movable {
    EntityPtr entity;
    bool isDomain = false;
    Pose pose; ///< In the tank. A domain's is at its middle.
    Bounds box; ///< In its own frame. Empty if it has no size.
    Pose parent{}; ///< The frame that its keys are in.
    Vec3 angles{}, pivot{}; ///< As its keys have them.
    /// For a body that has drifted in a paused run: where it starts. `pose` is then where it is
    /// seen, and an edit moves or turns its start by as much.
    std::optional<Pose> start{};

    Vec3 middle() const { return box.empty() ? pose.position : pose.toParent(box.middle()); }
    /// Where it turns about: its pivot, or the middle of paint that has none.
    Vec3 hinge() const;

    void moveTo(Edit& edit, Vec3 newPosition) const;
    /// `wholeTurns` are degrees that the turn has besides, which no matrix can hold.
    void turnAbout(Edit& edit, Vec3 centre, const Mat3& turn, Vec3 wholeTurns = {}) const;
    /// Makes it fill `newBox`, which is in its frame as it is now.
    void fitTo(Edit& edit, const Bounds& newBox) const;
};

/// What is selected and not locked, as it is at the playhead, without what is under another of
/// them. With `opensGroups`, what is in a group stands for it.
std::vector<Movable> selectedMovables(const Document& document, const Player& player,
                                      bool opensGroups = false);
/// What is drawn of an object and of all that is under it, but for cameras there.
std::vector<const Prop*> propsOf(const Hierarchy& hierarchy, size_t object, const Scenery& scenery);
Bounds boundsOf(const std::vector<Movable>& movables);

} // namespace tw
