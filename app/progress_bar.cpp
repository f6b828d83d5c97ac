#include "app/progress_bar.h"

#include "core/base/platform.h"

#include <iostream>

namespace tw {

ProgressBar::ProgressBar()
{
    if (standardErrorIsTerminal())
        m_sinceDrawn.start();
}

ProgressBar::~ProgressBar()
{
    if (m_drawn)
        std::cerr << "\r\x1b[K";
}

bool ProgressBar::operator()(double share)
{
    constexpr size_t width = 40;
    if (!m_sinceDrawn.isValid() || !m_sinceDrawn.hasExpired(200))
        return true;
    m_sinceDrawn.start();
    m_drawn = true;
    const auto done = size_t(share * width);
    std::cerr << "\r[" + std::string(done, '#') + std::string(width - done, '.') + "] "
              << int(100 * share) << '%';
    return true;
}

} // namespace tw
