#pragma once

#include "core/render/diagnostics.h"

#include <QCoreApplication>
#include <QPainter>

namespace tw {

/// The key to a diagnostic view, the same in the editor and in rendered pictures.
class LegendPainter {
    Q_DECLARE_TR_FUNCTIONS(LegendPainter)

public:
    static QString titleOf(Diagnostic diagnostic);

    /// At a scale of 1, and as wide as any title needs.
    static constexpr QSize size{250, 64};

    /// With its top left corner at the painter's origin.
    static void paint(QPainter& painter, Diagnostic diagnostic, const Legend& legend);
};

} // namespace tw
