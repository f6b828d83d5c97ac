#pragma once

#include "core/api/tidewright.h"

#include <map>
#include <string>

namespace tw::test {

/// All that a host can see of an instance, as named sums that do not depend on the order of the
/// particles. Each cell counts by its place too, so that a shifted grid shows.
inline std::map<std::string, double> readingOf(tw_instance* water)
{
    std::map<std::string, double> reading;
    const auto addVector = [&](const std::string& name, tw_vec3 vector) {
        reading[name + ".x"] += vector.x;
        reading[name + ".y"] += vector.y;
        reading[name + ".z"] += vector.z;
    };
    const auto addPose = [&](const std::string& name, const tw_pose& pose) {
        addVector(name + ".position", pose.position);
        addVector(name + ".x_axis", pose.x);
        addVector(name + ".y_axis", pose.y);
    };

    tw_info info{};
    tw_get_info(water, &info);
    reading["frame"] = info.frame;
    addPose("tank", info.tank);
    for (int i = 0; i < info.prop_count; ++i)
        if (tw_prop prop{}; tw_get_prop(water, i, &prop, nullptr) == TW_OK && prop.solid != 0)
            addPose(prop.name, prop.pose);
    for (int i = 0; i < info.probe_count; ++i) {
        const char* name = "";
        double value = 0;
        tw_get_probe(water, i, &name, &value);
        reading[std::string("probe.") + name] = value;
    }

    tw_layers layers{};
    tw_get_layers(water, 0, &layers);
    reading["particles"] = double(layers.particle_count);
    for (size_t i = 0; i < layers.particle_count; ++i) {
        const tw_particle& particle = layers.particles[i];
        reading["particles.id"] += particle.id;
        for (int axis = 0; axis < 3; ++axis) {
            const double weight = 1 + particle.id % 7;
            reading[std::string("particles.position.") + "xyz"[axis]]
                += weight * particle.position[axis] / 65535;
            reading[std::string("particles.velocity.") + "xyz"[axis]]
                += weight * particle.velocity[axis] / 32767 * layers.top_speed;
        }
    }
    for (int i = 0; i < layers.cells[0] * layers.cells[1] * layers.cells[2]; ++i) {
        const double weight = 1 + i % 7;
        for (int channel = 0; layers.dye && channel < 3; ++channel)
            reading[std::string("dye.") + "rgb"[channel]] += weight * layers.dye[4 * i + channel];
        if (!layers.columns)
            continue;
        reading["columns.level"] += weight * layers.columns[i].level;
        reading["columns.foam"] += weight * layers.columns[i].foam;
        reading["columns.flow.x"] += weight * layers.columns[i].flow[0];
        reading["columns.flow.z"] += weight * layers.columns[i].flow[1];
    }
    for (size_t i = 0; i < layers.spray_count; ++i) {
        addVector("spray.position", layers.spray[i].position);
        addVector("spray.velocity", layers.spray[i].velocity);
        reading["spray.volume"] += layers.spray[i].volume;
    }
    return reading;
}

} // namespace tw::test
