#include "editor/preview/tank_driver.h"

#include "core/scene/recording.h"
#include "editor/document/edit.h"

namespace tw {
TankDriver::TankDriver(Player& player, Document* document)
    : m_player(player)
    , m_document(document)
{
}

void TankDriver::make(const TankMove& move)
{
    if (m_document && m_document->isRecording())
        return record(move);
    m_player.moveTank(move);
}

void TankDriver::slideStep(Vec3 direction)
{
    make(TankMove::slideStep(direction, m_player.scenery().bounds()));
}

void TankDriver::level()
{
    if (!m_document || !m_document->isRecording()) {
        const TankMove& moved = m_player.report().tankMoved;
        if (m_player.report().live)
            move(-toVec3(moved.slide), -toVec3(moved.turn));
        return;
    }
    m_player.setPlaying(true);
    applyEdit(*m_document, tr("Record tank motion"), [this](const Scene& scene) {
        return withRecordedLevelling(scene, tidy(m_player.time()));
    });
}

void TankDriver::record(TankMove move)
{
    m_player.setPlaying(true);
    m_document->endEdit();
    move.start = tidy(m_player.time());
    const bool overlaps = !m_burst.empty() && m_document->scene() == m_afterBurst
                          && move.start >= m_burst.back().start
                          && move.start < m_burst.back().start + TankMove::seconds;
    if (!overlaps) {
        m_burst.clear();
        m_beforeBurst = m_document->scene();
        ++m_burstId;
    }
    m_burst.push_back(move);
    Edit edit(*m_document, tr("Record tank motion"), m_burstId);
    edit.replace(withRecordedMoves(m_beforeBurst, m_burst));
    edit.commit();
    m_afterBurst = m_document->scene();
}

} // namespace tw
