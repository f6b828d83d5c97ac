#include "rollback.h"

#include <algorithm>

void Rollback::play(bool isHeard)
{
    const size_t now = frame();
    if (now >= theirs.size())
        m_game.save(m_before[now % mostGuesses]);
    // Players mostly go on holding what they held.
    const Input guess = theirs.empty() ? 0 : theirs[std::min(now, theirs.size() - 1)];
    m_guesses.push_back(guess);
    m_game.step(m_player == 0 ? std::array{ours[now], guess} : std::array{guess, ours[now]},
                isHeard);
}

void Rollback::step(Input input)
{
    ours.push_back(input);
    play(true);
}

void Rollback::correct()
{
    const size_t known = std::min(frame(), theirs.size());
    while (m_checked < known && m_guesses[m_checked] == theirs[m_checked])
        ++m_checked;
    if (m_checked == known)
        return;
    m_game.restore(m_before[m_checked % mostGuesses]);
    m_guesses.resize(m_checked);
    while (frame() < ours.size())
        play(false);
    m_checked = known;
    ++rollbacks;
}
