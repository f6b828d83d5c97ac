#pragma once

#include <QLocale>

namespace tw {

/// Translates the application, and Qt's own dialogs, where there is a translation for the locale.
void installLanguage(const QLocale& locale = QLocale());

} // namespace tw
