// What the calls of the C API cost, as shares of one step. See docs/performance.md.
#include "core/api/tidewright.h"
#include "core/base/random.h"
#include "core/pack/pack.h"
#include "core/runtime/catalogue.h"
#include "core/scene/scene_file.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <deque>
#include <functional>
#include <stdexcept>

namespace {

struct Case {
    const char* name;
    bool isPond;
    double cell;
};

std::string sceneOf(const Case& water)
{
    const std::string head
        = R"({"format": "tidewright-scene", "version": 1, "domains": [{"name": "Tank", "cell": )"
          + std::to_string(water.cell);
    if (!water.isPond)
        return head + R"(, "solver": "flip", "size": [1, 1, 1]}], "objects": [
            {"type": "water", "position": [0.25, 0.4, 0.5], "size": [0.5, 0.8, 1]},
            {"type": "boulder", "position": [0.7, 0.1, 0.5]},
            {"type": "body", "name": "Boat", "position": [0.25, 0.85, 0.5]}]})";
    return head + R"(, "solver": "pond", "size": [256, 12, 256]}], "objects": [
        {"type": "terrain", "position": [128, 2, 128], "size": [256, 4, 256]},
        {"type": "water", "position": [128, 2.5, 128], "size": [256, 5, 256]},
        {"type": "body", "name": "Boat", "position": [128, 5, 128], "size": [4, 1, 2]}]})";
}

class Bench {
public:
    Bench(const Case& water, int threads)
        : m_water(tw_create(threads), tw_destroy)
        , m_side(water.isPond ? 256 : 1)
        , m_isPond(water.isPond)
    {
        tw::BakeCache bakes;
        const std::string pack
            = tw::writePack(tw::readScene(sceneOf(water), tw::catalogue()), bakes);
        must(tw_load(get(), pack.data(), pack.size()));
        // A slight tilt keeps every tile of a pond awake.
        must(tw_nudge_tank(get(), {}, {0, 0, m_isPond ? 0.2f : 0}));
        for (int frame = 0; frame < 30; ++frame)
            step();
    }

    tw_instance* get() const { return m_water.get(); }
    void must(tw_status status) const
    {
        if (status != TW_OK)
            throw std::runtime_error(tw_last_error(get()));
    }
    void step() const { must(tw_step(get())); }
    tw_vec3 anywhere()
    {
        return {m_random.between(0, m_side), m_isPond ? 5 : 0.1f, m_random.between(0, m_side)};
    }
    std::string_view save() const
    {
        const void* bytes = nullptr;
        size_t size = 0;
        must(tw_save_state(get(), &bytes, &size));
        return {static_cast<const char*>(bytes), size};
    }
    void restore(std::string_view state) const
    {
        must(tw_restore_state(get(), state.data(), state.size()));
    }

    static double secondsOf(const std::function<void()>& work)
    {
        const auto start = std::chrono::steady_clock::now();
        work();
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    /// The median of the work over the step before it. Each try starts from the same frame.
    double shareOf(
        const std::function<void()>& work, const std::function<void()>& first = [] {})
    {
        const std::string start(save());
        std::vector<double> shares, steps;
        for (int k = 0; k < 15; ++k) {
            steps.push_back(secondsOf([&] { step(); }));
            first();
            shares.push_back(secondsOf(work) / steps.back());
        }
        restore(start);
        std::sort(shares.begin(), shares.end());
        std::sort(steps.begin(), steps.end());
        stepSeconds = steps[7];
        return shares[7];
    }

    double stepSeconds = 0;

private:
    std::unique_ptr<tw_instance, decltype(&tw_destroy)> m_water;
    float m_side;
    bool m_isPond;
    tw::Random m_random{1};
};

void row(const char* name, double share)
{
    std::printf("  %-44s %7.3f\n", name, share);
}

void measureStates(Bench& bench)
{
    std::string state;
    row("Saving a state", bench.shareOf([&] { bench.save(); }));
    row("Restoring one",
        bench.shareOf([&] { bench.restore(state); }, [&] { state = bench.save(); }));
    std::deque<std::string> past;
    for (int k = 0; k < 5; ++k) {
        past.emplace_back(bench.save());
        bench.step();
    }
    // As a game does it: a changed scene, a step and a copy of the state for each frame.
    row("Rolling back four frames, and going on", bench.shareOf([&] {
        bench.restore(past[1]);
        std::rotate(past.begin(), past.begin() + 1, past.end());
        for (size_t k = 1; k <= 4; ++k) {
            bench.must(
                tw_set(bench.get(), "Boat", "thrust", k % 2 == 0 ? "[1, 0, 0]" : "[2, 0, 0]"));
            bench.step();
            if (k == 1)
                past[1] = bench.save();
        }
    }));
}

void measureReading(Bench& bench, bool isPond)
{
    tw_mesh mesh;
    tw_pond pond;
    const auto water = [&] { bench.must(tw_get_water_mesh(bench.get(), 0, &mesh)); };
    row("The water's mesh", bench.shareOf(water));
    row("The same again", bench.shareOf(water, water));
    if (isPond) {
        row("The ground's mesh, after the water's",
            bench.shareOf([&] { bench.must(tw_get_ground_mesh(bench.get(), 0, &mesh)); }, water));
        row("The pond as textures",
            bench.shareOf([&] { bench.must(tw_get_pond(bench.get(), 0, &pond)); }));
    }
    std::vector<tw_vec3> points(1000);
    std::vector<tw_sample> samples(points.size());
    std::generate(points.begin(), points.end(), [&] { return bench.anywhere(); });
    row("1,000 scattered samples", bench.shareOf([&] {
        bench.must(
            tw_sample_water(bench.get(), points.data(), points.size(), 0.1f, samples.data()));
    }));
}

void measureBlasts(Bench& bench, bool isPond)
{
    const float radius = isPond ? 3 : 0.05f;
    const auto blast = [&] {
        bench.must(tw_blast(bench.get(), bench.anywhere(), radius, 0.01f, 0.02f * radius));
    };
    const auto blastAndStep = [&] {
        blast();
        bench.step();
        bench.step();
    };
    const double first = bench.shareOf(blastAndStep);
    const auto letSprayLand = [&] {
        for (int frame = 0; frame < 240 && isPond; ++frame)
            bench.step();
    };
    blastAndStep();
    letSprayLand();
    const size_t before = bench.save().size();
    for (int k = 1; k <= 3000; ++k) {
        blast();
        if (k % 100 == 0)
            bench.step();
    }
    letSprayLand();
    row("A blast with a crater, and two steps", first);
    row("The same after 3,000 others", bench.shareOf(blastAndStep));
    row("The state's size then, over that after one", double(bench.save().size()) / double(before));
}

} // namespace

// runtime_benchmark [THREADS]
int main(int argc, char** argv)
try {
    for (const Case& water : {Case{"flip, 24 cells across", false, 1.0 / 24},
                              {"flip, 56 cells across", false, 1.0 / 56},
                              {"pond, 128 cells across", true, 2},
                              {"pond, 1024 cells across", true, 0.25}}) {
        Bench bench(water, argc > 1 ? std::stoi(argv[1]) : 0);
        bench.shareOf([] {});
        std::printf("%s: a step takes %.2f ms, and a state %.1f MB\n", water.name,
                    1e3 * bench.stepSeconds, 1e-6 * double(bench.save().size()));
        measureStates(bench);
        measureReading(bench, water.isPond);
        measureBlasts(bench, water.isPond);
    }
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
