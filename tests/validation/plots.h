#pragma once

#include "tests/validation/experiments.h"

#include <QImage>

namespace tw::validation {

struct Plot {
    struct Line {
        QString name;
        Curve curve;
    };

    QString title, xLabel, yLabel;
    std::vector<Line> lines; ///< Ours.
    Curve marks{}; ///< Published, or exact.
};

/// In rows of three. Needs a QGuiApplication.
QImage drawPlots(const std::vector<Plot>& plots);

} // namespace tw::validation
