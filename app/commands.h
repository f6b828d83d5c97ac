#pragma once

#include <QStringList>

#include <vector>

namespace tw {

/// The program's arguments, as Qt's application classes take them.
struct Launch {
    int& argc;
    char** argv;
};

/// A subcommand. It reports failure by throwing: InputError exits with 2, and all else with 1.
struct Command {
    const char* name;
    const char* usage;
    const char* summary;
    void (*run)(const Command&, Launch);
};

const std::vector<Command>& commands();

/// Not a subcommand: it is what runs when the first argument names none.
void runEditor(Launch launch);

void runPlay(const Command& command, Launch launch);
void runCheck(const Command& command, Launch launch);
void runSimulate(const Command& command, Launch launch);
void runBake(const Command& command, Launch launch);
void runSweep(const Command& command, Launch launch);
void runRender(const Command& command, Launch launch);
void runExport(const Command& command, Launch launch);

} // namespace tw
