#include "editor/preview/player.h"

namespace tw {
namespace {

// Of what time alone can change.
uint64_t digestOf(const Scenery& scenery)
{
    Hasher hasher;
    for (const Prop& prop : scenery.props)
        hasher.add(prop.region.digest(), prop.finish.weathered, prop.arrow, prop.mesh.get());
    for (const Earthwork& work : scenery.earthworks)
        hasher.add(work.digest);
    return hasher.value();
}

bool looksTheSame(const Frame& a, const Frame& b)
{
    return a.tank == b.tank && a.bodies == b.bodies && a.sharesLayersWith(b);
}

} // namespace

Player::Player(BakeCache& bakes, size_t budget)
    : m_bakes(bakes)
    , m_baker(bakes)
    , m_worker(bakes, budget)
{
    m_statusTimer.setSingleShot(true);
    m_statusTimer.setInterval(50);
    connect(&m_statusTimer, &QTimer::timeout, this, &Player::statusChanged);
    connect(&m_baker, &SceneBaker::ready, this, &Player::takeBakedScene);
    connect(&m_worker, &Worker::reported, this, &Player::takeReport, Qt::QueuedConnection);
}

void Player::setScene(const Scene& scene)
{
    const SceneSettings before = std::exchange(m_timing, scene.timing());
    if (before.rate != m_timing.rate || before.duration != m_timing.duration
        || m_settings.range.last == 0) {
        setRange({});
        if (before.rate != m_timing.rate || m_playhead > m_timing.lastFrame())
            seek(m_timing.frameAt(before.timeOf(m_playhead)));
    }
    m_baker.prepare(scene);
}

void Player::restartWith(const Scene& scene)
{
    m_restarting = true;
    movePlayhead(0);
    setRange({});
    setScene(scene);
}

// The worker gets a scene only once it is baked, so the water never stalls for a bake.
void Player::takeBakedScene()
{
    const bool restart = std::exchange(m_restarting, false);
    m_awaitingFrame = true;
    if (restart)
        movePlayhead(0);
    m_worker.order([&](Worker::Orders& orders) {
        orders.scene = evaluator()->scene();
        orders.serial = ++m_serial;
        if (restart) {
            orders.seek = 0;
            m_serialOfSeek = m_serial;
        }
    });
    show(restart ? std::make_shared<Frame>() : m_frame, true);
    emit evaluatorChanged();
}

void Player::setArchives(const Archives& archives)
{
    m_archives = archives;
    m_worker.order([&](Worker::Orders& orders) { orders.archives = archives; });
}

void Player::sendSettings()
{
    m_worker.order([this](Worker::Orders& orders) { orders.settings = m_settings; });
    emit settingsChanged();
}

void Player::setPlaying(bool playing)
{
    const bool rewinds
        = playing && !isPlaying() && m_playhead >= m_settings.range.last && !m_settings.endless;
    m_settings.playing = playing;
    sendSettings();
    if (rewinds || (playing && m_report.atEnd))
        seek(rewinds ? m_settings.range.first : m_playhead);
}

void Player::setSpeed(double speed)
{
    m_settings.speed = speed;
    sendSettings();
}

void Player::setLoops(bool loops)
{
    m_settings.loops = loops;
    sendSettings();
}

void Player::setEndless(bool endless)
{
    m_settings.endless = endless;
    sendSettings();
}

void Player::setExact(bool exact)
{
    m_settings.exact = exact;
    sendSettings();
    if (exact && m_report.live)
        seek(m_playhead);
}

void Player::setRange(std::optional<FrameRange> range)
{
    m_settings.range = range.value_or(FrameRange{0, m_timing.lastFrame()});
    sendSettings();
}

void Player::seek(int frame)
{
    frame = std::clamp(frame, 0, m_timing.lastFrame());
    m_worker.order([&](Worker::Orders& orders) {
        orders.seek = frame;
        orders.serial = m_serialOfSeek = ++m_serial;
        orders.moves.clear();
    });
    movePlayhead(frame);
    const FramePtr cached = log().cached(frame);
    m_awaitingFrame = true;
    show(cached ? cached : m_frame);
    emit statusChanged();
}

void Player::moveTank(const TankMove& move)
{
    setPlaying(true);
    m_worker.order([&](Worker::Orders& orders) { orders.moves.push_back(move); });
}

void Player::stir(const std::optional<Stir>& hand)
{
    if (hand && !isPlaying())
        setPlaying(true);
    m_worker.order([&](Worker::Orders& orders) { orders.hand = hand; });
}

void Player::takeReport()
{
    m_report = m_worker.takeReport();
    if (!m_statusTimer.isActive())
        m_statusTimer.start();
    if (m_report.serial < m_serialOfSeek || m_report.seeking || m_restarting)
        return;
    // A frame from before the last edit still shows, or a steady drag would freeze the water.
    m_awaitingFrame = m_report.serial != m_serial;
    if (m_report.frame) {
        movePlayhead(m_report.frame->index);
        show(m_report.frame);
    }
    if ((m_report.atEnd || !failure().isEmpty()) && isPlaying())
        setPlaying(false);
}

void Player::movePlayhead(int frame)
{
    m_playhead = frame;
    emit playheadMoved();
}

void Player::show(FramePtr frame, bool sceneChanged)
{
    // While a seek is simulated, the solids stay with the water that is still shown.
    if (evaluator())
        m_scenery = frame->domains.empty() || !failure().isEmpty() ? evaluator()->scenery(time())
                                                                   : evaluator()->scenery(*frame);
    const uint64_t digest = digestOf(m_scenery);
    const bool changed
        = sceneChanged || digest != m_sceneryDigest || !looksTheSame(*frame, *m_frame);
    m_sceneryDigest = digest;
    m_frame = std::move(frame);
    if (evaluator())
        emit frameShown();
    if (changed)
        emit pictureChanged();
}

} // namespace tw
