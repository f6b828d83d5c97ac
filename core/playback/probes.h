#pragma once

#include "core/scene/evaluator.h"
#include "core/sim/water_fields.h"
#include "core/sim/waves.h"

namespace tw {

/// One name for each of a frame's probe values: NAME, or NAME.x, NAME.y and NAME.z for a vector.
std::vector<std::string> probeColumns(const std::vector<Evaluator::NamedProbe>& probes);

/// All that probes can measure of one frame.
struct ProbeSubjects {
    std::vector<FieldsPtr> domains;
    std::vector<BodyPose> bodies;
    std::vector<Impulse> impulses;
    double dt;
    std::optional<OpenSea> sea;
};

/// NaN for a probe that does not exist just now.
std::vector<double> readProbes(const std::vector<Evaluator::NamedProbe>& probes,
                               const ProbeSubjects& subjects);

/// The water at a point, in the tank's frame.
struct WaterSample {
    float level = -std::numeric_limits<float>::infinity(); ///< As it stays beside every domain.
    float depth = 0;
    Vec3 flow{};
};

WaterSample sampleWater(const std::vector<ViewPtr>& domains, const std::optional<OpenSea>& sea,
                        Vec3 point);

/// Whether it is beyond its threshold. A position counts by its y, and any other vector by its
/// length.
bool fires(const Probe& probe, const ProbeSubjects& subjects);

} // namespace tw
