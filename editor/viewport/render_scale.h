#pragma once

#include <algorithm>
#include <cmath>

namespace tw {

/// The share of the full resolution at which moving pictures stay fluid, as learnt from how long
/// they take. On a graphics card it stays at 1.
class RenderScale {
public:
    float value() const { return float(m_steps) / fullSteps; }

    /// `preparation` is the part that fewer pixels would not shorten.
    void learn(double seconds, double preparation)
    {
        if (preparation > 0.75 * seconds)
            seconds -= preparation;
        // One slow picture may only have been compiling a shader.
        m_verdicts = seconds > slow    ? std::max(m_verdicts, 0) + 1
                     : seconds < quick ? std::min(m_verdicts, 0) - 1
                                       : 0;
        if (m_verdicts >= 3) {
            m_steps = std::clamp(int(m_steps * std::sqrt(slow / seconds)), leastSteps, m_steps);
            // A step up that has to be taken back is tried ever more rarely, or it would flicker.
            m_patience = m_hasRisen ? std::min(4 * m_patience, mostPatience) : m_patience;
            m_hasRisen = false;
        } else if (m_verdicts <= -(seconds < quick / 2 ? leastPatience : m_patience)) {
            m_steps = std::min(m_steps + 1, fullSteps);
            m_patience = m_hasRisen ? leastPatience : m_patience;
            m_hasRisen = true;
        } else {
            return;
        }
        m_verdicts = 0;
    }

private:
    // Seconds. The rest of 1/20 s goes on putting the window together.
    static constexpr double slow = 0.039, quick = 0.031;
    static constexpr int fullSteps = 16, leastSteps = 5, leastPatience = 6, mostPatience = 384;

    int m_steps = fullSteps;
    int m_verdicts = 0; ///< Slow pictures in a row, or minus the quick ones.
    int m_patience = leastPatience; ///< Quick pictures before a step up.
    bool m_hasRisen = false; ///< In its last change.
};

} // namespace tw
