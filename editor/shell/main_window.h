#pragma once

#include "editor/shell/workbench.h"

namespace tw {

/// Owns one document and its player, and lays out the docks and menus. Features do the rest.
class MainWindow final : public Workbench {
    Q_OBJECT

public:
    /// Starts on the Wreck sample, paused.
    explicit MainWindow(const Catalogue& catalogue);
    ~MainWindow() override;

    Document& document() override { return m_document; }
    DocumentFile& file() override { return m_file; }
    Player& player() override { return m_player; }
    TankDriver& tank() override { return m_tank; }
    Viewport& viewport() override { return *m_viewport; }
    Banner& banner() override { return *m_banner; }

    QMenu& menu(Menu which) override { return *m_menus.at(which); }
    QDockWidget& addDock(const QString& id, const QString& title, QWidget* content,
                         Place place) override;
    void openAnotherWindow() override;
    void setPreviews(bool previews) override;
    void showBesideViewport(QWidget* widget) override;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    QDockWidget* makeDock(const QString& id, const QString& title, QWidget* content);
    void resetLayout();
    Scene sceneToPlay() const;
    void connectDocumentToPlayer();

    BakeCache m_bakes;
    Document m_document;
    DocumentFile m_file;
    Player m_player;
    TankDriver m_tank;
    Viewport* m_viewport;
    Banner* m_banner;
    std::map<Menu, QMenu*> m_menus;
    QDockWidget* m_viewportDock = nullptr;
    bool m_previews = false, m_awaitsFiles = false;
    std::map<Place, QList<QDockWidget*>> m_docks;
};

} // namespace tw
