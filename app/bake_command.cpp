#include "app/arguments.h"
#include "app/interruptible.h"

#include <QCoreApplication>
#include <iostream>

namespace tw {

void runBake(const Command& command, Launch launch)
{
    const QCoreApplication application(launch.argc, launch.argv);
    QList<QCommandLineOption> options = runOptions();
    options.front().setFlags(QCommandLineOption::HiddenFromHelp); // It is --from.
    const Arguments arguments(
        command, QList<QCommandLineOption>{{{"o", "output"},
                                            "The folder, by convention NAME.tidebake. What it has "
                                            "already is kept if it still fits.",
                                            "DIR"},
                                           forceOption()}
                     + options);
    if (arguments.has("from"))
        throw InputError("a bake always starts at time 0, so it takes no --from");
    RunRequest request(arguments);
    if (request.bake && !request.bake->isOfThisSolver)
        request.archives.clear();
    runInterruptibly(request.threads, [&](const Progress& progress) {
        const BakeReport report = bakeScene(
            request.jobFor(arguments.single("output"), {}, arguments.has("force"), progress));
        std::cout << report.added << " frames were baked, and " << report.kept
                  << " were there already";
        if (report.removed > 0)
            std::cout << "; " << report.removed << " no longer fitted the scene";
        std::cout << (report.isFinished ? ".\n" : ". The same command carries on from here.\n")
                  << std::flush;
    });
}

} // namespace tw
