#include "editor/sound/player_sound.h"

#include <QSettings>

namespace tw {
namespace {

constexpr const char *volumeKey = "sound/volume", *mutedKey = "sound/muted";

} // namespace

PlayerSound::PlayerSound(Player& player)
    : QObject(&player)
    , m_player(player)
    , m_volume(std::clamp(QSettings().value(volumeKey, 100).toInt(), 0, 100))
    , m_muted(QSettings().value(mutedKey, false).toBool())
{
    applyVolume();
    followPlayer();
    connect(&player, &Player::settingsChanged, this, &PlayerSound::followPlayer);
    connect(&player, &Player::evaluatorChanged, this, &PlayerSound::followPlayer);
    connect(&player, &Player::pictureChanged, this, &PlayerSound::scrub);
    player.setFrameTap([this](const FramePtr& frame) { m_speaker.play(*frame, m_frameSeconds); });
}

void PlayerSound::setRight(Vec3 right)
{
    m_right = right;
    followPlayer();
}

void PlayerSound::followPlayer()
{
    m_frameSeconds = 1 / (m_player.timing().rate * m_player.settings().speed);
    if (!m_player.scenery().domains.empty())
        m_speaker.setListener({m_player.scenery().bounds(), m_right});
}

void PlayerSound::scrub()
{
    const Frame& frame = m_player.frame();
    if (std::exchange(m_heardFrame, frame.index) != frame.index && !m_player.isPlaying())
        m_speaker.touch(frame);
}

void PlayerSound::setVolume(int volume)
{
    m_volume = std::clamp(volume, 0, 100);
    QSettings().setValue(volumeKey, m_volume);
    applyVolume();
    emit volumeChanged(m_volume);
}

void PlayerSound::setMuted(bool muted)
{
    m_muted = muted;
    QSettings().setValue(mutedKey, muted);
    applyVolume();
}

void PlayerSound::applyVolume()
{
    const float share = float(m_volume) / 100;
    m_speaker.setVolume(m_muted ? 0 : share * share);
}

} // namespace tw
