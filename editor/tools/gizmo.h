#pragma once

#include "editor/tools/movable.h"

#include <QPolygonF>

namespace tw {

/// A part of a gizmo that can be grabbed, as it lies on screen.
struct Handle {
    enum class Form { Arrow, Ring, Plate, Knob };

    Form form;
    int axis; ///< Gives its colour; -1 for none.
    QPolygonF outline; ///< A knob has one point.
    std::function<std::unique_ptr<Gesture>(const Pointer&)> grab;
};

/// Each gives the handles for the present selection and view.
using Gizmo = std::vector<Handle> (*)(ToolContext&);
std::vector<Handle> moveGizmo(ToolContext& context);
std::vector<Handle> rotateGizmo(ToolContext& context);
std::vector<Handle> resizeGizmo(ToolContext& context);
std::vector<Handle> pivotGizmo(ToolContext& context);

/// Puts the pivot of each selected object at the middle of its box.
void centrePivots(ToolContext& context);

/// Moves the selection level with the floor, or across the view when the floor is edge-on.
std::unique_ptr<Gesture> grabSelection(ToolContext& context, const Pointer& pointer);
/// Moves the selection by whole steps, for the keyboard.
void nudgeSelection(ToolContext& context, Vec3 cells);

constexpr float gizmoPoints = 84; ///< An arrow's length, and a ring's radius.

/// Follows the pointer along a line or across a plane.
struct DragTrack {
    Vec3 anchor, direction;
    bool isPlane; ///< Then `direction` is its normal.

    std::optional<Vec3> under(const Ray& ray) const
    {
        if (isPlane) {
            const std::optional<float> distance = intersectPlane(ray, anchor, direction);
            return distance ? std::optional(ray.at(*distance)) : std::nullopt;
        }
        const std::optional<float> along = closestAlongLine(ray, anchor, direction);
        return along ? std::optional(anchor + direction * *along) : std::nullopt;
    }
};

using GrabAlong = std::function<std::unique_ptr<Gesture>(const Pointer&, const DragTrack&)>;
/// An arrow along each of the tank's axes, and a square across it.
std::vector<Handle> arrowsAt(const Projection& projection, Vec3 centre, const GrabAlong& grab);

} // namespace tw
