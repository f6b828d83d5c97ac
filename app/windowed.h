#pragma once

#include "app/commands.h"

#include <QApplication>

#include <optional>

namespace tw {

/// The application object for a command that opens a window. Making one throws if there is no
/// display, or no OpenGL on it.
class WindowedApplication {
public:
    explicit WindowedApplication(Launch launch);

private:
    std::optional<QApplication> m_application;
};

} // namespace tw
