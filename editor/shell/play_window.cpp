#include "editor/shell/play_window.h"

#include "editor/document/text.h"
#include "editor/io/soundtrack.h"
#include "editor/sound/sound_commands.h"
#include "editor/viewport/tank_keys.h"
#include "editor/widgets/icons.h"

#include <QAction>
#include <QLabel>
#include <QVBoxLayout>

namespace tw {
namespace {

constexpr size_t cacheBudget = size_t(64) << 20; // There is no scrubbing here.

} // namespace

PlayWindow::PlayWindow(const Scene& scene, BakeCache& bakes, const Archives& archives)
    : m_player(bakes, cacheBudget)
    , m_tank(m_player, nullptr)
    , m_view(new SceneView(m_player))
{
    setWindowTitle(toQString(scene.timing().name) + " — Tidewright");
    setWindowIcon(icon("tidewright"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_view);

    auto* keys = new QLabel(tr("Arrows slide the tank, Shift+arrows tilt it, Q and E spin it. Drag "
                               "to orbit. Space pauses, Home restarts."));
    keys->setStyleSheet(
        "color: white; background: rgba(16, 20, 24, 170); border-radius: 4px; padding: 5px 10px;");
    (new QVBoxLayout(m_view))->addWidget(keys, 0, Qt::AlignBottom | Qt::AlignHCenter);
    QTimer::singleShot(8000, keys, &QWidget::hide);

    addTankKeys(*m_view, m_tank);
    addSoundCommands(*new PlayerSound(m_player), *m_view);
    connect(&m_player, &Player::evaluatorChanged, m_view, [this] {
        m_view->setCamera(cameraOf(*m_player.evaluator(), 0, {}, m_view->projection().aspect()));
    });
    addAction(QString(), Qt::Key_Space, this,
              [this] { m_player.setPlaying(!m_player.isPlaying()); });
    addAction(QString(), Qt::Key_Home, this, [this] { m_player.seek(0); });
    addAction(QString(), Qt::Key_F11, this,
              [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    addAction(QString(), Qt::Key_Escape, this, &QWidget::close);
    addAction(QString(), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    connect(m_view, &SceneView::failed, this, &PlayWindow::fail, Qt::QueuedConnection);
    connect(&m_player, &Player::statusChanged, this, [this] {
        if (!m_player.failure().isEmpty())
            fail(m_player.failure());
    });

    m_view->setFocus();
    m_player.setArchives(archives);
    m_player.setEndless(true);
    m_player.setScene(scene);
    m_player.setPlaying(true);
}

void PlayWindow::fail(const QString& reason)
{
    m_failure = reason;
    close();
}

} // namespace tw
