#pragma once

#include <QProcess>

namespace tw::test {

struct Outcome {
    int status; ///< -1 if it crashed.
    QString out, error;
};

/// Runs the built program to its end, with no display.
inline Outcome tidewright(const QStringList& arguments, const QString& program = TW_PROGRAM)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace tw::test
