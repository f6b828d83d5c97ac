#pragma once

#include "app/commands.h"
#include "core/pack/pack.h"
#include "editor/io/bake/bake_folder.h"
#include "editor/io/export_job.h"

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
    /// The same for an option whose first value would be lost if it were given twice.
    QString single(const QString& option) const;

private:
    QCommandLineParser m_parser;
};

/// --from, --until, --threads, --simd and --set.
QList<QCommandLineOption> runOptions();

/// --slurm, and the --task that it gives to each of its jobs.
QList<QCommandLineOption> farmOptions();

/// Those of the `--option`s that are for a kind: they begin with its name and a dot, or have no
/// dot and it has their key. Throws InputError for one that is for none of `all`.
Entity readOptions(const Arguments& arguments, const Kind& kind,
                   const std::vector<const Kind*>& all);

/// --force, for a command that may write a folder.
QCommandLineOption forceOption();

/// Call before making a QGuiApplication that is wanted only for its fonts.
void needNoDisplay();

/// Prints it to standard error.
void printWarning(const QString& file, const std::string& text);

/// What those options and FILE come to. Making one chooses the instruction set, and warns of the
/// scene's problems.
struct RunRequest {
    explicit RunRequest(const Arguments& arguments);

    /// To the path, which may not be a file that the scene reads.
    ExportJob jobFor(const QString& path, const Entity& options, bool force,
                     const Progress& progress);

    QString file;
    QStringList inputs;
    BakeCache bakes;
    Pack source;
    Scene scene; ///< With --set applied.
    std::optional<BakeManifest> bake; ///< If FILE is one.
    Archives archives; ///< That bake, or the one beside the scene.
    std::array<double, 2> seconds{};
    FrameRange frames;
    int threads; ///< For runWithThreads.
};

} // namespace tw
