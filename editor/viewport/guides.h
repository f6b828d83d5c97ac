#pragma once

#include "core/geometry/grid_box.h"
#include "editor/document/document.h"
#include "editor/tools/projection.h"

class QPainter;
class QRectF;

namespace tw {

/// On the domain's floor, or across the view when that is from the side, with its spacing stated.
void paintGrid(QPainter& painter, const Projection& projection, const GridBox& domain);

/// Which way the tank's x, y and z point, in the lower left corner.
void paintAxes(QPainter& painter, const Projection& projection);

void paintRecordingFrame(QPainter& painter, const QRectF& area);

void paintOutputFrame(QPainter& painter, const QRectF& area, QSizeF share, const QString& caption);

/// The way that each selected object goes, with its keys of position.
void paintMotionPaths(QPainter& painter, const Projection& projection, const Document& document);

} // namespace tw
