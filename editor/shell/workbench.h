#pragma once

#include "editor/document/document_file.h"
#include "editor/preview/tank_driver.h"
#include "editor/viewport/viewport.h"
#include "editor/widgets/banner.h"

#include <QAction>
#include <QMainWindow>

namespace tw {

enum class Menu { File, Export, Edit, Add, Tools, Tank, Playback, View, Window, Help };
/// Docks in one place stand one above the other, except at the bottom, where they are tabs.
enum class Place { Left, Right, Bottom };

/// What a feature is given to install itself with. The main window is the only one there is.
class Workbench : public QMainWindow {
    Q_OBJECT

public:
    virtual Document& document() = 0;
    virtual DocumentFile& file() = 0;
    virtual Player& player() = 0;
    virtual TankDriver& tank() = 0;
    virtual Viewport& viewport() = 0;
    virtual Banner& banner() = 0;

    virtual QMenu& menu(Menu which) = 0;
    /// `id` names it in the saved layout.
    virtual QDockWidget& addDock(const QString& id, const QString& title, QWidget* content,
                                 Place place)
        = 0;
    virtual void openAnotherWindow() = 0;
    /// Whether the player has the scene with coarser cells. Jobs never do.
    virtual void setPreviews(bool previews) = 0;
    /// Puts it beside the viewport, in half of that one's place.
    virtual void showBesideViewport(QWidget* widget) = 0;

    /// A menu entry, which action search finds too. `id` is its object name and, if there is one of
    /// that name, its icon.
    QAction* addCommand(Menu where, const QString& id, const QString& text,
                        const QKeySequence& shortcut, const std::function<void()>& run);
    QAction* addToggle(Menu where, const QString& id, const QString& text,
                       const QKeySequence& shortcut, const std::function<void(bool)>& set);

    /// Every entry of the menus, with its path through them.
    QList<std::pair<QString, QAction*>> commands();
    /// Its tooltip names the first.
    static void giveKeys(QAction& action, const QList<QKeySequence>& keys);

    /// Runs `work`. If it throws, shows why after `whatFailed`, and returns false.
    bool attempt(const QString& whatFailed, const std::function<void()>& work);

signals:
    /// A feature that must keep the window open ignores the event.
    void closing(QCloseEvent* event);
    void fileDropped(const QString& path);
};

} // namespace tw
