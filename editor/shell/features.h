#pragma once

#include "editor/shell/workbench.h"

// Each feature adds its own commands, docks and connections, in the file of its name.

namespace tw {

void installFeatures(Workbench& bench);

void installFileCommands(Workbench& bench);
void installImports(Workbench& bench);
void installExports(Workbench& bench);
void installRendering(Workbench& bench);
void installEditCommands(Workbench& bench);
void installTools(Workbench& bench);
void installPlayback(Workbench& bench);
void installTakes(Workbench& bench);
void installJobs(Workbench& bench);
void installViewCommands(Workbench& bench);
void installCameras(Workbench& bench);
void installDiagnosticViews(Workbench& bench);
void installPanels(Workbench& bench);
void installLibrary(Workbench& bench);
void installStatusBar(Workbench& bench);
void installSound(Workbench& bench);
void installRecovery(Workbench& bench);
void installHelp(Workbench& bench);
/// After all other commands, since it gives them the user's keys.
void installPreferences(Workbench& bench);

} // namespace tw
