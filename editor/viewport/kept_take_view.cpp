#include "editor/viewport/kept_take_view.h"

#include <QEvent>
#include <QVBoxLayout>

namespace tw {

ViewCaption::ViewCaption(const QString& text, QWidget& view)
    : QLabel(text, &view)
{
    setStyleSheet(
        "color: white; background: rgba(16, 20, 24, 170); border-radius: 4px; padding: 4px 9px;");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    adjustSize();
    move((view.width() - width()) / 2, 8);
    view.installEventFilter(this);
}

bool ViewCaption::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        move((parentWidget()->width() - width()) / 2, y());
    return false;
}

KeptTakeView::KeptTakeView(Player& leader, SceneView& leadersView)
    : m_leader(leader)
    , m_player(leader.bakes(), Timeline::defaultBudget / 4)
    , m_view(new SceneView(m_player))
{
    setObjectName("kept-take");
    (new QVBoxLayout(this))->addWidget(m_view);
    layout()->setContentsMargins({});
    auto* caption = new ViewCaption(tr("Kept take"), *m_view);
    const auto takeCamera = [this, &leadersView] {
        const QSignalBlocker blocker(m_view);
        m_view->setCamera(leadersView.camera());
    };
    connect(&leadersView, &SceneView::cameraChanged, m_view, takeCamera);
    connect(&m_player, &Player::evaluatorChanged, m_view, takeCamera);
    connect(m_view, &SceneView::cameraChanged, &leadersView, [this, &leadersView] {
        if (m_view->underMouse())
            leadersView.setCamera(m_view->camera());
    });
    connect(&leader, &Player::playheadMoved, this, &KeptTakeView::follow);
    connect(&m_player, &Player::frameShown, this, &KeptTakeView::follow, Qt::QueuedConnection);
    connect(&m_player, &Player::statusChanged, caption, [this, caption] {
        const bool lags = std::abs(m_player.frame().time
                                   - std::min(m_leader.time(), m_player.timing().duration))
                          > 0.1;
        caption->setText(lags ? tr("Kept take, catching up") : tr("Kept take"));
        caption->adjustSize();
    });
    m_player.setArchives(leader.archives());
    m_player.setScene(leader.evaluator()->scene());
}

// The view refers to the player.
KeptTakeView::~KeptTakeView()
{
    delete m_view;
}

// A seek that another overtakes is never shown, so each waits for the one before.
void KeptTakeView::follow()
{
    const int wanted
        = std::min(m_player.timing().frameAt(m_leader.time()), m_player.timing().lastFrame());
    if (!m_player.isBusy() && wanted != m_player.playhead())
        m_player.seek(wanted);
}

} // namespace tw
