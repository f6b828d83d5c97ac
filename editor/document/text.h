#pragma once

#include <QCoreApplication>

namespace tw {

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

/// A label, tooltip or choice from the core, which knows only English, in the user's language.
inline QString translated(const char* text)
{
    return QCoreApplication::translate("Core", text);
}

} // namespace tw
