#pragma once

#include "core/base/input_error.h"

#include <QTest>

#include <cmath>

// Comparisons that print the values when they fail. NaN fails them all.

#define VERIFY_BETWEEN(value, low, high)                                                           \
    do {                                                                                           \
        const double actual = (value), least = (low), most = (high);                               \
        QVERIFY2(actual >= least && actual <= most,                                                \
                 qPrintable(QStringLiteral("%1 is %2, not from %3 to %4")                          \
                                .arg(#value)                                                       \
                                .arg(actual)                                                       \
                                .arg(least)                                                        \
                                .arg(most)));                                                      \
    } while (false)

#define VERIFY_NEAR(value, expected, tolerance)                                                    \
    VERIFY_BETWEEN(value, double(expected) - (tolerance), double(expected) + (tolerance))
#define VERIFY_BELOW(value, limit) VERIFY_BETWEEN(value, -HUGE_VAL, limit)
#define VERIFY_ABOVE(value, limit) VERIFY_BETWEEN(value, limit, HUGE_VAL)

#define VERIFY_CONTAINS(text, part)                                                                \
    QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))

namespace tw::test {

/// The message of the InputError that `work` throws, or nothing.
template <class Work>
QString complaintOf(Work work)
{
    try {
        work();
    } catch (const InputError& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace tw::test
