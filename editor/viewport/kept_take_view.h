#pragma once

#include "editor/viewport/scene_view.h"

#include <QLabel>

namespace tw {

/// A few words at the top of a view.
class ViewCaption : public QLabel {
public:
    ViewCaption(const QString& text, QWidget& view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

/// Keeps the scene that a player has now, and shows it at that player's playhead, through the
/// camera of its view.
class KeptTakeView : public QWidget {
    Q_OBJECT

public:
    KeptTakeView(Player& leader, SceneView& leadersView);
    ~KeptTakeView() override;

    const Player& player() const { return m_player; }

private:
    void follow();

    Player& m_leader;
    Player m_player;
    SceneView* m_view;
};

} // namespace tw
