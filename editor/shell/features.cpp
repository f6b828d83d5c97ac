#include "editor/shell/features.h"

namespace tw {

// In the order of their entries within the menus.
void installFeatures(Workbench& bench)
{
    installFileCommands(bench);
    installImports(bench);
    installExports(bench);
    installRendering(bench);
    installEditCommands(bench);
    installTools(bench);
    installPlayback(bench);
    installTakes(bench);
    installJobs(bench);
    installViewCommands(bench);
    installCameras(bench);
    installDiagnosticViews(bench);
    installLibrary(bench);
    installPanels(bench);
    installStatusBar(bench);
    installSound(bench);
    installRecovery(bench);
    installHelp(bench);
}

} // namespace tw
