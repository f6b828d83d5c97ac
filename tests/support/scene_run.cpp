#include "tests/support/scene_run.h"

#include "core/playback/probes.h"
#include "core/runtime/catalogue.h"
#include "core/scene/scene_file.h"

#include <fstream>
#include <numeric>
#include <sstream>

namespace tw::test {

Scene sceneOf(const std::string& keys, const std::vector<std::string>& overrides)
{
    const std::string text = R"({"format": "tidewright-scene", "version": 1, )" + keys + "}";
    return withOverrides(readScene(text, catalogue()), overrides, catalogue());
}

std::string fileText(const std::string& path)
{
    std::ostringstream text;
    text << std::ifstream(TW_SOURCE_DIR "/" + path, std::ios::binary).rdbuf();
    return text.str();
}

Scene sceneFile(const std::string& path, const std::vector<std::string>& overrides)
{
    return withOverrides(readScene(fileText(path), catalogue()), overrides, catalogue());
}

BakeCache& sharedBakes()
{
    static BakeCache bakes;
    return bakes;
}

double periodOf(const std::vector<double>& values, double rate)
{
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
    std::vector<double> rises;
    for (size_t i = 1; i < values.size(); ++i)
        if (values[i - 1] < mean && values[i] >= mean)
            rises.push_back(double(i) - (values[i] - mean) / (values[i] - values[i - 1]));
    return rises.size() < 2 ? 0 : (rises.back() - rises.front()) / double(rises.size() - 1) / rate;
}

void SceneRun::advance(double seconds)
{
    for (int left = evaluator().timing().frameAt(seconds); left > 0; --left)
        step();
}

double SceneRun::probe(const std::string& column)
{
    const std::vector<std::string> columns = probeColumns(evaluator().probes(0));
    return readProbes().at(
        size_t(std::find(columns.begin(), columns.end(), column) - columns.begin()));
}

std::vector<double> SceneRun::record(double seconds, FunctionRef<double()> read)
{
    std::vector<double> values;
    for (int left = evaluator().timing().frameAt(seconds); left > 0; --left) {
        step();
        values.push_back(read());
    }
    return values;
}

double SceneRun::average(double seconds, FunctionRef<double()> read)
{
    const std::vector<double> values = record(seconds, read);
    return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
}

} // namespace tw::test
