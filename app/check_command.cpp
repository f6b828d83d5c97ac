#include "app/arguments.h"
#include "core/runtime/catalogue.h"
#include "core/scene/problems.h"
#include "core/scene/validation.h"
#include "editor/io/scene_source.h"

#include <QCoreApplication>

#include <iostream>

namespace tw {

void runCheck(const Command& command, Launch launch)
{
    const QCoreApplication application(launch.argc, launch.argv);
    const Arguments arguments(command, {});
    const std::string file = arguments.file().toStdString();
    BakeCache bakes;
    const Pack source = loadSceneOrPack(arguments.file(), catalogue(), bakes);

    const std::vector<Problem> problems = at(file, [&] {
        const Evaluator evaluator(source.scene, bakes);
        requireFiles(evaluator);
        return findProblems(evaluator);
    });
    for (const Problem& problem : problems)
        printWarning(arguments.file(), describe(problem));
    std::cout << file << ": valid";
    if (!problems.empty())
        std::cout << ", with " << problems.size()
                  << (problems.size() == 1 ? " warning" : " warnings");
    std::cout << '\n';
}

} // namespace tw
