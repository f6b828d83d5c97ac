#pragma once

#include <QIcon>

namespace tw {

/// One of resources/icons, drawn in the theme's text colour at any scale.
QIcon icon(const QString& name);

} // namespace tw
