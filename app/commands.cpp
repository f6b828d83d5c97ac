#include "app/commands.h"

namespace tw {

const std::vector<Command>& commands()
{
    static const std::vector<Command> all{
        {"check", "FILE", "Validates a scene or pack, and lists its problems", runCheck},
        {"simulate", "FILE", "Runs it without a display", runSimulate},
        {"bake", "FILE -o DIR", "Simulates it to disk, for the other commands to read", runBake},
        {"render", "FILE -o OUT", "Draws it to a PNG, a folder of them or an MP4", runRender},
        {"export", "FILE --format F -o OUT", "Writes it for a runtime", runExport},
        {"sweep", "FILE --vary KEYS -o DIR", "Runs every combination of some keys", runSweep},
        {"play", "FILE", "Plays it in a plain window, with the tank keys", runPlay},
    };
    return all;
}

} // namespace tw
