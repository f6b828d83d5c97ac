#pragma once

#include "app/commands.h"
#include "core/pack/pack.h"
#include "core/playback/frame_cache.h"

#include <QCommandLineParser>

namespace tw {

/// Thrown in place of running a command.
struct HelpRequest {
    std::string text;
};

/// A command's options and its one FILE. Anything wrong with them is an InputError.
class Arguments {
public:
    /// Needs the application object to exist.
    Arguments(const Command& command, const QList<QCommandLineOption>& options);

    QString file() const { return m_parser.positionalArguments().front(); }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    /// The option must have been given.
    QString text(const QString& option) const;
    std::vector<std::string> all(const QString& option) const;
    double number(const QString& option, double low, double high, double fallback) const;
    int wholeNumber(const QString& option, int low, int high, int fallback) const;
    /// The path that an option names for writing, which must not be FILE.
    QString output(const QString& option) const;

private:
    QCommandLineParser m_parser;
};

/// --from, --until, --threads, --simd and --set.
QList<QCommandLineOption> runOptions();

/// What those options and FILE come to. Making one chooses the instruction set.
struct RunRequest {
    explicit RunRequest(const Arguments& arguments);

    BakeCache bakes;
    Pack source;
    Scene scene; ///< With --set applied.
    FrameRange frames;
    int threads; ///< For runWithThreads.
};

} // namespace tw
