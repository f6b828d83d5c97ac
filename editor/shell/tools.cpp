#include "editor/document/object_commands.h"
#include "editor/document/text.h"
#include "editor/shell/brush_bar.h"
#include "editor/shell/features.h"
#include "editor/tools/click_tool.h"
#include "editor/tools/joint_tool.h"
#include "editor/tools/open_water_tools.h"
#include "editor/tools/paint_tool.h"
#include "editor/tools/place_tool.h"
#include "editor/tools/scatter_tool.h"
#include "editor/tools/select_tool.h"
#include "editor/tools/stir_tool.h"
#include "editor/tools/stroke_tool.h"
#include "editor/tools/tank_tool.h"
#include "editor/viewport/tank_keys.h"
#include "editor/widgets/icons.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolButton>

namespace tw {
namespace {

class Tools final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Tools)

public:
    explicit Tools(Workbench& bench)
        : QObject(&bench)
        , m_bench(bench)
        , m_context(bench.viewport().toolContext())
        , m_bar(bench.addToolBar(tr("Tools")))
        , m_group(this)
        , m_brush(new Brush)
    {
        m_brush->setParent(
            &bench.viewport()); // It must outlive the tools, which the viewport owns.
        m_bar->setObjectName("tools");
        m_bar->setMovable(false);
        m_bar->setIconSize({22, 22});
        for (const char* id : {"new", "open", "save", "undo", "redo"})
            m_bar->addAction(bench.findChild<QAction*>(id));
        m_bar->addSeparator();
        addSelectTools();
        m_bar->addSeparator();
        addMakingTools();
        m_bar->addSeparator();
        m_bench.menu(Menu::Tools).addSeparator();
        m_bar->addAction(bench.addToggle(Menu::Tools, "snap", tr("Snap to cells and to 15°"),
                                         Qt::SHIFT | Qt::Key_S,
                                         [this](bool on) { m_context.snapping = on; }));
        m_brushBar = new BrushBar(*m_brush, paintableTypes(bench.document().catalogue()), *m_bar);

        for (QAction* action : addTankKeys(bench.viewport(), bench.tank()))
            action ? bench.menu(Menu::Tank).addAction(action)
                   : void(bench.menu(Menu::Tank).addSeparator());
        connect(&bench.player(), &Player::evaluatorChanged, this, [this] {
            const std::vector<Domain>& domains = m_bench.player().scenery().domains;
            if (!domains.empty())
                m_brushBar->fitScene(
                    std::any_of(domains.begin(), domains.end(),
                                [](const Domain& domain) { return domain.has(Capability::Bed); }),
                    m_context.brushUnit());
        });
        connect(m_brush, &Brush::changed, &bench.viewport(), &Viewport::updateOverlay);
        connect(&bench.viewport(), &Viewport::escaped, this, [this] {
            m_move->isChecked() ? m_bench.document().select({}) : m_move->trigger();
        });
        m_move->trigger();
    }

private:
    using MakeTool = std::function<std::unique_ptr<Tool>()>;

    QAction* addTool(Menu menu, const QString& id, const QString& text, const QKeySequence& key,
                     const MakeTool& make, BrushBar::Shown options = BrushBar::Shown::Nothing)
    {
        QAction* action = m_bench.addCommand(menu, id, text, key, [this, make, options] {
            m_bench.viewport().setTool(make());
            m_bench.viewport().setFocus();
            m_brushBar->show(options);
        });
        action->setCheckable(true);
        return m_group.addAction(action);
    }

    void addSelectTools()
    {
        const auto with = [this](Gizmo gizmo) {
            return [this, gizmo] { return std::make_unique<SelectTool>(m_context, gizmo); };
        };
        m_move = addTool(Menu::Tools, "move", tr("Select and move"), Qt::Key_G, with(moveGizmo));
        m_bar->addActions(
            {m_move, addTool(Menu::Tools, "rotate", tr("Rotate"), Qt::Key_R, with(rotateGizmo)),
             addTool(Menu::Tools, "resize", tr("Resize"), Qt::Key_S, with(resizeGizmo)),
             addTool(Menu::Tools, "pivot", tr("Move the pivot"), Qt::Key_V, with(pivotGizmo)),
             addTool(Menu::Tools, "tank", tr("Tip the tank"), Qt::Key_T,
                     [this] { return std::make_unique<TankTool>(m_context, m_bench.tank()); }),
             addTool(
                 Menu::Tools, "hand", tr("Stir"), Qt::Key_W,
                 [this] { return std::make_unique<StirTool>(m_context, *m_brush); },
                 BrushBar::Shown::Radius)});
    }

