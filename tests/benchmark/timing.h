#pragma once

#include "tests/support/program.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>
#include <stdexcept>
#include <vector>

namespace tw::test {

inline double median(std::vector<double> values)
{
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

/// Times `tidewright simulate` on a scene, and its options. A relative path starts at the project's
/// root.
class Timing {
public:
    Timing(const QString& words, int threads, QString program = TW_PROGRAM)
        : m_program(std::move(program))
        , m_arguments(QStringList{"simulate", "--json", "--threads", QString::number(threads)}
                      + words.split(' '))
    {
        m_arguments[4] = QDir(TW_SOURCE_DIR).filePath(m_arguments[4]);
    }

    void runOnce()
    {
        const auto outcome = tidewright(m_arguments, m_program);
        if (outcome.status != 0)
            throw std::runtime_error(outcome.error.toStdString());
        last = QJsonDocument::fromJson(outcome.out.toUtf8()).object();
        m_times.push_back(1e3 * last["solver_seconds"].toDouble() / last["steps"].toDouble());
    }

    double milliseconds() const { return median(m_times); }
    double megabytes() const { return last["peak_memory"].toDouble() / (1 << 20); }

    QJsonObject last;

private:
    QString m_program;
    QStringList m_arguments;
    std::vector<double> m_times;
};

} // namespace tw::test
