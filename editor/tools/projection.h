#pragma once

#include "core/render/camera.h"

#include <QLineF>
#include <QSizeF>

namespace tw {

/// Between the tank's frame and a viewport's points, which are independent of the display's scale.
struct Projection {
    Camera camera;
    QSizeF size{1, 1};
    Pose tank;

    float aspect() const { return float(size.width() / size.height()); }
    Ray rayAt(QPointF point) const;
    /// Nothing for what is behind the eye.
    std::optional<QPointF> toScreen(Vec3 point) const;
    /// The part that is in front of the eye.
    std::optional<QLineF> toScreen(Vec3 from, Vec3 to) const;
    /// The length that looks one point long there.
    float metresPerPoint(Vec3 at) const;
    /// The direction of sight at a place.
    Vec3 sightAt(Vec3 at) const;
};

double distanceToLine(QPointF point, const QLineF& line);

/// The twelve edges of a box in the frame `pose`.
std::vector<QLineF> boxEdges(const Projection& projection, const Bounds& box,
                             const Pose& pose = {});

} // namespace tw