    void addJointTools()
    {
        for (const auto& entry : {std::pair("joint", Joint::Kind::Hinge),
                                  {"slider", Joint::Kind::Slider},
                                  {"rope", Joint::Kind::Rope}})
            addTool(Menu::Add, entry.first, JointTool::nameOf(entry.second), {},
                    [this, kind = entry.second] {
                        return std::make_unique<JointTool>(m_context, kind,
                                                           [this] { m_move->trigger(); });
                    });
    }

    void addMakingTools()
    {
        const Catalogue& catalogue = m_bench.document().catalogue();
        const ObjectType* boulder = catalogue.objectType("boulder");
        auto* addButton = new QToolButton;
        addButton->setIcon(icon("add"));
        addButton->setText(tr("Add"));
        addButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        addButton->setPopupMode(QToolButton::InstantPopup);
        addButton->setMenu(&m_bench.menu(Menu::Add));
        m_bar->addWidget(addButton);

        for (const ObjectType* type : catalogue.objects) {
            if (type->is(Trait::Group) || type->is(Trait::Model)) // They are made of what there is.
                continue;
            if (type->is(Trait::Joint)) {
                addJointTools();
                continue;
            }
            // Boulders come in heaps. Anything else is usually adjusted straight away.
            const std::function<void()> placed
                = type == boulder ? std::function<void()>() : [this] { m_move->trigger(); };
            QAction* action
                = addTool(Menu::Add, toQString(type->name), translated(type->label),
                          type == boulder ? QKeySequence(Qt::Key_B) : QKeySequence(),
                          [this, type, placed]() -> std::unique_ptr<Tool> {
                              if (type->is(Trait::Sea))
                                  return std::make_unique<SeaTool>(m_context, placed);
                              if (type->is(Trait::River))
                                  return std::make_unique<RiverTool>(m_context, placed);
                              return std::make_unique<PlaceTool>(m_context, *type, placed);
                          });
            action->setStatusTip(translated(type->description));
            if (type == boulder)
                m_bar->addAction(action);
        }
        m_bench.menu(Menu::Add).addSeparator();
        m_bench.addCommand(Menu::Add, "flip", tr("Another domain"), {},
                           [this] { ObjectCommands(m_bench.document()).addDomain(); });
        addTool(Menu::Add, "nest", tr("3D box in a pond"), {}, [this] {
            return std::make_unique<BoxTool>(m_context, [this] { m_move->trigger(); });
        });

        m_bar->addAction(addTool(
            Menu::Tools, "scatter", tr("Scatter rocks"), Qt::Key_K,
            [this, boulder] {
                return std::make_unique<ScatterTool>(m_context, *boulder, *m_brush);
            },
            BrushBar::Shown::Radius));
        m_bar->addAction(addTool(
            Menu::Tools, "paint", tr("Paint"), Qt::Key_P,
            [this] { return std::make_unique<PaintTool>(m_context, *m_brush); },
            BrushBar::Shown::Everything));
        m_bar->addAction(addTool(Menu::Tools, "strokes", tr("Edit strokes"), Qt::SHIFT | Qt::Key_P,
                                 [this] { return std::make_unique<StrokeTool>(m_context); }));
        m_bar->addAction(addTool(
            Menu::Tools, "detonate", tr("Set off blasts"), Qt::Key_X,
            [this] { return std::make_unique<BlastTool>(m_context, *m_brush); },
            BrushBar::Shown::Radius));
        QAction* flood
            = addTool(Menu::Tools, "flood", tr("Fill a hollow or a container"), Qt::Key_U,
                      [this] { return std::make_unique<FloodTool>(m_context); });
        m_bar->addAction(flood);
        connect(&m_bench.player(), &Player::evaluatorChanged, flood, [this, flood] {
            const std::vector<Domain>& domains = m_bench.player().scenery().domains;
            flood->setEnabled(std::any_of(domains.begin(), domains.end(), [](const Domain& domain) {
                return domain.has(Capability::FreeSurface);
            }));
        });
    }

    Workbench& m_bench;
    ToolContext& m_context;
    QToolBar* m_bar;
    QActionGroup m_group;
    Brush* m_brush;
    BrushBar* m_brushBar = nullptr;
    QAction* m_move = nullptr;
};

} // namespace

void installTools(Workbench& bench)
{
    new Tools(bench);
}

} // namespace tw
