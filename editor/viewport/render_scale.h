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
        if (m_verdicts >= 3)
            m_steps = std::clamp(int(m_steps * std::sqrt(slow / seconds)), leastSteps, m_steps);
        else if (m_verdicts <= -6)
            m_steps = std::min(m_steps + 1, fullSteps);
        else
            return;
        m_verdicts = 0;
    }

private:
    // Seconds. The rest of 1/15 s goes on putting the window together.
    static constexpr double slow = 0.048, quick = 0.037;
    static constexpr int fullSteps = 16, leastSteps = 5;

    int m_steps = fullSteps;
    int m_verdicts = 0; ///< Slow pictures in a row, or minus the quick ones.
};

} // namespace tw
