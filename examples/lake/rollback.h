#pragma once

#include "game.h"

#include <vector>

/// Plays on with a guess of the other player's inputs, and plays again from the first frame in
/// which the guess was wrong (as GGPO does).
class Rollback {
public:
    static constexpr size_t mostGuesses = 12;

    Rollback(Game& game, size_t player)
        : m_game(game)
        , m_player(player)
    {
    }

    size_t frame() const { return m_guesses.size(); }
    bool mustWait() const { return frame() >= theirs.size() + mostGuesses; }
    void step(Input input);
    /// Call when `theirs` has grown.
    void correct();

    std::vector<Input> ours, theirs; ///< From frame 0 on.
    int rollbacks = 0;

private:
    void play(bool isHeard);

    Game& m_game;
    size_t m_player;
    std::vector<Input> m_guesses; ///< What each frame so far was played with.
    size_t m_checked = 0;
    std::array<Game::Snapshot, mostGuesses> m_before; ///< Of the frames that were guessed.
};
