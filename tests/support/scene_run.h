#pragma once

#include "core/playback/run.h"

namespace tw::test {

/// A scene from the keys that follow "format" and "version", with assignments as for `--set`.
Scene sceneOf(const std::string& keys, const std::vector<std::string>& overrides = {});

/// A scene file, by its path from the project's root.
Scene sceneFile(const std::string& path, const std::vector<std::string>& overrides = {});
std::string fileText(const std::string& path);

/// Shared by all tests in a process, so that each boat is baked once.
BakeCache& sharedBakes();

/// Seconds from one rise of the values through their mean to the next, on average.
double periodOf(const std::vector<double>& values, double rate);

/// A run of a scene, read through its probes.
class SceneRun : public Run {
public:
    explicit SceneRun(const Scene& scene)
        : Run(Evaluator(scene, sharedBakes()))
    {
    }

    double time() const { return evaluator().timing().timeOf(frameIndex()); }
    void advance(double seconds);

    /// By its column's name.
    double probe(const std::string& column);
    double volume() { return measure().front()->volume(); }
    DomainStatistics water() { return statistics().front(); }

    /// Runs on, and gives what `read` returns after each frame.
    std::vector<double> record(double seconds, FunctionRef<double()> read);
    double average(double seconds, FunctionRef<double()> read);
};

} // namespace tw::test
