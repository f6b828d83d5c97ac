#include "editor/hull/lines_panel.h"
#include "editor/panels/inspector_panel.h"
#include "editor/panels/outliner_panel.h"
#include "editor/panels/probe_plot.h"
#include "editor/panels/problems_panel.h"
#include "editor/shape_preview/shape_panel.h"
#include "editor/shell/features.h"

#include <QDockWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace tw {
namespace {

class Panels {
    Q_DECLARE_TR_FUNCTIONS(Panels)
};

void bringForward(QDockWidget& dock)
{
    dock.show();
    dock.raise();
}

void addOutliner(Workbench& bench)
{
    auto* outliner = new OutlinerPanel(bench.document());
    QDockWidget& dock = bench.addDock("outliner", Panels::tr("Outliner"), outliner, Place::Left);
    bench.addCommand(Menu::Edit, "rename", Panels::tr("Rename"), Qt::Key_F2, [&dock, outliner] {
        bringForward(dock);
        outliner->renameSelection();
    });
    QList<QAction*> actions;
    for (const char* id : {"rename", "duplicate", "copy", "paste", "delete", "group", "ungroup",
                           "keep", "frame", "drop", "reroll", "hidden", "locked"})
        actions << bench.findChild<QAction*>(id);
    outliner->addObjectActions(actions);
}

void addProbes(Workbench& bench)
{
    auto* plot = new ProbePlot(bench.player());
    auto* save = new QPushButton(Panels::tr("Save as CSV…"));
    QObject::connect(save, &QPushButton::clicked, bench.findChild<QAction*>("export-probes"),
                     &QAction::trigger);
    auto* layout = new QVBoxLayout(plot);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(save, 0, Qt::AlignLeft | Qt::AlignBottom);
    bench.addDock("probes", Panels::tr("Probes"), plot, Place::Bottom);
}

void addProblems(Workbench& bench)
{
    auto* problems = new ProblemsPanel(bench.document(), bench.player());
    QDockWidget& dock = bench.addDock("problems", Panels::tr("Problems"), problems, Place::Bottom);
    QObject::connect(problems, &ProblemsPanel::countChanged, &dock, [&dock](int count) {
        dock.setWindowTitle(Panels::tr("Problems")
                            + (count > 0 ? QString(" (%1)").arg(count) : QString()));
    });
}

} // namespace

void installPanels(Workbench& bench)
{
    addOutliner(bench);
    bench.addDock("shape", Panels::tr("Shape"), new ShapePanel(bench.document(), bench.player()),
                  Place::Left);
    auto* inspector = new InspectorPanel(bench.document(), bench.player());
    bench.addDock("inspector", Panels::tr("Inspector"), inspector, Place::Right);
    addProbes(bench);
    addProblems(bench);

    QDockWidget& lines = bench.addDock("lines", Panels::tr("Hull lines"),
                                       new LinesPanel(bench.document()), Place::Bottom);
    QObject::connect(inspector, &InspectorPanel::linesWanted, &lines, [&bench, &lines] {
        bringForward(lines);
        bench.resizeDocks({&lines}, {std::max(lines.height(), bench.height() * 2 / 5)},
                          Qt::Vertical);
    });
}

} // namespace tw
