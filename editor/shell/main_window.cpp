#include "editor/shell/main_window.h"

#include "core/scene/edits.h"
#include "core/scene/scene_file.h"
#include "editor/io/files.h"
#include "editor/shell/features.h"
#include "editor/widgets/icons.h"

#include "editor/document/preferences.h"
#include <QCloseEvent>
#include <QDockWidget>
#include <QLayout>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace tw {
namespace {

constexpr int layoutVersion = 1;

QString droppedFile(const QDropEvent& event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(const Catalogue& catalogue)
    : m_document(catalogue, readScene(readFile(":/samples/wreck.tide").toStdString(), catalogue))
    , m_file(m_document)
    , m_player(m_bakes, size_t(Preferences::load().cacheMiB) << 20)
    , m_tank(m_player, &m_document)
    , m_viewport(new Viewport(m_document, m_player))
    , m_banner(new Banner(this))
{
    setWindowIcon(icon("tidewright"));
    setAcceptDrops(true);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    connectDocumentToPlayer();
    addMenus();
    auto* views = new QWidget;
    (new QHBoxLayout(views))->addWidget(m_viewport, 1);
    views->layout()->setContentsMargins({});
    views->layout()->setSpacing(2);
    m_viewportDock = makeDock("viewport", tr("Viewport"), views);
    installFeatures(*this);
    menu(Menu::Window).addSeparator();
    addCommand(Menu::Window, "reset-layout", tr("Reset layout"), {}, [this] { resetLayout(); });
    installPreferences(*this);

    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray()))
        resize(QSize(1500, 940).boundedTo(screen()->availableSize()));
    resetLayout();
    restoreState(settings.value("layout").toByteArray(), layoutVersion);
    addToolBarBreak();
    addToolBar(m_banner);
    m_banner->setVisible(!m_banner->text().isEmpty());
    m_viewport->setFocus();
    // Later, so that a file that is opened straight away need not wait for the sample's bakes.
    QTimer::singleShot(0, this, [this] { m_player.setScene(sceneToPlay()); });
}

// Widgets refer to the members, so they must go first.
MainWindow::~MainWindow()
{
    m_document.endEdit();
    m_document.disconnect();
    m_document.reader().disconnect();
    m_player.disconnect();
    QList<QPointer<QObject>> parts;
    for (QObject* child : children())
        if (child != layout())
            parts.prepend(child);
    for (const QPointer<QObject>& part : parts)
        delete part.data();
}

void MainWindow::connectDocumentToPlayer()
{
    // A scene starts again once its files are there, so that what plays is its exact water.
    const auto restart = [this] {
        m_awaitsFiles = m_document.reader().isBusy();
        m_player.restartWith(sceneToPlay());
    };
    connect(&m_document, &Document::wasReset, &m_player, [this, restart] {
        restart();
        m_player.setPlaying(true);
    });
    connect(&m_document, &Document::sceneChanged, &m_player, [this, restart] {
        if (m_awaitsFiles && !m_document.reader().isBusy())
            restart();
        else
            m_player.setScene(sceneToPlay());
    });
    connect(&m_player, &Player::frameShown, &m_document, [this] {
        m_document.setDrifts(m_player.playhead() > 0
                                 ? m_player.evaluator()->driftsOf(m_player.frame().bodies)
                                 : Drifts{});
    });
    connect(&m_document, &Document::recordingChanged, &m_player, &Player::setExact);
    connect(&m_player, &Player::playheadMoved, &m_document, [this] {
        if (m_player.timing().frameAt(m_document.time()) != m_player.playhead())
            m_document.setTime(tidy(m_player.time()));
    });
}

Scene MainWindow::sceneToPlay() const
{
    return m_previews ? coarsened(m_document.scene()) : m_document.scene();
}

void MainWindow::setPreviews(bool previews)
{
    m_previews = previews;
    m_player.setScene(sceneToPlay());
}

void MainWindow::showBesideViewport(QWidget* widget)
{
    static_cast<QHBoxLayout*>(m_viewportDock->widget()->layout())->addWidget(widget, 1);
}

void MainWindow::addMenus()
{
    const std::pair<Menu, QString> titles[]
        = {{Menu::File, tr("&File")}, {Menu::Edit, tr("&Edit")},
           {Menu::Add, tr("&Add")},   {Menu::Tools, tr("&Tools")},
           {Menu::Tank, tr("Tan&k")}, {Menu::Playback, tr("&Playback")},
           {Menu::View, tr("&View")}, {Menu::Window, tr("&Window")},
           {Menu::Help, tr("&Help")}};
    for (const auto& [which, title] : titles)
        m_menus[which] = menuBar()->addMenu(title);
    m_menus[Menu::Export] = new QMenu(tr("Export"), this);
}

QDockWidget* MainWindow::makeDock(const QString& id, const QString& title, QWidget* content)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id + "Dock");
    dock->setWidget(content);
    dock->toggleViewAction()->setObjectName("show-" + id);
    menu(Menu::Window).addAction(dock->toggleViewAction());
    return dock;
}

QDockWidget& MainWindow::addDock(const QString& id, const QString& title, QWidget* content,
                                 Place place)
{
    return *m_docks[place].emplace_back(makeDock(id, title, content));
}

void MainWindow::resetLayout()
{
    const QList<QDockWidget*>&left = m_docks[Place::Left], &right = m_docks[Place::Right],
          &bottom = m_docks[Place::Bottom];
    for (QDockWidget* dock : left + right + bottom + QList{m_viewportDock}) {
        removeDockWidget(dock);
        dock->setFloating(false);
    }
    addDockWidget(Qt::LeftDockWidgetArea, left.front());
    splitDockWidget(left.front(), m_viewportDock, Qt::Horizontal);
    splitDockWidget(m_viewportDock, right.front(), Qt::Horizontal);
    splitDockWidget(m_viewportDock, bottom.front(), Qt::Vertical);
    for (const QList<QDockWidget*>& column : {left, right})
        for (qsizetype i = 1; i < column.size(); ++i)
            splitDockWidget(column[i - 1], column[i], Qt::Vertical);
    for (QDockWidget* dock : bottom.mid(1))
        tabifyDockWidget(bottom.front(), dock);
    for (QDockWidget* dock : left + right + bottom + QList{m_viewportDock})
        dock->show();
    bottom.front()->raise();

    const int side = 230, inspector = 380, timeline = 205;
    resizeDocks({left.front(), m_viewportDock, right.front()},
                {side, std::max(width() - side - inspector, 300), inspector}, Qt::Horizontal);
    resizeDocks({m_viewportDock, bottom.front()},
                {std::max(height() - timeline - 90, 200), timeline}, Qt::Vertical);
    resizeDocks(left, QList<int>(left.size(), height() / 2), Qt::Vertical);
}

void MainWindow::openAnotherWindow()
{
    auto* window = new MainWindow(m_document.catalogue());
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->move(pos() + QPoint(40, 40));
    window->show();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    emit closing(event);
    if (!event->isAccepted())
        return;
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", saveState(layoutVersion));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!droppedFile(*event).isEmpty());
}

// Later, so that a question about unsaved work does not hold up the program that is dragging.
void MainWindow::dropEvent(QDropEvent* event)
{
    QTimer::singleShot(0, this, [this, path = droppedFile(*event)] { emit fileDropped(path); });
}

} // namespace tw
