#pragma once

#include <QStringList>

namespace tw::test {

/// Each %1 in the pattern counts up, and each %2 and %3 is a place in the tank.
inline std::string listOf(int count, const QString& pattern)
{
    QStringList items;
    for (int i = 0; i < count; ++i)
        items << QString(pattern)
                     .replace("%1", QString::number(i))
                     .replace("%2", QString::number(i * 37 % 100 / 100.0))
                     .replace("%3", QString::number(i * 61 % 97 / 97.0));
    return items.join(',').toStdString();
}

} // namespace tw::test
