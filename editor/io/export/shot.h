#pragma once

#include "editor/io/export/particles.h"
#include "editor/io/export/staging.h"

namespace tw {

// What the formats that hold a whole shot have in common.

/// All that gets a new shape in each frame, from all domains, in the tank and the scene's axes.
struct ShotFrame {
    ColoredMesh water, figures; ///< The second is of the solids that deform.
    std::vector<Particle> whitewater;
};

struct ShotWriter {
    QStringList stageNames;
    std::function<QStringList(int number)> frameNames;
    std::function<void(OutputFolder&, int number, const ShotFrame&)> writeFrame;
    /// It is given the manifest, which is written after it.
    std::function<void(OutputFolder&, const Sampling&, const Staging&, Json&)> writeStage;
    UpAxis stageAxis{};
};

void exportShot(const ExportJob& job, Pace pace, const ShotWriter& writer);

/// Metres, of spray, foam and bubbles.
double fleckRadiusOf(const Scene& scene);

/// Roughly, from what a vertex takes.
double estimateShot(const ExportJob& job, Pace pace, double vertexBytes);

} // namespace tw
