#include "editor/io/render/legend.h"
#include "editor/shell/features.h"

#include <QActionGroup>
#include <QEvent>
#include <QMenu>

namespace tw {
namespace {

// In the viewport's bottom right corner.
class LegendOverlay final : public QWidget {
public:
    LegendOverlay(SceneView& view, const Player& player)
        : QWidget(&view)
        , m_view(view)
        , m_player(player)
    {
        setObjectName("legend");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setFixedSize(LegendPainter::size);
        hide();
        view.installEventFilter(this);
        connect(&player, &Player::evaluatorChanged, this, qOverload<>(&QWidget::update));
    }

    void choose(Diagnostic diagnostic)
    {
        m_view.changeView([&](View& view) { view.diagnostic = diagnostic; });
        setAccessibleName(LegendPainter::titleOf(diagnostic));
        setVisible(diagnostic != Diagnostic::None);
        update();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize)
            move(m_view.width() - width() - 10, m_view.height() - height() - 10);
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const Diagnostic shown = m_view.view().diagnostic;
        LegendPainter::paint(painter, shown, legendOf(shown, m_player.scenery()));
    }

private:
    SceneView& m_view;
    const Player& m_player;
};

} // namespace

void installDiagnosticViews(Workbench& bench)
{
    auto* legend = new LegendOverlay(bench.viewport(), bench.player());
    auto* group = new QActionGroup(&bench);
    bench.menu(Menu::View).addSeparator();
    for (int i = 0; i < int(diagnosticNames.size()); ++i) {
        QAction* action = bench.addCommand(
            Menu::View, QString("show-") + diagnosticNames[size_t(i)],
            LegendPainter::titleOf(Diagnostic(i)), Qt::ALT | Qt::Key(Qt::Key_1 + i),
            [legend, i] { legend->choose(Diagnostic(i)); });
        action->setCheckable(true);
        action->setChecked(i == 0);
        group->addAction(action);
    }
}

} // namespace tw
