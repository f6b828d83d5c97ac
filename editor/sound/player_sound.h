#pragma once

#include "editor/preview/player.h"
#include "editor/sound/speaker.h"

namespace tw {

/// Makes a Player heard: every frame while it plays, and a grain of each frame that is sought while
/// it is paused. The volume and the muting are kept in the user's settings.
class PlayerSound : public QObject {
    Q_OBJECT

public:
    /// It becomes the player's child, and so outlives the player's worker.
    explicit PlayerSound(Player& player);

    /// The world's direction that is on the listener's right.
    void setRight(Vec3 right);

    /// From 0 to 100, in even steps of loudness.
    int volume() const { return m_volume; }
    void setVolume(int volume);
    bool isMuted() const { return m_muted; }
    void setMuted(bool muted);

signals:
    void volumeChanged(int volume);

private:
    void followPlayer();
    void scrub();
    void applyVolume();

    Player& m_player;
    Speaker m_speaker;
    std::atomic<double> m_frameSeconds = 0;
    Vec3 m_right{1, 0, 0};
    int m_heardFrame = 0, m_volume;
    bool m_muted;
};

} // namespace tw
