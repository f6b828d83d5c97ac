// A game for one or two players on the Tidewright runtime. See docs/games.md.
#include "link.h"
#include "rollback.h"
#include "window.h"

#include <chrono>
#include <cinttypes>
#include <cstdio>
#include <fstream>
#include <map>
#include <sstream>
#include <thread>

namespace {

using Clock = std::chrono::steady_clock;

constexpr const char* usage = "Usage: lake PACK [--player 0|1 --port PORT --peer ADDRESS:PORT] "
                              "[--lag FRAMES] [--script FRAMES]";

// In place of the keys, for a run without a window.
Input scripted(size_t player, size_t frame)
{
    const size_t beat = frame / (17 + 6 * player);
    return Input(Ahead
                 | (beat % 4 == 1   ? Port
                    : beat % 4 == 3 ? Starboard
                                    : 0)
                 | (beat % 3 == 1 ? Throw : 0) | (player == 1 && beat % 5 > 1 ? Lift : 0));
}

struct Match {
    Game game;
    size_t player;
    size_t lag; // Frames for which our inputs are held back, to try a slow network.
    Rollback rollback{game, player};
    std::optional<Link> link{};

    void exchange(size_t heldBack)
    {
        if (!link)
            return;
        link->exchange(
            std::span(rollback.ours).first(rollback.frame() - std::min(heldBack, rollback.frame())),
            rollback.theirs);
        rollback.correct();
    }

    // `other` is the second player's input, for when there is no peer.
    bool step(Input input, Input other)
    {
        if (!link)
            rollback.theirs.push_back(other);
        exchange(lag);
        if (rollback.mustWait())
            return false;
        rollback.step(input);
        return true;
    }
};

void playScript(Match& match, size_t frames)
{
    Rollback& rollback = match.rollback;
    Clock::time_point heard = Clock::now();
    const auto wait = [&] {
        if (Clock::now() - heard > std::chrono::seconds(60))
            throw std::runtime_error("the peer does not answer");
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    };
    while (rollback.frame() < frames)
        if (match.step(scripted(match.player, rollback.frame()),
                       scripted(1 - match.player, rollback.frame())))
            heard = Clock::now();
        else
            wait();
    while (match.link && (rollback.theirs.size() < frames || match.link->delivered() < frames)) {
        wait();
        match.exchange(0);
    }
    uint64_t hash = 0;
    match.game.must(tw_get_hash(match.game.water(), &hash));
    std::printf("rollbacks %d\nblasts %d\ngate %.2f\nred %.2f\nhash %016" PRIx64 "\n",
                rollback.rollbacks, match.game.rules().blasts, double(match.game.rules().gateLift),
                double(match.game.boat(0).pose.position.x), hash);
}

void playLive(Match& match, Window& window)
{
    constexpr auto frame = std::chrono::microseconds(16667);
    window.listenTo(match.game.water());
    const std::shared_ptr<void> hush(nullptr, [&](void*) { window.listenTo(nullptr); });
    Clock::time_point due = Clock::now();
    while (const std::optional<Input> input = Window::input()) {
        std::this_thread::sleep_until(due);
        const Clock::time_point now = Clock::now();
        for (due = std::max(due, now - 6 * frame); due <= now; due += frame)
            match.step(*input, 0);
        window.draw(match.game, match.player);
    }
}

} // namespace

int main(int argc, char** argv)
try {
    std::map<std::string, std::string> options{
        {"--player", "0"}, {"--port", "7000"}, {"--peer", ""}, {"--lag", "0"}, {"--script", "0"}};
    for (int i = 2; i + 1 < argc; i += 2)
        options[argv[i]] = argv[i + 1];
    const auto number = [&](const char* name) { return std::stoul(options[name]); };
    if (argc % 2 != 0 || options.size() != 5 || number("--player") > 1
        || number("--lag") >= Rollback::mostGuesses)
        throw std::runtime_error(usage);
    std::ostringstream pack;
    if (!(pack << std::ifstream(argv[1], std::ios::binary).rdbuf()))
        throw std::runtime_error(std::string(argv[1]) + " cannot be read");

    std::optional<Window> window;
    Match match{Game(pack.str()), number("--player"), number("--lag")};
    if (!options["--peer"].empty())
        match.link.emplace(int(number("--port")), options["--peer"]);
    if (number("--script") > 0)
        playScript(match, number("--script"));
    else
        playLive(match, window.emplace());
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
