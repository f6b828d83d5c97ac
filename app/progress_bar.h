#pragma once

#include <QElapsedTimer>

namespace tw {

/// Shows on standard error once work has taken a moment, if that is a terminal.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();

    /// As a Progress, which never cancels.
    bool operator()(double share);

private:
    QElapsedTimer m_sinceDrawn;
    bool m_drawn = false;
};

} // namespace tw
