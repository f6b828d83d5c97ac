#pragma once

#include "editor/preview/tank_driver.h"
#include "editor/viewport/scene_view.h"

namespace tw {

/// A scene playing in a plain window, with the tank keys. It loops until the tank is touched, and
/// from then on runs for ever.
class PlayWindow : public QWidget {
    Q_OBJECT

public:
    /// The cache must outlive this.
    PlayWindow(const Scene& scene, BakeCache& bakes, const Archives& archives = {});
    ~PlayWindow() override { delete m_view; }

    Player& player() { return m_player; }
    /// Why the window closed by itself, if it did.
    const QString& failure() const { return m_failure; }

private:
    void fail(const QString& reason);

    Player m_player;
    TankDriver m_tank;
    SceneView* m_view;
    QString m_failure;
};

} // namespace tw
